"""A character's equipment, evaluated. The rest of the game asks only this."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING, Literal

from rulesets.core.changes import Change
from rulesets.core.edits import Edit, EditRefused, Op
from rulesets.core.findings import Finding, Fix
from rulesets.core.lines import Block
from rulesets.core.numbers import Number
from rulesets.core.offers import Offer
from rulesets.core.values import Term, Value, total
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment import checks, history, kits, lines, shop
from rulesets.twilight2000.equipment.armor import Cover
from rulesets.twilight2000.equipment.holdings import Holdings, holdings_of
from rulesets.twilight2000.equipment.issue import Entitlement
from rulesets.twilight2000.equipment.items import EQUIPMENT, ItemLine
from rulesets.twilight2000.equipment.kit_tables import Kit
from rulesets.twilight2000.equipment.market import Market
from rulesets.twilight2000.equipment.measures import kg
from rulesets.twilight2000.equipment.stores import Stores, stores_for
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon
from rulesets.twilight2000.equipment.weapons import WeaponLine, weapon_lines

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier

Burden = Literal["unburdened", "burdened", "overloaded"]


@lru_cache(maxsize=64)
def _spent(holdings: Holdings | None, gold: int, pooled: int) -> Value:
    money = (Term("Gold coins", gold), Term("Handed to the party", pooled))
    terms = (*(holdings.prices if holdings else ()), *(term for term in money if term.amount))
    return total("spent", "Spent", terms, EQUIPMENT, dollars)


class Outfit:
    """`check` and `spent` are read at every edit, and need no price list until there is gear."""

    # For templates.
    dollars, kg = staticmethod(dollars), staticmethod(kg)

    def __init__(self, soldier: Soldier) -> None:
        self.soldier, self.build = soldier, soldier.build
        self.due = Entitlement.of(soldier.past)
        self.market = Market(soldier.past.army.side, soldier.house_rules.ignore_rarity)
        # Whether the allowance and the issue are settled.
        self.final = soldier.past.over

    @cached_property
    def stores(self) -> Stores:
        return stores_for(self.soldier.house_rules)

    # What is held

    @cached_property
    def holdings(self) -> Holdings:
        build = self.build
        names, places = (build.weapon, build.pistol), tuple(build.issue.items())
        gear = tuple([tuple(vars(row).items()) for row in build.gear])
        return holdings_of(self.stores, self.market, self.due, names, places, gear)

    def keep_holdings_of(self, earlier: Outfit) -> None:
        """For an edit that has left the belongings alone."""
        if "holdings" in vars(earlier) and (self.due, self.market) == (earlier.due, earlier.market):
            self.holdings = earlier.holdings

    @property
    def weapon_choices(self) -> list[RangedWeapon]:
        return self.holdings.weapon_choices

    @property
    def pistol_choices(self) -> list[RangedWeapon]:
        return self.holdings.pistol_choices

    @property
    def weapon(self) -> RangedWeapon | None:
        return self.holdings.weapon

    @property
    def pistol(self) -> RangedWeapon | None:
        return self.holdings.pistol

    @property
    def issued(self) -> tuple[ItemLine, ...]:
        """With the parts that are gone."""
        return self.holdings.issued

    @property
    def bought(self) -> tuple[ItemLine, ...]:
        """A line for each row of `gear`."""
        return self.holdings.bought if self.build.gear else ()

    @property
    def items(self) -> tuple[ItemLine, ...]:
        """All that the character has."""
        return self.holdings.items

    @property
    def transport(self) -> list[ItemLine]:
        return [line for line in self.bought if line.is_transport]

    @cached_property
    def weapons(self) -> tuple[WeaponLine, ...]:
        return weapon_lines(self.soldier, self.items)

    @property
    def armor(self) -> dict[str, Cover]:
        """By the names in `Soldier.body`, for the locations that have any."""
        return self.holdings.armor

    # Money

    @cached_property
    def spent(self) -> Value:
        build = self.build
        return _spent(self.holdings if build.gear else None, build.gold, build.pooled)

    @property
    def left(self) -> Number:
        return self.soldier.allowance.amount - self.spent.amount

    @property
    def unspent(self) -> Value:
        terms = [
            Term("Allowance", self.soldier.allowance.amount),
            Term("Spent", -self.spent.amount),
        ]
        note = "Only gear and gold go into play. What is left over is lost."
        return total("unspent", "Left to spend", terms, EQUIPMENT, dollars, note)

    @cached_property
    def most_gold(self) -> Value:
        allowance = self.soldier.allowance
        terms = [Term(f"10% of {allowance.text}", allowance.amount // 10)]
        return total("most_gold", "Most gold", terms, EQUIPMENT, dollars)

    @property
    def gold_to_take(self) -> Number:
        """The most that both the limit and what is left allow."""
        return max(0, min(self.most_gold.amount, self.build.gold + self.left))

    # Weight

    @property
    def carried(self) -> Value:
        return self.holdings.carried

    @property
    def stowed(self) -> Value:
        return self.holdings.stowed

    @property
    def burden(self) -> Burden:
        carried, load = self.carried.amount, self.soldier.load.amount
        if carried <= load:
            return "unburdened"
        return "burdened" if carried <= 2 * load else "overloaded"

    # Shopping

    @cached_property
    def shop(self) -> shop.Shop:
        return shop.Shop(self)

    @property
    def kits(self) -> list[Kit]:
        return kits.kits_for(self.soldier)

    @property
    def lightenings(self) -> list[Fix]:
        """For one who is burdened, what to stow so as not to be."""
        return checks.lightenings(self, self.carried.amount - self.soldier.load.amount)

    # What the game asks

    def check(self) -> Iterable[Finding]:
        return checks.check(self)

    def explain(self) -> Iterator[Value]:
        yield from (self.spent, self.unspent, self.most_gold, self.carried, self.stowed)
        yield from (cover.value for cover in self.armor.values())
        yield from (line.weight for line in (*self.issued, *self.bought))
        yield from (line.price for line in self.bought)
        for weapon in self.weapons:
            yield from weapon.values

    def blocks(self) -> list[Block]:
        return lines.blocks(self)

    def offers(self, catalogue: str, query: str) -> list[Offer]:
        if catalogue not in ("gear", "found"):
            raise EditRefused(f"Twilight: 2000 has no catalogue “{catalogue}”.")
        return shop.Shop(self, free=catalogue == "found").offers(query)

    def dialog(self, name: str, answers: Mapping[str, str]) -> object:
        if name != "kit":
            raise EditRefused(f"Twilight: 2000 has no dialog “{name}”.")
        return kits.Packing(self, answers)

    def expand(self, action: Op) -> Edit:
        answers = {name: str(value) for name, value in action.value.items()}
        match action.path:
            case "buy":
                return shop.buy(self, answers)
            case "kit":
                return kits.Packing(self, answers).edit
        raise EditRefused(f"Twilight: 2000 has no action “{action.path}”.")

    def describe(self, change: Change, before: Outfit) -> str:
        return history.describe(change, before, self)

    def field_at(self, path: str) -> tuple[str, str]:
        return history.field_at(path, self)
