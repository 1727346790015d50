"""Weapon Familiarity and Weapon Levels, searched together since a level needs its familiarity.

The groups nest, from all combat down to one gun, so the cheapest way to buy a group's needs
depends only on what the groups around it give.
"""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from rulesets.core.edits import add
from rulesets.espionage.agent import Agent
from rulesets.espionage.book import Book
from rulesets.espionage.savings.plans import Floors, Plan, Stack, cheapest, dropping, together
from rulesets.espionage.scopes import familiarity_scope, level_scope
from rulesets.espionage.skills import SkillLine

# The different numbers of levels that are tried in one group.
MOST_LEVEL_CHOICES = 8


class Need(NamedTuple):
    """What the agent has with one attack. With no name, it is any other attack of its kind."""

    name: str
    kind: str
    levels: int
    familiar: bool


class Group(NamedTuple):
    name: str
    kinds: frozenset[str]
    inner: tuple["Group", ...]
    # The kinds that are in none of those.
    own: frozenset[str]


@lru_cache(maxsize=64)
def _all_combat(book: Book) -> Group:
    """The book's groups, each inside the narrowest that holds it."""
    outermost: list[Group] = []
    for entry in sorted(
        (one for one in book.level_groups if one.kinds), key=lambda g: len(g.kinds)
    ):
        kinds = frozenset(entry.kinds)
        inner = tuple(one for one in outermost if one.kinds < kinds)
        group = Group(entry.name, kinds, inner, kinds.difference(*(one.kinds for one in inner)))
        outermost = [*(one for one in outermost if one not in inner), group]
    return outermost[-1]


class Armory:
    def __init__(self, agent: Agent, lines: Sequence[SkillLine], floors: Floors) -> None:
        self.agent, self.book, self.floors = agent, agent.book, floors
        self.levels = [ln for ln in lines if ln.kind == "weapon_level" and ln.scope.members]
        self.familiarities = [
            ln for ln in lines if ln.kind == "weapon_familiarity" and ln.scope.members
        ]
        # A level with one art costs as much as one with every art, so none is ever bought.
        self.arts = [
            line
            for line in self.levels
            if self.book.martial_arts.find(line.row.subject) and not self._kinds(line)
        ]
        self.widest = _all_combat(self.book)
        self.needs = list(self._needs())
        self._plans: dict[tuple[str, int, bool], Plan | None] = {}

    def plan(self) -> Plan | None:
        arts = (Stack("", "", line.scope.cost, [line]).at(0, self.floors) for line in self.arts)
        return together([self._group(self.widest, 0, False), *arts])

    def _kinds(self, line: SkillLine) -> tuple[str, ...]:
        book = self.book
        groups = book.level_groups if line.kind == "weapon_level" else book.familiarity_groups
        group = groups.find(line.row.subject)
        return group.kinds if group else ()

    def _needs(self) -> Iterator[Need]:
        kinds = {line: self._kinds(line) for line in (*self.levels, *self.familiarities)}
        named = {one for line in kinds if not kinds[line] for one in line.scope.members}
        attacks = [(one.id, one.name, one.kind) for one in self.book.weapons if one.id in named]
        attacks += [(one.id, one.name, one.kind) for one in self.book.maneuvers if one.id in named]
        for attack, name, kind in (
            *attacks,
            *(("", "", kind) for kind in sorted(self.widest.kinds)),
        ):
            reaching = [ln for ln in kinds if kind in kinds[ln] or attack in ln.scope.members]
            levels = sum(line.levels for line in reaching)
            levels -= sum(self.floors.get(line.place, 0) for line in reaching if line in self.arts)
            familiar = any(line.kind == "weapon_familiarity" for line in reaching)
            yield Need(name, kind, levels, familiar)

    def _group(self, group: Group, above: int, familiar: bool) -> Plan | None:
        """`above` and `familiar` are what wider groups give to everything in this one."""
        if (key := (group.name, above, familiar)) not in self._plans:
            self._plans[key] = cheapest(self._ways(group, above, familiar))
        return self._plans[key]

    def _ways(self, group: Group, above: int, familiar: bool) -> Iterator[Plan | None]:
        stack, is_widest = self._stack(group.name), group is self.widest
        least = stack.floor(self.floors)
        needs = [need for need in self.needs if need.kind in group.kinds]
        choices = sorted({least, *(max(need.levels - above, least) for need in needs)})
        if is_widest and not self.agent.house_rules.all_combat_levels:
            choices = [0]
        own = [need for need in needs if need.kind in group.own]
        scope = familiarity_scope(self.book, group.name)
        on_sale = bool(scope.members and scope.cost)
        familiar = familiar or not (on_sale or is_widest)
        for buys in (False, True) if on_sale and not familiar else (False,):
            training, knows = self._familiarity(group.name, buys), familiar or buys
            for levels in choices[:MOST_LEVEL_CHOICES] if knows or is_widest else [0] * (not least):
                parts = [training, stack.at(levels, self.floors)]
                parts += [self._attack(need, above + levels, knows) for need in own]
                parts += [self._group(one, above + levels, knows) for one in group.inner]
                yield together(parts)

    def _attack(self, need: Need, above: int, familiar: bool) -> Plan | None:
        levels = max(need.levels - above, 0)
        if not need.name:
            return None if levels or (need.familiar and not familiar) else Plan()
        buys = not familiar and (need.familiar or levels > 0)
        stack = self._stack(need.name)
        return together([self._familiarity(need.name, buys), stack.at(levels, self.floors)])

    def _stack(self, subject: str) -> Stack:
        scope = level_scope(self.book, subject)
        lines = [line for line in self.levels if line.scope == scope]
        return Stack(self.book.skills["weapon_level"].name, subject, scope.cost, lines)

    def _familiarity(self, subject: str, wanted: bool) -> Plan | None:
        scope, entry = familiarity_scope(self.book, subject), self.book.skills["weapon_familiarity"]
        lines = [line for line in self.familiarities if line.scope == scope and scope.cost]
        if not wanted:
            return dropping(line for line in lines if line.place not in self.floors)
        if lines:
            return Plan()
        buy = (add("skills", name=entry.name, subject=subject),)
        return None if entry.barred else Plan(scope.cost, buy)


def weapons_plan(agent: Agent, lines: Sequence[SkillLine], floors: Floors) -> Plan | None:
    return Armory(agent, lines, floors).plan()
