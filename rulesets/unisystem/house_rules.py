"""The rulings on which tables differ, and what a GM may ban, add and correct."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import ClassVar, Literal

from pydantic import Field

from rulesets.core import house_rules
from rulesets.core.edits import Document
from rulesets.core.guesses import Guess
from rulesets.core.overlay import Overlaid
from rulesets.core.problems import Problem
from rulesets.unisystem.book import Book
from rulesets.unisystem.overlay import bans, corrections, overlaid, patterns
from rulesets.unisystem.overlay.entries import CustomEntries
from rulesets.unisystem.tables import MAX_LEVEL


class HouseRules(house_rules.HouseRules):
    headings: ClassVar[Mapping[str, str]] = {
        "points_move": "Points",
        "highest_skill": "Skills and powers",
        "least_multiplier": "Gear",
    }

    points_move: bool = Field(
        default=False,
        title="Points can move between pools",
        description="What one pool has to spare floats to the others, as Drawback points do.",
    )
    extra_drawbacks: Literal["error", "give nothing"] = Field(
        default="error",
        title="Drawbacks beyond the limit",
        description="They can break the rules, or be allowed for no points.",
    )
    unspent_points: Literal["warning", "error", "experience"] = Field(
        default="warning",
        title="Unspent points",
        description="They can be a warning, hold up approval, or become starting experience.",
    )
    attribute_raises: int = Field(
        default=1,
        ge=0,
        le=5,
        title="Levels that experience can add to an attribute",
        description="In all, over a character's whole career.",
    )
    highest_skill: int | None = Field(
        default=None,
        ge=1,
        le=MAX_LEVEL,
        title="Highest skill level",
        description="For a new character. The native language's free levels are exempt.",
    )
    unskilled_penalty: int = Field(
        default=2,
        ge=0,
        le=10,
        title="Penalty for a Task without the skill",
        description="On the play sheet. It is unconfirmed, and attacks are exempt.",
    )
    gun_fu: bool = Field(
        default=True,
        title="Gun Fu",
        description="Draw Pistol, Pistol Whip and Shoot are among the combat moves.",
    )
    powers_for_all: bool = Field(
        default=False,
        title="Any type can have powers",
        description="A type with no power points pays for them with Drawback points.",
    )
    own_entries: bool = Field(
        default=True,
        title="Players can write in what the lists lack",
        description="Skills, Qualities, Drawbacks, Pulling Strings and powers. You are shown each.",
    )
    least_multiplier: int = Field(
        default=1,
        ge=0,
        le=1,
        title="Lowest damage multiplier",
        description="At 0, a small knife does nothing in the hands of someone with Strength 1.",
    )
    gear_beyond_means: Literal["warning", "error", "allowed"] = Field(
        default="warning",
        title="Gear that costs more than a character's property",
        description="Resources sets the property. An agency may issue more than its people own.",
    )
    tools_capped: bool = Field(
        default=False,
        title="Tools add at most twice the skill",
        description="This limit is a fan wiki's own rule.",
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

    @cached_property
    def book(self) -> Book:
        return _overlaid(self).book


@lru_cache(maxsize=64)
def _overlaid(rules: HouseRules) -> Overlaid[Book]:
    return overlaid(rules.banned, rules.custom, rules.corrections)


BY_THE_BOOK = HouseRules()
