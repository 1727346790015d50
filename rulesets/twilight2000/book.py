"""The life path's tables, loaded and checked once."""

from collections.abc import Iterator
from functools import cache
from itertools import chain
from pathlib import Path
from typing import Any

from rulesets.core.catalogue import Catalogue, Entry, catalogue_of, load_folder, spelling
from rulesets.core.custom import id_for
from rulesets.twilight2000 import tables
from rulesets.twilight2000.forces import Service, services_of
from rulesets.twilight2000.tables import LANGUAGE, Attribute, Skill

DATA = Path(__file__).parent / "data"

Data = dict[str, Any]


def cite(section: str) -> str:
    return f"Twilight: 2000 v2.2, {section}"


@cache
def book_data() -> Data:
    return load_folder(DATA)


class Book:
    def __init__(self, data: Data) -> None:
        self.glossary = catalogue_of(Entry, data["glossary"])
        self.languages = catalogue_of(tables.Language, data["languages"])
        self.skill_list = catalogue_of(tables.SkillEntry, data["skills"])
        self.skills = Catalogue(chain.from_iterable(map(self._lines, self.skill_list)))
        self.by_name = {skill.name: skill for skill in self.skills}
        self.nationalities = catalogue_of(tables.Nationality, data["nationalities"])
        self.armies = catalogue_of(tables.Army, data["armies"])
        self.services = catalogue_of(tables.ServiceEntry, data["services"])
        self.ladders = catalogue_of(tables.Ladder, data["ranks"])
        self.careers = catalogue_of(
            tables.Career, data["schools"] | data["civilian_careers"] | data["military_careers"]
        )

        lists = data["lists"]
        self.background: tuple[str, ...] = tuple(lists["background"])
        self.secondary: tuple[str, ...] = tuple(lists["secondary"])
        self.nco_skills: tuple[str, ...] = tuple(lists["nco"])
        self.contact_kinds: dict[str, str] = lists["contact_kinds"]
        self.pastimes: dict[Attribute, str] = lists["pastimes"]
        self._pastimes = {
            spelling(name): attribute
            for attribute, pastime in self.pastimes.items()
            for name in (attribute, pastime, lists["raised"][attribute])
        }
        self.forces = cache(self._forces)

    def pastime(self, name: str) -> Attribute | None:
        """The attribute that a secondary activity raises, if it is one of those."""
        return self._pastimes.get(spelling(name))

    def language(self, name: str) -> Skill:
        return self.by_name[f"{LANGUAGE} ({name})"]

    def _forces(self, army: str) -> dict[str, Service]:
        """The services that one army's people may join."""
        return services_of(self, self.armies[army])

    def _lines(self, entry: tables.SkillEntry) -> Iterator[Skill]:
        subjects = {name: entry.aliases_of_each.get(name, ()) for name in entry.subskills}
        if entry.name == LANGUAGE:
            subjects = {
                one.name: one.aliases for one in sorted(self.languages, key=lambda e: e.name)
            }
        names = {subject: f"{entry.name} ({subject})" for subject in subjects}
        shared = {"attribute": entry.attribute, "family": entry.name, "about": entry.about}
        naming = {"id": entry.id, "name": entry.name, "aliases": entry.aliases}
        yield Skill.model_validate(shared | naming | {"choices": names.values()})
        for subject, name in names.items():
            others = subjects[subject]
            line = {
                "id": id_for(name),
                "name": name,
                "aliases": (subject, *others, *(f"{entry.name} ({other})" for other in others)),
                "subject": subject,
                "about": entry.about_each.get(subject, entry.about),
                "siblings": [names[other] for other in entry.subskills if other != subject],
            }
            yield Skill.model_validate(shared | line)


@cache
def the_book() -> Book:
    return Book(book_data())
