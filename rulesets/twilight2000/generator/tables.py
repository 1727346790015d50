"""The shapes of data/generator/. None of it is the book's: it is taste, and never a rule."""

from functools import cache
from typing import Literal

from rulesets.core.catalogue import Table, load_folder
from rulesets.twilight2000.book import DATA
from rulesets.twilight2000.tables import Attribute

Gender = Literal["male", "female"]


class Role(Table):
    weight: int
    # The most important first, in both.
    attributes: tuple[Attribute, ...]
    skills: tuple[str, ...]
    # Each is a list of steps, of which the last is for life. With none, a life takes any turn.
    roads: tuple[tuple[str, ...], ...] = ((),)
    # The military careers to ask for when called up.
    war: tuple[str, ...] = ()


class People(Table):
    male: tuple[str, ...] = ()
    female: tuple[str, ...] = ()
    # With the woman's form after a slash, where it differs.
    family: tuple[str, ...]
    homes: tuple[str, ...] = ()


class Nations(Table):
    # By army. One that is not listed has 1.
    armies: dict[str, int]
    # Within an army, likewise.
    nationalities: dict[str, int]
    # The foreign languages that people study.
    studied: dict[str, int]
    # Where foreign contacts come from.
    contacts: dict[str, int]


class Portraits(Table):
    # By career id, or by its kind for one that house rules add.
    callings: dict[str, str]
    # By the id of the kind of war term.
    call_ups: dict[str, str]
    # By the attribute that stands out.
    looks: dict[Attribute, tuple[str, ...]]
    habits: tuple[str, ...]


class Tables(Table):
    roles: dict[str, Role]
    names: dict[str, People]
    nations: Nations
    portraits: Portraits


@cache
def the_tables() -> Tables:
    return Tables.model_validate(load_folder(DATA / "generator"))
