"""What the party holds: its own purchases, plus what members gave, less what they took."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property
from hashlib import sha256
from typing import TYPE_CHECKING, Any

from rulesets.core.edits import Edit, Op, add, put, remove
from rulesets.core.findings import Finding, Fix, error
from rulesets.core.values import Term, Value, total
from rulesets.core.wording import did_you_mean
from rulesets.twilight2000.book import cite
from rulesets.twilight2000.equipment.build import MAX_QUANTITY, Handover, Item
from rulesets.twilight2000.equipment.items import ItemLine, bought, label_of
from rulesets.twilight2000.equipment.stores import Stores
from rulesets.twilight2000.equipment.tables import Stock

if TYPE_CHECKING:
    from rulesets.twilight2000.party.unit import Unit

# What makes two things the same thing, whoever has them.
_KIND = {"name", "empty", "custom", "price", "weight", "notes"}


def kind_of(stores: Stores, row: Item | Handover) -> Item:
    """One of the thing, with nothing of where it is or how it was come by."""
    kind = Item(quantity=1, **{name: getattr(row, name) for name in _KIND})
    return (
        kind
        if row.custom
        else kind.model_copy(update={"name": stores.stock.printed_name(row.name)})
    )


def fields_of(kind: Item) -> dict[str, Any]:
    return kind.model_dump(mode="json", include=_KIND, exclude_defaults=True)


def line_of(stores: Stores, kind: Item, quantity: int) -> ItemLine:
    return bought(stores, kind.model_copy(update={"quantity": quantity}))


@dataclass
class Pile:
    """All that the party has of one kind of thing."""

    stores: Stores
    kind: Item
    # Its rows in the party's own build.
    purchases: list[ItemLine] = field(default_factory=list)
    used: list[Item] = field(default_factory=list)
    # Each handover, with its member's name.
    handovers: list[tuple[str, Handover]] = field(default_factory=list)

    @cached_property
    def key(self) -> str:
        return sha256(self.kind.model_dump_json().encode()).hexdigest()[:12]

    @property
    def place(self) -> str:
        return f"stock.{self.key}"

    @cached_property
    def entry(self) -> Stock | None:
        return line_of(self.stores, self.kind, 1).entry

    @cached_property
    def count(self) -> Value:
        terms = [
            Term("Found" if line.row and line.row.free else "Bought", line.quantity)
            for line in self.purchases
        ]
        net: dict[str, int] = {}
        for name, handover in self.handovers:
            net[name] = net.get(name, 0) + handover.quantity
        terms += [Term(f"{'From' if n > 0 else 'To'} {who}", n) for who, n in net.items() if n]
        terms += [Term("Used up", -row.quantity) for row in self.used]
        return total(f"{self.place}.count", self.kind.name, terms, cite("Equipment"), "{:,}".format)

    @property
    def quantity(self) -> int:
        return max(int(self.count.amount), 0)

    @cached_property
    def line(self) -> ItemLine:
        return line_of(self.stores, self.kind, self.quantity)

    @cached_property
    def weight(self) -> Value:
        return self.line.weight._replace(key=f"{self.place}.weight")

    @property
    def label(self) -> str:
        return self.line.label if self.quantity else f"{self.kind.name}: none left"

    @property
    def unpaid(self) -> str:
        """Any member can add what was found in play, so the sheet says so wherever it is listed."""
        found = sum(line.quantity for line in self.purchases if line.row and line.row.free)
        if not found:
            return ""
        return "not paid for" if found >= self.quantity else f"{found:,} not paid for"

    @property
    def story(self) -> str:
        """Where it came from and went, unless it was simply bought."""
        terms = self.count.terms
        if len(terms) == len(self.purchases):
            return ""
        return " · ".join(f"{term.label}: {term.text.lstrip('-')}" for term in terms)

    def using_up(self, quantity: int) -> Op:
        if self.used:
            return put(f"used.{self.used[0].row}.quantity", self.used[0].quantity + quantity)
        return add("used", **fields_of(self.kind), quantity=quantity)


def piles(unit: Unit) -> list[Pile]:
    stores = unit.stores
    found: dict[Item, Pile] = {}

    def pile(row: Item | Handover) -> Pile:
        kind = kind_of(stores, row)
        return found.setdefault(kind, Pile(stores, kind))

    for row in unit.build.stores:
        pile(row).purchases.append(purchase(stores, row))
    for member in unit.members:
        for handover in member.evaluation.build.handovers:
            pile(handover).handovers.append((member.name, handover))
    for row in unit.build.used:
        pile(row).used.append(row)
    shown = (one for one in found.values() if one.count.amount or one.purchases or one.used)
    return sorted(shown, key=lambda one: one.kind.name.casefold())


def purchase(stores: Stores, row: Item) -> ItemLine:
    return replace(bought(stores, row), place=f"stores.{row.row}")


def buying(unit: Unit, kind: Item, quantity: int, free: bool = False) -> Op:
    """More on a line that is there already, so that two players' purchases make one pile."""
    for row in unit.build.stores:
        if kind_of(unit.stores, row) == kind and row.free == free:
            return put(f"stores.{row.row}.quantity", row.quantity + quantity)
    return add("stores", **fields_of(kind), quantity=quantity, free=free)


def dropping(pile: Pile) -> Edit:
    return tuple(remove(line.place) for line in pile.purchases)


def check_piles(unit: Unit) -> Iterator[Finding]:
    for pile in unit.piles:
        name = pile.kind.name
        if (short := min(-int(pile.count.amount), MAX_QUANTITY)) > 0:
            missing = label_of(name, pile.entry, short)
            message = (
                f"More has been taken or used than the party had: {missing}. "
                "Whoever took it can hand it back."
            )
            fixes = [unit.fix("Buy what is missing", buying(unit, pile.kind, short))]
            for row in pile.used[:1]:
                path, rest = f"used.{row.row}", row.quantity - short
                unuse = put(f"{path}.quantity", rest) if rest > 0 else remove(path)
                fixes.append(Fix("It was not used up", (unuse,)))
            yield error("stock.short", pile.place, message, *fixes, size=short)
        if pile.entry is None and not pile.kind.custom:
            guess = unit.stores.stock.suggest(name)
            message = f"“{name}” is not on the price list.{did_you_mean(guess)}"
            fixes = [unit.fix("Remove it", *dropping(pile))] if pile.purchases else []
            yield error("stock.unknown", pile.place, message, *fixes)
