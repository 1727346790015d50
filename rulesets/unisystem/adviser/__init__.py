"""Sensible ways to spend what is left. They add to a player's choices, and never undo one."""

from __future__ import annotations

from collections.abc import Callable
from typing import TYPE_CHECKING

from rulesets.core.chance import Chance
from rulesets.core.edits import Edit
from rulesets.unisystem.adviser import equipping, fighting, psychic, training, traits
from rulesets.unisystem.adviser.professions import Profession, profession_of
from rulesets.unisystem.attributes import HIGHEST
from rulesets.unisystem.costs import ATTRIBUTE_SCALE

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

Step = Callable[["CastMember", Profession, Chance], Edit]

STEPS: dict[str, Step] = {
    "attributes": training.attributes,
    "qualities": traits.qualities,
    "drawbacks": traits.drawbacks,
    "powers": psychic.powers,
    "skills": training.skills,
    "core_moves": fighting.core_moves,
    "moves": fighting.moves,
    "gear": equipping.gear,
}


def suggestion(member: CastMember, what: str) -> Edit:
    """The same character always gets the same advice."""
    return STEPS[what](member, profession_of(member), Chance(what)) if what in STEPS else ()


def can_spend(member: CastMember, pool: str, left: int) -> bool:
    """Whether anything could be bought with so many of the pool's points."""
    if pool == "attributes":
        levels = member.levels.values()
        return any(level < HIGHEST and ATTRIBUTE_SCALE.step(level) <= left for level in levels)
    options = {
        "qualities": traits.quality_options,
        "powers": psychic.power_options,
        "skills": training.skill_options,
        "moves": fighting.move_options,
    }
    return any(options[pool](member, left))
