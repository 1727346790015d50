"""A Cast Member: everything that follows from a build."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import Self

from rulesets.core import pools
from rulesets.core.edits import Edit, Op
from rulesets.core.evaluation import Budget, Evaluation
from rulesets.core.findings import Finding
from rulesets.core.numbers import Number, points
from rulesets.core.values import Term, Value, stated
from rulesets.core.wording import clipped
from rulesets.unisystem import actions, checks
from rulesets.unisystem.advancement import UNIT, Advancement
from rulesets.unisystem.attributes import AVERAGE, AttributeLine, attribute_line
from rulesets.unisystem.build import TRAIT_LISTS, Build
from rulesets.unisystem.costs import dollars
from rulesets.unisystem.derived import Derived
from rulesets.unisystem.gear import Gear
from rulesets.unisystem.house_rules import BY_THE_BOOK, HouseRules
from rulesets.unisystem.martial_arts import MartialArts
from rulesets.unisystem.points import SOURCE, Points
from rulesets.unisystem.powers import PowerLine, power_line
from rulesets.unisystem.skills import Skills
from rulesets.unisystem.tables import ATTRIBUTES
from rulesets.unisystem.tools import ToolsLine
from rulesets.unisystem.traits import Traits

_RESTS_ON = {"traits": TRAIT_LISTS, "powers": ("powers",)}


class CastMember(Evaluation[Build]):
    """Its parts are those of the new character. `today` has them as experience has left them."""

    def __init__(
        self, build: Build, house_rules: HouseRules = BY_THE_BOOK, origin: CastMember | None = None
    ) -> None:
        super().__init__(build)
        self._origin = origin
        self.house_rules = house_rules
        self.book = book = house_rules.book
        # An unknown type is an error, and meanwhile the rest is judged by the usual pools.
        self.type = book.types.find(build.type) or book.types["heroic"]
        self.levels = {one: build.attributes.get(one, AVERAGE) for one in ATTRIBUTES}

    # Experience

    @cached_property
    def advancement(self) -> Advancement:
        return Advancement(self)

    @property
    def today(self) -> CastMember:
        return self.advancement.today if self.build.advances else self

    @property
    def origin(self) -> CastMember:
        return self._origin or self

    @property
    def has_experience(self) -> bool:
        build = self.build
        return bool(build.experience or build.advances or build.training or self.points.kept)

    def varied(self, **fields: object) -> CastMember:
        """The same person later on, whose figures count but whose points are not judged."""
        build = self.build.model_copy(update={"advances": (), **fields})
        return CastMember(build, self.house_rules, self.origin)._following(self)

    def _following(self, earlier: Self) -> Self:
        self.skills = Skills(self, earlier.skills)
        return self.borrow(earlier, _RESTS_ON)

    # Its parts

    @cached_property
    def attributes(self) -> list[AttributeLine]:
        began = self.origin.levels
        return [attribute_line(one, now, now - began[one]) for one, now in self.levels.items()]

    @cached_property
    def traits(self) -> Traits:
        return Traits(self)

    @cached_property
    def skills(self) -> Skills:
        return Skills(self)

    @cached_property
    def martial_arts(self) -> MartialArts:
        return MartialArts(self)

    @cached_property
    def powers(self) -> list[PowerLine]:
        return [power_line(self.book, row) for row in self.build.powers]

    @cached_property
    def gear(self) -> Gear:
        return Gear(self)

    @cached_property
    def tools(self) -> list[ToolsLine]:
        return [ToolsLine(self, row) for row in self.build.tools]

    @cached_property
    def derived(self) -> Derived:
        return Derived(self)

    @cached_property
    def points(self) -> Points:
        return Points(self)

    @property
    def may_have_powers(self) -> bool:
        return bool(self.type.powers) or self.house_rules.powers_for_all

    # Budgets and prices

    @cached_property
    def budgets(self) -> tuple[Budget, ...]:
        today, later = self.today, self.advancement
        means = Budget("Gear", today.gear.cost, today.traits.wealth, (today.gear.cost,), "$")
        four, moves = self.points.pools.values(), self.martial_arts.budget
        return *four, self.points.drawbacks, moves, means, later.budget, later.moves_budget

    @cached_property
    def open_budgets(self) -> tuple[Budget, ...]:
        """The points that this character has any of, in the order in which they are spent."""
        attributes, qualities, skills, powers = self.points.pools.values()
        shown = [attributes, qualities, *[self.points.drawbacks] * bool(self.points.taken), skills]
        if self.martial_arts.level or self.martial_arts.spent:
            shown.append(self.martial_arts.budget)
        shown += [powers] * bool(self.type.powers or self.powers)
        return (*shown, self.advancement.budget) if self.has_experience else tuple(shown)

    @property
    def points_left(self) -> Number:
        """At face value, in all the pools that Drawback points join, so a price is its own."""
        points = self.points
        return sum(points.base.values()) + points.earned - sum(points.spent.values())

    @staticmethod
    def price_tag(price: Number) -> str:
        return pools.tag("pt", price)

    def price_words(self, after: Self) -> str:
        if after.type is not self.type:
            return ""
        if after.build.advances != self.build.advances:
            return self._experience_words(after.advancement)
        price, money = self.price_of(after), after.gear.dollars - self.gear.dollars
        earns = price < 0 and after.points.earned > self.points.earned
        floated = after.points.paid_for_attributes - self.points.paid_for_attributes
        words = (
            f"gives {points(-price)}" if earns else self.price_tag(price),
            f"for {points(floated, 'Drawback pt')}" * (floated > 0 and after.levels != self.levels),
            pools.tag("move pt", after.martial_arts.spent - self.martial_arts.spent),
            f"{'frees ' * (money < 0)}{dollars(abs(money))}" * bool(money),
        )
        return ", ".join(filter(None, words))

    def _experience_words(self, after: Advancement) -> str:
        now = self.advancement
        moves = after.moves_budget.spent.amount - now.moves_budget.spent.amount
        words = pools.tag(UNIT, after.spent - now.spent), pools.tag("move pt", moves)
        return ", ".join(filter(None, words))

    # As the rest of Dossier reads it

    def check(self) -> Iterator[Finding]:
        return checks.check(self)

    def explain(self) -> Iterable[Value]:
        """Figures are today's, and costs are what the new character paid."""
        values = {value.key: value for value in self.today.own_values()}
        if self.today is not self:
            lines = (line for pool in self.points.lines.values() for line in pool)
            moves = self.martial_arts.budget
            paid = *(line.cost for line in lines), moves.spent, moves.available
            values |= {value.key: value for value in paid}
        return *values.values(), *self.points.values(), *self.advancement.values()

    def own_values(self) -> Iterator[Value]:
        name = self.book.types.printed_name(self.build.type)
        yield stated("type", "Type", name, [Term("Chosen", name)], SOURCE, self.type.about)
        for line in self.attributes:
            yield from line.values
        for part in (self.derived, self.traits, self.skills, self.martial_arts):
            yield from part.values()
        yield from (line.cost for line in self.powers)
        yield from self.gear.values()
        yield from (line.task for line in self.tools)

    @property
    def glance(self) -> tuple[Value, ...]:
        derived = self.today.derived
        return derived.life, derived.endurance, derived.speed, derived.essence

    @property
    def summary(self) -> str:
        profession = clipped(self.build.profession, 40)
        return f"{self.type.name} · {profession}" if profession else self.type.name

    @property
    def tally(self) -> str:
        spent = sum(self.points.spent.values())
        built = f"{spent} of {spent + self.points.all_left} points"
        return (
            f"{built}, {self.advancement.budget.available.text} {UNIT}"
            if self.has_experience
            else built
        )

    @property
    def finished(self) -> bool:
        return not any(found.code.endswith((".unspent", "missing")) for found in self.findings)

    def number_at(self, path: str) -> int:
        for line in self.attributes:
            if path == line.place:
                return line.level
        return super().number_at(path)

    def expand(self, action: Op) -> Edit:
        return actions.expand(self, action)

    def rebuilt(self, edited: Build) -> Self:
        after, old = type(self)(edited, self.house_rules)._following(self), self.build
        if old.advances and edited.advances[: len(old.advances)] == old.advances:
            changed = {
                name for name, part in vars(edited).items() if part is not getattr(old, name)
            }
            if changed <= {"advances", "experience"}:
                after.advancement = Advancement(after, self.advancement)
        return after
