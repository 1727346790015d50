"""Experience, spent on what a profession is for."""

from collections.abc import Iterator
from typing import NamedTuple

from rulesets.core.chance import Chance
from rulesets.core.edits import Edit
from rulesets.unisystem.advancement.menu import option
from rulesets.unisystem.adviser.professions import Profession, anyone
from rulesets.unisystem.attributes import HIGHEST
from rulesets.unisystem.cast_member import CastMember

MOST_ADVANCES = 40
# Once so little is left, a purchase must leave a sum that others can use up.
_LAST_FEW = 12
# How much it wants its first attributes, and its first skills, in half levels.
_ATTRIBUTES_WANTED = (20, 15, 11)
_SKILLS_WANTED = (17, 15, 13, 12, 11, 10)
_EVERYDAY = 6
_MOVES_WANTED = 20


class _Wish(NamedTuple):
    want: int
    price: int
    edit: Edit


def seasoned(member: CastMember, profession: Profession, chance: Chance) -> CastMember:
    """Only on attributes, skills and moves, so that traits can be drawn again beneath them."""
    for _ in range(MOST_ADVANCES):
        wishes = sorted(_wishes(member, profession, chance), key=lambda wish: -wish.want)
        if not wishes:
            break
        tidy = (wish for wish in wishes if _strands_nothing(wish, wishes, member.advancement.left))
        member = member.after(next(tidy, wishes[0]).edit)
    return member


def _strands_nothing(wish: _Wish, wishes: list[_Wish], left: int) -> bool:
    if (left := left - wish.price) > _LAST_FEW:
        return True
    sums = {0}
    for other in wishes:
        if other is not wish:
            sums |= {so_far + other.price for so_far in sums if so_far + other.price <= left}
    return left in sums


def _wishes(member: CastMember, profession: Profession, chance: Chance) -> Iterator[_Wish]:
    for name, kind, want in (*_moves(member, profession), *_wanted(member.today, profession)):
        if edit := (one := option(member, name, kind)).edit:
            yield _Wish(want + chance.randint(0, 3), one.price, edit)


def _wanted(today: CastMember, profession: Profession) -> Iterator[tuple[str, str, int]]:
    for attribute, want in zip(profession.attributes, _ATTRIBUTES_WANTED, strict=False):
        if (level := today.levels[attribute]) < HIGHEST:
            yield attribute.capitalize(), "attribute", want - 2 * level
    wanted = dict(zip(profession.skills, _SKILLS_WANTED, strict=False))
    for line in today.skills.lines:
        if line.level and not line.is_native:
            yield line.label, "skill", wanted.get(line.label, _EVERYDAY) - 2 * line.level


def _moves(member: CastMember, profession: Profession) -> Iterator[tuple[str, str, int]]:
    """For the move points that a level of Martial Arts has brought, which come first."""
    if member.advancement.move_points:
        arts = member.today.martial_arts
        known = [line.entry.name for line in arts.known if not line.is_core]
        for name in dict.fromkeys((*known, *anyone().styles[profession.style].moves)):
            yield name, "move", _MOVES_WANTED + 4 * (name in known)
