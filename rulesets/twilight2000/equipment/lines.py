"""Equipment as lines that a GM reads. Each place is under a field that needs no approval."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulesets.core.lines import Block, Line
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment.build import Handover
from rulesets.twilight2000.equipment.checks import CARRIED, SPENT
from rulesets.twilight2000.equipment.items import ItemLine, label_of

if TYPE_CHECKING:
    from rulesets.twilight2000.equipment.outfit import Outfit


def blocks(outfit: Outfit) -> list[Block]:
    build, spent, carried, stowed = outfit.build, outfit.spent, outfit.carried, outfit.stowed
    purchases = [_purchase(line) for line in outfit.bought]
    purchases += [Line("gold", "Gold coins", dollars(build.gold))] * bool(build.gold)
    purchases += [Line("pooled", "Handed to the party", dollars(build.pooled))] * bool(build.pooled)
    purchases += map(_handover, build.handovers)
    state = f", {outfit.burden}" * (outfit.burden != "unburdened")
    totals = [
        Line(SPENT, "Spent", spent.text, spent),
        Line(CARRIED, f"Carried{state}", carried.text, carried),
        Line("gear.stowed", "Stowed", stowed.text, stowed),
    ]
    return [
        Block("Issued", [_issue(line) for line in outfit.issued]),
        Block("Equipment", [*purchases, *totals]),
    ]


def _issue(line: ItemLine) -> Line:
    place = line.slot if line.slot in ("weapon", "pistol") else line.place
    label = line.label + f", {line.where}" * (not line.carried)
    return Line(place or "", label, line.weight.text, line.weight)


def _handover(row: Handover) -> Line:
    what = label_of(row.name, None, abs(row.quantity))
    way = "given to the party" if row.quantity > 0 else "taken from the party"
    return Line(f"handovers.{row.row}", what, way)


def _purchase(line: ItemLine) -> Line:
    assert line.row is not None
    label = line.label + ", stowed" * line.stowed + ", not paid for" * line.row.free
    custom = line.entry.custom if line.entry else line.row.custom
    return Line(line.place, label, line.price.text, line.price, custom=custom)
