"""What experience has bought, replayed in order on top of the new character."""

from __future__ import annotations

from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.evaluation import Budget
from rulesets.core.numbers import points
from rulesets.core.subjects import split_subject
from rulesets.core.values import Term, Value, total
from rulesets.core.wording import clipped
from rulesets.unisystem.advancement import abilities, fighting, traits
from rulesets.unisystem.advancement.steps import Closed, Step
from rulesets.unisystem.book import cite
from rulesets.unisystem.build import Advance

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

UNIT = "XP"
SOURCE = cite("Character Improvement Table")
_RULES: dict[str, Callable[[CastMember, Advance], Step]] = {
    "attribute": abilities.attribute,
    "skill": abilities.skill,
    "special skill": abilities.skill,
    "specialty": abilities.specialty,
    "power": abilities.power,
    "power strength": abilities.power_rating,
    "power art": abilities.power_rating,
    "move": fighting.move,
    "core move": fighting.core_move,
    "combo": fighting.combo,
    "drawback": traits.buy_off,
    **dict.fromkeys(traits.FIELDS, traits.gain),
}


def _likely_kind(member: CastMember, advance: Advance) -> str:
    """For a file that gives only a name."""
    name = split_subject(advance.name)[0]
    signs = {
        "specialty": advance.specialty,
        "attribute": abilities.attribute_called(name),
        "move": member.book.moves.find(name),
        "drawback": traits.held(member, "drawbacks", advance),
        "quality": member.book.qualities.find(name),
    }
    return next((kind for kind, sign in signs.items() if sign), "skill")


class Purchase(NamedTuple):
    """One that is closed costs nothing and changes nothing."""

    row: Advance
    step: Step
    closed: str = ""
    move_points: int = 0
    # The part of its experience that training points pay.
    training: int = 0

    @property
    def place(self) -> str:
        return f"advances.{self.row.row}"

    @property
    def experience(self) -> int:
        return int(self.step.price.amount) - self.move_points * self.step.worth

    @property
    def tag(self) -> str:
        prices = ((self.experience, UNIT), (self.move_points, "move pt"))
        return ", ".join(points(price, unit) for price, unit in prices if price)

    @property
    def cost(self) -> Value:
        terms = [self.step.price]
        if self.move_points:
            label = f"Paid with {points(self.move_points, 'move point')}"
            terms.append(Term(label, -self.move_points * self.step.worth))
        note = f"Training points paid {self.training} of it." * bool(self.training)
        return total(f"{self.place}.points", f"{self.step.label} cost", terms, SOURCE, note=note)


class Advancement:
    def __init__(self, member: CastMember, earlier: Advancement | None = None) -> None:
        """`earlier` is that of the same build with fewer purchases, which need no replaying."""
        self.member = self.today = member
        self.purchases: list[Purchase] = []
        # From levels of Martial Arts bought in play.
        self.move_points = 0
        self.training: Counter[str] = Counter()
        for earmark in member.build.training:
            self.training[spelling(earmark.name)] += earmark.points
        if earlier:
            self.today, self.purchases = earlier.today, list(earlier.purchases)
            self.move_points, self.training = earlier.move_points, earlier.training.copy()
        for row in member.build.advances[len(self.purchases) :]:
            self._make(self.quote(row))
        self.spent = sum(one.experience for one in self.purchases)
        self.trained = sum(one.training for one in self.purchases)

    def quote(self, row: Advance) -> Purchase:
        """As the next purchase. It draws on move points and training as far as the row asks."""
        try:
            step = _RULES[row.kind or _likely_kind(self.today, row)](self.today, row)
        except Closed as reason:
            nothing = Step(row.name or "Unnamed", "not bought", Term("It cannot be bought", 0))
            return Purchase(row, nothing, str(reason))
        purchase = Purchase(row, step, "", min(row.move_points, step.takes, self.move_points))
        if row.training and step.trained_as:
            there = sum(self.training[name] for name in set(step.trained_as))
            return purchase._replace(training=min(row.training, there, purchase.experience))
        return purchase

    def _make(self, purchase: Purchase) -> None:
        # Without `grow`, which holds the whole character as it was at the time.
        self.purchases.append(purchase._replace(step=purchase.step._replace(grow=dict)))
        self.move_points += purchase.step.gives - purchase.move_points
        owed = purchase.training
        for name in purchase.step.trained_as:
            paid = min(owed, self.training[name])
            self.training[name] -= paid
            owed -= paid
        self.today = self.today.varied(**purchase.step.grow())

    @cached_property
    def left(self) -> int:
        member = self.member
        return member.build.experience + member.points.kept + self.trained - self.spent

    # The same, explained

    @cached_property
    def budget(self) -> Budget:
        member = self.member
        earned = [Term("Awarded", member.build.experience)]
        if member.house_rules.unspent_points == "experience":
            earned.append(Term("Unspent points, by the house rules", member.points.kept))
        earned += [Term("Training points used", self.trained)] * bool(self.trained)
        bought = (
            Term(
                f"{clipped(step.label)}, {clipped(step.text)}",
                one.experience,
                step.price.unconfirmed,
            )
            for one in self.purchases
            for step in [one.step]
        )
        spent = total("experience.spent", "Experience spent", bought, SOURCE)
        available = total("experience", "Experience", earned, cite("Awarding Experience"))
        return Budget("Experience", spent, available, (spent,), UNIT)

    @cached_property
    def balance(self) -> Value:
        terms = *self.budget.available.terms, Term("Spent", -self.spent)
        return total("experience.left", "Experience left", terms, SOURCE)

    @cached_property
    def moves_budget(self) -> Budget:
        label, source = "Move points from play", cite("Martial Arts")
        given = [Term(f"Martial Arts {p.step.text}", p.step.gives) for p in self.purchases]
        went = [Term(one.step.label, one.move_points) for one in self.purchases]
        spent, available = (
            total(f"experience.moves{key}", label + word, (t for t in terms if t.amount), source)
            for key, word, terms in (("", " spent", went), (".available", "", given))
        )
        return Budget(label, spent, available, (spent,), "move pt")

    @cached_property
    def training_left(self) -> Value:
        terms = [Term(row.name, row.points) for row in self.member.build.training]
        terms.append(Term("Spent", -self.trained))
        return total("experience.training", "Training points left", terms, cite("Downtime"))

    def values(self) -> Iterator[Value]:
        for budget in (self.budget, self.moves_budget):
            yield from (budget.available, budget.spent)
        yield from (self.balance, self.training_left, *(one.cost for one in self.purchases))
