"""The shapes of data/advice/. None of it is the booklet's: it is taste, and never a rule."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cache
from typing import TYPE_CHECKING, TypeVar

from pydantic import Field

from rulesets.core.catalogue import Entry, Table, load_folder
from rulesets.spycraft.book import DATA

if TYPE_CHECKING:
    from rulesets.spycraft.agent import Agent

E = TypeVar("E", bound=Entry)

# How much of each of a class's lists comes before the department's.
CORE = 3


class Taste(Table):
    """Entries by their ids, the best first."""

    skills: tuple[str, ...] = ()
    feats: tuple[str, ...] = ()
    # By the id of a skill or a feat.
    subjects: dict[str, str] = Field(default_factory=dict)
    # Each is a list of items, of which one will do.
    kit: tuple[tuple[str, ...], ...] = ()
    # Skills to buy even at twice the price, and those to add to only as a last resort.
    vital: tuple[str, ...] = ()
    spared: frozenset[str] = frozenset()
    # Feats to take only as a last resort.
    shunned: frozenset[str] = frozenset()


class Anyone(Table):
    first: Taste
    last: Taste


class Tastes(Table):
    classes: dict[str, Taste]
    departments: dict[str, Taste]
    anyone: Anyone


@cache
def the_tastes() -> Tastes:
    return Tastes.model_validate(load_folder(DATA / "advice"))


def taste_of(agent: Agent, own: Taste | None = None) -> Taste:
    """What suits the class and the department. An agent's `own` tastes come before the class's."""
    tastes, none = the_tastes(), Taste()
    by_class = tastes.classes.get(agent.agent_class.id if agent.agent_class else "", none)
    department = tastes.departments.get(agent.department.id if agent.department else "", none)
    own, first, last = own or none, tastes.anyone.first, tastes.anyone.last
    skills, kit = own.skills + by_class.skills, own.kit + by_class.kit
    return Taste(
        skills=skills[:CORE] + department.skills + skills[CORE:] + last.skills,
        feats=own.feats + by_class.feats + department.feats + last.feats,
        subjects=last.subjects | by_class.subjects | department.subjects | own.subjects,
        kit=first.kit + kit[:CORE] + department.kit + kit[CORE:] + last.kit,
        vital=own.vital,
        spared=own.spared,
        shunned=own.shunned,
    )


def ranked(entries: Iterable[E], liked: Iterable[str]) -> list[E]:
    """Those that are not barred: the liked ones in their order, and then the rest in theirs."""
    allowed = {entry.id: entry for entry in entries if not entry.barred}
    return [allowed[one] for one in dict.fromkeys([*liked, *allowed]) if one in allowed]
