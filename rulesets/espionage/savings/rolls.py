"""Characteristics against levels: one search for each set of families that affect one another."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import islice, product

from rulesets.core.catalogue import spelling
from rulesets.core.numbers import round_half_up
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import Characteristic
from rulesets.espionage.savings.arts import Arts
from rulesets.espionage.savings.families import Family, Pair, family_of
from rulesets.espionage.savings.plans import Floors, Plan, Search, Stack, cheapest, together
from rulesets.espionage.savings.scores import PHYSIQUE, Physique, raising, roll_steps
from rulesets.espionage.scopes import NARROW_LEVEL
from rulesets.espionage.skills import SkillLine

MOST_PAIRS = 6
# The combinations of their levels that are tried.
MOST_PAIR_CHOICES = 64
ALONE: tuple[Characteristic, ...] = ("dex", "int", "ego", "pre", "com")


def roll_searches(agent: Agent, lines: Sequence[SkillLine]) -> Iterator[Search]:
    pairs = list(islice(_pairs(agent, lines), MOST_PAIRS))
    sets: list[list[str]] = [[*PHYSIQUE], *([name] for name in (*ALONE, "General", "Knowledge"))]
    for pair in pairs:
        joined = {family_of(entry) for entry in pair.skills.values()}
        first, *others = (names for names in sets if joined.intersection(names))
        for names in others:
            first += names
            sets.remove(names)
    for names in sets:
        own = [p for p in pairs if any(family_of(one) in names for one in p.skills.values())]
        yield Rolls(agent, names, lines, own).plan


def _pairs(agent: Agent, lines: Sequence[SkillLine]) -> Iterator[Pair]:
    """Only the GM can say that two skills are related, so a pair is never added or raised."""
    for line in lines:
        if line.kind == "skill_level" and line.scope.known and line.scope.cost == NARROW_LEVEL:
            rolled = (entry for entry in agent.book.skills if entry.kind == "rolled")
            # A member is spelt with its subject, and the longest name that begins it is its skill.
            skills = {
                member: entry
                for entry in sorted(rolled, key=lambda entry: len(entry.name))
                for member in sorted(line.scope.members)
                if member.startswith(spelling(entry.name))
            }
            if len(skills) == len(line.scope.members):
                yield Pair(line, skills)


class Rolls:
    def __init__(
        self, agent: Agent, names: Sequence[str], lines: Sequence[SkillLine], pairs: Sequence[Pair]
    ) -> None:
        self.agent, self.lines, self.pairs = agent, lines, pairs
        self.families = {name: Family(agent, name, lines, pairs) for name in names}

    @cached_property
    def physique(self) -> Physique:
        others = [line for line in self.lines if line.kind == "martial_arts"]
        others += [pair.line for pair in self.pairs]
        paid = sum(self.families[name].paid for name in PHYSIQUE)
        in_skills = paid + sum(line.cost.amount for line in others)
        return Physique(self.agent, in_skills, self.families["body"].most_steps)

    def plan(self, floors: Floors) -> Plan | None:
        lines = (pair.line for pair in self.pairs)
        each = (range(line.levels, floors.get(line.place, 0) - 1, -1) for line in lines)
        choices = islice(product(*each), MOST_PAIR_CHOICES)
        return cheapest(together(self._parts(levels, floors)) for levels in choices)

    def _parts(self, pairs: Sequence[int], floors: Floors) -> Iterator[Plan | None]:
        agent, known = self.agent, dict[tuple[str, int], Plan | None]()

        def skills(name: Characteristic, score: int) -> Plan | None:
            steps = round_half_up(score, 5) - round_half_up(agent.score(name), 5)
            if (name, steps) not in known:
                known[name, steps] = self.families[name].plan(steps, pairs, floors)
            return together([known[name, steps], *([arts.at(score)] if name == "str" else [])])

        if "str" in self.families:
            arts = Arts(agent, self.lines, floors)
            yield self.physique.plan(skills)
        for name in (name for name in ALONE if name in self.families):
            scores = roll_steps(agent.score(name), self.families[name].most_steps)
            yield cheapest(together([raising(agent, name, n), skills(name, n)]) for n in scores)
        for group, family in self.families.items():
            if group not in agent.characteristics:
                yield family.plan(0, pairs, floors)
        for pair, levels in zip(self.pairs, pairs, strict=True):
            yield Stack("", "", pair.line.scope.cost, [pair.line]).at(levels, floors)
