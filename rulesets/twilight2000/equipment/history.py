"""Changes to belongings, in a player's words."""

from __future__ import annotations

from fractions import Fraction
from typing import TYPE_CHECKING

from rulesets.core.changes import Change
from rulesets.core.wording import clipped
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment.build import Handover
from rulesets.twilight2000.equipment.items import ItemLine, label_of
from rulesets.twilight2000.equipment.measures import kg

if TYPE_CHECKING:
    from rulesets.twilight2000.equipment.outfit import Outfit

_MOVES = {"carried": "Took up", "stowed": "Stowed", "gone": "Gave up"}
# What each mark on a row says of it, when off and when on.
_MARKS = {
    "stowed": ("carried", "stowed"),
    "free": ("paid for", "not paid for"),
    "empty": ("full", "empty"),
    "custom": ("from the price list", "an item of your own"),
}


def describe(change: Change, before: Outfit, after: Outfit) -> str:
    name, now = field_at(change.path, after)
    match change.path.split("."):
        case ["weapon" | "pistol"]:
            return (
                f"Chose the {clipped(now)} as {name.lower()}"
                if now
                else f"Dropped the {name.lower()}"
            )
        # The summary ends with the price, which for these is the amount.
        case ["gold"]:
            return "Took gold" if change.after > change.before else "Put back gold"
        case ["pooled"]:
            more = change.after > change.before
            return "Handed money to the party" if more else "Took money back from the party"
        case ["handovers", row, *_]:
            return _describe_handover(_handover(before, row), _handover(after, row))
        case ["gear", row, *field]:
            old, new = (_line_at(outfit, f"gear.{row}") for outfit in (before, after))
            if old and new:
                return _describe_field(old, new, field[0], now)
            return _describe_row(old, new)
    return f"{_MOVES[now]} {name}"


def _describe_handover(old: Handover | None, new: Handover | None) -> str:
    row = new or old
    assert row is not None
    given = (new.quantity if new else 0) - (old.quantity if old else 0)
    what = clipped(label_of(row.name, None, abs(given)))
    if not given:
        return f"Changed the handover of {what}"
    return f"Gave the party {what}" if given > 0 else f"Took {what} from the party"


def _describe_row(old: ItemLine | None, new: ItemLine | None) -> str:
    line = new or old
    assert line is not None
    return f"{_verb(line, bool(new))} {clipped(line.label)}{' (stowed)' * bool(new and new.stowed)}"


def _verb(line: ItemLine, more: bool) -> str:
    if line.row and line.row.free:
        return "Gained" if more else "Gave up"
    return "Bought" if more else "Put back"


def _describe_field(old: ItemLine, new: ItemLine, field: str, now: str) -> str:
    name = clipped(new.name) or "an unnamed item"
    match field:
        case "quantity":
            more = new.quantity - old.quantity
            return f"{_verb(new, more > 0)} {clipped(label_of(new.name, new.entry, abs(more)))}"
        case "stowed":
            return f"{_MOVES[now]} {name}"
        case "name":
            return f"Renamed {clipped(old.name) or 'an item'} to {name}"
        case "notes":
            return f"Edited the notes on {name}"
    return f"Marked {name} as {now}" if field in _MARKS else f"Set the {field} of {name} to {now}"


def field_at(path: str, outfit: Outfit) -> tuple[str, str]:
    build = outfit.build
    match path.split("."):
        case ["weapon"]:
            return "Personal weapon", build.weapon or (outfit.weapon.name if outfit.weapon else "")
        case ["pistol"]:
            return "Pistol", build.pistol or (outfit.pistol.name if outfit.pistol else "")
        case ["gold"]:
            return "Gold", dollars(build.gold)
        case ["pooled"]:
            return "The money handed to the party", dollars(build.pooled)
        case ["issue", slot]:
            line = _line_at(outfit, path)
            where = dict[str, str](build.issue.items()).get(slot, "carried")
            return (line.label, line.where) if line else (f"the {slot.replace('_', ' ')}", where)
        case ["gear", row, *field] if line := _line_at(outfit, f"gear.{row}"):
            return _row_field(line, field[0]) if field else (clipped(line.name), line.label)
        case ["handovers", row, *_] if handover := _handover(outfit, row):
            return f"{clipped(handover.name)} given to the party", str(handover.quantity)
    return "That item", "removed"


def _row_field(line: ItemLine, field: str) -> tuple[str, str]:
    name, given = clipped(line.name), getattr(line.row, field, "")
    if field in _MARKS:
        return name, _MARKS[field][bool(given)]
    if field == "weight":
        given = kg(Fraction(given))
    return f"the {field} of {name}", dollars(int(given)) if field == "price" else str(given)


def _handover(outfit: Outfit, row: str) -> Handover | None:
    return next((handover for handover in outfit.build.handovers if handover.row == row), None)


def _line_at(outfit: Outfit, place: str) -> ItemLine | None:
    return next((line for line in (*outfit.issued, *outfit.bought) if line.place == place), None)
