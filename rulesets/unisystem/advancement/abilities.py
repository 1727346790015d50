"""Attributes, skills, specialties and powers, by the Character Improvement Table."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.numbers import counted
from rulesets.core.subjects import split_subject
from rulesets.core.values import Term
from rulesets.core.wording import clipped
from rulesets.unisystem import improvement
from rulesets.unisystem.advancement.steps import (
    Closed,
    Step,
    allow_own,
    new_row,
    no_such,
    rise,
    with_row,
)
from rulesets.unisystem.build import Advance, Power, Skill
from rulesets.unisystem.martial_arts import POINTS_A_LEVEL
from rulesets.unisystem.powers import PowerLine
from rulesets.unisystem.skills import SkillLine
from rulesets.unisystem.tables import ATTRIBUTES, MAX_LEVEL, Attribute

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


def attribute_called(name: str) -> Attribute | None:
    return next((one for one in ATTRIBUTES if spelling(name) in (one, one[:3])), None)


def attribute(member: CastMember, advance: Advance) -> Step:
    if (which := attribute_called(advance.name)) is None:
        raise no_such("attribute", advance.name)
    level, most = member.levels[which], member.house_rules.attribute_raises
    if not most:
        raise Closed("In this campaign, attributes cannot rise.")
    if level - member.origin.levels[which] >= most:
        raise Closed(f"Experience can add only {counted(most, 'level')} to an attribute.")
    price = Term(f"An attribute, from {level}", improvement.to_raise_attribute(level))
    raised = {"attributes": member.build.attributes | {which: level + 1}}
    return Step(which.capitalize(), f"{level} to {level + 1}", price, lambda: raised)


def skill_held(member: CastMember, label: str) -> SkillLine | None:
    labelled = [line for line in member.skills.lines if line.label == label]
    return labelled[0] if labelled else member.skills.find(label)


def _unlearned(member: CastMember, advance: Advance) -> SkillLine:
    skills = member.book.skills
    name, subject = (advance.name, "") if skills.find(advance.name) else split_subject(advance.name)
    if entry := skills.find(name):
        if entry.barred:
            raise Closed(f"The house rules ban {entry.name}.")
        if entry.types and not subject:
            raise Closed(f"Say which type, as in {entry.name} ({entry.types[0]}).")
        name, subject = entry.name, subject * bool(entry.types)
    elif advance.kind:
        allow_own(member, "skill", name)
    else:
        raise no_such("skill", name, skills.suggest(name))
    kind = "" if entry else "special" if advance.kind == "special skill" else "regular"
    fields = {"row": new_row(advance), "name": name, "subject": subject, "level": 0, "kind": kind}
    return SkillLine(member.book, Skill.model_validate(fields), member.build.native_language)


def skill(member: CastMember, advance: Advance) -> Step:
    line = skill_held(member, advance.name) or _unlearned(member, advance)
    if (level := line.level) >= MAX_LEVEL:
        raise Closed(f"No level is above {MAX_LEVEL}.")
    what = f"A {line.kind} skill, to level {level + 1}" if level else f"A new {line.kind} skill"
    doubted = bool(line.entry and "kind" in line.entry.unconfirmed and line.entry.id != "rituals")
    return Step(
        line.label,
        rise(level),
        Term(what, improvement.to_raise_skill(level, line.kind), doubted),
        lambda: with_row(member, "skills", line.row, level=level + 1),
        gives=POINTS_A_LEVEL * (line.identity[0] == "martial_arts"),
        trained_as=(spelling(line.label), spelling(line.name)),
        is_own=line.is_own and not level,
    )


def specialty(member: CastMember, advance: Advance) -> Step:
    line, named = skill_held(member, advance.name), advance.specialty
    if not (line and line.level):
        raise Closed(f"A specialty needs a level of {clipped(advance.name) or 'its skill'}.")
    if not spelling(named) or "," in named or ";" in named:
        raise Closed("Name one specialty, with no commas.")
    if spelling(named) in map(spelling, line.specialties):
        raise Closed("You have that specialty already.")
    every = ", ".join((*line.specialties, named))
    return Step(
        line.label,
        f"specialty: {named}",
        Term("A new specialty", improvement.NEW_SPECIALTY),
        lambda: with_row(member, "skills", line.row, specialty=every),
    )


def _power_held(member: CastMember, name: str) -> PowerLine | None:
    wanted = spelling(member.book.powers.printed_name(name))
    return next((line for line in member.powers if line.identity == wanted), None)


def power(member: CastMember, advance: Advance) -> Step:
    name = member.book.powers.printed_name(advance.name)
    if not member.may_have_powers:
        raise Closed(f"A {member.type.name} character has no powers.")
    if _power_held(member, name):
        raise Closed("You have that power already.")
    if not member.book.powers.find(name):
        allow_own(member, "power", name)
    row, price = Power(row=new_row(advance), name=name), Term("A new power", improvement.NEW_POWER)
    return Step(name, "new, at Strength 1, Art 1", price, lambda: with_row(member, "powers", row))


def power_rating(member: CastMember, advance: Advance) -> Step:
    if (line := _power_held(member, advance.name)) is None:
        raise Closed(f"You have no power called “{clipped(advance.name)}”.")
    rating = advance.kind.removeprefix("power ")
    if (level := line.levels[rating]) >= MAX_LEVEL:
        raise Closed(f"No level is above {MAX_LEVEL}.")
    to_raise = improvement.to_raise_art if rating == "art" else improvement.to_raise_strength
    return Step(
        f"{line.label} {rating.capitalize()}",
        rise(level),
        Term(f"A power's {rating.capitalize()}, to level {level + 1}", to_raise(level)),
        lambda: with_row(member, "powers", line.row, **{rating: level + 1}),
    )
