"""Whether one agent is as good as another, judged from the two evaluations and not the search."""

from collections import Counter
from collections.abc import Iterator

from rulesets.core.adviser.savings import adds_trouble, as_good
from rulesets.core.catalogue import spelling
from rulesets.core.numbers import Number, round_half_up
from rulesets.espionage.agent import Agent
from rulesets.espionage.packages import IDIOMATIC
from rulesets.espionage.savings.knacks import KNACKS
from rulesets.espionage.skills import SkillLine

Abilities = dict[tuple[str, ...], Number]
# Bought only for a figure, which is compared in their place.
MEANS = (*KNACKS, "perception", "resistance")


def is_sound(before: Agent, after: Agent) -> bool:
    return (
        after.points.spent.amount < before.points.spent.amount
        and after.points_left > before.points_left
        and after.points.disadvantages.amount >= before.points.disadvantages.amount
        and all(_keeps(after, line.entry.id) for line in before.packages if line.complete)
        and as_good(_abilities(before, before), _abilities(after, before))
        and not adds_trouble(before.findings, after.findings)
    )


def _keeps(agent: Agent, package_id: str) -> bool:
    package = agent.package(package_id)
    return package is not None and package.complete


def _abilities(agent: Agent, original: Agent) -> Abilities:
    """Dice of damage are left out: they rise with STR, PRE and damage multiples, which are in."""
    values = [agent.cv, *agent.rolls, *agent.movement, *agent.feats, *agent.free_skills]
    values += [line.value for line in agent.characteristics.values()]
    values += [value for line in agent.maneuvers for value in line.values]
    values += [value for item in agent.gear for value in item.values]
    found: Abilities = {(value.key,): value.amount for value in values}
    for special, plain in (
        ("sight", "perception"),
        ("hearing", "perception"),
        ("resistance", "ego"),
    ):
        found.setdefault((f"roll.{special}",), found[f"roll.{plain}",])
    speed = agent.characteristics["spd"]
    found["tenths",] = speed.score + (speed.base % 1 if speed.score <= speed.free_score else 0)
    found["language", spelling(agent.build.native_language)] = IDIOMATIC
    for line in agent.skills:
        for key, amount in _given_by(agent, line):
            found[key] = max(found.get(key, amount), amount)
    return found | _weapon_levels(agent) | _reach_of_levels(agent, original)


def _given_by(agent: Agent, line: SkillLine) -> Iterator[tuple[tuple[str, ...], Number]]:
    entry, subject = line.entry, spelling(line.row.subject)
    if entry and line.roll:
        subject = (subject or line.place) if entry.subject else ""
        for skill in filter(None, (entry.id, "" if line.familiar else entry.includes)):
            yield ("roll", skill, subject), line.roll.amount
            yield ("helped", skill, subject), line.roll.amount + agent.levels_helping(line)
    elif line.kind == "language":
        yield ("language", subject or line.place), line.levels
    elif line.kind == "weapon_familiarity" and line.scope.members:
        group = agent.book.familiarity_groups.find(subject)
        for reached in (*line.scope.members, *(group.kinds if group else ())):
            yield ("familiar", reached), 1
    elif line.kind == "martial_arts" and line.scope.members:
        yield ("multiples",), sum(art.levels for art in agent.skills_of("martial_arts"))
    elif line.skill not in MEANS and not (line.scope.known and line.scope.members):
        yield ("row", line.place), line.levels


def _weapon_levels(agent: Agent) -> Abilities:
    """With each attack, and with each kind, since a group reaches weapons that are not listed."""
    levels: Counter[tuple[str, ...]] = Counter()
    for line in agent.skills_of("weapon_level"):
        group = agent.book.level_groups.find(line.row.subject)
        levels.update({("attack", attack): line.levels for attack in line.scope.members})
        levels.update({("kind", kind): line.levels for kind in (group.kinds if group else ())})
    return dict(levels)


def _reach_of_levels(agent: Agent, original: Agent) -> Abilities:
    """What any skill would get from its characteristic and Skill Levels, bought yet or not."""
    if not original.skills_of("skill_level"):
        return {}
    levels: Counter[str] = Counter()
    for line in agent.skills_of("skill_level"):
        levels.update(dict.fromkeys(line.scope.members, line.levels))
    named = {one for line in original.skills_of("skill_level") for one in line.scope.members}
    bought = {spelling(line.label) for line in original.skills if line.roll and not line.familiar}
    own = {spelling(line.label): line.levels for line in agent.skills if line.roll}
    found: Abilities = {}
    for entry in (entry for entry in agent.book.skills if entry.kind == "rolled"):
        name, on = spelling(entry.name), entry.characteristic
        bonus = levels[entry.group] + (round_half_up(agent.score(on), 5) if on else 0)
        found["group", entry.id] = bonus
        for one in (one for one in named - bought if one.startswith(name)):
            helping = sum(levels[n] for n in {one, name})
            found["unbought", entry.id, one] = bonus + helping + own.get(one, 0)
    return found
