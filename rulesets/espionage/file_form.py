"""An agent's build as a character file has it. docs/files.md describes the form."""

import re
from collections.abc import Callable
from typing import Any

from rulesets.core.catalogue import spelling
from rulesets.core.character import Row
from rulesets.core.edits import Document
from rulesets.core.files import file_entry
from rulesets.core.subjects import split_subject
from rulesets.espionage.book import Book
from rulesets.espionage.build import CHARACTERISTICS, Build, Disadvantage, Item, Package, Skill
from rulesets.espionage.gear import gear_answers
from rulesets.espionage.options import answer
from rulesets.espionage.scopes import subject_catalogues

_WITH_BONUS = re.compile(r"(.*\S) \(?\+([0-9])\)?")
_WITH_FLUENCY = re.compile(r"(.*\S) \(?([1-4])\)?")
_FAMILIAR_WITH = re.compile(r"familiarity with (.+)", re.IGNORECASE)
# The skills whose levels are printed as a bonus.
_BONUSES = ("rolled", "skill_level", "weapon_level", "perception")


def tidy(book: Book, build: Build, tidied: Build | None = None) -> Build:
    """With the catalogue's spellings. Entries unchanged since `tidied` are passed over."""

    def each(name: str, tidy_row: Callable[[Book, Any], Row]) -> tuple[Row, ...]:
        rows: tuple[Row, ...] = getattr(build, name)
        if rows is (before := getattr(tidied, name, ())):
            return rows
        done = set(map(id, before))
        return tuple([row if id(row) in done else tidy_row(book, row) for row in rows])

    return build.model_copy(
        update={
            "packages": each("packages", _tidy_package),
            "skills": each("skills", tidy_skill),
            "disadvantages": each("disadvantages", _tidy_disadvantage),
            "gear": each("gear", _tidy_item),
        }
    )


def _tidy_package(book: Book, row: Package) -> Package:
    return row.model_copy(update={"name": book.packages.printed_name(row.name)})


def _split(name: str, subject: str) -> tuple[str, str]:
    """'Knowledge: CIA', as the sheet prints it, is a name and a subject."""
    head, _, tail = name.partition(":")
    return (head.strip(), tail.strip()) if tail and not subject else (name, subject)


def _split_skill(book: Book, name: str, subject: str) -> tuple[str, str]:
    """Also 'Language (German)', and the book's 'KGB Knowledge' and 'Familiarity with Bugging'."""
    name, subject = _split(name, subject)
    if subject or book.skills.find(name):
        return name, subject
    if familiar := _FAMILIAR_WITH.fullmatch(name):
        return "Familiarity", familiar[1]
    head, bracketed = split_subject(name)
    # In 'Luck (2)' or 'Stealth (12-)', the brackets hold no subject.
    if (entry := book.skills.find(head)) and entry.subject and bracketed[:1].isalpha():
        return head, bracketed
    # Only a known topic, or a slip such as 'Aera Knowledge' would pass for one.
    knowledge = book.skills["knowledge"]
    topics = (one for one in knowledge.examples if spelling(one + knowledge.name) == spelling(name))
    return next(((knowledge.name, topic) for topic in topics), (name, subject))


def _with_levels(book: Book, row: Skill) -> Skill:
    """'Stealth +2' and 'Language: German 4' give their levels, unless the entry does."""
    field = "subject" if row.subject else "name"
    for pattern, kinds in ((_WITH_BONUS, _BONUSES), (_WITH_FLUENCY, ("language",))):
        if row.levels is None and (match := pattern.fullmatch(getattr(row, field))):
            parted = row.model_copy(update={field: match[1], "levels": int(match[2])})
            entry = book.skills.find(_split_skill(book, parted.name, parted.subject)[0])
            if entry and entry.kind in kinds and not book.skills.find(getattr(row, field)):
                return parted
    return row


def tidy_skill(book: Book, row: Skill) -> Skill:
    row = _with_levels(book, row)
    name, subject = _split_skill(book, row.name, row.subject)
    entry, familiarity = book.skills.find(name), row.familiarity
    if entry and entry.kind == "familiarity" and book.familiarity_groups.find(subject):
        entry = book.skills["weapon_familiarity"]
    elif entry and entry.kind == "familiarity":
        name, subject = _split_skill(book, subject, "")
        entry, familiarity = book.skills.find(name), True
    if entry is None or entry.kind == "familiarity":
        return row
    if (
        entry.kind != "language"
        or book.languages.printed_name(subject).casefold() == subject.casefold()
    ):
        listed = (catalogue.find(subject) for catalogue in subject_catalogues(book, entry))
        subject = next((found.name for found in listed if found), subject)
    return row.model_copy(
        update={"name": entry.name, "subject": subject, "familiarity": familiarity}
    )


def _tidy_disadvantage(book: Book, row: Disadvantage) -> Disadvantage:
    name, subject = _split(row.name, row.subject)
    entry = book.disadvantages.find(name)
    if entry is None:
        return row
    options = answer(entry.questions, row.options).printed
    return row.model_copy(update={"name": entry.name, "subject": subject, "options": options})


def _tidy_item(book: Book, row: Item) -> Item:
    return row.model_copy(
        update={
            "name": row.name if row.custom else book.gear.printed_name(row.name),
            "kept": book.hiding_places.printed_name(row.kept),
            "options": gear_answers(book, row).printed,
        }
    )


def file_fields(build: Build) -> Document:
    scores = build.characteristics
    lists = {
        "assigned_experience": [file_entry(row) for row in build.assigned_experience],
        "characteristics": {
            name.upper(): scores[name] for name in CHARACTERISTICS if name in scores
        },
        "packages": [file_entry(row) for row in build.packages],
        "skills": [file_entry(row) for row in build.skills],
        "disadvantages": [file_entry(row) for row in build.disadvantages],
        "gear": [file_entry(row) for row in build.gear],
    }
    plain = {"experience", "brownie_points", "missions", "native_language"}
    scalars = build.model_dump(include=plain, exclude_defaults=True)
    return scalars | {name: entries for name, entries in lists.items() if entries}
