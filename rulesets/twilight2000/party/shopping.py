"""The price list, as the party shops from it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.character import MAX_LINE
from rulesets.core.edits import EditRefused, Op, act
from rulesets.core.evaluation import validated
from rulesets.core.numbers import counted
from rulesets.core.offers import Offer, ranked
from rulesets.core.wording import clipped
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment import blurbs
from rulesets.twilight2000.equipment.build import Item, quantity_from
from rulesets.twilight2000.equipment.gear_tables import Gear
from rulesets.twilight2000.equipment.supplies import smallest_lot
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.party.stock import buying, line_of

if TYPE_CHECKING:
    from rulesets.twilight2000.party.unit import Unit

# Whether what each catalogue offers is free.
CATALOGUES = {"stores": False, "found": True}
MOST_MATCHES = 40
# Nobody shops for a party one liter at a time.
FUEL_LOT, FOOD_LOT = 100, 10


def offers(unit: Unit, catalogue: str, query: str) -> list[Offer]:
    if catalogue not in CATALOGUES:
        raise EditRefused(f"The party has no catalogue “{clipped(catalogue)}”.")
    query = query.strip()[:MAX_LINE]
    stock = [entry for entry in unit.stores.stock if entry.price is not None]
    stock.sort(key=lambda entry: bool(unit.pool.why_not(entry)))
    if not query:
        # A party shops first for what no one member would carry.
        order = ("Transport", *blurbs.DEPARTMENTS)
        shelves = Counter((blurbs.department(entry), entry.category) for entry in stock)
        return [
            Offer(shelf, group, "", counted(shelves[group, shelf], "item"), leads_to=shelf)
            for group, shelf in sorted(shelves, key=lambda pair: order.index(pair[0]))
        ]
    found = [entry for entry in stock if spelling(entry.category) == spelling(query)]
    if not found:
        named = ((e, (e.name, *e.aliases), f"{e.category} {e.about}") for e in stock)
        found = ranked(query, named)[:MOST_MATCHES]
    return [_offer(unit, entry, CATALOGUES[catalogue]) for entry in found]


def _lot(entry: Stock) -> int:
    if isinstance(entry, Gear) and (entry.fuel or entry.person_days):
        return FUEL_LOT if entry.fuel else FOOD_LOT
    return smallest_lot(entry).quantity


def _offer(unit: Unit, entry: Stock, free: bool) -> Offer:
    line = line_of(unit.stores, Item(name=entry.name), _lot(entry))
    facts = blurbs.facts(entry, line.weight.amount)[-1:]
    if (why_not := unit.pool.why_not(entry)) and (entry.barred or not free):
        effect = " · ".join((line.price.text, *facts))
        return Offer(line.label, "", entry.about, effect, barred=blurbs.in_brief(why_not))
    edit = (act("buy", name=entry.name, quantity=line.quantity, free=free),)
    price = unit.fix(entry.name, *edit).price
    if price is None:
        return Offer(line.label, "", entry.about, barred="No room for more")
    if price > max(unit.pool.left.amount, 0):
        facts.append(f"{dollars(price - unit.pool.left.amount)} more to pool")
    return Offer(line.label, "", entry.about, " · ".join(facts), price, edit)


def buy(unit: Unit, answers: Mapping[str, str]) -> Op:
    """Something on the price list or, with `custom`, of the party's own."""
    name = answers.get("name", "").strip()
    if not name:
        raise EditRefused("Say what the item is.")
    fields = ("name", "custom", "price", "weight") if answers.get("custom") else ("name",)
    kind = validated(Item, {field: answers.get(field, "") for field in fields})
    if not kind.custom:
        entry = unit.stores.stock.find(name)
        if entry is None:
            raise EditRefused(f"“{clipped(name)}” is not on the price list.")
        kind = Item(name=entry.name)
    quantity = quantity_from(answers.get("quantity", "1"), clipped(kind.name))
    return buying(unit, kind, quantity, free=answers.get("free") in ("True", "on"))
