"""Kits by role: a shopping list fitted to a character's side, allowance and what they have."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.edits import Edit, EditRefused
from rulesets.core.numbers import Number
from rulesets.core.wording import capitalized, clipped
from rulesets.twilight2000.equipment import supplies
from rulesets.twilight2000.equipment.basket import Basket
from rulesets.twilight2000.equipment.build import quantity_from
from rulesets.twilight2000.equipment.items import counted_in
from rulesets.twilight2000.equipment.kit_tables import Kit, KitItem
from rulesets.twilight2000.equipment.supplies import Lot
from rulesets.twilight2000.equipment.tables import Stock

if TYPE_CHECKING:
    from rulesets.twilight2000.equipment.outfit import Outfit
    from rulesets.twilight2000.soldier import Soldier

# Having served in a kit's arm counts for this many skill levels.
ARM_LEVELS = 3


class KitLine(NamedTuple):
    id: str
    entry: Stock
    quantity: int
    ticked: bool
    # What it costs, or would if it were ticked.
    price: Number
    remark: str
    stowed: bool


class Packing:
    """The dialog, and the edit that it comes to. Until `shown`, the ticks are our own."""

    def __init__(self, outfit: Outfit, answers: Mapping[str, str]) -> None:
        kit = outfit.stores.kits.find(answers.get("kit", ""))
        if kit is None:
            raise EditRefused(f"There is no kit called “{clipped(answers.get('kit', ''))}”.")
        self.outfit, self.kit, self.answers = outfit, kit, answers
        self.basket = Basket(outfit)
        self.lines: list[KitLine] = []
        for number, item in enumerate(kit.items):
            self.lines += self._pack(number, item)

    @property
    def edit(self) -> Edit:
        return self.basket.edit

    @property
    def left(self) -> Number:
        return self.outfit.left - self.basket.price

    def _lots(self, item: KitItem) -> list[Lot]:
        """The thing itself, and then whatever goes with it."""
        stores, market, weapon = self.outfit.stores, self.outfit.market, self.outfit.weapon
        if item.own == "magazines":
            return supplies.helping(stores, market, weapon) if weapon else []
        if item.own == "case":
            ammunition = weapon and supplies.round_for(stores, market, weapon)
            return [case] if ammunition and (case := supplies.case_of(ammunition)) else []
        ids = (item.eastern * (market.side == "east"), *item.any_of)
        entries = [stores.stock[id_] for id_ in ids if id_]
        held = self.outfit.holdings.ids
        entry = min(entries, key=lambda one: (one.id not in held, bool(market.why_not(one))))
        usable = entry.id in held or not market.why_not(entry)
        return [Lot(entry, item.count), *supplies.trimmings(stores, market, entry) * usable]

    def _pack(self, number: int, item: KitItem) -> Iterator[KitLine]:
        """What cannot be bought on this side is left out."""
        lots = [lot for lot in self._lots(item) if not self.outfit.market.why_not(lot.entry)]
        wanted = [lot for lot in lots if not self._has_one(item, lot)]
        affordable = Basket(self.outfit, wanted).price <= self.left
        for lot in lots:
            id_ = f"{number}-{lot.entry.id}"
            ticked = lot in wanted and affordable and not item.optional
            if "shown" in self.answers:
                ticked = f"take-{id_}" in self.answers
                lot = self._as_answered(lot, self.answers.get(f"count-{id_}", ""))
            stowed = self.basket.stowed
            price = (self.basket if ticked else Basket(self.outfit)).add(lot, item.stowed)
            remark = self._remark(item, lot)
            yield KitLine(id_, *lot, ticked, price, remark, self.basket.stowed > stowed)

    def _has_one(self, item: KitItem, lot: Lot) -> bool:
        """Of something that nobody needs two of."""
        return (
            item.names(lot.entry) and item.count == 1 and lot.entry.id in self.outfit.holdings.ids
        )

    @staticmethod
    def _as_answered(lot: Lot, count: str) -> Lot:
        """A box that has been cleared, on the way to another number, changes nothing yet."""
        return Lot(lot.entry, quantity_from(count, lot.entry.name)) if count.strip() else lot

    def _remark(self, item: KitItem, lot: Lot) -> str:
        if self._has_one(item, lot):
            return "You have one."
        unit = counted_in(lot.entry)
        about = lot.entry.about * item.names(lot.entry) or "For your personal weapon." * bool(
            item.own
        )
        return " ".join(filter(None, (unit and f"{capitalized(unit)}.", about)))


def kits_for(soldier: Soldier) -> list[Kit]:
    """Every kit, with the one that best suits the character's skills and arm first."""

    def aptitude(kit: Kit) -> int:
        best = max((soldier.level(skill) or 0 for skill in kit.skills), default=0)
        return best + ARM_LEVELS * (soldier.outfit.due.arm in kit.arms)

    return sorted(soldier.outfit.stores.kits, key=aptitude, reverse=True)
