"""What a character has come by for nothing, whether they have kept it or given it to the party."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulesets.core.lines import Line
from rulesets.twilight2000.equipment.build import Handover, Item
from rulesets.twilight2000.equipment.items import label_of
from rulesets.twilight2000.party.stock import kind_of, line_of

if TYPE_CHECKING:
    from rulesets.twilight2000.equipment.outfit import Outfit


def unpaid(outfit: Outfit) -> list[Line]:
    """Their own issue is not counted, and nor is what they took from the party."""
    build = outfit.build
    kinds: dict[Item, list[Item | Handover]] = {}
    held: list[Item | Handover] = [*build.gear, *(row for row in build.handovers if not row.slot)]
    for row in held:
        kinds.setdefault(kind_of(outfit.stores, row), []).append(row)
    return [line for kind, rows in kinds.items() if (line := _unpaid(outfit, kind, rows))]


def _unpaid(outfit: Outfit, kind: Item, rows: list[Item | Handover]) -> Line | None:
    def price(quantity: int) -> int:
        return int(line_of(outfit.stores, kind, quantity).price.amount)

    free = [row for row in rows if (row.free if isinstance(row, Item) else not row.paid)]
    if (count := sum(row.quantity for row in free)) <= 0:
        return None
    bought = (row for row in rows if row not in free)
    paid = sum(price(row.quantity) if isinstance(row, Item) else row.paid for row in bought)
    # Splitting a case with the party can leave its whole price on one part.
    if paid and paid >= price(max(sum(row.quantity for row in rows), count)):
        return None

    entry = line_of(outfit.stores, kind, 1).entry
    remarks = [f"worth {line_of(outfit.stores, kind, count).price.text}"] if price(count) else []
    if entry and (why_not := outfit.market.why_not(entry)):
        remarks.append(why_not)
    if any(isinstance(row, Handover) and row.quantity > 0 for row in free):
        remarks.append("given to the party")
    field = "gear" if isinstance(free[0], Item) else "handovers"
    return Line(f"{field}.{free[0].row}", label_of(kind.name, entry, count), ", ".join(remarks))
