"""The booklet's tables, loaded and checked once."""

from functools import cache
from pathlib import Path
from typing import Any

from rulesets.core.catalogue import Entry, catalogue_of, load_folder
from rulesets.spycraft import tables

DATA = Path(__file__).parent / "data"

Data = dict[str, Any]


@cache
def book_data() -> Data:
    return load_folder(DATA)


class Book:
    def __init__(self, data: Data) -> None:
        self.glossary = catalogue_of(Entry, data["glossary"])
        self.departments = catalogue_of(tables.Department, data["departments"])
        self.classes = catalogue_of(tables.AgentClass, data["classes"])
        self.class_abilities = catalogue_of(tables.ClassAbility, data["class_abilities"])
        self.skills = catalogue_of(tables.SkillEntry, data["skills"])
        self.feats = catalogue_of(tables.FeatEntry, data["feats"])
        standard_issue = data["weapons"] | data["protective_gear"] | data["other_gear"]
        self.gear = catalogue_of(tables.ItemEntry, standard_issue)
        self.gadgets = catalogue_of(tables.ItemEntry, data["gadgets"])
        self.threat_codes = catalogue_of(tables.ThreatCode, data["threat_codes"])
        self.languages: tuple[str, ...] = tuple(data["languages"])


@cache
def the_book() -> Book:
    return Book(book_data())
