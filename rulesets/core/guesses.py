"""Unconfirmed table values, which a GM who owns the book may correct."""

import re
from collections.abc import Callable, Iterable, Mapping
from copy import deepcopy
from typing import Any, NamedTuple

from rulesets.core.character import MAX_WORD
from rulesets.core.problems import quoted
from rulesets.core.wording import listed

# For a value that a table may leave empty.
NONE = "none"
MAX_FIGURE = 100


def figure(given: object) -> int | str:
    """A correction as it was typed: a whole number if it reads as one, or else a few words."""
    if not isinstance(given, int | float | str) or isinstance(given, bool):
        raise ValueError(f"expected a figure, but found {quoted(given)}.")
    text = " ".join(str(given).replace("−", "-").split())
    if not text or len(text) > MAX_FIGURE or not text.isprintable():
        raise ValueError(f"expected a figure of 1 to {MAX_FIGURE} plain characters.")
    if re.fullmatch(r"[+-]?[0-9]+", text):
        return int(text)
    return NONE if text.casefold() == NONE else text


class Guess(NamedTuple):
    """A number within `limits`, one of `choices`, what `read` takes, or else any few words."""

    key: str
    group: str
    label: str
    ours: int | str
    limits: tuple[int, int] | None = None
    choices: tuple[str, ...] = ()
    # What NONE stands for, where it is allowed.
    none_means: str = ""
    # From a GM's words to the table's own form. It raises a ValueError that gives the cause.
    read: Callable[[str], Any] | None = None
    # How to write it, where our guess does not make that plain.
    advice: str = ""
    longest: int = MAX_WORD

    @property
    def is_wordy(self) -> bool:
        """Whether its field needs room for more than a figure."""
        return self.longest > MAX_WORD or any(len(choice) > 12 for choice in self.choices)

    def text(self, value: int | str) -> str:
        return f"{NONE} ({self.none_means})" if value == NONE and self.none_means else str(value)

    def in_table(self, value: int | str) -> Any:
        if self.read:
            return self.read(str(value))
        if value == NONE and self.none_means:
            return None
        return value if self.limits else str(value)

    def refusal(self, value: int | str) -> str:
        if cause := self._unexpected(value):
            return cause
        try:
            self.in_table(value)
        except ValueError as failure:
            return str(failure)
        return ""

    def _unexpected(self, value: int | str) -> str:
        if len(str(value)) > self.longest:
            return f"expected a figure of 1 to {self.longest} plain characters."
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


# A game's data files, or one row of them, as they were read.
Row = dict[str, Any]
# A guess, and what writes a correction of it into the data that it was found in.
Found = tuple[Guess, Callable[[Any], None]]


def corrected(
    data: Row, find: Callable[[Row], Iterable[Found]], corrections: Mapping[str, int | str]
) -> Row:
    """A copy of the data, with a GM's figures in place of the guesses that `find` finds."""
    data = deepcopy(data)
    for guess, correct in list(find(data)):
        if (value := corrections.get(guess.key)) is not None:
            correct(guess.in_table(value))
    return data


def doubts(row: Row) -> list[str]:
    return list(row.get("unconfirmed", ()))


def settle(row: Row, doubt: str, **fields: object) -> None:
    row.update(fields, unconfirmed=[other for other in doubts(row) if other != doubt])


def setter(row: Row, name: str) -> Callable[[Any], None]:
    return lambda value: settle(row, name, **{name: value})
