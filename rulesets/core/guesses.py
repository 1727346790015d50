"""Unconfirmed table values, which a GM who owns the book may correct."""

import re
from typing import NamedTuple

from rulesets.core.character import MAX_WORD
from rulesets.core.problems import quoted
from rulesets.core.wording import listed

# For a value that a table may leave empty.
NONE = "none"


def figure(given: object) -> int | str:
    """A correction as it was typed: a whole number if it reads as one, or else a few words."""
    if not isinstance(given, int | str) or isinstance(given, bool):
        raise ValueError(f"expected a figure, but found {quoted(given)}.")
    text = " ".join(str(given).replace("−", "-").split())
    if not text or len(text) > MAX_WORD or not text.isprintable():
        raise ValueError(f"expected a figure of 1 to {MAX_WORD} plain characters.")
    if re.fullmatch(r"[+-]?[0-9]+", text):
        return int(text)
    return NONE if text.casefold() == NONE else text


class Guess(NamedTuple):
    """A number within `limits`, one of `choices`, or with neither, any few words."""

    key: str
    group: str
    label: str
    ours: int | str
    limits: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()
    # What NONE stands for, where it is allowed.
    none_means: str = ""

    def text(self, value: int | str) -> str:
        return f"{NONE} ({self.none_means})" if value == NONE and self.none_means else str(value)

    def refusal(self, value: int | str) -> str:
        if self.choices and value not in self.choices:
            expected = listed((f"“{choice}”" for choice in self.choices), "or")
        elif (
            self.limits is None
            or (value == NONE and self.none_means)
            or (isinstance(value, int) and self.limits[0] <= value <= self.limits[1])
        ):
            return ""
        else:
            expected = "a whole number from {} to {}".format(*self.limits)
            expected += f", or “{NONE}”" * bool(self.none_means)
        return f"expected {expected}, but found {quoted(str(value))}."
