"""A GM's own weapons, armor and equipment."""

import re
from collections.abc import Iterator
from typing import Annotated, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from rulesets.core.character import Word
from rulesets.core.custom import Custom
from rulesets.core.problems import Problem, quoted
from rulesets.core.wording import listed
from rulesets.espionage import gear_tables
from rulesets.espionage.book import Book
from rulesets.espionage.strength import killing_damage


def _dice(text: str) -> str:
    dice = text.upper().replace("1/2", "½").replace(" ", "")
    if not re.fullmatch(r"([1-9][0-9]?½?|½)D6([+-][1-9])?", dice):
        raise ValueError(f"expected dice such as 2D6, 1D6+1 or 1½D6, but found {quoted(text)}.")
    return dice


Dice = Annotated[Word, AfterValidator(_dice)]
Modifier = Annotated[int, Field(ge=-10, le=10)]
Inches = Annotated[int, Field(ge=1, le=999)]
Strength = Annotated[int, Field(ge=0, le=50)]
Location = Annotated[int, Field(ge=3, le=18)]


class CustomGear(Custom):
    """Its fields are named as those of its table."""

    table: ClassVar[type[gear_tables.Gear]]

    size: int | None = Field(default=None, ge=-1, le=99)

    @property
    def figures(self) -> list[str]:
        raise NotImplementedError

    @property
    def outline(self) -> str:
        size = "" if self.size is None else "tiny" if self.size < 0 else f"Size {self.size}"
        return ", ".join(filter(None, [*self.figures, size]))

    def entry(self) -> gear_tables.Gear:
        return self.table.model_validate(self.model_dump() | self.entry_fields)


class CustomGun(CustomGear):
    table = gear_tables.Gun

    kind: Literal["automatic", "revolver", "submachine gun", "rifle"] = "automatic"
    caliber: Word = ""
    ocv: Modifier = 0
    auto_ocv: Modifier | None = None
    range: Inches = 3
    damage: Dice = "1D6"
    stun: Modifier = 0
    strength: Strength = 8
    shots: Word = "8"

    @property
    def figures(self) -> list[str]:
        automatic = "" if self.auto_ocv is None else f"automatic fire OCV {self.auto_ocv:+}"
        accuracy = [f"OCV {self.ocv:+}", automatic, f'-1/{self.range}"']
        harm = [self.damage, f"STUN {self.stun:+}", f"STR {self.strength}"]
        return [self.kind, self.caliber, *accuracy, *harm, f"{self.shots} shots"]


class CustomShotgun(CustomGear):
    table = gear_tables.Shotgun

    ocv: Modifier = 0
    range: Inches = 7
    damage_range: Inches = 5
    strength: Strength = 12
    pump_shots: int = Field(default=8, ge=1, le=100)

    @property
    def figures(self) -> list[str]:
        reach = [f'-1/{self.range}"', f'damage range {self.damage_range}"']
        return [f"OCV {self.ocv:+}", *reach, f"STR {self.strength}", f"{self.pump_shots} shots"]


class CustomMeleeWeapon(CustomGear):
    table = gear_tables.MeleeWeapon

    kind: Literal["melee weapon", "knife", "club"] = "melee weapon"
    rating: int = Field(default=3, ge=1, le=20)
    normal: bool = False
    ocv: Modifier = 0
    dcv: Modifier = 0
    stun: Modifier = 0
    strength: Strength = 10

    @property
    def figures(self) -> list[str]:
        damage = f"{self.rating}D6 normal" if self.normal else killing_damage(self.rating)
        stun = "" if self.normal else f"STUN {self.stun:+}"
        combat = [f"OCV {self.ocv:+}", f"DCV {self.dcv:+}"]
        return [self.kind, *combat, damage, stun, f"STR {self.strength}"]


class CustomMissile(CustomGear):
    table = gear_tables.Missile

    kind: Literal["missile weapon", "knife"] = "missile weapon"
    damage: Dice = "1D6"
    range: Inches = 3
    reach: Inches = 10
    stun: Modifier = 0
    strength: Strength = 5

    @property
    def figures(self) -> list[str]:
        reach = [f'-1/{self.range}"', f'carries {self.reach}"']
        return [self.kind, *reach, self.damage, f"STUN {self.stun:+}", f"STR {self.strength}"]


class CustomGrenade(CustomGear):
    table = gear_tables.Grenade

    damage: Dice = "1D6"
    normal: bool = False
    note: Word = ""

    @property
    def figures(self) -> list[str]:
        return [f"{self.damage} {'normal' if self.normal else 'killing'}", self.note]


class CustomArmor(CustomGear):
    table = gear_tables.Armor

    defense: int = Field(default=5, ge=1, le=50)
    covers_from: Location = 10
    covers_to: Location = 13

    @model_validator(mode="after")
    def _in_order(self) -> Self:
        if self.covers_from > self.covers_to:
            raise ValueError("the first location that it covers is higher than the last.")
        return self

    @property
    def figures(self) -> list[str]:
        return [f"DEF {self.defense} on {self.covers_from}-{self.covers_to}"]

    def entry(self) -> gear_tables.Gear:
        covers = self.covers_from, self.covers_to
        fields = self.entry_fields
        return gear_tables.Armor(size=self.size, defense=self.defense, covers=covers, **fields)


class CustomEquipment(CustomGear):
    table = gear_tables.Equipment

    agency: int | None = Field(default=None, ge=-20, le=20)
    improves: Word = ""

    @property
    def figures(self) -> list[str]:
        issue = "issued on request" if self.agency is None else f"Agency Roll {self.agency:+}"
        return [issue, self.improves and f"a better one adds to {self.improves}"]


def faults(book: Book, guns: tuple[CustomGun, ...]) -> Iterator[Problem]:
    """Any gun can be loaded with special shells, whose damage is looked up."""
    for index, gun in enumerate(guns):
        if gun.damage not in book.shell_damage:
            cause = f"the shell chart has no {gun.damage}. Use {listed(book.shell_damage, 'or')}."
            yield Problem(("custom", "guns", index, "damage"), cause)
