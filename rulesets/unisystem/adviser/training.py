"""Attributes and skills that suit a profession."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, Op, add, put
from rulesets.core.subjects import split_subject
from rulesets.unisystem.adviser.professions import Profession, anyone
from rulesets.unisystem.adviser.sparing import sparing
from rulesets.unisystem.attributes import AVERAGE, HIGHEST, LOWEST
from rulesets.unisystem.costs import ATTRIBUTE_SCALE, CHEAP_LEVELS, SKILL_SCALES, Scale
from rulesets.unisystem.tables import MAX_LEVEL

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

# How much a profession wants each thing on its list, in half levels.
_ATTRIBUTES_WANTED = (8, 5, 3, 2, 1, 0)
_SKILLS_WANTED = (11, 9, 8, 7, 6, 6, 5, 5, 4, 4, 3)
_EVERYDAY = 3
# The language of the secret war, for somebody born to another.
_ENGLISH = {"Language (English)": 5}
# With fewer points than this to spend, there are none for a specialty or a pastime.
_PLENTY = 20


def _advanced(member: CastMember) -> set[str]:
    """What experience has been spent on, whose price would change if it began higher."""
    return {spelling(one.step.label) for one in member.advancement.purchases}


def attributes(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    """Those that the player has set rise only when the others can take no more."""
    levels, left = dict(member.levels), member.points.left("attributes")
    unset = [one for one in levels if one not in member.build.attributes]
    if left < 0 and member.type.attributes < AVERAGE * len(levels):
        levels |= dict.fromkeys(unset, LOWEST)
        left += len(unset) * ATTRIBUTE_SCALE.step(LOWEST)
    # Experience has been spent on these at the price for a level up to 5.
    advanced = _advanced(member)
    highest = {one: CHEAP_LEVELS if one in advanced else HIGHEST for one in levels}
    wanted = {
        one: want + chance.randint(0, 3)
        for one, want in zip(profession.attributes, _ATTRIBUTES_WANTED, strict=True)
    }
    step = ATTRIBUTE_SCALE.step
    while able := [
        one for one in wanted if levels[one] < highest[one] and step(levels[one]) <= left
    ]:
        able = [one for one in able if one in unset] or able
        best = max(able, key=lambda one: wanted[one] - 2 * levels[one] - 2 * step(levels[one]))
        left -= step(levels[best])
        levels[best] += 1
    raised = {one: level for one, level in levels.items() if level != member.levels[one]}
    return tuple(put(f"attributes.{one}", level) for one, level in raised.items())


def skill_options(member: CastMember, left: int) -> Iterator[Op]:
    """The next level of any skill at all."""
    highest = member.house_rules.highest_skill or MAX_LEVEL
    for line in sorted(member.skills.lines, key=lambda line: line.level):
        if line.level < min(highest, CHEAP_LEVELS) and line.scale.step(line.level) <= left:
            yield put(f"{line.place}.level", line.level + 1)
    for entry in member.book.skills:
        is_open = not (entry.barred or entry.types or member.skills.find(entry.name))
        if is_open and SKILL_SCALES[entry.kind].low <= left:
            yield add("skills", name=entry.name)


def _to_spend(member: CastMember) -> int:
    return max(member.points.left("skills"), 0) + member.points.spare_buys


def skills(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    """With the Drawback points that nothing else has needed."""
    trial = member.after(_for_the_profession(member, profession, chance))
    while left := _to_spend(trial):
        if not (op := next(sparing(member, skill_options(trial, left)), None)):
            break
        trial = trial.after((op,))
    return member.edit_to(trial)


def _for_the_profession(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    """New skills only, with the best first."""
    left, specialties = _to_spend(member), {}
    wanted = dict.fromkeys((*profession.skills, *anyone().skills), _EVERYDAY)
    wanted |= dict(zip(profession.skills, _SKILLS_WANTED, strict=False)) | _ENGLISH
    wanted = {label: want + chance.randint(0, 2) for label, want in wanted.items()}
    pastime = chance.choice([*anyone().pastimes])
    scales = {label: scale for label in (*wanted, pastime) if (scale := _if_new(member, label))}
    levels = dict.fromkeys(scales, 0)
    if left >= _PLENTY:
        if choices := [label for label in profession.specialties if label in scales]:
            left, favorite = left - 1, chance.choice(choices)
            specialties[favorite] = profession.specialties[favorite]
            wanted[favorite] += 2
        if pastime in scales:
            left, levels[pastime] = left - scales[pastime].low, 1
    highest = min(member.house_rules.highest_skill or CHEAP_LEVELS, CHEAP_LEVELS)
    while able := [one for one in scales if levels[one] < highest and scales[one].low <= left]:
        best = max(able, key=lambda one: wanted.get(one, 0) - 2 * levels[one])
        left -= scales[best].low
        levels[best] += 1
    edit = []
    for label in sorted(filter(levels.get, levels), key=lambda label: -levels[label]):
        name, subject = split_subject(label)
        fields = {"level": levels[label], "specialty": specialties.get(label, "")}
        edit.append(add("skills", name=name, subject=subject, **fields))
    return tuple(edit)


def _if_new(member: CastMember, label: str) -> Scale | None:
    """A skill's prices, if it is allowed and they have none of it."""
    entry = member.book.skills.find(split_subject(label)[0])
    is_native = spelling(label) == spelling(f"Language ({member.build.native_language})")
    if not entry or entry.barred or is_native or member.today.skills.find(label):
        return None
    return SKILL_SCALES[entry.kind]
