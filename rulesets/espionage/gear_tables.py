"""The shapes of the book's tables of weapons and gear."""

from rulesets.core.catalogue import Entry
from rulesets.espionage.tables import Stocked

GEAR_GROUPS = {
    "revolver": "Revolvers",
    "automatic": "Automatic pistols",
    "submachine gun": "Submachine guns",
    "rifle": "Rifles and carbines",
    "shotgun": "Shotguns",
    "grenade": "Grenades",
    "armor": "Body armor",
    "equipment": "Equipment",
}


class Gear(Stocked):
    kind: str
    # None has no Size of its own, and -1 is tiny.
    size: int | None = None
    questions: tuple[str, ...] = ()
    note: str = ""

    @property
    def group(self) -> str:
        return GEAR_GROUPS.get(self.kind, "Melee and missile weapons")


class Weapon(Gear):
    stun: int = 0
    strength: int = 0


class Gun(Weapon):
    questions: tuple[str, ...] = ("sights", "shells")
    caliber: str
    ocv: int | None = None
    auto_ocv: int | None = None
    burst_only: bool = False
    range: int
    damage: str
    shots: str
    made: str = ""
    sights: str = ""


class Shotgun(Weapon):
    kind: str = "shotgun"
    questions: tuple[str, ...] = ("action",)
    ocv: int
    range: int
    damage_range: int
    pump_shots: int = 8


class MeleeWeapon(Weapon):
    kind: str = "melee weapon"
    rating: int
    normal: bool = False
    ocv: int = 0
    dcv: int = 0


class Missile(Weapon):
    damage: str
    range: int
    reach: int


class Grenade(Weapon):
    kind: str = "grenade"
    questions: tuple[str, ...] = ("fuze",)
    damage: str
    normal: bool = False


class Armor(Gear):
    kind: str = "armor"
    questions: tuple[str, ...] = ("wear",)
    defense: int
    covers: tuple[int, int]


class Equipment(Gear):
    kind: str = "equipment"
    agency: int | None = None
    improves: str = ""


class HidingPlace(Entry):
    size: int
    opens: bool = False
