"""Gear that a profession would have, and that this character can use, afford and carry."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, add
from rulesets.unisystem.adviser.professions import Profession, anyone
from rulesets.unisystem.tables import ItemEntry

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

_MODEST_PRICES = 250, 550
# Those that can be carried about, and are of some help.
_TOOL_GRADES = "Good", "Very Good"


def gear(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    trial, book = member, member.book
    names = [one for name in profession.gear for one in _as_good_as(name, chance)]
    usual = [entry for entry in map(book.gear.find, names) if entry]
    # Then something for any weapon skill that is still without one.
    others = [entry for entry in book.gear if entry.cost and entry.availability == "common"]
    others.sort(key=lambda entry: abs((entry.cost or 0) - chance.randint(*_MODEST_PRICES)))
    for entry in (*usual, *others):
        if _is_wanted(trial, entry):
            laden = trial.after((add("gear", name=entry.name),))
            if not laden.gear.burden and laden.gear.dollars <= laden.traits.wealth.amount:
                trial = laden
    held = {line.name for line in member.tools}
    tools = [
        add("tools", name=skill, grade=chance.choice((grade, grade, *_TOOL_GRADES)))
        for skill, grade in profession.tools.items()
        if member.skills.level_of(skill) and skill not in held
    ]
    return *member.edit_to(trial), *tools


def _as_good_as(name: str, chance: Chance) -> list[str]:
    row = next((row for row in anyone().alike if name in row), (name,))
    return chance.sample(row, len(row))


def _is_wanted(member: CastMember, entry: ItemEntry) -> bool:
    if entry.barred:
        return False
    if entry.armor:
        return not member.gear.worn
    is_armed = any(line.entry and line.entry.skill == entry.skill for line in member.gear.lines)
    return bool(member.skills.level_of(entry.skill)) and not is_armed
