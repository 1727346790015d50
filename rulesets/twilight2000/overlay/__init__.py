"""Copies of the book and the price list, with a GM's corrections, entries and bans laid over them.

Whichever of the two the rules leave alone is the one that everybody shares.
"""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.guesses import Guess, corrected
from rulesets.core.overlay import clashes, marked, ruled_out, unknown_bans
from rulesets.core.problems import Problem
from rulesets.twilight2000.book import Book, book_data, the_book
from rulesets.twilight2000.equipment.stores import Stores, stores_data, the_stores
from rulesets.twilight2000.overlay import (
    dead_ends,
    enrolling,
    life_guesses,
    price_list,
    stock_guesses,
    stocking,
)
from rulesets.twilight2000.overlay.bans import Bans, shelves
from rulesets.twilight2000.overlay.entries import CAREER_KINDS, ITEM_KINDS, CustomEntries

Corrections = Mapping[str, int | str]


class Overlaid(NamedTuple):
    # Of no use if there are faults.
    book: Book
    stores: Stores
    out_of_reach: dict[str, str]
    faults: list[Problem]


@cache
def guesses() -> dict[str, Guess]:
    found = *life_guesses.found(book_data()), *stock_guesses.found(stores_data())
    return {guess.key: guess for guess, _ in found}


def overlaid(banned: Bans, custom: CustomEntries, corrections: Corrections) -> Overlaid:
    if faults := _faults(banned, custom):
        return Overlaid(the_book(), the_stores(), {}, faults)
    book, out_of_reach = _book(banned, custom, corrections)
    try:
        stores = _stores(banned, custom, corrections)
    except price_list.NameTaken as taken:
        cause = f"a weapon needs a magazine called “{taken}”, and that already names another item."
        return Overlaid(book, the_stores(), {}, [Problem(("custom",), cause)])
    return Overlaid(book, stores, out_of_reach | ruled_out(stores.stock), [*dead_ends.faults(book)])


def _faults(banned: Bans, custom: CustomEntries) -> list[Problem]:
    namespaces: dict[tuple[str, ...], list[Catalogue[Entry]]] = {
        CAREER_KINDS: [the_book().careers],
        ITEM_KINDS: [the_stores().stock],
    }
    if faults := [*unknown_bans(shelves(), banned), *clashes(custom, namespaces)]:
        return faults
    found = [(place, enrolling.faults(one)) for place, one in custom.placed(CAREER_KINDS)]
    found += [(place, stocking.faults(one, custom)) for place, one in custom.placed(ITEM_KINDS)]
    return [Problem(place + within, cause) for place, own in found for within, cause in own]


def _book(
    banned: Bans, custom: CustomEntries, corrections: Corrections
) -> tuple[Book, dict[str, str]]:
    own = [enrolling.career(one) for _, one in custom.placed(CAREER_KINDS)]
    bans = banned.nationalities or banned.services or banned.careers
    if not (own or bans or any(g.key in corrections for g, _ in life_guesses.found(book_data()))):
        return the_book(), {}
    book = Book(corrected(book_data(), life_guesses.found, corrections))
    services = [enrolling.with_careers(one, custom.military_careers) for one in book.services]
    book.services = marked(services, banned.services)
    book.careers = Catalogue([*marked([*book.careers], banned.careers), *own])
    book.nationalities = marked([*book.nationalities], banned.nationalities)
    return book, dead_ends.close_off(book) if bans else {}


def _stores(banned: Bans, custom: CustomEntries, corrections: Corrections) -> Stores:
    figures = any(guess.key in corrections for guess, _ in stock_guesses.found(stores_data()))
    if not (figures or banned.equipment or any(custom.placed(ITEM_KINDS))):
        return the_stores()
    data = corrected(stores_data(), stock_guesses.found, corrections)
    stocking.stock(data, custom)
    price_list.ban(data, banned.equipment)
    return Stores(data)
