"""What any game does to lay a GM's bans and entries over its catalogues."""

from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Any, Generic, NamedTuple, TypeVar

from rulesets.core.catalogue import Catalogue, Entry, spelling
from rulesets.core.character import Choices
from rulesets.core.custom import Custom
from rulesets.core.house_rules import Shelf
from rulesets.core.problems import Location, Problem, quoted
from rulesets.core.wording import did_you_mean

B = TypeVar("B")
E = TypeVar("E", bound=Entry)

BANNED = "Banned by the house rules"


class Overlaid(NamedTuple, Generic[B]):
    # Of no use if there are faults.
    book: B
    faults: list[Problem]


def shelf(
    name: str, entries: Iterable[Entry], heading: Callable[[Any], str], title: str = ""
) -> Shelf:
    groups: dict[str, list[Entry]] = {}
    for entry in entries:
        groups.setdefault(heading(entry), []).append(entry)
    return Shelf(name, title or name.capitalize(), groups)


def unknown_bans(shelves: Iterable[Shelf], banned: Choices) -> Iterator[Problem]:
    for one in shelves:
        catalogue = Catalogue(entry for group in one.groups.values() for entry in group)
        for index, name in enumerate(getattr(banned, one.id)):
            if not catalogue.find(name):
                cause = f"{quoted(name)} is not among the book's {one.id}."
                place = "banned", one.id, index
                yield Problem(place, cause + did_you_mean(catalogue.suggest(name)))


def marked(entries: list[E], names: Iterable[str]) -> Catalogue[E]:
    """Banned entries stay in the catalogue, so that a build with one still adds up."""
    ids = {entry.id for entry in map(Catalogue(entries).find, names) if entry}
    return Catalogue(barred(entry, BANNED) if entry.id in ids else entry for entry in entries)


def barred(entry: E, reason: str) -> E:
    return entry.model_copy(update={"barred": reason})


def ruled_out(entries: Iterable[Entry]) -> dict[str, str]:
    """Those that are barred though nobody banned them, each with the reason."""
    return {entry.name: entry.barred for entry in entries if entry.barred not in ("", BANNED)}


def clashes(
    custom: Choices, namespaces: Mapping[tuple[str, ...], Iterable[Catalogue[Entry]]]
) -> Iterator[Problem]:
    """Each namespace is some kinds of custom entry, and the catalogues whose names they share."""
    for kinds, catalogues in namespaces.items():
        owners: dict[str, Custom] = {}
        for kind in kinds:
            for index, entry in enumerate(getattr(custom, kind)):
                for n, name in enumerate((entry.name, *entry.aliases)):
                    place = ("custom", kind, index, "aliases" if n else "name")
                    printed = next(filter(None, (c.find(name) for c in catalogues)), None)
                    owner = owners.setdefault(spelling(name), entry)
                    if printed:
                        yield Problem(place, f"“{name}” already names the book's {printed.name}.")
                    elif owner is not entry:
                        yield Problem(place, f"“{name}” already names your {owner.name}.")


def no_such(noun: str, name: str, catalogue: Catalogue[Entry]) -> str:
    return f"there is no {noun} called {quoted(name)}.{did_you_mean(catalogue.suggest(name))}"


def missing(place: Location, name: str, noun: str, catalogue: Catalogue[Entry]) -> Problem:
    return Problem(place, no_such(noun, name, catalogue))
