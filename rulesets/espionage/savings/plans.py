"""A change to a build, with the price that a search expects of it."""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import NamedTuple

from rulesets.core.edits import Edit, Op, add, put, remove
from rulesets.core.numbers import Number
from rulesets.espionage.agent import Agent
from rulesets.espionage.skills import SkillLine

MOST_ROWS = 120

# By their places: the skills that must stay, and the fewest levels that each may have.
Floors = Mapping[str, int]


class Plan(NamedTuple):
    # Negative if it saves points.
    price: Number = 0
    edit: Edit = ()


Search = Callable[[Floors], Plan | None]
NO_CHANGE = Plan()


def together(plans: Iterable[Plan | None]) -> Plan | None:
    """None stands for what cannot be done, and so spoils the whole."""
    price: Number = 0
    edit: Edit = ()
    for plan in plans:
        if plan is None:
            return None
        price, edit = price + plan.price, edit + plan.edit
    return Plan(price, edit)


def cheapest(plans: Iterable[Plan | None]) -> Plan | None:
    """Of equals, the one that changes least."""
    return min(filter(None, plans), key=lambda plan: (plan.price, len(plan.edit)), default=None)


def open_skills(agent: Agent) -> list[SkillLine]:
    """Those that a search may change. One with an error is left to that error's own fix."""
    faulty = {found.place for found in agent.findings if found.severity == "error"}
    return [line for line in agent.skills if line.entry and line.place not in faulty][:MOST_ROWS]


def dropping(lines: Iterable[SkillLine]) -> Plan:
    lines = list(lines)
    price = -sum(line.cost.amount for line in lines)
    return Plan(price, tuple(remove(line.place) for line in lines))


class Stack(NamedTuple):
    """The rows that buy levels of one thing, which add up."""

    name: str
    subject: str
    each: int
    lines: Sequence[SkillLine]

    @property
    def levels(self) -> int:
        return sum(line.levels for line in self.lines)

    def floor(self, floors: Floors) -> int:
        return sum(floors.get(line.place, 0) for line in self.lines)

    def at(self, levels: int, floors: Floors) -> Plan:
        """Raised or lowered to so many levels in all, or as near as the floors allow."""
        more = max(levels, self.floor(floors)) - self.levels
        if not more:
            return NO_CHANGE
        price = more * self.each
        if not self.lines:
            return Plan(price, (add("skills", name=self.name, subject=self.subject, levels=more),))
        edit: list[Op] = []
        for line in reversed(self.lines):
            now = max(line.levels + more, floors.get(line.place, 0))
            more -= now - line.levels
            if now != line.levels:
                edit.append(put(f"{line.place}.levels", now) if now else remove(line.place))
        return Plan(price, tuple(edit))
