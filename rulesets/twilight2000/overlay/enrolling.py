"""Entering a GM's careers in the book, with each name in them looked up."""

from collections.abc import Iterator, Sequence

from rulesets.core.catalogue import spelling
from rulesets.core.overlay import missing
from rulesets.core.problems import Location, Problem
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.overlay.careers import (
    Calling,
    CustomMilitaryCareer,
    CustomSchool,
    Level,
)
from rulesets.twilight2000.overlay.vocabulary import SPECIALIST, ids_of, unknown, vocabulary
from rulesets.twilight2000.tables import LANGUAGE, Career, Contacts, Needs, ServiceEntry

MOST_IN_AN_ATTRIBUTE = 10
USUAL_CONTACT = {"school": "Academic", "civilian": "Business", "military": "Military"}


def career(calling: Calling) -> Career:
    skills = the_book().skills

    def by_skill(levels: Sequence[Level]) -> dict[str, int]:
        return {skills.printed_name(one.skill): one.level for one in levels}

    kinds = tuple(
        dict.fromkeys(map(vocabulary().contact_kinds.printed_name, calling.contact_kinds))
    )
    fields = {
        "kind": calling.kind,
        "needs": Needs(
            scores=calling.minimums,
            skills=by_skill(calling.needs_skills),
            schooling=tuple(dict.fromkeys(calling.needs_schooling)),
            no_record=calling.clean_record,
        ),
        "package": by_skill(calling.package),
        "picks": tuple(dict.fromkeys(map(skills.printed_name, calling.picks))),
        "contacts": Contacts(
            count=calling.contacts,
            kinds=kinds or (USUAL_CONTACT[calling.kind],),
            foreign=calling.foreign_on,
        ),
        "secondaries": calling.secondary_activities,
    }
    if isinstance(calling, CustomMilitaryCareer):
        fields["armies"] = ids_of(vocabulary().nations, calling.nations)
    return Career.model_validate(calling.entry_fields | fields | calling.own_fields)


def with_careers(service: ServiceEntry, careers: Sequence[CustomMilitaryCareer]) -> ServiceEntry:
    own = (one for one in careers if service.id in ids_of(the_book().services, one.services))
    ids = (*service.careers, *(one.entry_fields["id"] for one in own))
    return service.model_copy(update={"careers": ids})


def faults(calling: Calling) -> Iterator[Problem]:
    """Their places are within the entry."""
    book, kinds = the_book(), vocabulary().contact_kinds
    yield from _level_faults("needs_skills", calling.needs_skills)
    yield from _level_faults("package", calling.package)
    yield from unknown("picks", calling.picks, "skill", book.skills)
    for index, kind in enumerate(calling.contact_kinds):
        if spelling(kind) == spelling(SPECIALIST):
            cause = f"say in what, such as {SPECIALIST} (Mechanic)."
            yield Problem(("contact_kinds", index), cause)
        elif not kinds.find(kind):
            yield missing(("contact_kinds", index), kind, "kind of contact", kinds)
    for names, least in calling.minimums.items():
        if least > (most := MOST_IN_AN_ATTRIBUTE * len(names.split("+"))):
            yield Problem(("minimums", names), f"{names.upper()} starts at {most} or less.")
    if isinstance(calling, CustomSchool):
        yield from _school_faults(calling)
    else:
        yield from _career_faults(calling)


def _level_faults(field: str, levels: Sequence[Level]) -> Iterator[Problem]:
    skills, seen = the_book().skills, set()
    for index, one in enumerate(levels):
        place: Location = field, index, "skill"
        if (skill := skills.find(one.skill)) is None:
            yield missing(place, one.skill, "skill", skills)
            continue
        if skill.id in seen:
            yield Problem(place, f"{skill.name} is listed twice.")
        elif field == "needs_skills" and not one.level:
            yield Problem((field, index, "level"), "an entry test asks for level 1 or more.")
        seen.add(skill.id)


def _has_picks(calling: Calling) -> bool:
    """Nobody can choose a language for a player, so Language alone would leave picks unspent."""
    return any(the_book().skills.printed_name(name) != LANGUAGE for name in calling.picks)


def _school_faults(school: CustomSchool) -> Iterator[Problem]:
    if school.levels and not _has_picks(school):
        yield Problem(("picks",), f"list a skill to spend its levels on, besides {LANGUAGE}.")
    elif school.picks and not school.levels:
        yield Problem(("levels",), "there are skills to pick from, but no levels to spend.")
    elif not (school.levels or school.package):
        yield Problem(("package",), "it teaches nothing. Give it skills, or levels to spend.")


def _career_faults(calling: Calling) -> Iterator[Problem]:
    if not _has_picks(calling):
        yield Problem(("picks",), f"list at least one skill for later terms, besides {LANGUAGE}.")
    if isinstance(calling, CustomMilitaryCareer):
        yield from unknown("services", calling.services, "service", the_book().services)
        yield from unknown("nations", calling.nations, "nation", vocabulary().nations)
        if not calling.services:
            yield Problem(("services",), "name at least one service.")
