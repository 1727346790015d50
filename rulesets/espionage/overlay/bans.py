"""Banned entries. They stay in the catalogue, marked, so that a build with one still adds up."""

from collections.abc import Callable, Iterable, Iterator
from functools import cache
from typing import Any, TypeVar

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.character import Choices
from rulesets.core.house_rules import Names, Shelf
from rulesets.core.problems import Problem, quoted
from rulesets.core.wording import did_you_mean, listed
from rulesets.espionage.book import Book, the_book
from rulesets.espionage.tables import PackageEntry

E = TypeVar("E", bound=Entry)

BANNED = "Banned by the house rules"


class Bans(Choices):
    packages: Names = ()
    skills: Names = ()
    disadvantages: Names = ()
    gear: Names = ()


@cache
def shelves() -> tuple[Shelf, ...]:
    def shelf(name: str, entries: Iterable[Entry], heading: Callable[[Any], str]) -> Shelf:
        groups: dict[str, list[Entry]] = {}
        for entry in entries:
            groups.setdefault(heading(entry), []).append(entry)
        return Shelf(name, name.capitalize(), groups)

    book = the_book()
    skills = (skill for skill in book.skills if skill.kind != "familiarity")
    return (
        shelf("packages", book.packages, lambda _: ""),
        shelf("skills", skills, lambda skill: f"{skill.group} skills"),
        shelf("disadvantages", book.disadvantages, lambda _: ""),
        shelf("gear", book.gear, lambda item: item.group),
    )


def faults(banned: Bans) -> Iterator[Problem]:
    for shelf in shelves():
        catalogue = Catalogue(entry for group in shelf.groups.values() for entry in group)
        for index, name in enumerate(getattr(banned, shelf.id)):
            if not catalogue.find(name):
                cause = f"{quoted(name)} is not among the book's {shelf.id}."
                place = "banned", shelf.id, index
                yield Problem(place, cause + did_you_mean(catalogue.suggest(name)))


def marked(entries: list[E], names: Iterable[str]) -> Catalogue[E]:
    ids = {entry.id for entry in map(Catalogue(entries).find, names) if entry}
    return Catalogue(_barred(entry, BANNED) if entry.id in ids else entry for entry in entries)


def with_those_out_of_reach(
    book: Book, packages: Catalogue[PackageEntry]
) -> Catalogue[PackageEntry]:
    """A package that nobody could complete is barred too, and so are its divisions."""

    def reason(package: PackageEntry) -> str:
        if package.barred:
            return package.barred
        if package.needs and reason(packages[package.needs]):
            return f"It needs {packages[package.needs].name}, which the house rules bar"
        required = (book.skills[requirement.skill] for requirement in package.requires.values())
        if names := dict.fromkeys(skill.name for skill in required if skill.barred):
            return f"It needs {listed(names)}, which the house rules ban"
        if sum(not book.skills[skill].barred for skill in package.pick_list) < len(package.picks):
            return "The house rules ban too many of its picks"
        return ""

    return Catalogue(_barred(package, reason(package)) for package in packages)


def _barred(entry: E, reason: str) -> E:
    return entry.model_copy(update={"barred": reason})
