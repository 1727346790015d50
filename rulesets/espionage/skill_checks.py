"""What can be wrong with a list of skills."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.edits import add, put, remove
from rulesets.core.findings import Finding, Fix, error, warning
from rulesets.core.wording import did_you_mean
from rulesets.espionage.options import stray_subject
from rulesets.espionage.scopes import familiarity_scope, is_all_combat, subject_catalogues
from rulesets.espionage.skills import SkillLine
from rulesets.espionage.tables import SkillEntry

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

# Several rows of these simply add up.
STACKING = ("weapon_level", "skill_level")


def needs_subject(entry: SkillEntry) -> bool:
    """With no subject, Martial Arts is the full art and Perception is every sense."""
    return bool(entry.subject) and entry.kind not in ("martial_arts", "perception")


def identity(entry: SkillEntry, subject: str) -> tuple[str, str]:
    return entry.id, spelling(subject) if entry.subject else ""


def check_skills(agent: Agent) -> Iterator[Finding]:
    seen: set[tuple[str, str]] = set()
    for line in agent.skills:
        entry, subject = line.entry, line.row.subject
        if entry is None or entry.kind == "familiarity":
            yield _unknown(agent, line)
            continue
        if entry.barred:
            message = f"{entry.name} is banned by the house rules."
            yield error("skill.banned", line.place, message, _drop(agent, line))
        if needs_subject(entry) and not subject:
            yield warning(
                "skill.no_subject", line.place, f"{entry.name}: name the {entry.subject}."
            )
        elif identity(entry, subject) in seen and entry.kind not in STACKING:
            message = f"{line.label} is listed twice."
            yield error("skill.duplicate", line.place, message, _drop(agent, line, "the second"))
        else:
            yield from _check_subject(agent, line, entry)
            if reason := _why_redundant(agent, line, entry):
                message = f"{line.label} adds nothing: {reason}."
                yield warning("skill.redundant", line.place, message, _drop(agent, line))
        seen.add(identity(entry, subject))
        if subject and not entry.subject:
            yield stray_subject(agent, "skill.stray_subject", line.place, entry.name, subject)
        yield from _check_grade(agent, line, entry)
        if entry.kind == "weapon_level":
            yield from _check_weapon_level(agent, line)


def _drop(agent: Agent, line: SkillLine, what: str = "") -> Fix:
    return agent.fix(f"Drop {what or line.label}", remove(line.place))


def _unknown(agent: Agent, line: SkillLine) -> Finding:
    # A Familiarity that names a real skill has become that skill by now.
    typed = line.row.subject if line.entry else line.row.name
    name, _, subject = (part.strip() for part in typed.partition(":"))
    guess = agent.book.skills.suggest(name)
    fixes = [_drop(agent, line, "it")]
    if guess and guess != "Familiarity":
        ops = [put(f"{line.place}.name", guess)]
        if line.entry:
            ops.append(put(f"{line.place}.familiarity", True))
        if subject or line.entry:
            ops.append(put(f"{line.place}.subject", subject))
        fixes.insert(0, agent.fix(f"Make it {guess}", *ops))
    else:
        guess = None
    message = f"There is no skill called “{typed}”.{did_you_mean(guess)}"
    return error("skill.unknown", line.place, message, *fixes)


def _check_subject(agent: Agent, line: SkillLine, entry: SkillEntry) -> Iterator[Finding]:
    subject = line.row.subject
    catalogues = subject_catalogues(agent.book, entry)
    if entry.kind in ("language", "rolled") or not catalogues:
        return
    if any(catalogue.find(subject) for catalogue in catalogues):
        return
    if entry.kind == "skill_level":
        if not line.scope.known:
            message = (
                f"“{subject}” is neither two skills with rolls nor one of the book's groups. "
                f"It is priced as {line.scope.breadth.lower()}: ask your GM."
            )
            yield warning("skill.level_subject", line.place, message)
        return
    guess = next(filter(None, (catalogue.suggest(subject) for catalogue in catalogues)), None)
    fixes = [agent.fix(f"Make it {guess}", put(f"{line.place}.subject", guess))] if guess else []
    message = f"“{subject}” is not a listed {entry.subject}.{did_you_mean(guess)}"
    # A player's own weapon is fair; a made-up group would get a group for the price of one.
    if entry.kind.startswith("weapon") and not subject.casefold().startswith("all "):
        message += " It is priced as one weapon."
        yield warning("skill.unlisted_weapon", line.place, message, *fixes)
    else:
        yield error("skill.unknown_subject", line.place, message, *fixes, _drop(agent, line, "it"))


def _check_grade(agent: Agent, line: SkillLine, entry: SkillEntry) -> Iterator[Finding]:
    row, levels = line.row, line.bought_levels
    if row.familiarity and entry.kind != "rolled":
        fix = agent.fix("Buy it in full", put(f"{line.place}.familiarity", False))
        message = f"{entry.name} cannot be bought as a familiarity."
        yield error("skill.familiarity", line.place, message, fix)
    elif row.familiarity and levels:
        yield error(
            "skill.familiarity",
            line.place,
            f"{line.label} is only a familiarity, and levels never help one.",
            agent.fix("Buy it in full", put(f"{line.place}.familiarity", False)),
            agent.fix("Drop the levels", put(f"{line.place}.levels", None)),
        )
    if not entry.least <= levels <= entry.most:
        allowed = max(entry.least, min(entry.most, levels))
        limit = f"{'at most' if levels > allowed else 'at least'} {allowed}" if allowed else "no"
        yield error(
            "skill.levels",
            line.place,
            f"{entry.name} takes {limit} {'level' if allowed == 1 else 'levels'}, not {levels}.",
            agent.fix(f"Make it {allowed}", put(f"{line.place}.levels", allowed)),
            size=abs(levels - allowed),
        )
    if row.hard and entry.kind != "language":
        fix = agent.fix("Clear the mark", put(f"{line.place}.hard", False))
        yield warning("skill.hard", line.place, f"Only a language is hard, not {entry.name}.", fix)


def _check_weapon_level(agent: Agent, line: SkillLine) -> Iterator[Finding]:
    book, subject = agent.book, line.row.subject
    if is_all_combat(book, subject):
        if not agent.house_rules.all_combat_levels:
            message = "Levels with all combat are not allowed in this game."
            yield error("skill.all_combat", line.place, message, _drop(agent, line))
        return
    needed = familiarity_scope(book, subject)
    if needed.members - agent.familiar_weapons:
        group = book.familiarity_groups.find(subject)
        name = group.name if group else book.weapons.printed_name(subject)
        yield error(
            "skill.unfamiliar_weapon",
            line.place,
            f"A level with {subject} needs Weapon Familiarity first.",
            agent.fix(
                f"Get familiar with {name}", add("skills", name="Weapon Familiarity", subject=name)
            ),
            _drop(agent, line, "the level"),
        )


def _why_redundant(agent: Agent, line: SkillLine, entry: SkillEntry) -> str:
    if line.familiar and entry.free:
        return "everyone has it at 8-"
    if entry.kind == "language" and agent.is_native(line):
        return "it is your native language"
    if entry.kind == "weapon_familiarity" and not line.scope.cost:
        return "everyone can use a club"
    if entry.kind in ("weapon_familiarity", "martial_arts") and not line.levels:
        for other in agent.skills_of(entry.id):
            if line.scope.members and line.scope.members < other.scope.members:
                return f"{other.label} covers it"
    if entry.id in agent.included_skills and not line.levels:
        return f"{agent.included_skills[entry.id].label} includes it"
    return ""
