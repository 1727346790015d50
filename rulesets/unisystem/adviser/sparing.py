"""Advice leaves a player's own entries at the levels that they chose, for as long as it can."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from rulesets.core.changes import value_at
from rulesets.core.edits import Op

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


def _raises(own: CastMember, op: Op) -> bool:
    return op.verb == "put" and value_at(own.document, op.path.rpartition(".")[0]) is not None


def untouched(own: CastMember, options: Iterable[Op]) -> Iterator[Op]:
    return (op for op in options if not _raises(own, op))


def sparing(own: CastMember, options: Iterable[Op]) -> Iterator[Op]:
    """All the options, with those that raise one of the player's own entries last."""
    last = []
    for op in options:
        if _raises(own, op):
            last.append(op)
        else:
            yield op
    yield from last
