"""A character's equipment, evaluated. The rest of the game asks only this."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal

from rulesets.core.changes import Change
from rulesets.core.edits import Edit, EditRefused, Op
from rulesets.core.findings import Finding
from rulesets.core.lines import Block
from rulesets.core.numbers import Number
from rulesets.core.offers import Offer
from rulesets.core.values import Term, Value, total
from rulesets.twilight2000.book import cite
from rulesets.twilight2000.derived import DERIVED, dollars
from rulesets.twilight2000.equipment import armor, issue
from rulesets.twilight2000.equipment.build import Item
from rulesets.twilight2000.equipment.items import ItemLine, bought
from rulesets.twilight2000.equipment.measures import kg
from rulesets.twilight2000.equipment.stores import Stores, stores_for
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon
from rulesets.twilight2000.equipment.weapons import WeaponLine, weapon_lines

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier

EQUIPMENT = cite("Equipment")
Burden = Literal["unburdened", "burdened", "overloaded"]


@lru_cache(maxsize=256)
def _purchases(stores: Stores, gear: tuple[Item, ...]) -> tuple[ItemLine, ...]:
    return tuple(bought(stores, row) for row in gear)


@lru_cache(maxsize=256)
def _spent(purchases: tuple[ItemLine, ...], gold: int, pooled: int) -> Value:
    terms = [Term(line.label, line.price.amount, line.price.unconfirmed) for line in purchases]
    terms += [Term("Gold coins", gold), Term("Handed to the party", pooled)]
    return total("spent", "Spent", [term for term in terms if term.amount], EQUIPMENT, dollars)


class Outfit:
    """`check` and `spent` are read at every edit, and need no price list until there is gear."""

    def __init__(self, soldier: Soldier) -> None:
        self.soldier, self.build = soldier, soldier.build

    @cached_property
    def stores(self) -> Stores:
        return stores_for(self.soldier.house_rules)

    # What is held

    @cached_property
    def due(self) -> issue.Entitlement:
        return issue.Entitlement.of(self.soldier.past)

    @property
    def weapon_choices(self) -> list[RangedWeapon]:
        return issue.weapon_choices(self.stores, self.due.army)

    @property
    def pistol_choices(self) -> list[RangedWeapon]:
        return issue.pistol_choices(self.stores, self.due.army) if self.due.sidearm else []

    @property
    def weapon(self) -> RangedWeapon | None:
        return issue.chosen(self.stores, self.build.weapon, self.weapon_choices)

    @property
    def pistol(self) -> RangedWeapon | None:
        if not self.due.sidearm:
            return None
        return issue.chosen(self.stores, self.build.pistol, self.pistol_choices)

    @cached_property
    def issued(self) -> tuple[ItemLine, ...]:
        """With the parts that are gone."""
        places = tuple(self.build.issue.items())
        return issue.issued(self.stores, self.due, self.weapon, self.pistol, places)

    @cached_property
    def bought(self) -> tuple[ItemLine, ...]:
        """A line for each row of `gear`."""
        return _purchases(self.stores, self.build.gear) if self.build.gear else ()

    @cached_property
    def items(self) -> tuple[ItemLine, ...]:
        """All that the character has."""
        return (*(line for line in self.issued if line.where != "gone"), *self.bought)

    @property
    def transport(self) -> list[ItemLine]:
        return [line for line in self.bought if line.is_transport]

    @cached_property
    def weapons(self) -> tuple[WeaponLine, ...]:
        return weapon_lines(self.soldier, self.items)

    @cached_property
    def armor(self) -> dict[str, armor.Cover]:
        """By the names in `Soldier.body`, for the locations that have any."""
        return armor.worn(self.items)

    # Money

    @cached_property
    def spent(self) -> Value:
        return _spent(self.bought, self.build.gold, self.build.pooled)

    @property
    def left(self) -> Number:
        return self.soldier.allowance.amount - self.spent.amount

    @cached_property
    def most_gold(self) -> Value:
        allowance = self.soldier.allowance
        terms = [Term(f"10% of {allowance.text}", allowance.amount // 10)]
        return total("most_gold", "Most gold", terms, EQUIPMENT, dollars)

    # Weight

    @cached_property
    def carried(self) -> Value:
        load = self.soldier.load
        note = f"Over {load.text} you are burdened, at half speed. The most is twice that."
        lines = (line for line in self.items if line.carried)
        return total("carried", "Carried", _weights(lines), DERIVED, kg, note)

    @cached_property
    def stowed(self) -> Value:
        note = "It must fit in the party's vehicles, or be left in a cache."
        lines = (line for line in self.items if line.stowed)
        return total("stowed", "Stowed", _weights(lines), EQUIPMENT, kg, note)

    @property
    def burden(self) -> Burden:
        carried, load = self.carried.amount, self.soldier.load.amount
        if carried <= load:
            return "unburdened"
        return "burdened" if carried <= 2 * load else "overloaded"

    # What the game asks

    def check(self) -> Iterable[Finding]:
        return ()

    def explain(self) -> Iterator[Value]:
        yield from (self.spent, self.most_gold, self.carried, self.stowed)
        yield from (cover.value for cover in self.armor.values())
        yield from (line.weight for line in (*self.issued, *self.bought))
        yield from (line.price for line in self.bought)
        for weapon in self.weapons:
            yield from weapon.values

    def blocks(self) -> list[Block]:
        return []

    def offers(self, catalogue: str, query: str) -> list[Offer]:
        raise EditRefused(f"Twilight: 2000 has no catalogue “{catalogue}”.")

    def dialog(self, name: str, answers: Mapping[str, str]) -> object:
        raise EditRefused(f"Twilight: 2000 has no dialog “{name}”.")

    def expand(self, action: Op) -> Edit:
        raise EditRefused(f"Twilight: 2000 has no action “{action.path}”.")

    def describe(self, change: Change, before: Outfit) -> str:
        raise NotImplementedError

    def field_at(self, path: str) -> tuple[str, str]:
        raise NotImplementedError


def _weights(lines: Iterable[ItemLine]) -> list[Term]:
    return [line.weight_term._replace(label=line.label) for line in lines if line.weight.amount]
