"""The price list and the armies' issue, loaded and checked when they are first needed."""

from collections.abc import Iterator
from functools import cache
from typing import TYPE_CHECKING

from rulesets.core.catalogue import Catalogue, catalogue_of, load_folder
from rulesets.twilight2000.book import DATA, Data
from rulesets.twilight2000.equipment.gear_tables import Gear, Issue
from rulesets.twilight2000.equipment.kit_tables import Kit
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.vehicle_tables import Animal, Boat, Vehicle
from rulesets.twilight2000.equipment.weapon_tables import (
    Ammunition,
    Magazine,
    MeleeWeapon,
    RangedWeapon,
    Tripod,
)

if TYPE_CHECKING:
    from rulesets.twilight2000.house_rules import HouseRules


@cache
def stores_data() -> Data:
    """By file name. `weapons` has two tables in it, `melee` and `ranged`."""
    return load_folder(DATA / "equipment")


class Stores:
    def __init__(self, data: Data) -> None:
        self.melee = catalogue_of(MeleeWeapon, data["weapons"]["melee"])
        self.ranged = catalogue_of(RangedWeapon, data["weapons"]["ranged"])
        self.tripods = catalogue_of(Tripod, data["tripods"])
        self.magazines = catalogue_of(Magazine, data["magazines"])
        self.ammunition = catalogue_of(Ammunition, data["ammunition"])
        self.gear = catalogue_of(Gear, data["gear"])
        self.vehicles = catalogue_of(Vehicle, data["vehicles"])
        self.animals = catalogue_of(Animal, data["animals"])
        self.boats = catalogue_of(Boat, data["boats"])
        # All of the above, by any name or by id.
        self.stock: Catalogue[Stock] = Catalogue(self._everything())

        self.issue = catalogue_of(Issue, data["issue"])
        self.kits = catalogue_of(Kit, data["kits"])
        # By army, with its standard rifle first.
        self.personal_weapons: dict[str, tuple[RangedWeapon, ...]] = {
            army: tuple(self.ranged[id_] for id_ in ids)
            for army, ids in data["personal_weapons"].items()
        }
        # By the total of the dice.
        self.vehicle_dice: dict[int, Vehicle] = {
            total: self.vehicles[id_] for total, id_ in data["vehicle_dice"].items()
        }

    def _everything(self) -> Iterator[Stock]:
        yield from (*self.melee, *self.ranged, *self.tripods, *self.magazines, *self.ammunition)
        yield from (*self.gear, *self.vehicles, *self.animals, *self.boats)


@cache
def the_stores() -> Stores:
    return Stores(stores_data())


def stores_for(rules: "HouseRules") -> Stores:
    return rules.stores
