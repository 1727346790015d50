"""Dropping a package, with what it made you buy."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.edits import Edit, EditRefused, Op, act, put, remove
from rulesets.core.numbers import Number
from rulesets.espionage.package_plans import package_entry
from rulesets.espionage.packages import PackageLine
from rulesets.espionage.scopes import familiarity_scope
from rulesets.espionage.skills import SkillLine
from rulesets.espionage.tables import Requirement

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent


class Sale(NamedTuple):
    id: str
    label: str
    op: Op
    chosen: bool = True


class Dropping:
    """A package dropped, with whichever of its purchases the player does not keep."""

    def __init__(self, agent: Agent, answers: Mapping[str, str]) -> None:
        self.agent = agent
        self.entry = package_entry(agent, answers.get("package", ""))
        package = agent.package(self.entry.id)
        if package is None:
            raise EditRefused(f"{self.entry.name} has already been dropped.")
        self.bare: Edit = (remove(package.place),)
        self._without = agent.after(self.bare)
        # An unticked box sends nothing, so the form says that it has been shown.
        self.sales = [
            sale._replace(chosen=sale.id in answers or "shown" not in answers)
            for sale in (*self._skills(package), *self._minimums())
        ]
        self.edit = agent.plain((*self.bare, *(sale.op for sale in self.sales if sale.chosen)))

    @property
    def price(self) -> Number:
        return self.agent.quote(self.edit)

    @property
    def bare_price(self) -> Number:
        return self.agent.quote(self.bare)

    def price_of(self, sale: Sale) -> Number:
        return self._without.quote((sale.op,))

    def _skills(self, package: PackageLine) -> Iterator[Sale]:
        demanded = {line.place: s.requirement for s in package.requirements for line in s.lines}
        picked = {pick.line.place for pick in package.picks if pick.line}
        others = self._without.packages
        still_picked = {pick.line.place for p in others for pick in p.picks if pick.line}
        still_needed: dict[str, list[Requirement]] = {}
        for standing in (s for other in others for s in other.requirements):
            for line in standing.lines:
                still_needed.setdefault(line.place, []).append(standing.requirement)
        freed = (demanded.keys() | picked) - still_picked
        # A Weapon Level that stays needs its familiarity to stay too.
        trained = frozenset[str]().union(
            *(
                familiarity_scope(self.agent.book, line.row.subject).members
                for line in self.agent.skills_of("weapon_level")
                if line.place not in freed or line.place in still_needed
            )
        )
        for line in self.agent.skills:
            place = line.place
            if place not in freed:
                continue
            if place not in still_needed:
                if not (line.kind == "weapon_familiarity" and line.scope.members & trained):
                    yield Sale(place, f"Sell {line.label}", remove(place))
                continue
            # Levels beyond the package's were the player's own idea, and are left alone.
            for_package = place in picked or demanded[place].levels == line.levels
            if for_package and (op := _lowering(line, still_needed[place])):
                yield Sale(place, f"Lower {line.label} to what is still required", op)

    def _minimums(self) -> Iterator[Sale]:
        for name, least in self.entry.minimums.items():
            line = self.agent.characteristics[name]
            others = (p.entry.minimums.get(name, 0) for p in self._without.packages)
            floor = max(line.free_score, *others, 0)
            if floor < least == line.score:
                yield Sale(
                    line.place, f"Lower {line.entry.name} to {floor}", put(line.place, floor)
                )


def _lowering(line: SkillLine, requirements: list[Requirement]) -> Op | None:
    """What brings a skill down to the most that these requirements ask, if it is above that."""
    if all(requirement.familiarity for requirement in requirements) and not line.familiar:
        return act("set_familiarity", place=line.place, value=True)
    least = max(requirement.levels for requirement in requirements)
    return put(f"{line.place}.levels", least or None) if least < line.levels else None
