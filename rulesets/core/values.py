"""Numbers that explain themselves."""

from collections.abc import Callable, Iterable
from operator import attrgetter
from typing import NamedTuple

from rulesets.core.numbers import Number, show

_IS_UNCONFIRMED = attrgetter("unconfirmed")


class Term(NamedTuple):
    """One line of an explanation. A text amount is a step that adds nothing, such as '1D6'."""

    label: str
    amount: Number | str
    unconfirmed: bool = False
    # For an amount that is not written as a plain number: 8 as 'd8'.
    written: str = ""

    @property
    def text(self) -> str:
        return self.amount if isinstance(self.amount, str) else self.written or show(self.amount)


class Value(NamedTuple):
    """A result, with its working and the section of the book behind it."""

    key: str
    label: str
    number: Number | None
    text: str
    terms: tuple[Term, ...]
    source: str
    note: str = ""

    @property
    def unconfirmed(self) -> bool:
        return any(map(_IS_UNCONFIRMED, self.terms))

    @property
    def amount(self) -> Number:
        """The number, counting a value that is only text as 0."""
        return self.number or 0


def total(
    key: str,
    label: str,
    terms: Iterable[Term],
    source: str,
    style: Callable[[Number], str] = show,
    note: str = "",
) -> Value:
    """The sum of the terms, so that a number and its explanation cannot disagree."""
    terms = tuple(terms)
    number: Number = 0
    for term in terms:
        if not isinstance(term.amount, str):
            number += term.amount
    if number.denominator == 1:
        number = number.numerator
    return Value(key, label, number, style(number), terms, source, note)


def stated(
    key: str, label: str, text: str, terms: Iterable[Term], source: str, note: str = ""
) -> Value:
    """A result that is not one number: dice, or a list of phases."""
    return Value(key, label, None, text, tuple(terms), source, note)
