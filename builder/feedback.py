"""Telling somebody, on the next page, how their form went."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib import messages
from django.http import HttpRequest

from builder.refusals import Refused


@contextmanager
def reporting(request: HttpRequest, success: str = "") -> Iterator[None]:
    try:
        yield
    except Refused as refusal:
        # Its status and headers say when to come back, which a message on the next page cannot.
        if refusal.headers:
            raise
        messages.error(request, str(refusal))
    else:
        if success:
            messages.success(request, success)


def posted(request: HttpRequest, field: str) -> str:
    return request.POST.get(field, "").replace("\x00", "")


def posted_number(request: HttpRequest, field: str) -> int:
    """0 for anything that is not a count."""
    text = posted(request, field)
    return int(text) if text.isdecimal() and len(text) < 10 else 0


def posted_revision(request: HttpRequest) -> int:
    """The revision that the form was drawn from. 0, if it names none, is older than any."""
    return posted_number(request, "revision")
