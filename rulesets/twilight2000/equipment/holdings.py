"""All that follows from a character's belongings alone, worked out once and shared.

The life path is edited far more often than the equipment, and each edit asks for the findings.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import Any

from rulesets.core.values import Term, Value, total
from rulesets.twilight2000.derived import DERIVED
from rulesets.twilight2000.equipment import armor, issue
from rulesets.twilight2000.equipment.build import Item, Slot, Where
from rulesets.twilight2000.equipment.items import EQUIPMENT, ItemLine, bought
from rulesets.twilight2000.equipment.market import Market
from rulesets.twilight2000.equipment.measures import kg
from rulesets.twilight2000.equipment.stores import Stores
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon

# A row as plain pairs, which are compared several times faster than a model is.
Fields = tuple[tuple[str, Any], ...]


class Holdings:
    def __init__(
        self,
        stores: Stores,
        market: Market,
        due: issue.Entitlement,
        names: tuple[str, str],
        places: tuple[tuple[Slot, Where], ...],
        gear: tuple[Fields, ...],
    ) -> None:
        """`names` are those chosen for the personal weapon and the pistol."""
        self.market = market
        self.weapon_choices = issue.weapon_choices(stores, due.army)
        self.pistol_choices = issue.pistol_choices(stores, due.army) if due.sidearm else []
        self.weapon = issue.chosen(stores, names[0], self.weapon_choices)
        self.pistol = issue.chosen(stores, names[1], self.pistol_choices) if due.sidearm else None

        self.issued = issue.issued(stores, due, self.weapon, self.pistol, places)
        self.bought = tuple(bought(stores, Item.model_construct(**dict(row))) for row in gear)
        self.items = (*(line for line in self.issued if line.where != "gone"), *self.bought)

    @cached_property
    def prices(self) -> tuple[Term, ...]:
        paid = (line for line in self.bought if line.price.amount)
        return tuple(Term(line.label, line.price.amount, line.price.unconfirmed) for line in paid)

    @cached_property
    def carried(self) -> Value:
        note = "Over your load you are burdened, and move at half speed. The most is twice it."
        lines = (line for line in self.items if line.carried)
        return total("carried", "Carried", _weights(lines), DERIVED, kg, note)

    @cached_property
    def stowed(self) -> Value:
        note = "It must fit in the party's vehicles, or be left in a cache."
        lines = (line for line in self.items if line.stowed)
        return total("stowed", "Stowed", _weights(lines), EQUIPMENT, kg, note)

    @cached_property
    def armor(self) -> dict[str, armor.Cover]:
        return armor.worn(self.items)

    @cached_property
    def ids(self) -> frozenset[str]:
        """Of everything held, with what is in a basic load or a kit."""
        parts = (part for line in self.items for part, _ in line.contents)
        entries = (*(line.entry for line in self.items), *parts)
        return frozenset(entry.id for entry in entries if entry)

    def fodder(self, weapon: RangedWeapon) -> list[ItemLine]:
        """The magazines and rounds that fit it, stowed ones too."""
        fits = {*weapon.projectiles, *(feed.magazine for feed in weapon.feeds)}
        return [line for line in self.items if line.entry and line.entry.id in fits]

    def is_unfed(self, weapon: RangedWeapon) -> bool:
        return bool(weapon.ammunition) and not any(line.rounds for line in self.fodder(weapon))

    def is_unmounted(self, weapon: RangedWeapon) -> bool:
        return weapon.needs_mount and bool(weapon.tripod) and weapon.tripod not in self.ids

    @cached_property
    def suspects(self) -> tuple[ItemLine, ...]:
        """The purchases that may have a finding, so that no other need be looked at again."""
        return tuple(filter(self._is_suspect, self.bought))

    def _is_suspect(self, line: ItemLine) -> bool:
        entry, row = line.entry, line.row
        assert row is not None
        if entry is None:
            return not row.custom
        if isinstance(entry, RangedWeapon) and (self.is_unfed(entry) or self.is_unmounted(entry)):
            return True
        return bool(self.market.why_not(entry) or row.price or row.weight)


holdings_of = lru_cache(maxsize=64)(Holdings)


def _weights(lines: Iterable[ItemLine]) -> list[Term]:
    return [line.weight_term._replace(label=line.label) for line in lines if line.weight.amount]
