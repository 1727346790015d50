"""Changes to the party, in a player's words."""

from __future__ import annotations

from typing import TYPE_CHECKING

from rulesets.core.changes import Change, value_at
from rulesets.core.dice import spelled
from rulesets.core.wording import clipped
from rulesets.twilight2000.equipment.build import Item
from rulesets.twilight2000.equipment.items import bought, label_of
from rulesets.twilight2000.party.build import LOST

if TYPE_CHECKING:
    from rulesets.twilight2000.party.unit import Unit

USES = {"vehicle": "for a vehicle", "added": "with the die before", "animals": "for animals"}
_FITTINGS = {"names": "name", "fuels": "fuel", "tanks": "tank"}
# What is said of a member with the mark off, and with it on.
_MARKS = {"walking": ("riding", "on foot"), "away": ("with the party", "away")}


def describe(change: Change, before: Unit, after: Unit) -> str:
    (name, old), (_, new) = field_at(change.path, before), field_at(change.path, after)
    match change.path.split("."):
        case ["dice", purpose]:
            return _describe_die(purpose, after) or f"Cleared {name}"
        case ["uses", _]:
            return f"Chose to throw {name} {new}"
        case ["substitutes", _] if change.after:
            return f"Struck off the {old}" if change.after == LOST else f"Swapped {old} for {new}"
        case ["stores" | "used" as part, row, *field] if field in ([], ["quantity"]):
            return _describe_goods(part, _row(before, part, row), _row(after, part, row), after)
        case ["walking" | "away", _] | ["stores", _, "free"]:
            return f"Marked {name} as {new}"
        case ["notes"]:
            return "Edited the notes"
    return f"Set {name} to {clipped(new)}" if new else f"Cleared {name}"


def _describe_die(purpose: str, unit: Unit) -> str:
    for group in unit.dice.groups:
        for throw in group.throws:
            if throw.purpose == purpose and throw.given:
                if not (group.result and unit.log and all(map(unit.log.vouches_for, group.throws))):
                    verb = "Rolled" if throw.faces and unit.by_server(throw) else "Typed in"
                    return f"{verb} {spelled(throw.given)} for {throw.label}"
                faces = " + ".join(spelled(one.faces) for one in group.throws)
                return f"Rolled {faces}: {group.result}"
    return ""


def _row(unit: Unit, part: str, row: str) -> Item | None:
    rows = unit.build.stores if part == "stores" else unit.build.used
    return next((one for one in rows if one.row == row), None)


def _describe_goods(part: str, old: Item | None, new: Item | None, unit: Unit) -> str:
    row = new or old
    assert row
    more = (new.quantity if new else 0) - (old.quantity if old else 0)
    verbs = ("Found", "Struck off") if row.free else ("Bought", "Put back")
    verb = (("Used up", "Recovered") if part == "used" else verbs)[more < 0]
    line = bought(unit.stores, row)
    return f"{verb} {clipped(label_of(line.name, line.entry, abs(more)))}"


def field_at(path: str, unit: Unit) -> tuple[str, str]:
    stored = value_at(unit.document, path)
    match path.split("."):
        case ["dice", die]:
            return die.replace("_", " "), spelled(stored or ())
        case ["uses", die]:
            return die.replace("_", " "), USES[stored or "vehicle"]
        case ["substitutes", die]:
            rolled = next((group.result for group in unit.dice.groups if group.key == die), "")
            return f"the vehicle for {die.replace('_', ' ')}", stored or rolled
        case ["dice_allowed"]:
            return "the number of vehicle dice", unit.dice.due.text
        case ["herd", kind]:
            name = next((one.name for one, _ in unit.dice.herd if one.id == kind), kind)
            return f"the number of rolled animals of the kind {name}", str(stored or 0)
        case ["names" | "fuels" | "tanks" as part, key]:
            name = next((one.entry.name for one in unit.convoy if one.key == key), "vehicle")
            if (engine := unit.supplies.engines.get(key)) and stored is None:
                stored = {"fuels": engine.fuel.name, "tanks": engine.level}.get(part)
            return f"the {name}'s {_FITTINGS[part]}", "" if stored is None else str(stored)
        case ["walking" | "away" as mark, member_id]:
            name = next((one.name for one in unit.members if one.id == member_id), "somebody")
            return name, _MARKS[mark][bool(stored)]
        case ["stores" | "used" as part, row_id, *field] if row := _row(unit, part, row_id):
            if field == ["free"]:
                return clipped(row.name), "found" if row.free else "bought"
            if field:
                return f"the {field[0]} of {clipped(row.name)}", str(stored)
            return clipped(row.name), bought(unit.stores, row).label
        case ["notes"]:
            return "the notes", unit.build.notes
    return "that item", "removed"
