"""The limits that an operator can set, and their defaults. docs/accounts.md explains them."""

import os
import re
from collections.abc import Callable, Mapping
from typing import NamedTuple, TypeVar

from django.core.exceptions import ImproperlyConfigured

_SECONDS = {"s": 1, "m": 60, "h": 60 * 60, "d": 24 * 60 * 60}
T = TypeVar("T")


class Rate(NamedTuple):
    most: int
    seconds: int


RATES = {
    "logins": "300/15m",
    "passwords": "10/5m",
    "signups": "100/h",
    "guests": "200/h",
    "imports": "300/h",
    "creations": "3000/h",
    "pdfs": "1200/h",
    "packs": "60/h",
    "searches": "1200/h",
}
QUOTAS = {
    "characters": "2000",
    "portraits": "1000",
    "campaigns": "500",
    "tokens": "200",
    "guest_characters": "50",
    "guest_portraits": "50",
}
SIGNUP_MODES = ("open", "invitation", "closed")


def rates() -> dict[str, Rate]:
    return _table("DOSSIER_RATES", RATES, _rate, "a rate like 100/h or 10/5m")


def quotas() -> dict[str, int]:
    return _table("DOSSIER_QUOTAS", QUOTAS, _count, "a whole number")


def signup_mode() -> str:
    given = os.environ.get("DOSSIER_SIGNUP") or SIGNUP_MODES[0]
    if given.lower() not in SIGNUP_MODES:
        raise _must_be("DOSSIER_SIGNUP", "open, invitation or closed", given)
    return given.lower()


def number(variable: str, default: int, most: int) -> int:
    given = os.environ.get(variable) or str(default)
    count = _count(given)
    if count is None or count > most:
        raise _must_be(variable, f"a number from 0 to {most}", given)
    return count


def _table(
    variable: str, defaults: Mapping[str, str], read: Callable[[str], T | None], expected: str
) -> dict[str, T]:
    """The defaults, with the variable's `name=value` words over them. What is off is left out."""
    texts = dict(defaults)
    for word in os.environ.get(variable, "").lower().replace(",", " ").split():
        name, _, text = word.partition("=")
        if word == "off":
            texts.clear()
        elif name in defaults:
            texts[name] = text
        else:
            known = ", ".join(defaults)
            raise ImproperlyConfigured(f"{variable} has no “{name}”. It has: {known}.")
    table = {}
    for name, text in texts.items():
        if (value := read(text)) is not None:
            table[name] = value
        elif text != "off":
            raise _must_be(f"“{name}” in {variable}", f"{expected}, or off", text)
    return table


def _count(text: str) -> int | None:
    return int(text) if re.fullmatch(r"[0-9]{1,9}", text) else None


def _rate(text: str) -> Rate | None:
    found = re.fullmatch(r"([1-9][0-9]{0,8})/([1-9][0-9]{0,4})?([smhd])", text)
    return Rate(int(found[1]), int(found[2] or 1) * _SECONDS[found[3]]) if found else None


def _must_be(what: str, expected: str, given: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{what} must be {expected}, not “{given}”.")
