"""Entering a GM's items in a copy of the price list's data, with each name in them looked up."""

from collections.abc import Iterator

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.guesses import Row
from rulesets.core.overlay import missing
from rulesets.core.problems import Problem
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.equipment.stores import the_stores
from rulesets.twilight2000.overlay import items
from rulesets.twilight2000.overlay.entries import CustomEntries
from rulesets.twilight2000.overlay.price_list import feed_for, tables_of
from rulesets.twilight2000.overlay.vocabulary import ids_of, unknown, vocabulary

FEEDS = {"magazine": "box", "by hand": "individual"}


def stock(data: Row, custom: CustomEntries) -> None:
    tables, stores = tables_of(data), the_stores()
    for table, own in {
        "ammunition": custom.ammunition,
        "melee": custom.melee_weapons,
        "ranged": custom.ranged_weapons,
        "gear": custom.gear,
        "vehicles": custom.vehicles,
    }.items():
        for item in own:
            row = item.row()
            headings = Catalogue(_headings(tables[table]))
            tables[table][row["id"]] = row | {"category": headings.printed_name(item.category)}

    for rounds in custom.ammunition:
        for id_ in ids_of(stores.ranged, rounds.fits):
            row = tables["ranged"][id_]
            row["ammunition"] = [*row["ammunition"], rounds.entry_fields["id"]]
    for weapon in custom.ranged_weapons:
        _arm(data, weapon, _all_ammunition(custom))


def _headings(table: Row) -> Iterator[Entry]:
    names = dict.fromkeys(row.get("category") for row in table.values() if not row.get("custom"))
    return (Entry(id=name, name=name) for name in names if name)


def _arm(data: Row, weapon: items.CustomRangedWeapon, ammunition: Catalogue[Entry]) -> None:
    row = tables_of(data)["ranged"][weapon.entry_fields["id"]]
    row["skill"] = the_book().skills.printed_name(weapon.skill)
    row["tripod"] = "".join(ids_of(the_stores().tripods, [weapon.tripod]))
    row["ammunition"] = ids_of(ammunition, weapon.ammunition)
    if weapon.ammunition:
        kind = FEEDS.get(weapon.feed, weapon.feed)
        row["feeds"] = [feed_for(data, row["ammunition"][0], weapon.capacity, kind)]
    for army in ids_of(vocabulary().nations, weapon.issued_by):
        data["personal_weapons"][army] = [*data["personal_weapons"][army], row["id"]]


def _all_ammunition(custom: CustomEntries) -> Catalogue[Entry]:
    own = (Entry(**rounds.entry_fields) for rounds in custom.ammunition)
    return Catalogue([*the_stores().ammunition, *own])


def faults(item: items.Item, custom: CustomEntries) -> Iterator[Problem]:
    """Their places are within the entry."""
    if not item.category:
        yield Problem(("category",), "this is required, but is missing or empty.")
    match item:
        case items.CustomRangedWeapon():
            yield from _weapon_faults(item, _all_ammunition(custom))
        case items.CustomAmmunition():
            yield from unknown("fits", item.fits, "weapon in the book", the_stores().ranged)
            for weapon in filter(None, map(the_stores().ranged.find, item.fits)):
                if not weapon.ammunition:
                    yield Problem(("fits",), f"the {weapon.name} cannot be reloaded.")
        case items.CustomGear() if item.armor and not item.covers:
            yield Problem(("covers",), "say what the armor covers: head, chest or abdomen.")
        case items.CustomGear() if item.covers and not item.armor:
            yield Problem(("armor",), "it covers part of the body, so give its armor value.")
        case items.CustomVehicle():
            yield from _vehicle_faults(item)


def _weapon_faults(
    weapon: items.CustomRangedWeapon, ammunition: Catalogue[Entry]
) -> Iterator[Problem]:
    skills, tripods = the_book().skills, the_stores().tripods
    if (skill := skills.find(weapon.skill)) is None:
        yield missing(("skill",), weapon.skill, "skill", skills)
    elif skill.choices:
        yield Problem(("skill",), f"say which, such as {skill.choices[0]}.")
    if not weapon.dam:
        yield Problem(("dam",), "this is required, but is missing or empty.")
    yield from unknown("ammunition", weapon.ammunition, "ammunition", ammunition)
    yield from unknown("tripod", [weapon.tripod] * bool(weapon.tripod), "tripod", tripods)
    yield from unknown("issued_by", weapon.issued_by, "nation", vocabulary().nations)


def _vehicle_faults(vehicle: items.CustomVehicle) -> Iterator[Problem]:
    figures = vehicle.these("fuel_capacity fuel_consumption")
    if any(figures.values()) and not vehicle.fuels:
        yield Problem(("fuels",), "say what it burns.")
    for field, figure in figures.items():
        if vehicle.fuels and not figure:
            yield Problem((field,), "a vehicle that burns fuel needs this.")
    if (vehicle.fuels or vehicle.combat_move) and not vehicle.travel_move:
        yield Problem(("travel_move",), "only what is towed can do without this.")
