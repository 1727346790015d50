from collections.abc import Callable
from contextlib import suppress

from django.conf import settings
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse

from builder.accounts import discord
from builder.outages import dispensable

View = Callable[[HttpRequest], HttpResponse]
# In seconds.
RETRY_AFTER = "5"


def policy() -> str:
    # Browsers hold a form to its policy through redirects, and the log-in form's goes to Discord.
    forms = f"'self' {discord.ORIGIN}" if discord.is_set_up() else "'self'"
    return (
        f"default-src 'self'; base-uri 'none'; form-action {forms}; frame-ancestors 'none'; "
        "object-src 'none'; frame-src 'none'; worker-src 'none'"
    )


def page_headers(get_response: View) -> View:
    """Pages load nothing from elsewhere, and Back never shows an out-of-date character."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", policy())
        response.setdefault("Cross-Origin-Resource-Policy", "same-origin")
        response.setdefault("Permissions-Policy", "camera=(), microphone=(), geolocation=()")
        response.setdefault("Cache-Control", "no-store")
        if response.status_code == 503:
            response.setdefault("Retry-After", RETRY_AFTER)
            # The server hangs up on an unread body, and its sender may then miss the reason.
            with suppress(OSError):
                request.read(settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
        return response

    return middleware


class Sessions(SessionMiddleware):
    """A page that was only read is still shown when its session cannot be saved."""

    def process_response(self, request: HttpRequest, response: HttpResponse) -> HttpResponse:
        if request.method != "GET" or response.status_code != 200:
            return super().process_response(request, response)
        with dispensable("saving a session"):
            return super().process_response(request, response)
        return response
