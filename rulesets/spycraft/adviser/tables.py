"""The shapes of data/adviser/. None of it is the booklet's: it is taste, and never a rule."""

from functools import cache

from rulesets.core.adviser.brief import Role
from rulesets.core.catalogue import Table, load_folder
from rulesets.spycraft.book import DATA
from rulesets.spycraft.tables import Ability
from rulesets.spycraft.tastes import Taste


class Archetype(Taste):
    """One way of filling a role."""

    # The id of the class that suits it best.
    agent_class: str
    # The most important first.
    abilities: tuple[Ability, ...]
    pasts: tuple[str, ...]
    covers: tuple[str, ...]


class Origins(Table):
    # By the department's id, and then the class's.
    pairs: dict[str, dict[str, int]]
    spreads: tuple[tuple[int, ...], ...]


class Portraits(Table):
    code_names: tuple[str, ...]
    postings: tuple[str, ...]
    looks: dict[Ability, tuple[str, ...]]
    habits: dict[str, str]
    recruitments: dict[str, tuple[str, ...]]


class Tables(Table):
    origins: Origins
    archetypes: dict[Role, tuple[Archetype, ...]]
    portraits: Portraits


@cache
def the_tables() -> Tables:
    return Tables.model_validate(load_folder(DATA / "adviser"))
