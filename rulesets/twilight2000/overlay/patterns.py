"""The book's entries as a GM would have written them, to start a variant from."""

from decimal import Decimal
from functools import cache

from rulesets.core.edits import Document
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.equipment.stores import the_stores
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.vehicle_tables import Vehicle
from rulesets.twilight2000.equipment.weapon_tables import RangedWeapon
from rulesets.twilight2000.overlay.items import CustomVehicle, Item
from rulesets.twilight2000.tables import SPECIALTY, Career, Package

COLUMNS = {"rof", "dam", "pen", "rld", "blk", "ss", "brst", "rng", "ifr"}
FEEDS = {"box": "magazine", "individual": "by hand", "revolver": "by hand"}


@cache
def patterns(kind: str) -> dict[str, Document]:
    match kind:
        case "civilian_careers" | "military_careers":
            careers = (c for c in the_book().careers if kind.startswith(c.kind))
            return {c.name: _career(c) for c in careers if c.package and SPECIALTY not in c.picks}
        case "ranged_weapons":
            return {one.name: _weapon(one) for one in the_stores().ranged if one.weight}
        case "vehicles":
            return {one.name: _vehicle(one) for one in the_stores().vehicles if one.price}
    return {}


def _levels(package: Package) -> list[Document]:
    return [{"skill": skill, "level": level} for skill, level in package.items()]


def _career(career: Career) -> Document:
    needs = career.needs
    shared = {
        "minimums": needs.scores,
        "needs_skills": _levels(needs.skills),
        "needs_schooling": list(needs.schooling),
        "clean_record": needs.no_record,
        "package": _levels(career.package),
        "picks": list(career.picks),
        "promotion": career.promotion,
        "promotion_bonus": career.promotion_dm,
        "contacts": career.contacts.count,
        "contact_kinds": list(career.contacts.kinds),
        "foreign_on": career.contacts.foreign,
        "secondary_activities": career.secondaries,
    }
    if career.kind == "civilian":
        return shared | career.model_dump(include={"streetwise", "risks_capture", "draft_exempt"})
    return shared | {
        "services": [one.name for one in the_book().services if career.id in one.careers],
        "arm": career.arm.replace("_", " "),
        "officer": career.officer,
        "academy_bonus": career.academy_dm,
        "initiative": career.initiative,
    }


def _sold(item: Stock) -> Document:
    figures = {"price": item.price or 0, "weight": item.weight or 0}
    decimals = {name: f"{Decimal(n.numerator) / n.denominator:f}" for name, n in figures.items()}
    return item.model_dump(include={"category", "west", "east"}) | decimals


def _weapon(weapon: RangedWeapon) -> Document:
    stores = the_stores()
    fields = _sold(weapon) | weapon.rows[0].model_dump(include=COLUMNS)
    for feed in weapon.feeds[:1]:
        fields |= {"feed": FEEDS.get(feed.kind, feed.kind), "capacity": feed.size}
    if weapon.ammunition and not weapon.feeds:
        fields |= {"feed": "by hand", "capacity": 1}
    return fields | {
        "skill": weapon.skill,
        "ammunition": [stores.ammunition[id_].name for id_ in weapon.ammunition],
        "tripod": stores.tripods[weapon.tripod].name if weapon.tripod else "",
    }


def _vehicle(vehicle: Vehicle) -> Document:
    own = set(CustomVehicle.model_fields) - set(Item.model_fields)
    moves = {"travel_move": vehicle.travel_move, "combat_move": vehicle.combat_move}
    return (
        _sold(vehicle)
        | vehicle.model_dump(mode="json", include=own)
        | {name: move and f"{move.road}/{move.off_road}" for name, move in moves.items()}
    )
