"""Rolls: a number to get, or less, on 3D6."""

from rulesets.core.numbers import Number, round_half_up, show
from rulesets.core.values import Term

FAMILIARITY_ROLL = 8
GENERAL_ROLL = 11


def or_less(number: Number) -> str:
    return f"{show(number)}-"


def share(name: str, score: int, divisor: int) -> Term:
    """A characteristic divided and rounded, halves in the character's favor."""
    rounded = round_half_up(score, divisor)
    how = (
        ""
        if score % divisor == 0
        else ", rounded " + ("up" if rounded * divisor > score else "down")
    )
    return Term(f"{name} {score} ÷ {divisor}{how}", rounded)


def characteristic_roll(name: str, score: int) -> list[Term]:
    return [Term("Base", 9), share(name, score, 5)]


def next_step(score: int, divisor: int) -> int:
    """The lowest higher score at which score ÷ divisor rounds to 1 more."""
    return round_half_up(score, divisor) * divisor + (divisor + 1) // 2
