"""Refusing a request's body before it is read. Django would put files of any size on the disk."""

from django.http import HttpRequest, HttpResponse

from builder.errors import error_page
from builder.middleware import View

MAX_UPLOAD = 200_000_000


def limit_bodies(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        length = request.META.get("CONTENT_LENGTH", "")
        if length.isdecimal() and int(length) > MAX_UPLOAD:
            advice = f"The limit is {MAX_UPLOAD // 10**6} MB at a time. Go back, and send less."
            return error_page(request, 413, "That is too large", advice)
        # Django would take such a body for an empty one.
        if not length and "HTTP_TRANSFER_ENCODING" in request.META:
            advice = "Nothing was changed. Send it with a Content-Length, and not in chunks."
            return error_page(request, 411, "That request did not say how long it is", advice)
        return get_response(request)

    return middleware
