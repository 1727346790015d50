"""The character type, the attributes and the powers."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulesets.core.edits import put, remove
from rulesets.core.findings import Finding, Fix, error
from rulesets.core.unknown import unknown
from rulesets.unisystem.attributes import HIGHEST, LOWEST
from rulesets.unisystem.checks.common import GUESSED, not_listed, repeated
from rulesets.unisystem.tables import CharacterType

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


def nearest_types(member: CastMember, *, with_powers: bool = False) -> list[CharacterType]:
    """The one allowed type that is most like theirs, if there is any."""

    def distance(other: CharacterType) -> tuple[int, bool]:
        pools = ("attributes", "qualities", "skills", "powers")
        gaps = (abs(getattr(other, pool) - getattr(member.type, pool)) for pool in pools)
        return sum(gaps) + 3 * abs(other.attributes - member.type.attributes), other.game != game

    game = member.type.game
    allowed = (one for one in member.book.types if not one.barred and one.powers >= with_powers)
    return sorted(allowed, key=distance)[:1]


def _other_type(member: CastMember, *, with_powers: bool = False) -> list[Fix]:
    nearest = nearest_types(member, with_powers=with_powers)
    return [Fix(f"Be {one.name}", (put("type", one.name),)) for one in nearest]


def check_type(member: CastMember) -> Iterator[Finding]:
    types = member.book.types
    if types.find(member.build.type) is None:
        yield unknown("type", "type", "type", member.build.type, types, *_other_type(member))
    elif member.type.barred:
        message = f"The house rules ban the {member.type.name} type."
        yield error("type.banned", "type", message, *_other_type(member))


def check_attributes(member: CastMember) -> Iterator[Finding]:
    for attribute, level in member.levels.items():
        if (nearest := min(max(level, LOWEST), HIGHEST)) != level:
            place, name = f"attributes.{attribute}", attribute.capitalize()
            message = f"{name} is {level}, but a new character's are from {LOWEST} to {HIGHEST}."
            fix = member.fix(f"Make it {nearest}", put(place, nearest))
            yield error("attribute.range", place, message, fix, size=abs(level - nearest))


def check_powers(member: CastMember) -> Iterator[Finding]:
    if member.powers and not member.may_have_powers:
        message = f"A {member.type.name} character has no powers."
        dropping = member.fix("Drop the powers", *(remove(line.place) for line in member.powers))
        fixes = *_other_type(member, with_powers=True), dropping
        yield error("powers.wrong_type", "powers", message, *fixes, size=len(member.powers))
    creation = member.book.creation
    seen, highest = set(), creation.highest_power
    for line in member.powers:
        if line.is_own and not member.house_rules.own_entries:
            yield not_listed(member, "power.not_listed", line.place, line.label)
        if line.identity in seen:
            yield repeated(member, "power.repeated", line.place, line.label)
        seen.add(line.identity)
        for rating, level in line.levels.items():
            if (nearest := min(max(level, 1), highest)) != level:
                place = f"{line.place}.{rating}"
                message = f"A new power's {rating.capitalize()} is from 1 to {highest}."
                message += GUESSED * (level > 1 and "highest_power" in creation.unconfirmed)
                fix = member.fix(f"Make it {nearest}", put(place, nearest))
                yield error("power.range", place, message, fix, size=abs(level - nearest))
