"""Qualities and Drawbacks that suit a profession."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, Op, add, put
from rulesets.unisystem.adviser.professions import Profession, anyone
from rulesets.unisystem.adviser.sparing import sparing, untouched
from rulesets.unisystem.file_form import parted
from rulesets.unisystem.points import POOLS, draw_for_attributes
from rulesets.unisystem.tables import TraitEntry

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

# Traits with no highest level are not worth taking beyond this.
_SENSIBLE = 5
_AT_ODDS = {
    "cowardly": "nerves_of_steel",
    "clown": "humorless",
    "humorless": "clown",
    "nerves_of_steel": "cowardly",
}


def _next_level(
    member: CastMember, field: str, entry: TraitEntry, subject: str, top: int, left: int
) -> Op | None:
    """One more level of a trait, if it is open to them and they can pay for it."""
    if entry.barred or not 0 < entry.cost <= left or member.traits.of(_AT_ODDS.get(entry.id, "")):
        return None
    # Two Adversaries are legal, but one is enough for advice.
    held = member.traits.of(entry.id)
    held = [ln for ln in held if not entry.needs_subject or ln.identity[1] == spelling(subject)]
    if not held:
        first = entry.levels[0]
        op = add(field, name=entry.name, subject=subject, level=first)
        return op if first * entry.cost <= left else None
    line = held[0]
    level = next((level for level in entry.levels if line.level < level <= top), None)
    if line.field != field or level is None or (level - line.level) * entry.cost > left:
        return None
    return put(f"{line.place}.level", level)


def _wished(member: CastMember, field: str, wishes: Iterable[str], left: int) -> Iterator[Op]:
    for wish in wishes:
        name, subject, top = parted(wish)
        entry = member.book.traits(field).find(name)
        if entry and (op := _next_level(member, field, entry, subject, top or 1, left)):
            yield op


def quality_options(member: CastMember, left: int) -> Iterator[Op]:
    for entry in member.book.qualities:
        subjects = (entry.subjects or ("old friends",)) if entry.needs_subject else ("",)
        for subject in subjects:
            if op := _next_level(member, "qualities", entry, subject, _SENSIBLE, left):
                yield op


def _early(options: Iterable[Op], chance: Chance) -> Op | None:
    """Most often the first."""
    op = None
    for op in options:
        if chance.one_in(2):
            return op
    return op


def _suitable(
    member: CastMember,
    trial: CastMember,
    field: str,
    profession: Profession,
    left: int,
    chance: Chance,
) -> Op | None:
    for source in (profession, anyone()):
        wished = _wished(trial, field, getattr(source, field), left)
        if op := _early(untouched(member, wished), chance):
            return op
    return None


def qualities(
    member: CastMember, profession: Profession, chance: Chance, *, with_spare: bool = False
) -> Edit:
    """`with_spare` spends Drawback points too, which otherwise go on skills."""
    trial = member
    while (left := trial.points.left("qualities") + trial.points.spare_buys * with_spare) > 0:
        op = _suitable(member, trial, "qualities", profession, left, chance)
        if not (op := op or next(sparing(member, quality_options(trial, left)), None)):
            break
        trial = trial.after((op,))
    return member.edit_to(trial)


def drawbacks(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    """A few more, which is seldom all that the limit allows."""
    return needed_drawbacks(member, profession, chance, chance.randint(5, 8))


def needed_drawbacks(
    member: CastMember, profession: Profession, chance: Chance, at_least: int = 0
) -> Edit:
    """Enough to pay for what is overspent, as far as the limit allows."""
    trial, limit = member, member.type.drawbacks
    wanted = min(member.points.taken + at_least, limit)
    while (left := max(wanted - trial.points.taken, _shortfall(trial))) > 0:
        op = _suitable(member, trial, "drawbacks", profession, left, chance)
        if not op and _shortfall(trial):
            op = next(sparing(member, _any_drawback(trial, limit - trial.points.taken)), None)
        if not op:
            break
        trial = trial.after((op,))
    return member.edit_to(trial)


def _shortfall(member: CastMember) -> int:
    """The further Drawback points that overspent pools could use."""
    points, creation = member.points, member.book.creation
    room = max(member.type.drawbacks - points.taken, 0)
    pools = (pool for pool in POOLS if pool != "powers" or member.may_have_powers)
    over = {pool: max(-points.left(pool), 0) for pool in pools}
    price = 0
    if over.pop("attributes"):
        levels, beyond = (
            tuple(member.levels.values()),
            points.spent["attributes"] - member.type.attributes,
        )
        best = draw_for_attributes(levels, beyond, points.floating + room, creation)
        price = best.price - points.paid_for_attributes
    price += sum(over.values()) * creation.drawback_rate
    return min(max(price - points.spare, 0), room)


def _any_drawback(member: CastMember, left: int) -> Iterator[Op]:
    """But for poverty, which would put their gear beyond their means."""
    for entry in member.book.drawbacks:
        is_simple = not entry.needs_subject and entry.id != "resources"
        if is_simple and (op := _next_level(member, "drawbacks", entry, "", _SENSIBLE, left)):
            yield op
