"""The lists that a GM's entries choose from, where the book has no catalogue of its own."""

from collections.abc import Iterable, Iterator
from functools import cache
from typing import NamedTuple

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.custom import id_for
from rulesets.core.overlay import missing
from rulesets.core.problems import Problem
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.equipment.stores import the_stores

SPECIALIST = "Specialist"


class Vocabulary(NamedTuple):
    contact_kinds: Catalogue[Entry]
    # The armies, which answer to their people's names too.
    nations: Catalogue[Entry]
    weapon_skills: tuple[str, ...]


@cache
def vocabulary() -> Vocabulary:
    book = the_book()
    kinds = [kind for kind in book.contact_kinds if kind != SPECIALIST]
    kinds += [f"{SPECIALIST} ({skill.name})" for skill in book.skill_list]
    names = {army.id: list(army.aliases) for army in book.armies}
    for nationality in book.nationalities:
        names[nationality.army] += [nationality.name, *nationality.aliases]
    return Vocabulary(
        Catalogue(Entry(id=id_for(kind), name=kind) for kind in kinds),
        Catalogue(Entry(id=a.id, name=a.name, aliases=tuple(names[a.id])) for a in book.armies),
        tuple(sorted({weapon.skill for weapon in the_stores().ranged} | {"Thrown Weapon"})),
    )


def ids_of(catalogue: Catalogue[Entry], names: Iterable[str]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(entry.id for entry in map(catalogue.find, names) if entry))


def unknown(
    field: str, names: Iterable[str], noun: str, catalogue: Catalogue[Entry]
) -> Iterator[Problem]:
    yield from (missing((field,), n, noun, catalogue) for n in names if not catalogue.find(n))
