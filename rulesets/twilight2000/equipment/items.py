"""The lines of a character's equipment list, whether issued or bought."""

from __future__ import annotations

from dataclasses import dataclass
from decimal import Decimal
from fractions import Fraction
from functools import cached_property, lru_cache

from rulesets.core.numbers import Number
from rulesets.core.values import Term, Value, total
from rulesets.twilight2000.book import cite
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment.build import Item, Slot, Where
from rulesets.twilight2000.equipment.measures import kg, price_terms, to_hundredths, weight_term
from rulesets.twilight2000.equipment.stores import Stores
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.vehicle_tables import Transport
from rulesets.twilight2000.equipment.weapon_tables import Ammunition, Magazine

EQUIPMENT, EQUIPMENT_LIST, PRICE_LIST = map(cite, ("Equipment", "Equipment List", "Price List"))


@dataclass(frozen=True, eq=False)
class ItemLine:
    # "gear.<row>" or "issue.<slot>".
    place: str
    name: str
    # None for a player's own item, a name that is not known, and the beret.
    entry: Stock | None
    quantity: int
    where: Where
    price_terms: tuple[Term, ...]
    weight_term: Term
    # One or the other: what was bought has a row, and what was issued has a slot.
    row: Item | None = None
    slot: Slot | None = None
    # What a basic load or a kit is made of, with how many of each.
    contents: tuple[tuple[Stock, int], ...] = ()

    @cached_property
    def price(self) -> Value:
        """What the whole line takes from the allowance."""
        label = f"Price of {self.label}"
        return total(f"{self.place}.price", label, self.price_terms, PRICE_LIST, dollars)

    @cached_property
    def weight(self) -> Value:
        label = f"Weight of {self.label}"
        return total(f"{self.place}.weight", label, [self.weight_term], EQUIPMENT_LIST, kg)

    @property
    def issued(self) -> bool:
        return self.row is None

    @property
    def is_transport(self) -> bool:
        """A vehicle, an animal or a boat, which is neither carried nor stowed."""
        return isinstance(self.entry, Transport)

    @property
    def carried(self) -> bool:
        return self.where == "carried" and not self.is_transport

    @property
    def stowed(self) -> bool:
        return self.where == "stowed" and not self.is_transport

    @property
    def is_magazine(self) -> bool:
        return isinstance(self.entry, Magazine)

    @property
    def empty(self) -> bool:
        return self.is_magazine and self.row is not None and self.row.empty

    @property
    def rounds(self) -> int:
        if isinstance(self.entry, Magazine):
            return 0 if self.empty else self.quantity * self.entry.size
        return self.quantity if isinstance(self.entry, Ammunition) else 0

    @property
    def notes(self) -> str:
        return self.row.notes if self.row else ""

    @cached_property
    def label(self) -> str:
        return label_of(self.name, self.entry, self.quantity) + ", empty" * self.empty

    @property
    def counted_in(self) -> str:
        return "empty" if self.empty else counted_in(self.entry)

    @property
    def capacity(self) -> str:
        """What one vehicle or animal can take."""
        return kg(self.entry.capacity) if isinstance(self.entry, Transport) else ""

    @property
    def contents_text(self) -> str:
        return " · ".join(label_of(part.name, part, count) for part, count in self.contents)

    def typed(self, field: str) -> str:
        """An own item's price or weight as its box shows it: "2.5", and nothing for 0."""
        figure = getattr(self.row, field)
        return f"{Decimal(figure).normalize():f}" if figure else ""


def counted_in(entry: Stock | None) -> str:
    """What its quantity is a number of, where that is not plain."""
    if isinstance(entry, Magazine):
        return "full"
    if isinstance(entry, Ammunition):
        return "rounds" * (entry.rounds > 1)
    unit = entry.unit if entry else ""
    return {"kg": "kilograms", "liter": "liters", "unit": "units"}.get(unit, unit)


def label_of(name: str, entry: Stock | None, quantity: int) -> str:
    """What is counted in rounds, liters or kilograms says so: "5.56mm N, 180 rounds"."""
    unit = entry.unit if entry else ""
    if isinstance(entry, Ammunition):
        counts_rounds = entry.rounds > 1 and not entry.unit.startswith("bundle")
        unit = "round" if counts_rounds and not name.endswith("Round") else ""
    if unit in ("round", "liter", "kg"):
        return f"{name}, {quantity:,} {unit}{'s' * (quantity > 1 and unit != 'kg')}"
    return (name or "Unnamed item") + (f" ×{quantity:,}" if quantity > 1 else "")


@lru_cache(maxsize=1024)
def bought(stores: Stores, row: Item) -> ItemLine:
    entry = None if row.custom else stores.stock.find(row.name)
    if entry:
        prices = price_terms(stores, entry, row.quantity, row.empty)
        weight = weight_term(entry, row.quantity, row.empty)
    else:
        each: Number = Fraction(row.weight)
        given = f"{row.quantity:,} × {{}}, as you gave it"
        prices = [Term(given.format(dollars(row.price)), row.quantity * row.price)]
        weight = Term(given.format(kg(each)), to_hundredths(row.quantity * each))
    if row.free:
        prices = [Term("It came from the party or from play", 0)]
    where: Where = "stowed" if row.stowed else "carried"
    name = entry.name if entry else row.name
    return ItemLine(f"gear.{row.row}", name, entry, row.quantity, where, (*prices,), weight, row)
