"""A copy of the tables with a GM's corrections, entries and bans laid over it."""

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import pairwise

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.character import Choices
from rulesets.core.edits import Document
from rulesets.core.house_rules import Names, Shelf
from rulesets.core.overlay import Overlaid, barred, clashes, marked, missing, shelf, unknown_bans
from rulesets.core.problems import Problem
from rulesets.topsecret.book import Book, the_book
from rulesets.topsecret.corrections import corrected_data
from rulesets.topsecret.custom import CustomEntries


class Bans(Choices):
    skills: Names = ()
    styles: Names = ()


@cache
def shelves() -> tuple[Shelf, ...]:
    book = the_book()
    return (
        shelf("skills", book.skills, lambda skill: skill.tradecraft.upper(), "Specialized skills"),
        shelf("styles", book.styles, lambda style: style.distance.capitalize(), "Fighting styles"),
    )


def patterns(kind: str) -> Mapping[str, Document]:
    skills = (one for one in the_book().skills if kind == "skills" and not one.has_style)
    return {one.name: one.model_dump(include={"about", "tradecraft", "usual"}) for one in skills}


def overlaid(
    banned: Bans, custom: CustomEntries, corrections: Mapping[str, int | str]
) -> Overlaid[Book]:
    if (banned, custom, corrections) == (Bans(), CustomEntries(), {}):
        return Overlaid(the_book(), [])
    book = Book(corrected_data(corrections))
    names: dict[tuple[str, ...], tuple[Catalogue[Entry], ...]] = {
        (kind,): (getattr(book, kind),) for kind in CustomEntries.model_fields
    }
    faults = [*clashes(custom, names), *unknown_bans(shelves(), banned)]
    if faults := [*faults, *_bands_out_of_order(book, corrections)]:
        return Overlaid(book, faults)

    book.skills = marked([*book.skills, *(one.entry() for one in custom.skills)], banned.skills)
    book.styles = marked([*book.styles, *(one.entry() for one in custom.styles)], banned.styles)
    book.assets = Catalogue(one.entry() for one in custom.assets)
    if book.skills["hand_to_hand"].barred:
        reason = "The house rules ban Hand-to-Hand"
        book.styles = Catalogue(barred(one, one.barred or reason) for one in book.styles)
    return Overlaid(book, list(_unknown_skills(book, custom)))


def _bands_out_of_order(book: Book, corrections: Mapping[str, int | str]) -> Iterator[Problem]:
    for lower, higher in pairwise(book.ladder.values()):
        if lower.rolled_up_to > higher.rolled_up_to:
            keys = (f"{rung.id}.rolled_up_to" for rung in (lower, higher))
            cause = (
                f"the band for {lower.name} ends at {lower.rolled_up_to}, "
                f"past the end of the one for {higher.name} at {higher.rolled_up_to}."
            )
            yield Problem(("corrections", next(key for key in keys if key in corrections)), cause)


def _unknown_skills(book: Book, custom: CustomEntries) -> Iterator[Problem]:
    for index, asset in enumerate(custom.assets):
        if asset.skill and not book.skills.find(asset.skill):
            yield missing(("custom", "assets", index, "skill"), asset.skill, "skill", book.skills)
