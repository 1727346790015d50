"""The next step for everything that a character has, priced before it is bought."""

from __future__ import annotations

from collections.abc import Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Any, NamedTuple

from rulesets.core.character import MAX_LINE
from rulesets.core.edits import Edit, add
from rulesets.core.numbers import counted
from rulesets.unisystem.build import MAX_STAND_IN, Advance
from rulesets.unisystem.martial_arts import CORE_MOVES
from rulesets.unisystem.powers import RATINGS

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


class Option(NamedTuple):
    label: str
    text: str
    tag: str
    note: str
    # The rule that forbids it, or else how much more experience it would take.
    closed: str
    short: int
    fields: tuple[tuple[str, Any], ...]
    # The experience that it takes, after move points and training.
    price: int

    @property
    def edit(self) -> Edit:
        return () if self.closed or self.short else (add("advances", **dict(self.fields)),)


@lru_cache(maxsize=2048)
def _wish(name: str, kind: str, **more: Any) -> Advance:
    drawing = {"move_points": MAX_STAND_IN, "training": MAX_STAND_IN}
    return Advance.model_validate({"name": name[:MAX_LINE], "kind": kind, **drawing, **more})


def option(member: CastMember, name: str, kind: str, **more: Any) -> Option:
    """Move points and training go first, unless `more` says otherwise."""
    advancement, row = member.advancement, _wish(name, kind, **more)
    purchase = advancement.quote(row)
    step, owed = purchase.step, purchase.experience - purchase.training
    drawn = {"move_points": purchase.move_points, "training": purchase.training}
    notes = (
        f"training pays {purchase.training}" * bool(purchase.training),
        f"brings {counted(step.gives, 'move point')}" if step.gives else "",
        "price unconfirmed" * step.price.unconfirmed,
    )
    fields = {"name": row.name, "kind": kind, **more} | {k: v for k, v in drawn.items() if v}
    short = max(owed - advancement.left, 0) if owed else 0
    text, note = step.text * (not purchase.closed), ", ".join(filter(None, notes))
    row_fields = tuple(fields.items())
    return Option(step.label, text, purchase.tag, note, purchase.closed, short, row_fields, owed)


def menu(member: CastMember) -> dict[str, list[Option]]:
    """By heading. Each has a search beneath it for what is new."""
    today = member.today
    groups: dict[str, list[Option]] = {}
    for group, name, kind in dict.fromkeys(_held(today)):
        groups.setdefault(group, []).append(option(member, name, kind))
    return groups


def _held(today: CastMember) -> Iterator[tuple[str, str, str]]:
    yield from (("attributes", line.label, "attribute") for line in today.attributes)
    yield from (("skills", line.label, "skill") for line in today.skills.lines)
    arts, traits = today.martial_arts, today.traits
    yield from (("moves", line.entry.name, "move") for line in arts.known if not line.is_core)
    for kind, lines in (("quality", traits.qualities), ("pulling strings", traits.pulling_strings)):
        yield from (("qualities", line.label, kind) for line in lines if line.is_rated)
    yield from (("drawbacks", line.label, "drawback") for line in traits.drawbacks)
    for line in today.powers:
        yield from (("powers", line.label, f"power {rating}") for rating in RATINGS)


def core_moves_to_choose(member: CastMember) -> int:
    arts = member.today.martial_arts
    return max(CORE_MOVES - len(arts.core), 0) if arts.level else 0
