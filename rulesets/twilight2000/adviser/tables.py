"""The shapes of data/adviser/. None of it is the book's: it is taste, and never a rule."""

from functools import cache

from rulesets.core.adviser.brief import Role
from rulesets.core.catalogue import Table, load_folder
from rulesets.twilight2000.book import DATA
from rulesets.twilight2000.tables import Attribute


class Job(Table):
    # The most important first, in both.
    attributes: tuple[Attribute, ...]
    skills: tuple[str, ...]
    # By their ids.
    kits: tuple[str, ...]
    extras: tuple[str, ...]
    nicknames: tuple[str, ...]


class Ambition(Table):
    # Its weight in each of those that it can fill.
    roles: dict[Role, int]
    # The most important first, in both.
    attributes: tuple[Attribute, ...]
    skills: tuple[str, ...]
    # Each is a list of steps, of which the last is for life. With none, a life takes any turn.
    roads: tuple[tuple[str, ...], ...] = ((),)
    # The military careers to ask for when called up.
    war: tuple[str, ...] = ()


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
    # By skill, the ids of gear.
    belongings: dict[str, tuple[str, ...]]


class Tables(Table):
    jobs: dict[Role, Job]
    ambitions: dict[str, Ambition]
    homes: dict[str, tuple[str, ...]]
    nations: Nations
    portraits: Portraits


@cache
def the_tables() -> Tables:
    return Tables.model_validate(load_folder(DATA / "adviser"))
