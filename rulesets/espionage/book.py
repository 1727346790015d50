"""The book's tables, loaded and checked once."""

from functools import cache, cached_property
from itertools import chain
from pathlib import Path
from typing import Any

from rulesets.core.catalogue import Catalogue, Entry, catalogue_of, load_folder
from rulesets.espionage import gear_tables, tables

DATA = Path(__file__).parent / "data"
HOUSE_RULES = "House rules"

Data = dict[str, Any]


def cite(section: str) -> str:
    return f"Espionage!, {section}"


@cache
def book_data() -> Data:
    return load_folder(DATA)


def _awards(rows: Data) -> dict[str, tables.Award]:
    return {key: tables.Award(**row) for key, row in rows.items()}


class Book:
    def __init__(self, data: Data) -> None:
        self.glossary = catalogue_of(Entry, data["glossary"])
        self.characteristics = catalogue_of(tables.CharacteristicEntry, data["characteristics"])
        self.skills = catalogue_of(tables.SkillEntry, data["skills"])
        self.disadvantages = catalogue_of(tables.DisadvantageEntry, data["disadvantages"])
        self.packages = catalogue_of(tables.PackageEntry, data["packages"])

        subjects = data["subjects"]
        self.fluency: list[str] = subjects["fluency"]
        self.languages = catalogue_of(tables.Language, subjects["languages"])
        self.senses = catalogue_of(tables.Sense, subjects["senses"])
        self.skill_groups = catalogue_of(Entry, subjects["skill_groups"])
        self.transport = catalogue_of(tables.Vehicle, subjects["transport"])
        self.transport_group_costs: list[int] = subjects["transport_group_costs"]
        self.martial_arts = catalogue_of(tables.MartialArt, subjects["martial_arts"])
        self.one_weapon_familiarity = tables.Price(**subjects["one_weapon_familiarity"])
        self.familiarity_groups = catalogue_of(tables.WeaponGroup, subjects["familiarity_groups"])
        self.level_groups = catalogue_of(tables.WeaponGroup, subjects["level_groups"])

        combat = data["combat"]
        self.maneuvers = catalogue_of(tables.Maneuver, combat["maneuvers"])
        self.stances = catalogue_of(tables.Stance, combat["stances"])
        self.phases: dict[int, list[int]] = combat["phases"]
        self.strength_chart = [tables.StrengthRow(**row) for row in combat["strength"]]
        self.hit_locations = catalogue_of(tables.HitLocation, combat["hit_locations"])
        self.shell_damage: dict[str, dict[str, str]] = combat["shell_damage"]

        awards = data["awards"]
        self.experience = _awards(awards["experience"])
        self.brownie_points = _awards(awards["brownie_points"])
        self.agency_roll = [tables.AgencyRow(**row) for row in awards["agency_roll"]]

        weapons, equipment = data["weapons"], data["equipment"]
        self.gear: Catalogue[gear_tables.Gear] = Catalogue(
            chain(
                catalogue_of(gear_tables.Gun, data["guns"]),
                catalogue_of(gear_tables.Shotgun, weapons["shotguns"]),
                catalogue_of(gear_tables.MeleeWeapon, weapons["melee"]),
                catalogue_of(gear_tables.Missile, weapons["missiles"]),
                catalogue_of(gear_tables.Grenade, weapons["grenades"]),
                catalogue_of(gear_tables.Armor, equipment["armor"]),
                catalogue_of(gear_tables.Equipment, equipment["equipment"]),
            )
        )
        self.better_equipment: list[int] = equipment["better_equipment"]
        self.better_equipment_unconfirmed: list[int] = equipment["better_equipment_unconfirmed"]
        self.hiding_places = catalogue_of(gear_tables.HidingPlace, equipment["hiding_places"])
        self.gear_questions = {
            name: tables.Question(**fields) for name, fields in data["gear_options"].items()
        }

    @cached_property
    def weapons(self) -> Catalogue[gear_tables.Weapon]:
        return Catalogue(entry for entry in self.gear if isinstance(entry, gear_tables.Weapon))


@cache
def the_book() -> Book:
    return Book(book_data())
