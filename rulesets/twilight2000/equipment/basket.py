"""Things about to be bought together, as one edit with one price."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING

from rulesets.core.edits import Edit, Op, add, put
from rulesets.core.numbers import Number
from rulesets.twilight2000.equipment.build import Item
from rulesets.twilight2000.equipment.items import bought
from rulesets.twilight2000.equipment.measures import weight_term
from rulesets.twilight2000.equipment.supplies import Lot
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.vehicle_tables import Transport
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon, Weapon

if TYPE_CHECKING:
    from rulesets.twilight2000.equipment.outfit import Outfit

# In kilograms: too light to stow once burdened anyway, and too heavy to carry unless a weapon.
POCKETABLE, BULKY = 1, 10


class Basket:
    """More of what is already held joins its row."""

    def __init__(self, outfit: Outfit, lots: Iterable[Lot] = (), free: bool = False) -> None:
        self.outfit, self.free = outfit, free
        self.price: Number = 0
        self.weight: Number = 0
        # What the character will then be carrying.
        self.carried = outfit.carried.amount
        self._rows: dict[tuple[str, bool], Item] = {}
        # The ids of what feeds the weapons that are stowed.
        self._left_behind: set[str] = set()
        for lot in lots:
            self.add(lot)

    def add(self, lot: Lot, stowed: bool = False) -> Number:
        """Returns its price. What would burden the character is stowed, asked for or not."""
        entry, quantity = lot
        if isinstance(entry, Transport):
            stowed = False
        else:
            weight = weight_term(entry, quantity).amount
            assert not isinstance(weight, str)
            stowed = stowed or entry.id in self._left_behind or not self._can_carry(entry, weight)
            self.weight += weight
            self.carried += 0 if stowed else weight
        if stowed and isinstance(entry, RangedWeapon):
            self._left_behind |= {*entry.ammunition, *(feed.magazine for feed in entry.feeds)}

        had = self._rows.get((entry.name, stowed)) or self._held(entry.name, stowed)
        row = had or Item(name=entry.name, stowed=stowed, free=self.free)
        row = row.model_copy(update={"quantity": quantity + (had.quantity if had else 0)})
        self._rows[entry.name, stowed] = row
        price = self._price(row) - (self._price(had) if had else 0)
        self.price += price
        return price

    def _can_carry(self, entry: Stock, weight: Number) -> bool:
        load = self.outfit.soldier.load.amount
        if self.carried > load:
            return weight <= POCKETABLE
        return self.carried + weight <= load and (weight < BULKY or isinstance(entry, Weapon))

    @property
    def stowed(self) -> Number:
        """The kilograms of it that are not carried."""
        return self.weight - (self.carried - self.outfit.carried.amount)

    def _held(self, name: str, stowed: bool) -> Item | None:
        wanted = (name, stowed, self.free)
        rows = (row for row in self.outfit.build.gear if not (row.custom or row.empty or row.notes))
        return next((row for row in rows if (row.name, row.stowed, row.free) == wanted), None)

    def _price(self, row: Item) -> Number:
        return bought(self.outfit.stores, row).price.amount

    @property
    def edit(self) -> Edit:
        return tuple(map(_op_for, self._rows.values()))


def _op_for(row: Item) -> Op:
    if row.row:
        return put(f"gear.{row.row}.quantity", row.quantity)
    return add("gear", **row.model_dump(mode="json", exclude_defaults=True))
