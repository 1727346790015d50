"""A copy of the book with a GM's corrections, entries and bans laid over it."""

from collections.abc import Iterator, Mapping

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.overlay import Overlaid, clashes, marked, unknown_bans
from rulesets.core.problems import Problem
from rulesets.espionage.book import Book, the_book
from rulesets.espionage.overlay import bans, gear, packages
from rulesets.espionage.overlay.corrections import corrected_data
from rulesets.espionage.overlay.entries import GEAR_KINDS, CustomEntries


def overlaid(
    banned: bans.Bans, custom: CustomEntries, corrections: Mapping[str, int | str]
) -> Overlaid[Book]:
    if (banned, custom, corrections) == (bans.Bans(), CustomEntries(), {}):
        return Overlaid(the_book(), [])
    book = Book(corrected_data(corrections))
    unknown = unknown_bans(bans.shelves(), banned)
    if faults := [*_clashes(book, custom), *unknown, *gear.faults(book, custom.guns)]:
        return Overlaid(book, faults)

    items = [item.entry() for kind in GEAR_KINDS for item in getattr(custom, kind)]
    skills = [skill.entry() for skill in custom.skills]
    disadvantages = [disadvantage.entry() for disadvantage in custom.disadvantages]
    book.gear = marked([*book.gear, *items], banned.gear)
    book.skills = marked([*book.skills, *skills], banned.skills)
    book.disadvantages = marked([*book.disadvantages, *disadvantages], banned.disadvantages)

    # Packages come last, since they name the rest.
    if faults := list(packages.faults(book, custom.packages)):
        return Overlaid(book, faults)
    deals = [*book.packages, *packages.entries(book, custom.packages)]
    book.packages = bans.with_those_out_of_reach(book, marked(deals, banned.packages))
    return Overlaid(book, [])


def _clashes(book: Book, custom: CustomEntries) -> Iterator[Problem]:
    # A Weapon Level names a weapon, a group, an art or a maneuver in the same way.
    attacks = book.familiarity_groups, book.level_groups, book.martial_arts, book.maneuvers
    namespaces: dict[tuple[str, ...], tuple[Catalogue[Entry], ...]] = {
        ("skills",): (book.skills,),
        ("disadvantages",): (book.disadvantages,),
        ("packages",): (book.packages,),
        GEAR_KINDS: (book.gear, *attacks),
    }
    return clashes(custom, namespaces)
