"""The few words that a shopper needs about each thing."""

from rulesets.core.numbers import Number, counted
from rulesets.core.wording import capitalized
from rulesets.twilight2000.equipment.gear_tables import Gear
from rulesets.twilight2000.equipment.measures import kg
from rulesets.twilight2000.equipment.supplies import Lot, case_of
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.vehicle_tables import Transport
from rulesets.twilight2000.equipment.weapon_tables import (
    Ammunition,
    Magazine,
    RangedWeapon,
    Tripod,
    Weapon,
)

DEPARTMENTS = ("Gear", "Weapons", "Ammunition", "Transport")


def department(entry: Stock) -> str:
    if isinstance(entry, Weapon | Tripod):
        return "Weapons"
    if isinstance(entry, Ammunition | Magazine):
        return "Ammunition"
    return "Transport" if isinstance(entry, Transport) else "Gear"


def facts(entry: Stock, weight: Number) -> list[str]:
    """`weight` is that of all that is on offer."""
    if isinstance(entry, Transport):
        return [f"carries {kg(entry.capacity)}"]
    found = [entry.unit] * (entry.unit not in ("", "kg", "unit"))
    if isinstance(entry, Magazine):
        found.append("full")
    if isinstance(entry, RangedWeapon) and entry.rows:
        shot = entry.rows[0]
        found += [f"Dam {shot.dam}", *[f"Rng {shot.rng}"] * bool(shot.rng)]
    if isinstance(entry, Gear) and entry.armor:
        found.append(f"armor {entry.armor.value}")
    return [*found, kg(weight)]


def lot_in_words(lot: Lot, briefly: bool = False) -> str:
    """ "6 full magazines", "48 rounds of 12 Gauge". Briefly, the weapon is already in view."""
    entry, quantity = lot
    if isinstance(entry, Magazine):
        return counted(quantity, f"full {entry.noun}")
    if not isinstance(entry, Ammunition):
        return f"a {entry.name}" if quantity == 1 else f"{quantity} × {entry.name}"
    if briefly and lot == case_of(entry):
        return f"{entry.case.name} of {quantity}" if entry.case else entry.unit
    if entry.rounds > 1 and not entry.name.endswith("Round"):
        return f"{quantity} rounds" + f" of {entry.name}" * (not briefly)
    return f"{quantity} more" if briefly and entry.skill else f"{quantity} × {entry.name}"


def in_brief(why_not: str) -> str:
    """For the narrow column in which a price would be."""
    brief = why_not.replace("not to be had", "none").replace(" in the ", " in ")
    return capitalized(brief.removesuffix(" by the house rules"))
