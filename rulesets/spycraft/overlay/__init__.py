"""A copy of the booklet with a GC's corrections, entries and bans laid over it."""

from collections.abc import Iterator, Mapping

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.overlay import Overlaid, clashes, marked, unknown_bans
from rulesets.core.problems import Problem
from rulesets.spycraft.book import Book, the_book
from rulesets.spycraft.overlay import bans, links
from rulesets.spycraft.overlay.corrections import corrected_data
from rulesets.spycraft.overlay.entries import GADGET_KINDS, GEAR_KINDS, CustomEntries


def overlaid(
    banned: bans.Bans,
    custom: CustomEntries,
    corrections: Mapping[str, int | str],
    wheelman_attack: bool,
) -> Overlaid[Book]:
    if (banned, custom, corrections) == (bans.Bans(), CustomEntries(), {}):
        return Overlaid(the_book(), [])
    book = Book(corrected_data(corrections))
    if faults := [*_clashes(book, custom), *unknown_bans(bans.shelves(), banned)]:
        return Overlaid(book, faults)

    feats = [feat.entry() for feat in custom.feats]
    book.departments = marked([*book.departments], banned.departments)
    book.classes = marked([*book.classes], banned.classes)
    book.feats = marked([*book.feats, *feats], banned.feats)
    book.gear = marked([*book.gear, *custom.items(GEAR_KINDS)], banned.gear)
    gadgets = [*book.gadgets, *custom.items(GADGET_KINDS)]
    book.gadgets = marked(gadgets, banned.gadgets + banned.vehicles)

    if faults := [*bans.faults(book), *links.faults(book, custom)]:
        return Overlaid(book, faults)
    links.link(book, custom)
    bans.follow_through(book, wheelman_attack)
    return Overlaid(book, [])


def _clashes(book: Book, custom: CustomEntries) -> Iterator[Problem]:
    # An item on the wrong list is known by its name, and so both lists share their names.
    namespaces: dict[tuple[str, ...], tuple[Catalogue[Entry], ...]] = {
        ("feats",): (book.feats,),
        GEAR_KINDS + GADGET_KINDS: (book.gear, book.gadgets),
    }
    return clashes(custom, namespaces)
