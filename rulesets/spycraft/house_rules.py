"""The rulings on which tables differ, and what a GC may ban, add and correct.

The defaults are our reading of the booklet.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import ClassVar, Literal

from pydantic import Field

from rulesets.core import house_rules
from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.edits import Document
from rulesets.core.guesses import Guess
from rulesets.core.overlay import Overlaid, ruled_out
from rulesets.core.problems import Problem
from rulesets.spycraft.book import Book
from rulesets.spycraft.build import Method
from rulesets.spycraft.overlay import bans, corrections, overlaid, patterns, vocabulary
from rulesets.spycraft.overlay.entries import CustomEntries

_METHODS: dict[str, tuple[Method, ...]] = {
    "any method": ("point buy", "rolled", "typed"),
    "point buy or rolled": ("point buy", "rolled"),
    "point buy": ("point buy",),
    "rolled": ("rolled",),
}


class HouseRules(house_rules.HouseRules):
    headings: ClassVar[Mapping[str, str]] = {
        "ability_scores": "Abilities and dice",
        "untrained_adds_ability": "Classes, skills and feats",
        "armor_bonus": "Armor",
        "levels": "Beyond the booklet",
    }

    ability_scores: Literal["any method", "point buy or rolled", "point buy", "rolled"] = Field(
        default="any method",
        title="Ability scores",
        description="“Any method” also lets a player type in scores from 3 to 18.",
    )
    ability_points: int = Field(
        default=25,
        ge=0,
        le=96,
        title="Points for abilities",
        description="What a point buy has to spend. 32 makes high-powered agents.",
    )
    reroll_hopeless: bool = Field(
        default=True,
        title="Hopeless rolls can be thrown out",
        description="That is a set with no score above 13, or whose modifiers add up to 0 or less.",
    )
    server_dice: bool = Field(
        default=False,
        title="Only the server's dice",
        description="Players may not type in dice of their own, for abilities or for missions.",
    )
    untrained_adds_ability: bool = Field(
        default=True,
        title="Untrained checks add the ability modifier",
        description="It counts even with no ranks. The booklet says so twice, and once says not.",
    )
    feats_repeat: bool = Field(
        default=False,
        title="More feats can be taken twice",
        description=(
            "Toughness, Fortunate, Weapon Finesse and the two gear feats, as well as Training."
        ),
    )
    proficiencies: bool = Field(
        default=False,
        title="Classes have proficiencies",
        description=(
            "By the full game's lists. Other weapons are at -4, and other armor gets a warning."
        ),
    )
    wheelman_attack: bool = Field(
        default=False,
        title="A wheelman's base attack is +1",
        description="The booklet prints +0, which is likely a slip: the full game has +1.",
    )
    english_free: bool = Field(
        default=False,
        title="Every agent speaks English",
        description="It comes on top of the native language and those for Intelligence.",
    )
    armor_bonus: Literal["replaces", "better of the two", "adds"] = Field(
        default="replaces",
        title="Armor and the class's Defense bonus",
        description=(
            "Armor's bonus can replace the class's even when lower, count only when better, "
            "or add to it."
        ),
    )
    helmets_add: bool = Field(
        default=False,
        title="A helmet or shield always adds",
        description=(
            "The best one goes on top of any other bonus. "
            "Otherwise it competes with the class's, as armor does."
        ),
    )
    armor_checks: bool = Field(
        default=False,
        title="Armor check penalties and maximum Dex",
        description=(
            "Armor hampers ten skills, and limits Dex in Defense. The figures are the full game's."
        ),
    )
    levels: bool = Field(
        default=False,
        title="Levels 2 to 20, beyond the booklet",
        description=(
            "Experience brings levels, in any mix of classes. The figures are the full game's, by "
            "way of PCGen. Most later class abilities are known only by name."
        ),
    )
    banned: bans.Bans = bans.Bans()
    custom: CustomEntries = CustomEntries()

    @classmethod
    def shelves(cls) -> tuple[house_rules.Shelf, ...]:
        return bans.shelves()

    @classmethod
    def guesses(cls) -> Mapping[str, Guess]:
        return corrections.guesses()

    @classmethod
    def patterns(cls, kind: str) -> Mapping[str, Document]:
        return patterns.patterns(kind)

    def faults(self) -> Iterable[Problem]:
        return _overlaid(self).faults

    @property
    def out_of_reach(self) -> dict[str, str]:
        return ruled_out([*self.book.feats, *self.book.gear, *self.book.gadgets])

    @property
    def bonus_targets(self) -> Catalogue[Entry]:
        """What a custom entry's situational bonus can add to."""
        return vocabulary.targets()

    @property
    def methods(self) -> tuple[Method, ...]:
        return _METHODS[self.ability_scores]

    @cached_property
    def book(self) -> Book:
        return _overlaid(self).book


@lru_cache(maxsize=64)
def _overlaid(rules: HouseRules) -> Overlaid[Book]:
    return overlaid(rules.banned, rules.custom, rules.corrections, rules.wheelman_attack)


BY_THE_BOOK = HouseRules()
