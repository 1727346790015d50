"""The settings, with what a GM may ban, add and correct."""

from collections.abc import Iterable, Mapping
from functools import cached_property, lru_cache
from typing import Self

from pydantic import model_validator

from rulesets.core.edits import Document
from rulesets.core.guesses import Guess
from rulesets.core.house_rules import Shelf
from rulesets.core.overlay import Overlaid, ruled_out
from rulesets.core.problems import Problem
from rulesets.topsecret import corrections, overlay
from rulesets.topsecret.book import Book
from rulesets.topsecret.custom import CustomEntries
from rulesets.topsecret.settings import Settings


class HouseRules(Settings):
    banned: overlay.Bans = overlay.Bans()
    custom: CustomEntries = CustomEntries()

    @classmethod
    def shelves(cls) -> tuple[Shelf, ...]:
        return overlay.shelves()

    @classmethod
    def guesses(cls) -> Mapping[str, Guess]:
        return corrections.guesses()

    @classmethod
    def patterns(cls, kind: str) -> Mapping[str, Document]:
        return overlay.patterns(kind)

    def faults(self) -> Iterable[Problem]:
        return _overlaid(self).faults

    @property
    def out_of_reach(self) -> dict[str, str]:
        return ruled_out(self.book.styles)

    @cached_property
    def book(self) -> Book:
        return _overlaid(self).book

    @model_validator(mode="after")
    def _with_some_method(self) -> Self:
        if not self.methods:
            raise ValueError("every agent needs attributes, so leave one way to get them.")
        return self


@lru_cache(maxsize=64)
def _overlaid(rules: HouseRules) -> Overlaid[Book]:
    return overlay.overlaid(rules.banned, rules.custom, rules.corrections)


DEFAULTS = HouseRules()
