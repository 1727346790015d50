"""A copy of the tables with a GM's corrections, entries and bans laid over it."""

from collections.abc import Iterator, Mapping

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.overlay import Overlaid, clashes, marked, missing, unknown_bans
from rulesets.core.problems import Problem
from rulesets.core.subjects import split_subject
from rulesets.unisystem.book import Book, the_book
from rulesets.unisystem.overlay import bans
from rulesets.unisystem.overlay.corrections import corrected_data
from rulesets.unisystem.overlay.entries import CustomEntries

# Each catalogue, with the kinds of custom entry that join it.
_JOINED_BY = {
    "types": ("types",),
    "qualities": ("qualities",),
    "drawbacks": ("drawbacks",),
    "pulling_strings": ("pulling_strings",),
    "skills": ("skills",),
    "moves": (),
    "powers": ("powers",),
    "gear": ("weapons", "armor", "gear"),
}


def overlaid(
    banned: bans.Bans, custom: CustomEntries, corrections: Mapping[str, int | str]
) -> Overlaid[Book]:
    if (banned, custom, corrections) == (bans.Bans(), CustomEntries(), {}):
        return Overlaid(the_book(), [])
    book = Book(corrected_data(corrections))
    namespaces: dict[tuple[str, ...], list[Catalogue[Entry]]] = {
        kinds: [getattr(book, name)] for name, kinds in _JOINED_BY.items()
    }
    if faults := [*clashes(custom, namespaces), *unknown_bans(bans.shelves(), banned)]:
        return Overlaid(book, faults)
    for name, kinds in _JOINED_BY.items():
        added = [one.entry() for kind in kinds for one in getattr(custom, kind)]
        names = banned.weapons + banned.armor if name == "gear" else getattr(banned, name, ())
        setattr(book, name, marked([*getattr(book, name), *added], names))
    return Overlaid(book, list(_faults(book, custom)))


def _faults(book: Book, custom: CustomEntries) -> Iterator[Problem]:
    if all(entry.barred for entry in book.types):
        yield Problem(("banned", "types"), "every character needs a type, so leave at least one.")
    for index, weapon in enumerate(custom.weapons):
        name = split_subject(weapon.skill)[0]
        if not (book.skills.find(weapon.skill) or book.skills.find(name)):
            yield missing(("custom", "weapons", index, "skill"), name, "skill", book.skills)
