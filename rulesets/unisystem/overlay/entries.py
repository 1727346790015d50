"""The types, skills, traits and powers that a GM can write."""

from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from rulesets.core.character import Choices, Line, Word
from rulesets.core.custom import Custom, Entries
from rulesets.core.numbers import points
from rulesets.core.typed import meaning
from rulesets.unisystem.book import the_book
from rulesets.unisystem.overlay.items import CustomArmor, CustomGear, CustomWeapon
from rulesets.unisystem.tables import (
    MAX_LEVEL,
    STATISTICS,
    Attribute,
    CharacterType,
    PowerEntry,
    SkillEntry,
    SkillKind,
    TraitEntry,
    effects,
    levels_in_words,
    read_levels,
)

GROUP = "Your GM's"

Bonus = Annotated[int, Field(ge=-20, le=20)]
Pool = Annotated[int, Field(ge=0, le=99)]
Price = Annotated[int, Field(ge=0, le=50)]
PowerPrice = Annotated[int, Field(ge=1, le=20)]


def _levels(text: str) -> str:
    read_levels(text)
    return text


def _sphere(name: str) -> str:
    spheres = the_book().spheres
    for sphere in ("", *spheres):
        if sphere.casefold() == name.casefold():
            return sphere
    raise ValueError(f"the spheres are {', '.join(spheres)}.")


class CustomType(Custom):
    attributes: int = Field(default=20, ge=6, le=99)
    qualities: Pool = 15
    drawbacks: Pool = 10
    skills: int = Field(default=35, ge=0, le=199)
    powers: Pool = 0

    @property
    def outline(self) -> str:
        return (
            f"attributes {self.attributes}, Qualities {self.qualities}, skills {self.skills}, "
            f"powers {self.powers}, Drawbacks up to {self.drawbacks}"
        )

    def entry(self) -> CharacterType:
        pools = self.model_dump(exclude=set(Custom.model_fields))
        return CharacterType(game=GROUP, **pools, **self.entry_fields)


class CustomSkill(Custom):
    kind: Annotated[SkillKind, meaning()] = "regular"
    attribute: Annotated[Attribute, meaning()] = "intelligence"
    # With commas between them. A skill that has any is taken once for each.
    types: Line = ""

    @property
    def outline(self) -> str:
        types = f", by type: {self.types}" * bool(self.types)
        return f"{self.kind} skill, usually with {self.attribute.capitalize()}{types}"

    def entry(self) -> SkillEntry:
        types = tuple(filter(None, map(str.strip, self.types.split(","))))
        fields = self.model_dump(include={"kind", "attribute"}) | self.entry_fields
        return SkillEntry(group=GROUP, types=types, **fields)


class CustomTrait(Custom):
    cost: Price = 1
    levels: Annotated[Word, BeforeValidator(str), AfterValidator(_levels)] = "1"
    asks_for: Word = ""
    life: Bonus = 0
    endurance: Bonus = 0
    speed: Bonus = 0
    essence: Bonus = 0
    fear: Bonus = 0
    survival: Bonus = 0
    danger: Bonus = 0
    sway: Bonus = 0
    looks: Bonus = 0

    @property
    def outline(self) -> str:
        entry = self.entry()
        levels = f" a level, at {levels_in_words(entry.levels)}" * (entry.levels != (1,))
        subject = f"once for each {self.asks_for}" * bool(self.asks_for)
        return "; ".join(filter(None, (points(self.cost) + levels, subject, effects(entry))))

    def entry(self) -> TraitEntry:
        bonuses = {to: getattr(self, to) for to in STATISTICS if getattr(self, to)}
        fields = self.model_dump(include={"cost", "levels", "asks_for"}) | self.entry_fields
        return TraitEntry(group=GROUP, bonuses=bonuses, **fields)


class CustomStrings(Custom):
    cost: Price = 1
    sphere: Annotated[Word, AfterValidator(_sphere)] = ""
    influence: int = Field(default=0, ge=0, le=MAX_LEVEL)

    @property
    def outline(self) -> str:
        needs = f"; needs Influence {self.influence} in {self.sphere or 'any sphere'}"
        return points(self.cost) + needs * bool(self.influence)

    def entry(self) -> TraitEntry:
        fields = self.model_dump(include={"cost", "sphere", "influence"}) | self.entry_fields
        return TraitEntry(group=self.sphere or "Any sphere", **fields)


class CustomPower(Custom):
    strength_cost: PowerPrice | None = None
    art_cost: PowerPrice | None = None

    @property
    def outline(self) -> str:
        prices = {"Strength": self.strength_cost, "Art": self.art_cost}
        own = [f"{name} {points(cost)} a level" for name, cost in prices.items() if cost]
        return ", ".join(own) or "at the usual prices"

    def entry(self) -> PowerEntry:
        return PowerEntry(
            strength_cost=self.strength_cost, art_cost=self.art_cost, **self.entry_fields
        )


class CustomEntries(Choices):
    types: Entries[CustomType] = Field(default=(), title="character type")
    qualities: Entries[CustomTrait] = Field(default=(), title="Quality")
    drawbacks: Entries[CustomTrait] = Field(default=(), title="Drawback")
    pulling_strings: Entries[CustomStrings] = Field(default=(), title="string to pull")
    skills: Entries[CustomSkill] = Field(default=(), title="skill")
    powers: Entries[CustomPower] = Field(default=(), title="power")
    weapons: Entries[CustomWeapon] = Field(default=(), title="weapon")
    armor: Entries[CustomArmor] = Field(default=(), title="piece of armor")
    gear: Entries[CustomGear] = Field(default=(), title="plain item")
