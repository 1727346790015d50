"""A GM's own weapons, armor and gear."""

import re
from typing import Annotated

from pydantic import AfterValidator, Field

from rulesets.core.character import Line, Word
from rulesets.core.custom import Custom
from rulesets.core.edits import Document
from rulesets.core.numbers import signed
from rulesets.core.problems import quoted
from rulesets.core.typed import meaning
from rulesets.unisystem.build import MAX_PRICE, MAX_WEIGHT
from rulesets.unisystem.costs import dollars
from rulesets.unisystem.damage import read_armor, read_formula
from rulesets.unisystem.tables import Hands, ItemEntry, Wound


def read_ranges(text: str) -> tuple[int, ...]:
    if not text:
        return ()
    parts = re.split(r"\s*/\s*", text)
    yards = [int(part) for part in parts if re.fullmatch("[0-9]{1,5}", part)]
    if not len(yards) == len(parts) == 5 or yards != sorted(yards):
        raise ValueError(f"expected five rising ranges such as 3/10/20/60/120, not {quoted(text)}.")
    return tuple(yards)


def _ranges(text: str) -> str:
    return "/".join(map(str, read_ranges(text)))


def _damage(text: str) -> str:
    read_formula(text)
    return text


def _armor(text: str) -> str:
    read_armor(text)
    return text


class CustomGear(Custom):
    cost: int = Field(default=0, ge=0, le=MAX_PRICE)
    weight: int = Field(default=0, ge=0, le=MAX_WEIGHT)

    @property
    def figures(self) -> list[str]:
        return []

    @property
    def item_fields(self) -> Document:
        return {"group": "Your GM's gear"}

    @property
    def outline(self) -> str:
        return ", ".join(filter(None, (*self.figures, dollars(self.cost), f"{self.weight} lb")))

    def entry(self) -> ItemEntry:
        fields = self.entry_fields | self.item_fields
        return ItemEntry(cost=self.cost, weight=self.weight, **fields)


class CustomWeapon(CustomGear):
    damage: Annotated[Word, AfterValidator(_damage)]
    skill: Line = "Guns (Handgun)"
    wound: Annotated[Wound, meaning()] = "bullet"
    hands: Annotated[Hands, meaning()] = "one"
    to_hit: int = Field(default=0, ge=-10, le=10)
    ranges: Annotated[Word, AfterValidator(_ranges)] = ""
    capacity: Word = ""
    automatic: bool = False

    @property
    def figures(self) -> list[str]:
        return [
            f"{read_formula(self.damage)} ({self.wound}) with {self.skill}",
            f"{signed(self.to_hit)} to hit" * bool(self.to_hit),
            f"{self.hands} hands" * (self.hands != "one"),
            f"{self.ranges} yards" * bool(self.ranges),
            f"holds {self.capacity}" * bool(self.capacity),
            "automatic" * self.automatic,
        ]

    @property
    def item_fields(self) -> Document:
        use = self.model_dump(include={"damage", "wound", "hands", "to_hit"})
        fields = self.model_dump(include={"skill", "capacity", "automatic"})
        attacks = [use | {"ranges": read_ranges(self.ranges)}]
        return fields | {"group": "Your GM's weapons", "attacks": attacks}


class CustomArmor(CustomGear):
    armor: Annotated[Word, AfterValidator(_armor)]
    layers: bool = False
    shield: bool = False

    @property
    def figures(self) -> list[str]:
        value = f"Armor Value {read_armor(self.armor)}"
        return [value, "a shield" * self.shield, "can be layered" * self.layers]

    @property
    def item_fields(self) -> Document:
        return self.model_dump(include={"armor", "layers", "shield"}) | {"group": "Armor"}
