"""Belongings as a character file has them."""

from rulesets.core.edits import Document
from rulesets.twilight2000.equipment.build import Belongings
from rulesets.twilight2000.house_rules import HouseRules


def respelled(rules: HouseRules, build: Belongings, tidied: Belongings | None) -> Document:
    """The fields to replace with the catalogue's spellings, of those changed since `tidied`."""
    return {}


def file_fields(build: Belongings) -> Document:
    return {}
