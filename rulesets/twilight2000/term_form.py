"""One term's controls, as plain data for the page and for the dialog that changes a term."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from rulesets.core.numbers import signed
from rulesets.twilight2000.book import Book
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.record import gains
from rulesets.twilight2000.tables import LANGUAGE, Attribute
from rulesets.twilight2000.term import reserves
from rulesets.twilight2000.term.chapter import Chapter, Slot
from rulesets.twilight2000.term.training import MOST_RAISED

# Each a heading, which may be empty, over pairs of value and text.
Groups = tuple[tuple[str, tuple[tuple[str, str], ...]], ...]

# What is chosen with a control of its own needs no line among the term's gains.
_CHOSEN = ("Picks", "Secondary activity", "Promotion", "Reserve duty", "Reserve promotion")
_AFTER_DICE = ("promotion", "reserve_promotion")


class Menu(NamedTuple):
    path: str
    label: str
    groups: Groups
    chosen: str
    # The glossary's word for it.
    term: str = ""


class PickLine(NamedTuple):
    path: str
    name: str
    about: str
    picks: int
    # Where the skill stands as the term ends.
    level: int | None
    note: str


def plain(*pairs: tuple[str, str]) -> Groups:
    return (("", pairs),)


def named(*names: str) -> Groups:
    return plain(*((name, name) for name in names))


@lru_cache(maxsize=512)
def skill_groups(
    book: Book,
    options: tuple[str, ...],
    native: tuple[str, ...],
    doubled: frozenset[str],
    pastimes: tuple[Attribute, ...] = (),
    prompt: str = "Choose…",
) -> Groups:
    """Cascades opened out, and languages last, with those that come easily first."""
    skills = [book.by_name[name] for name in options]
    lines = [name for s in skills if s.name != LANGUAGE for name in s.choices or (s.name,)]
    languages = book.by_name[LANGUAGE].choices if LANGUAGE in options else ()
    foreign = [(name, book.by_name[name].subject) for name in languages if name not in native]
    groups = {
        "": [("", prompt)] * bool(prompt),
        "Attributes": [
            (a.upper(), f"{a.upper()} +1: {book.pastimes[a].lower()}") for a in pastimes
        ],
        "Skills": [(name, name) for name in lines],
        "Languages that count double": [pair for pair in foreign if pair[0] in doubled],
        "Languages": [pair for pair in foreign if pair[0] not in doubled],
    }
    return tuple((heading, tuple(pairs)) for heading, pairs in groups.items() if pairs)


def language_menu(past: Past, path: str, label: str, chosen: str, prompt: str) -> Menu:
    groups = skill_groups(past.book, (LANGUAGE,), past.native, past.doubled, (), prompt)
    return Menu(path, label, groups, chosen, "doubling")


class TermForm:
    def __init__(self, chapter: Chapter) -> None:
        self.chapter, self.place, self.past = chapter, chapter.place, chapter.past
        self.pool = chapter.pool
        self.gains = tuple(
            (source, text)
            for source, text in gains(chapter)
            if source not in _CHOSEN and source not in self.past.book.pastimes.values()
        )

        # What shapes the package and the picks; what else is chosen before the dice; and after.
        self.joining = list(self._joining())
        self.spare_time = list(self._spare_time())
        self.rewards = list(self._rewards())

    @property
    def heading(self) -> tuple[str, int, str, str, str, str, str]:
        chapter = self.chapter
        career, duty = chapter.post.career if chapter.post else None, chapter.duty
        about = duty.about if duty else career.about if career else ""
        unit, kind = career.local_name if career else "", duty.title if duty else ""
        return chapter.row.row, chapter.number, chapter.ages, chapter.name, unit, kind, about

    def _joining(self) -> Iterator[Menu]:
        chapter, past = self.chapter, self.past
        school = chapter.post.career if chapter.post else None
        if school and school.officer_training:
            services = [past.forces[id_].name for id_ in past.army.officer_schools]
            owed = past.owed.service.name if past.owed else ""
            if school.officer_training == "academy":
                yield self._menu("service", "Whose academy?", named(*services), owed)
            else:
                pairs = ("", "No"), *((name, f"Yes: {name}") for name in services)
                yield self._menu("rotc", "Join ROTC?", plain(*pairs), owed, "rotc")
        if school and school.specialties:
            groups = plain(("", "Choose…")) + named(*school.specialties)
            label = f"Specialty, {school.specialty_levels} levels"
            yield self._menu("specialty", label, groups, chapter.row.specialty, "specialty")
        yield from self._slots("package")

    @property
    def picks(self) -> tuple[PickLine, ...]:
        pool, book, chosen = self.chapter.pool, self.past.book, self.chapter.row.picks
        if pool is None:
            return ()
        listed = (book.by_name[name] for name in pool.options + pool.nco_skills)
        names = [name for s in listed if s.name != LANGUAGE for name in s.choices or (s.name,)]
        names += [
            name for name in chosen if name in book.by_name and not book.by_name[name].choices
        ]
        lines = []
        for name in dict.fromkeys(names):
            skill, level = book.by_name[name], self.past.skills.level(name)
            note = (
                "NCO: one pick"
                if name in pool.nco_skills
                else "double" * (name in self.past.doubled)
            )
            path = f"{self.place}.picks.{skill.id}"
            lines.append(PickLine(path, name, skill.about, chosen.count(name), level, note))
        return tuple(lines)

    def _spare_time(self) -> Iterator[Menu]:
        chapter = self.chapter
        if self.pool and LANGUAGE in self.pool.options:
            path = f"{self.place}.picks.add"
            yield language_menu(self.past, path, "Put a pick into a language", "", "Choose…")
        if "reserve" in chapter.asks:
            statuses = ("", "Not in them"), ("active", "Active"), ("inactive", "Inactive")
            yield self._menu(
                "reserve", "The reserves", plain(*statuses), chapter.row.reserve, "reserves"
            )
        if post := chapter.reserve_post:
            names = named(*(one.career.name for one in reserves.reserve_posts(chapter.before)))
            yield self._menu("reserve_career", "Reserve career", names, post.career.name)
        yield from self._slots("reserve_skill", "secondary")
        if "transfer" in chapter.asks and (dm := self.past.rules.transfer_dm):
            plans = ("false", "No"), ("true", f"Yes: {signed(dm)} on this promotion roll")
            chosen = str(chapter.row.transfer).lower()
            label = "Change arm or service next term?"
            yield self._menu("transfer", label, plain(*plans), chosen, "transfer")

    def _rewards(self) -> Iterator[Menu]:
        yield from self._slots(*_AFTER_DICE)
        contacts = self.chapter.contacts
        for position, contact in enumerate(contacts):
            if len(contact.kinds) > 1:
                label = "Foreign contact" if contact.foreign else "Contact"
                label += f" {position + 1}" * (len(contacts) > 1)
                kinds = named(*contact.kinds)
                yield self._menu(f"contacts.{position}", label, kinds, contact.kind, "contact")

    def _menu(self, field: str, label: str, groups: Groups, chosen: str, term: str = "") -> Menu:
        return Menu(f"{self.place}.{field}", label, groups, chosen, term)

    def _slots(self, *fields: str) -> Iterator[Menu]:
        return (self._slot(slot) for slot in self.chapter.slots if slot.field in fields)

    def _slot(self, slot: Slot) -> Menu:
        past, term = self.past, slot.field if slot.field in ("secondary", "promotion") else ""
        pastimes: tuple[Attribute, ...] = ()
        if slot.field == "secondary":
            left = (
                a for a in past.book.pastimes if self.chapter.before.raised.count(a) < MOST_RAISED
            )
            pastimes = tuple(left)
        defaulted = slot.field == "package" and slot.options != (LANGUAGE,)
        prompt = "" if defaulted else "Choose…"
        groups = skill_groups(past.book, slot.options, past.native, past.doubled, pastimes, prompt)
        field = f"{slot.field}.{slot.position}"
        return self._menu(field, slot.label, groups, slot.chosen, "cascade" if defaulted else term)
