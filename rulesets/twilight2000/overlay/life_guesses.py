"""The unconfirmed figures in the life path's tables, and how a GM writes each."""

import re
from collections.abc import Iterator
from functools import partial

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.guesses import MAX_FIGURE, NONE, Found, Guess, Row, doubts, setter, settle
from rulesets.core.overlay import no_such
from rulesets.core.problems import quoted
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.tables import LANGUAGE

MOST_PICKS = 10
# A guess that is a list of names.
Listing = partial(Guess, longest=MAX_FIGURE)


def found(data: Row) -> Iterator[Found]:
    for key, career in (data["schools"] | data["civilian_careers"]).items():
        yield from _career(key, career, data["ranks"]["us_army"]["officer"])
    for key, nationality in data["nationalities"].items():
        yield from _nationality(key, nationality)


def _career(key: str, row: Row, grades: list[str]) -> Iterator[Found]:
    name, group = row["name"], "Careers"
    if "levels" in doubts(row):
        label, usual = f"{name}: picks in the term", "so the term's usual number"
        guess = Guess(f"{key}.levels", group, label, NONE, (1, MOST_PICKS), none_means=usual)
        yield guess, lambda levels: settle(row, "levels", levels=levels or 0)
    if "picks" in doubts(row):
        label, ours = f"{name}: skills to pick from in later terms", ", ".join(row["picks"])
        yield Listing(f"{key}.picks", group, label, ours, read=_skills), setter(row, "picks")
    if "grade" in doubts(commission := row.get("commission", {})):
        label, ours = f"{name}: rank when war comes", grades[commission["grade"]]
        guess = Guess(f"{key}.grade", group, label, ours, choices=tuple(grades), read=grades.index)
        yield guess, setter(commission, "grade")


def _nationality(key: str, row: Row) -> Iterator[Found]:
    name, group = row["name"], "Languages"
    if "native" in doubts(row):
        label, ours = f"{name}: native language", ", ".join(row["native"])
        advice = "More than one is the player's choice." * (len(row["native"]) > 1)
        guess = Listing(f"{key}.native", group, label, ours, read=_languages, advice=advice)
        yield guess, setter(row, "native")
    if "second" in doubts(row):
        chances = ", ".join(f"{language} {n}" for language, n in row.get("second", {}).items())
        label, advice = f"{name}: second languages", "Write them as “English 3, French 1”."
        guess = Listing(f"{key}.second", group, label, chances or NONE, read=_chances)
        yield guess._replace(advice=advice * (not chances)), setter(row, "second")


def _named(noun: str, name: str, catalogue: Catalogue[Entry]) -> str:
    if entry := catalogue.find(name):
        return entry.name
    raise ValueError(no_such(noun, name.strip(), catalogue))


def _skills(text: str) -> list[str]:
    skills = list(dict.fromkeys(_named("skill", n, the_book().skills) for n in text.split(",")))
    if skills == [LANGUAGE]:
        raise ValueError(f"list at least one skill besides {LANGUAGE}.")
    return skills


def _languages(text: str) -> list[str]:
    return list(dict.fromkeys(_named("language", n, the_book().languages) for n in text.split(",")))


def _chances(text: str) -> dict[str, int]:
    chances = {}
    for part in text.split(",") if text != NONE else ():
        if not (match := re.fullmatch(r"(.+?)[ :]*\b(10|[1-9])", part.strip())):
            expected = "a language and its chance in 10, such as “English 3”"
            raise ValueError(f"expected {expected}, but found {quoted(part.strip())}.")
        chances[_named("language", match[1], the_book().languages)] = int(match[2])
    return chances
