from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from builder.errors import error_page
from builder.refusals import Refused


class RefusalPages:
    """Any page may meet a limit, so none has to expect it."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        return self.get_response(request)

    def process_exception(self, request: HttpRequest, failure: Exception) -> HttpResponse | None:
        if not isinstance(failure, Refused):
            return None
        if getattr(request, "htmx", False):
            response = HttpResponse(str(failure), "text/plain; charset=utf-8", failure.status)
            if failure.status == 429:
                # Not every page has a place for the message, so the whole page gives it.
                response["HX-Refresh"] = "true"
        else:
            response = error_page(request, failure.status, failure.title, str(failure))
        for name, value in failure.headers.items():
            response[name] = value
        return response
