"""What a point-buy game can tell a player about getting the same for less."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple, TypeVar

from rulesets.core.findings import Finding, Fix, worse_than
from rulesets.core.numbers import Number, counted
from rulesets.core.values import Value
from rulesets.core.wording import capitalized, listed

K = TypeVar("K")

# The code of every hint about a cheaper build begins with this.
SAVING = "saving."
MOST_NAMED = 4
# The rows that one search may evaluate, over all its trials.
MOST_ROWS_TRIED = 1_000


class Breakpoint(NamedTuple):
    """The next score of one characteristic at which something else improves."""

    label: str
    score: int
    # None at the characteristic's maximum.
    next_score: int | None
    # What improves there: "CV 5 to 6".
    gains: tuple[str, ...] = ()
    # The edit that raises it so far.
    fix: Fix | None = None


def saving(
    kind: str, place: str, why: str, saved: Number, fix: Fix, unit: str = "point"
) -> Finding:
    message = f"{capitalized(why)} That saves {counted(saved, unit)}, and nothing gets worse."
    return Finding("hint", SAVING + kind, place, message, (fix,), saved)


def most_trials(rows: int) -> int:
    """For one search, on a character with so many rows."""
    return max(MOST_ROWS_TRIED // (rows + 1), 1)


def biggest_first(hints: Iterable[Finding | None]) -> list[Finding]:
    return sorted(filter(None, hints), key=lambda hint: -hint.size)


def a_few(words: Sequence[str], noun: str = "more") -> str:
    """'a, b, c and 5 more', so that a long list stays one line."""
    if len(words) > MOST_NAMED:
        words = [*words[: MOST_NAMED - 1], f"{len(words) - MOST_NAMED + 1} {noun}"]
    return listed(words)


def as_good(before: Mapping[K, Number], after: Mapping[K, Number]) -> bool:
    return all(key in after and after[key] >= amount for key, amount in before.items())


def adds_trouble(before: Sequence[Finding], after: Sequence[Finding]) -> bool:
    """Whether an error or a warning is new or bigger. Points to spend are what a saving is for."""
    sizes = {(one.code, one.place): one.size for one in before if one.severity == "warning"}
    warnings = (one for one in after if one.severity == "warning")
    return bool(worse_than(after, before)) or any(
        one.size > sizes.get((one.code, one.place), 0) and not one.code.endswith(".unspent")
        for one in warnings
    )


def gains(before: Iterable[Value], after: Iterable[Value]) -> list[str]:
    """'CV 5 to 6', for each value that reads differently afterwards."""
    was = {value.key: value.text for value in before}
    changed = (value for value in after if was.get(value.key, value.text) != value.text)
    return [*dict.fromkeys(f"{one.label} {was[one.key]} to {one.text}" for one in changed)]
