"""What the editor shows a newcomer, beyond the character's own numbers."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rulesets.core.dice import Throw, spelled
from rulesets.core.dice_log import DiceLog
from rulesets.twilight2000 import attributes, entry, war
from rulesets.twilight2000.book import Book
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.origin import BACKGROUND_SKILLS
from rulesets.twilight2000.prospects import Prospect, outlook, prospect
from rulesets.twilight2000.record import Entry, entry_for
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES, LANGUAGE, Skill
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term_form import Groups, Menu, TermForm, language_menu, named, plain


class DiceLine(NamedTuple):
    path: str
    label: str
    odds: str
    faces: tuple[int, ...]
    result: str
    by_server: bool
    # As it stands in the build, for typing over.
    given: str
    dice: str


class Ahead(NamedTuple):
    """The term that has yet to begin."""

    number: int
    duty: war.Duty | None
    outlook: list[tuple[str, str]]
    # Staying on, or the only career that there is.
    obvious: Prospect | None
    has_choice: bool


def dice_lines(throws: list[Throw], log: DiceLog | None) -> tuple[DiceLine, ...]:
    return tuple(
        DiceLine(
            throw.path,
            throw.label,
            throw.odds,
            throw.faces,
            throw.result,
            bool(log and throw.faces and log.vouches_for(throw)),
            spelled(throw.given),
            f"D{throw.sides}",
        )
        for throw in throws
    )


# A chapter outlives the edits that leave it alone, and so can its entry.
_entry_for = lru_cache(maxsize=512)(entry_for)


@lru_cache(maxsize=64)
def _nationalities(book: Book) -> Groups:
    by_army: dict[str, list[tuple[str, str]]] = {}
    for one in book.nationalities:
        if not one.barred:
            by_army.setdefault(one.army, []).append((one.name, one.name))
    lone = sorted(pairs[0] for pairs in by_army.values() if len(pairs) == 1)
    shared = ((book.armies[army].name, tuple(p)) for army, p in by_army.items() if len(p) > 1)
    return ("", tuple(lone)), *shared


class Guide:
    background_skills = BACKGROUND_SKILLS
    attribute_names = attributes.NAMES
    form = TermForm

    def __init__(self, soldier: Soldier) -> None:
        self.soldier, self.book = soldier, soldier.book

    def dice(self, throws: list[Throw], occasion: str = "") -> tuple[DiceLine, ...]:
        wanted = [throw for throw in throws if occasion in ("", throw.occasion.id)]
        return dice_lines(wanted, self.soldier.log)

    @property
    def scores(self) -> tuple[tuple[str, int], ...]:
        return tuple([(name, self.soldier.score(name)) for name in ATTRIBUTES])

    # Youth

    @property
    def origin_menus(self) -> Iterator[Menu]:
        build, past = self.soldier.build, self.soldier.origin.past
        yield Menu("nationality", "Nationality", _nationalities(self.book), build.nationality)
        if len(languages := past.nationality.native) > 1:
            chosen = self.book.by_name[past.native[0]].subject
            yield Menu("native_language", "Native language", named(*languages), chosen)
        genders = plain(("male", "Male"), ("female", "Female"))
        yield Menu("gender", "Gender", genders, build.gender)

    @property
    def native_languages(self) -> list[str]:
        return [self.book.by_name[name].subject for name in self.soldier.past.native]

    @property
    def background(self) -> list[Skill]:
        return [self.book.by_name[name] for name in self.book.background if name != LANGUAGE]

    @property
    def background_language(self) -> Menu:
        languages = self.book.by_name[LANGUAGE].choices
        chosen = next((name for name in self.soldier.build.background if name in languages), "")
        past = self.soldier.origin.past
        return language_menu(past, "background.language", "A foreign language", chosen, "None")

    # The life path

    @property
    def present(self) -> Chapter | None:
        """The term whose controls are on the page."""
        chapters = self.soldier.chapters
        return chapters[-1] if chapters and chapters[-1].counts else None

    @property
    def earlier(self) -> list[tuple[Chapter, Entry]]:
        present = self.present
        return [(c, _entry_for(c)) for c in self.soldier.chapters if c is not present]

    @property
    def ahead(self) -> Ahead | None:
        past, present = self.soldier.past, self.present
        if past.over or (present and not present.rolled):
            return None
        duty = war.duty_of(past) if past.at_war else None
        ordered = war.war_post(past) if past.at_war else None
        if past.caught and not past.at_war:
            ordered = next(Post(career) for career in self.book.careers if career.prison)
        post = ordered or (present.post if present else None)
        obvious = prospect(past, post) if post and not entry.obstacles(past, post) else None
        return Ahead(past.terms + 1, duty, outlook(past), obvious, ordered is None)
