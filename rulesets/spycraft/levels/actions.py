"""Edits to a level that need the rules to work out what they change."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from itertools import product
from typing import TYPE_CHECKING, Any

from rulesets.core.catalogue import spelling
from rulesets.core.edits import Edit, EditRefused, Op, RowGone, act
from rulesets.core.numbers import counted, show
from rulesets.core.offers import Offer, ranked
from rulesets.spycraft.build import read_ranks
from rulesets.spycraft.levels.level import Gain, Level
from rulesets.spycraft.levels.stage import Subject

if TYPE_CHECKING:
    from rulesets.spycraft.agent import Agent


def expand(agent: Agent, action: str, given: Mapping[str, Any]) -> Edit:
    levels = agent.career.levels if agent.career else []
    level = next((one for one in levels if one.row.row == given.get("row")), None)
    if level is None:
        raise RowGone
    value = str(given.get("value", ""))
    if action == "level_pick":
        for pick in level.picks:
            if (pick.field, pick.index) == (given.get("field"), given.get("index")):
                return (pick.choosing(value),)
        raise EditRefused(f"Level {level.number} no longer has that choice.")
    if (skill := Subject.named(agent.book, str(given.get("skill")))) is None:
        raise EditRefused("There is no such skill.")
    try:
        return (level.training(level.gain_in(skill)._replace(ranks=read_ranks(value))),)
    except ValueError as failure:
        raise EditRefused(f"{skill.label}: {failure}") from None


def spending(level: Level, vital: Collection[str] = (), spared: Collection[str] = ()) -> Op:
    """A point at a time: round the class skills that the agent has, then others, then new ones.

    The `vital` skills lead the first round, at any price, and the `spared` wait until the last.
    """
    stage, left, gains = level.stage, level.points_left, dict(level.gains)
    known = sorted(stage.skills.values(), key=lambda one: -stage.ranks[one.key])
    every = [Subject(entry) for entry in level.book.skills if not entry.subject]
    known.sort(key=lambda one: one.entry.id not in vital)
    for last, skills, cheap in product((False, True), (known, every), (True, False)):
        due = (level.gain_in(one) for one in skills if (one.entry.id in spared) == last)
        wanted = [one for one in due if (one.step == 1 or one.skill.entry.id in vital) == cheap]
        while left > 0 and wanted:
            gain = wanted.pop(0)
            key = gain.skill.key
            ranks = gains.get(key, gain).ranks + gain.step
            if level.before.ranks.get(key, 0) + ranks <= stage.cap(gain.skill):
                gains[key], left = gain._replace(ranks=ranks), left - 1
                # A new skill is taken to its limit before another is begun.
                wanted.insert(0 if skills is every else len(wanted), gain)
    return level.training(*gains.values())


def saving(level: Level) -> Op:
    over, lowered = -level.points_left, []
    for gain in reversed(level.gains.values()):
        points = min(over, gain.points)
        lowered.append(gain._replace(ranks=max(0, gain.ranks - points * gain.step)))
        over -= points
    return level.training(*lowered)


def new_skills(agent: Agent, query: str) -> list[Offer]:
    """Those that the latest level could begin."""
    if agent.career is None:
        return []
    level = agent.career.levels[-1]
    found = ranked(query, ((one, (one.label,), one.entry.about) for one in _skills(level)))
    typed = Subject.named(agent.book, query)
    if typed and spelling(typed.subject) and typed.key not in {one.key for one in found}:
        found.append(typed)
    gains = [level.gain_in(one) for one in found if one.key not in level.stage.skills]
    if not query:
        gains.sort(key=lambda gain: -gain.step)
    return [_offer(level, gain, grouped=not query) for gain in gains]


def _skills(level: Level) -> Iterator[Subject]:
    for entry in level.book.skills:
        yield from (Subject(entry, subject) for subject in entry.examples or [""])


def _offer(level: Level, gain: Gain, grouped: bool) -> Offer:
    skill, first = gain.skill, gain._replace(ranks=1)
    group = "Class skills" if gain.step == 1 else "Cross-class"
    edit = (act("level_ranks", row=level.row.row, skill=skill.label, value=1),)
    effect, tag = f"up to {show(level.stage.cap(skill))}", counted(first.points, "point")
    return Offer(skill.label, group * grouped, skill.entry.about, effect, edit=edit, tag=tag)
