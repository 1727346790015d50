"""One purchase with experience: what it costs, what it changes, and why it may be closed."""

from __future__ import annotations

from collections.abc import Callable
from itertools import chain
from operator import attrgetter, indexOf
from typing import TYPE_CHECKING, Any, NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.character import Row
from rulesets.core.values import Term
from rulesets.core.wording import clipped, did_you_mean
from rulesets.unisystem.build import Advance

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

# Fields of a build.
Growth = dict[str, Any]


class Step(NamedTuple):
    label: str
    # What becomes of it: '3 to 4', 'bought off'.
    text: str
    # The table's price, before move points or training pay any of it.
    price: Term
    # Put off until it is bought, since most steps are only quoted.
    grow: Callable[[], Growth] = dict
    # The most move points that can go on it, and the experience that each stands in for.
    takes: int = 0
    worth: int = 1
    # The move points that it brings.
    gives: int = 0
    # The spellings of the training points that can go on it.
    trained_as: tuple[str, ...] = ()
    # Whether it lessens a Drawback.
    removes: bool = False
    # Whether the catalogue lacks it.
    is_own: bool = False


class Closed(Exception):
    """The purchase cannot be made. The message is a sentence for the player."""


def rise(level: int) -> str:
    return f"{level} to {level + 1}" if level else "new, at 1"


def new_row(advance: Advance) -> str:
    return f"by_{advance.row}"


def with_row(member: CastMember, field: str, row: Row, **changes: object) -> Growth:
    """One of the build's lists, with this entry changed, or added if it is new."""
    rows, changed = getattr(member.build, field), row.model_copy(update=changes)
    at = indexOf(chain(map(attrgetter("row"), rows), [row.row]), row.row)
    return {field: (*rows[:at], changed, *rows[at + 1 :])}


def without_row(member: CastMember, field: str, row: Row) -> Growth:
    return {field: tuple(one for one in getattr(member.build, field) if one.row != row.row)}


def no_such(noun: str, name: str, meant: str | None = None) -> Closed:
    return Closed(f"There is no {noun} called “{clipped(name)}”.{did_you_mean(meant)}")


def allow_own(member: CastMember, noun: str, name: str) -> None:
    if not spelling(name):
        raise Closed(f"The {noun} needs a name.")
    if not member.house_rules.own_entries:
        raise Closed(f"{clipped(name)} is not on your GM's lists.")
