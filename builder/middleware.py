from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from builder.accounts import discord

View = Callable[[HttpRequest], HttpResponse]


def policy() -> str:
    # Browsers hold a form to its policy through redirects, and the log-in form's goes to Discord.
    forms = f"'self' {discord.ORIGIN}" if discord.is_set_up() else "'self'"
    return f"default-src 'self'; base-uri 'none'; form-action {forms}; frame-ancestors 'none'"


def page_headers(get_response: View) -> View:
    """Pages load nothing from elsewhere, and Back never shows an out-of-date character."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.setdefault("Content-Security-Policy", policy())
        response.setdefault("Cache-Control", "no-store")
        return response

    return middleware
