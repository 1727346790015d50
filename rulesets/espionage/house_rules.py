"""The rulings on which tables differ, and what a GM may ban, add and correct.

The defaults are our reading of the book.
"""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Literal, Self

from pydantic import Field

from rulesets.core import house_rules
from rulesets.core.guesses import Guess
from rulesets.core.overlay import Overlaid, ruled_out
from rulesets.core.problems import Problem
from rulesets.espionage.book import Book
from rulesets.espionage.overlay import bans, corrections, overlaid
from rulesets.espionage.overlay.entries import CustomEntries


class HouseRules(house_rules.HouseRules):
    base_points: int = Field(
        default=50,
        ge=0,
        le=500,
        title="Base points",
        description="What every agent has to spend before disadvantages.",
    )
    disadvantage_ceiling: int | None = Field(
        default=None,
        ge=0,
        le=500,
        title="Ceiling on disadvantages",
        description="The most that disadvantages and packages may earn together.",
    )
    half_points: Literal["in favor", "kept", "against"] = Field(
        default="in favor",
        title="Half points",
        description="An odd point of COM or END costs a half: round it for or against the "
        "agent, or keep it.",
    )
    minimums_add_up: bool = Field(
        default=False,
        title="Credits for minimums add up",
        description="Each division pays for its minimums, and not only the strictest.",
    )
    division_required: bool = Field(
        default=True,
        title="A division is required",
        description="An agent with an agency's basic package must join one of its divisions.",
    )
    transfers_earn_credits: bool = Field(
        default=True,
        title="A transfer earns its credits",
        description="A package joined in play pays its bonus, minimums and closer watch.",
    )
    scholar_covers_culture: bool = Field(
        default=False,
        title="Scholar covers Culture Knowledge",
        description="It gets the same discount as Area, City and plain Knowledge.",
    )
    all_combat_levels: bool = Field(
        default=True,
        title="Levels with all combat",
        description="The 10-point level, which only the book's sample characters have, is on sale.",
    )
    gun_strength_minimum: bool = Field(
        default=True,
        title="Guns have a STR minimum",
        description="An agent too weak for a gun shoots it at -1 OCV.",
    )
    banned: bans.Bans = bans.Bans()
    custom: CustomEntries = CustomEntries()

    @classmethod
    def shelves(cls) -> tuple[house_rules.Shelf, ...]:
        return bans.shelves()

    @classmethod
    def guesses(cls) -> Mapping[str, Guess]:
        return corrections.guesses()

    def faults(self) -> Iterable[Problem]:
        return _overlaid(self).faults

    @property
    def out_of_reach(self) -> dict[str, str]:
        return ruled_out(self.book.packages)

    @cached_property
    def paying_for_transfers(self) -> Self:
        return self.model_copy(update={"transfers_earn_credits": True})

    @cached_property
    def book(self) -> Book:
        return _overlaid(self).book


@lru_cache(maxsize=64)
def _overlaid(rules: HouseRules) -> Overlaid[Book]:
    return overlaid(rules.banned, rules.custom, rules.corrections)


BY_THE_BOOK = HouseRules()
