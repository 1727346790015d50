"""Rate limits: how often one account, or one address without an account, may do something."""

import math
from collections.abc import Callable
from functools import partial, wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse

from builder.accounts.models import User
from builder.limits import counters
from builder.limits.clients import network_of
from builder.outages import dispensable
from builder.refusals import Refused
from rulesets.core.numbers import counted

View = Callable[..., HttpResponse]

_TOO_MANY = {
    "logins": "There have been too many log-ins from your network.",
    "passwords": "There have been too many wrong passwords for that account.",
    "signups": "Too many accounts have been made from your network.",
    "guests": "Too many guests have begun from your network. An account needs no waiting.",
    "imports": "That is too many imports in a short time.",
    "creations": "That is too many new characters in a short time.",
    "pdfs": "That is too many new PDFs in a short time.",
    "packs": "That is too many packs in a short time.",
    "searches": "The adviser has been asked too often in a short time.",
}


class TooOften(Refused):
    status = 429
    title = "Too many tries"

    def __init__(self, action: str, seconds: int) -> None:
        wait = (
            counted(seconds, "second")
            if seconds < 60
            else counted(math.ceil(seconds / 60), "minute")
        )
        super().__init__(f"{_TOO_MANY[action]} Try again in {wait}.")
        self.headers = {"Retry-After": str(seconds)}


def spend(action: str, who: str) -> None:
    """Raises TooOften, without counting it, once the limit is reached."""
    rate = settings.RATES.get(action)
    if rate and (wait := counters.take(f"{action} {who}", rate)):
        raise TooOften(action, wait)


def refund(action: str, who: str) -> None:
    if action in settings.RATES:
        counters.give_back(f"{action} {who}")


def charge(request: HttpRequest, action: str) -> None:
    """For work that is no risk to an account, and which a full disk should not stop."""
    # The API names its caller in `auth`. A guest costs nothing to make, so is known by address.
    user = getattr(request, "auth", None) or request.user
    who = f"account {user.pk}" if isinstance(user, User) else network_of(request)
    with dispensable("counting toward a limit"):
        spend(action, who)


def charger(request: HttpRequest, action: str) -> Callable[[], None]:
    """For work that a cache may spare."""
    return partial(charge, request, action)


def limited(action: str, view: View) -> View:
    @wraps(view)
    def counted_view(request: HttpRequest, **route: Any) -> HttpResponse:
        charge(request, action)
        return view(request, **route)

    return counted_view
