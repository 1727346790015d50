"""Belongings as a character file has them. docs/twilight2000-equipment.md describes the form."""

import re

from rulesets.core.catalogue import Catalogue
from rulesets.core.edits import Document
from rulesets.core.files import file_entry
from rulesets.twilight2000.equipment.build import MAX_QUANTITY, SLOTS, Belongings, Handover, Item
from rulesets.twilight2000.equipment.issue import usual_place
from rulesets.twilight2000.equipment.stores import stores_for
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.house_rules import HouseRules

_COUNTED = (
    re.compile(r"(?P<count>[0-9]{1,9}) ?(?:[xX] |× ?)(?P<name>.+)"),
    re.compile(r"(?P<name>.+?)(?: [xX]| ?×) ?(?P<count>[0-9]{1,9})"),
)
_BARE_COUNT = re.compile(r"(?P<count>[0-9]{1,9}) (?P<name>.+)")


def respelled(rules: HouseRules, build: Belongings, tidied: Belongings | None) -> Document:
    """The fields to replace with the catalogue's spellings, of those changed since `tidied`."""

    def changed(field: str) -> bool:
        now = getattr(build, field)
        return bool(now) and (tidied is None or now is not getattr(tidied, field))

    fields: Document = {
        field: stores_for(rules).ranged.printed_name(getattr(build, field))
        for field in filter(changed, ("weapon", "pistol"))
    }
    if changed("issue"):
        places = ((slot, build.issue[slot]) for slot in SLOTS if slot in build.issue)
        fields["issue"] = {slot: where for slot, where in places if where != usual_place(slot)}
    if changed("gear"):
        stock, done = stores_for(rules).stock, set(map(id, tidied.gear if tidied else ()))
        fields["gear"] = tuple(row if id(row) in done else _tidy(stock, row) for row in build.gear)
    return fields


def _tidy(stock: Catalogue[Stock], row: Item) -> Item:
    if row.custom:
        return row
    name, quantity = row.name, row.quantity
    # The price list comes first, since "4x Binoculars" and "12 Gauge" are names.
    if quantity == 1 and not _find(stock, name):
        name, quantity = _split(stock, name)
    entry = _find(stock, name)
    own = entry is None and bool(row.price or row.weight)
    update = {"name": entry.name if entry else name, "quantity": quantity, "custom": own}
    return row.model_copy(update=update)


def _find(stock: Catalogue[Stock], name: str) -> Stock | None:
    return stock.find(name) or stock.find(name.removesuffix("s"))


def _split(stock: Catalogue[Stock], text: str) -> tuple[str, int]:
    """ "6 x Frag grenade", "Frag grenade x6" and "6 frag grenades" all give a quantity."""
    matches = [pattern.fullmatch(text) for pattern in _COUNTED]
    if (bare := _BARE_COUNT.fullmatch(text)) and _find(stock, bare["name"]):
        matches.append(bare)
    for match in filter(None, matches):
        count = int(match["count"])
        if 1 < count <= MAX_QUANTITY or (count == 1 and _find(stock, match["name"])):
            return match["name"], count
    return text, 1


def file_fields(build: Belongings) -> Document:
    parts = {
        "weapon": build.weapon,
        "pistol": build.pistol,
        "issue": dict(build.issue),
        "gold": build.gold,
        "pooled": build.pooled,
        "gear": [_file_item(row) for row in build.gear],
        "handovers": [_file_item(row) for row in build.handovers],
    }
    return {name: part for name, part in parts.items() if part}


def _file_item(row: Item | Handover) -> str | Document:
    entry = file_entry(row)
    if isinstance(entry, dict) and row.weight:
        # A file has no decimal type, and two places survive the trip through a float.
        entry["weight"] = int(row.weight) if row.weight % 1 == 0 else float(row.weight)
    return entry
