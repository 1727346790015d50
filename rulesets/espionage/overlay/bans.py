"""What a GM may ban, and the packages that go with it."""

from functools import cache

from rulesets.core.catalogue import Catalogue
from rulesets.core.character import Choices
from rulesets.core.house_rules import Names, Shelf
from rulesets.core.overlay import barred, shelf
from rulesets.core.wording import listed
from rulesets.espionage.book import Book, the_book
from rulesets.espionage.tables import PackageEntry


class Bans(Choices):
    packages: Names = ()
    skills: Names = ()
    disadvantages: Names = ()
    gear: Names = ()


@cache
def shelves() -> tuple[Shelf, ...]:
    book = the_book()
    skills = (skill for skill in book.skills if skill.kind != "familiarity")
    return (
        shelf("packages", book.packages, lambda _: ""),
        shelf("skills", skills, lambda skill: f"{skill.group} skills"),
        shelf("disadvantages", book.disadvantages, lambda _: ""),
        shelf("gear", book.gear, lambda item: item.group),
    )


def with_those_out_of_reach(
    book: Book, packages: Catalogue[PackageEntry]
) -> Catalogue[PackageEntry]:
    """A package that nobody could complete is barred too, and so are its divisions."""

    def reason(package: PackageEntry) -> str:
        if package.barred:
            return package.barred
        if package.needs and reason(packages[package.needs]):
            return f"It needs {packages[package.needs].name}, which the house rules bar"
        required = (book.skills[requirement.skill] for requirement in package.requires.values())
        if names := dict.fromkeys(skill.name for skill in required if skill.barred):
            return f"It needs {listed(names)}, which the house rules ban"
        if sum(not book.skills[skill].barred for skill in package.pick_list) < len(package.picks):
            return "The house rules ban too many of its picks"
        return ""

    return Catalogue(barred(package, reason(package)) for package in packages)
