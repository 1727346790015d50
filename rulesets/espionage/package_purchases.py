"""The edits that meet a package's requirements and picks."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.edits import Op, add, put
from rulesets.espionage.packages import IDIOMATIC, PackageLine, Standing, could_serve
from rulesets.espionage.scopes import GROUP_LEVEL, level_scope
from rulesets.espionage.skills import SkillLine, skill_label
from rulesets.espionage.tables import SkillEntry

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

USUAL_PISTOL = "Walther PPK S"


class Purchase(NamedTuple):
    entry: SkillEntry
    label: str
    ops: tuple[Op, ...]


def purchase(
    agent: Agent, entry: SkillEntry, subject: str, levels: int, familiarity: bool = False
) -> Purchase:
    """Have a skill at no less than this: by raising the one that is held, or by adding it."""
    held = next((line for line in agent.skills_of(entry.id) if _is_about(line, subject)), None)
    label = skill_label(entry.name, subject)
    if familiarity:
        label += " familiarity"
    elif levels > entry.least or entry.kind == "weapon_level":
        label += f" {levels}" if entry.kind == "language" else f" +{levels}"
    if held is None:
        grade = {"familiarity": True} if familiarity else {"levels": levels or None}
        return Purchase(entry, label, (add("skills", name=entry.name, subject=subject, **grade),))
    ops = []
    if held.row.familiarity and not familiarity:
        ops.append(put(f"{held.place}.familiarity", False))
    if held.bought_levels < levels:
        ops.append(put(f"{held.place}.levels", levels))
    return Purchase(entry, label, tuple(ops))


def _is_about(line: SkillLine, subject: str) -> bool:
    takes_subject = bool(line.entry and line.entry.subject)
    return not takes_subject or spelling(line.row.subject) == spelling(subject)


def usual_subject(agent: Agent, standing: Standing) -> str:
    """For a requirement's subject: its own, or else the best that the agent has to build on."""
    requirement = standing.requirement
    if not requirement.ask:
        return standing.subject
    if requirement.one_of:
        return favorite_pistol(agent)
    held = [
        line
        for line in agent.skills_of(requirement.skill)
        if could_serve(agent, line, requirement, "")
    ]
    return max(held, key=lambda line: line.levels).row.subject if held else requirement.suggest


def for_requirement(agent: Agent, standing: Standing, subject: str) -> Purchase:
    requirement = standing.requirement
    entry = agent.book.skills[requirement.skill]
    return purchase(agent, entry, subject, requirement.levels, requirement.familiarity)


def favorite_pistol(agent: Agent) -> str:
    """One that the agent has a level with, or else carries."""
    pistols = level_scope(agent.book, "all pistols").members
    names = [line.row.subject for line in agent.skills_of("weapon_level")]
    names += [item.name for item in agent.build.gear]
    weapons = (
        *filter(None, map(agent.book.weapons.find, [*names, USUAL_PISTOL])),
        *agent.book.weapons,
    )
    return next((w.name for w in weapons if w.id in pistols and not w.barred), USUAL_PISTOL)


def for_pick(package: PackageLine, points: int, language: str = "") -> Iterator[Purchase]:
    """Each way to fill a pick, with skills already begun first."""
    agent = package.agent
    taken = {package.listed_as(p.line) for p in package.picks if p.line and p.points >= points}
    entries = [agent.book.skills[skill] for skill in package.entry.pick_list if skill not in taken]
    entries = [entry for entry in entries if not entry.barred]
    entries.sort(
        key=lambda e: (e.kind != "rolled", not agent.skills_of(e.id), e.free and points == 1)
    )
    for entry in entries:
        subject, levels, familiarity = _grade_for(package, entry, points, language)
        held = [line for line in agent.skills_of(entry.id) if _is_about(line, subject)]
        if entry.kind == "language" and held and not package.worth(held[0]):
            # It is the language that Basic demands, so the pick must be a new one.
            yield Purchase(
                entry, f"Language {levels}", (add("skills", name=entry.name, levels=levels),)
            )
        else:
            yield purchase(agent, entry, subject, levels, familiarity and not held)


def _grade_for(
    package: PackageLine, entry: SkillEntry, points: int, language: str
) -> tuple[str, int, bool]:
    """The subject, levels and familiarity that put this many points into a skill."""
    agent = package.agent
    match entry.kind:
        case "rolled":
            levels = max(0, -((entry.cost - points) // entry.per_level))
            return "", levels, points == 1 and not entry.free
        case "language":
            native = spelling(language) == spelling(agent.build.native_language)
            return "" if native else language, min(points, IDIOMATIC), False
        case "weapon_level":
            subject, pistol = package.entry.pick_weapons[0], favorite_pistol(agent)
            scope = level_scope(agent.book, subject)
            if points < GROUP_LEVEL and level_scope(agent.book, pistol).members <= scope.members:
                subject, scope = pistol, level_scope(agent.book, pistol)
            held = [line.levels for line in agent.skills_of(entry.id) if _is_about(line, subject)]
            return subject, (held[0] if held else 0) - (-points // scope.cost), False
        case "perception":
            return "", -(-points // agent.book.senses["all"].cost), False
        case "measured":
            return "", -(-points // entry.per_level), False
    return "", 0, False
