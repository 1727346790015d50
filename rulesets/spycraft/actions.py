"""Edits that need the rules to work out what they change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rulesets.core.edits import Edit, EditRefused, Op, RowGone, add, arguments_of, put
from rulesets.core.subjects import with_subject
from rulesets.spycraft.advice.feats import suggested_feats
from rulesets.spycraft.advice.gear import suggested_gear
from rulesets.spycraft.advice.languages import suggested_languages
from rulesets.spycraft.advice.skills import skills_anew, suggested_skills
from rulesets.spycraft.build import read_ranks
from rulesets.spycraft.levels import actions as levelling
from rulesets.spycraft.skill_checks import picking
from rulesets.spycraft.skills import Trained
from rulesets.spycraft.tables import SkillEntry

if TYPE_CHECKING:
    from rulesets.spycraft.agent import Agent

_SUGGESTIONS = {
    "skills": suggested_skills,
    "skills_anew": skills_anew,
    "languages": suggested_languages,
    "feats": suggested_feats,
    "gear": suggested_gear,
}


def expand(agent: Agent, action: Op) -> Edit:
    given = arguments_of(action)
    if action.path in ("level_pick", "level_ranks"):
        return levelling.expand(agent, action.path, given)
    value = given.get("value", "")
    # Only the budget for gear grows with levels.
    if given.get("what") != "gear":
        agent = agent.recruit
    match action.path:
        case "ranks":
            line = _line(agent, given)
            try:
                return line.setting(read_ranks(value))
            except ValueError as failure:
                raise EditRefused(f"{line.label}: {failure}") from None
        case "subject":
            return _naming(agent, _line(agent, given), value)
        case "class_skill":
            return picking(agent, _skill(agent, given).id, value is True)
        case "suggest":
            if (suggest := _SUGGESTIONS.get(str(given.get("what")))) and (edit := suggest(agent)):
                return edit
            raise EditRefused("There is nothing more to suggest here.")
        case "place_score":
            for ability in agent.abilities.lines:
                if ability == given.get("ability") and str(value).isdecimal():
                    return agent.abilities.swapping(ability, int(str(value)[:3]))
            raise EditRefused("That score cannot be placed there.")
    raise EditRefused(f"This game has no action “{action.path}”.")


def _skill(agent: Agent, given: Mapping[str, Any]) -> SkillEntry:
    try:
        return agent.book.skills[str(given.get("skill"))]
    except KeyError:
        raise EditRefused("There is no such skill.") from None


def _line(agent: Agent, given: Mapping[str, Any]) -> Trained:
    """With no row named, it is the skill's first: the page may not yet know that it has one."""
    lines = agent.training.lines_of(_skill(agent, given))
    if not (row := given.get("row")):
        return lines[0]
    for line in lines:
        if line.row and line.row.row == row:
            return line
    raise RowGone


def _naming(agent: Agent, line: Trained, subject: object) -> Edit:
    if line.row is None:
        return (add("skills", name=line.entry.name, subject=subject),)
    edit = [put(f"{line.place}.subject", subject)]
    # A department's bonus follows the subject that it was on.
    if line.subject and agent.build.favored_skill == line.label:
        edit.append(put("favored_skill", with_subject(line.entry.name, str(subject))))
    return tuple(edit)
