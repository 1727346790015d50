"""The rolls that rise together: those on one characteristic, or in one group that has none."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.edits import put
from rulesets.espionage.agent import Agent
from rulesets.espionage.savings.plans import (
    NO_CHANGE,
    Floors,
    Plan,
    Stack,
    cheapest,
    dropping,
    together,
)
from rulesets.espionage.scopes import GROUP_LEVEL
from rulesets.espionage.skills import SkillLine
from rulesets.espionage.tables import SkillEntry

# The different numbers of levels that are tried with a whole group.
MOST_LEVEL_CHOICES = 8


class Pair(NamedTuple):
    """A Skill Level with two related skills, each as it is spelt there and as it is listed."""

    line: SkillLine
    skills: dict[str, SkillEntry]


class Roll(NamedTuple):
    # None for a skill that a Skill Level would help if it were bought.
    line: SkillLine | None
    # What the sheet shows above the base roll, and the same with Skill Levels.
    printed: int
    helped: int
    # The pairs that help it, by their index.
    pairs: tuple[int, ...]


def family_of(entry: SkillEntry) -> str:
    return entry.characteristic or entry.group


class Family:
    def __init__(
        self, agent: Agent, name: str, lines: Sequence[SkillLine], pairs: Sequence[Pair]
    ) -> None:
        self.agent, self.name, self.pairs, book = agent, name, pairs, agent.book
        self.skills = [
            line
            for line in lines
            if line.entry and line.kind == "rolled" and family_of(line.entry) == name
        ]
        self.group = None
        if group := next((g for g in book.skill_groups if g.id.lower() == name.lower()), None):
            held = [ln for ln in lines if ln.kind == "skill_level" and group.id in ln.scope.members]
            self.group = Stack(book.skills["skill_level"].name, group.name, GROUP_LEVEL, held)
        self.senses: list[Stack] = []
        if name == "int":
            for sense in book.senses:
                held = [
                    ln for ln in lines if ln.kind == "perception" and sense.id in ln.scope.members
                ]
                self.senses.append(
                    Stack(book.skills["perception"].name, sense.name, sense.cost, held)
                )
        entry = book.skills["resistance"]
        held = [line for line in lines if line.entry is entry and name == "ego"]
        self.resistance = Stack(entry.name, "", entry.per_level, held)
        self.rolls, _ = self._rolls({})

    @property
    def most_steps(self) -> int:
        """Beyond so many steps of the characteristic's roll, no level is left to replace."""
        bought = sum(stack.levels for stack in self.senses), self.resistance.levels
        return max(*bought, *(roll.helped for roll in self.rolls))

    @property
    def paid(self) -> int:
        """For the levels in its skills."""
        return sum(line.levels * line.entry.per_level for line in self.skills if line.entry)

    def _roll(self, line: SkillLine | None, printed: int, *names: str) -> Roll:
        pairs = tuple(n for n, pair in enumerate(self.pairs) if pair.skills.keys() & names)
        levels = sum(self.pairs[n].line.levels for n in pairs)
        return Roll(
            line, printed, printed + levels + (self.group.levels if self.group else 0), pairs
        )

    def _rolls(self, floors: Floors) -> tuple[list[Roll], list[SkillLine]]:
        """And the skills that can go, because another includes them and can be rolled instead."""
        rolls = {
            line: self._roll(line, line.levels, spelling(line.entry.name), spelling(line.label))
            for line in self.skills
            if line.entry
        }
        included = []
        for line in self.skills:
            wider = self.agent.included_skills.get(line.skill)
            own = rolls.get(line, Roll(line, 0, 0, ()))
            if wider in rolls and line.place not in floors and not own.pairs:
                both = max(rolls[wider].printed, own.printed), max(rolls[wider].helped, own.helped)
                rolls[wider] = Roll(wider, *both, rolls[wider].pairs)
                rolls.pop(line, None)
                included.append(line)
        bought = {spelling(line.label) for line in rolls}
        unbought = [
            self._roll(None, 0, name, spelling(entry.name))
            for pair in self.pairs
            for name, entry in pair.skills.items()
            if family_of(entry) == self.name and name not in bought
        ]
        # The others are as well off as the last, which stands for any skill of the group.
        leveled = (roll for roll in rolls.values() if roll.printed or roll.pairs or included)
        return [*leveled, *unbought, self._roll(None, 0)], included

    def plan(self, steps: int, pairs: Sequence[int], floors: Floors) -> Plan | None:
        """With the characteristic's roll so many steps better, and the pairs at these levels."""
        rolls, included = self._rolls(floors)
        # For each roll, the levels that it keeps whatever happens, and what it then lacks.
        kept = [max(r.printed - steps, floors.get(r.line.place, 0) if r.line else 0) for r in rolls]
        lacks = [
            max(roll.helped - steps - own - sum(pairs[n] for n in roll.pairs), 0)
            for roll, own in zip(rolls, kept, strict=True)
        ]
        least = max(lack for roll, lack in zip(rolls, lacks, strict=True) if roll.line is None)
        if self.group:
            least = max(least, self.group.floor(floors))
        choices = sorted({max(lack, least) for lack in lacks}) if self.group else [0] * (not least)

        def with_group(levels: int) -> Iterator[Plan]:
            yield self.group.at(levels, floors) if self.group else NO_CHANGE
            for roll, own, lack in zip(rolls, kept, lacks, strict=True):
                if roll.line:
                    yield _leveled(roll.line, own + max(lack - levels, 0))

        skills = cheapest(together(with_group(n)) for n in choices[:MOST_LEVEL_CHOICES])
        resistance = self.resistance.at(self.resistance.levels - steps, floors)
        return together([skills, dropping(included), self._perception(steps, floors), resistance])

    def _perception(self, steps: int, floors: Floors) -> Plan | None:
        if not any(stack.lines for stack in self.senses):
            return NO_CHANGE
        every, *single = self.senses
        needs = [every.levels + stack.levels - steps for stack in single]
        least = max(every.levels - steps, every.floor(floors))

        def with_all_senses(levels: int) -> Plan | None:
            rest = (one.at(need - levels, floors) for one, need in zip(single, needs, strict=True))
            return together([every.at(levels, floors), *rest])

        return cheapest(map(with_all_senses, sorted({least, *(max(n, least) for n in needs)})))


def _leveled(line: SkillLine, levels: int) -> Plan:
    if levels == line.levels or line.entry is None:
        return NO_CHANGE
    # Only a skill that is bought in full takes levels.
    in_full = [put(f"{line.place}.familiarity", False)] * line.row.familiarity
    edit = *in_full, put(f"{line.place}.levels", levels or None)
    rest = (line.entry.cost - line.cost.amount) * line.familiar
    return Plan(rest + (levels - line.levels) * line.entry.per_level, edit)
