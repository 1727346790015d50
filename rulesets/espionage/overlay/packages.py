"""A GM's own package deals: another agency's basic training, or a division."""

from collections.abc import Iterator
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, Field, model_validator

from rulesets.core.catalogue import Catalogue, spelling
from rulesets.core.character import Choices, Line
from rulesets.core.custom import Custom, Findable
from rulesets.core.overlay import missing
from rulesets.core.problems import Problem, quoted
from rulesets.core.wording import did_you_mean, listed
from rulesets.espionage.book import Book
from rulesets.espionage.build import Characteristic
from rulesets.espionage.scopes import level_scope, subject_catalogues
from rulesets.espionage.tables import RIVAL, PackageEntry, Requirement, SkillEntry

MAX_REQUIREMENTS = 12
MAX_PICKS = 4
MAX_WATCHERS = 4

Credit = Annotated[int, Field(ge=0, le=50)]


def _grade(points: int) -> int:
    if points not in (1, 3, 5):
        raise ValueError(f"a pick is of 1, 3 or 5 points, not {points}.")
    return points


class CustomRequirement(Choices):
    skill: Line
    # Left empty, it is the player's choice.
    subject: Line = ""
    levels: int = Field(default=0, ge=0, le=20)
    familiarity: bool = False

    @model_validator(mode="before")
    @classmethod
    def _just_a_name(cls, given: Any) -> Any:
        return {"skill": given} if isinstance(given, str) else given

    @property
    def outline(self) -> str:
        grade = " familiarity" if self.familiarity else f" {self.levels:+}" if self.levels else ""
        return ": ".join(filter(None, (self.skill, self.subject))) + grade


class CustomWatcher(Choices):
    by: Findable
    roll: Literal["8-", "11-", "14-"] = "8-"


class CustomPackage(Custom):
    # The basic package of the agency that this is a division of.
    needs: Line = ""
    requires: tuple[CustomRequirement, ...] = Field(default=(), max_length=MAX_REQUIREMENTS)
    picks: tuple[Annotated[int, AfterValidator(_grade)], ...] = Field((), max_length=MAX_PICKS)
    pick_list: tuple[Line, ...] = Field(default=(), max_length=120)
    pick_weapons: tuple[Line, ...] = Field(default=(), max_length=3)
    minimums: dict[Characteristic, Annotated[int, Field(ge=1, le=50)]] = Field(default_factory=dict)
    minimums_credit: Credit = 0
    monitored: tuple[CustomWatcher, ...] = Field(default=(), max_length=MAX_WATCHERS)
    orders: Credit = 0
    bonus: Credit = 0

    @property
    def outline(self) -> str:
        credits = {"minimums": self.minimums_credit, "orders": self.orders, "bonus": self.bonus}
        picks = f"{listed(map(str, self.picks))} points from {listed(self.pick_list, 'or')}"
        parts = {
            "requires": listed(requirement.outline for requirement in self.requires),
            "picks of": picks if self.picks else "",
            "a picked level is with": listed(self.pick_weapons, "or"),
            "at least": ", ".join(f"{name.upper()} {n}" for name, n in self.minimums.items()),
            "watched by": listed(f"{watcher.by} ({watcher.roll})" for watcher in self.monitored),
            "credits:": ", ".join(f"{name} {n}" for name, n in credits.items() if n),
        }
        role = f"a division of {self.needs}" if self.needs else "a basic package"
        return "; ".join([role, *(f"{label} {text}" for label, text in parts.items() if text)])


def entries(book: Book, packages: tuple[CustomPackage, ...]) -> Iterator[PackageEntry]:
    known = _catalogue(book, packages)
    for package in packages:
        fields = package.model_dump() | package.entry_fields
        fields["needs"] = getattr(known.find(package.needs), "id", "")
        fields["requires"] = dict(_requirement(book, need) for need in package.requires)
        fields["picks"] = sorted(package.picks, reverse=True)
        fields["pick_list"] = list(dict.fromkeys(_skill(book, n).id for n in package.pick_list))
        yield PackageEntry.model_validate(fields)


def _catalogue(book: Book, packages: tuple[CustomPackage, ...]) -> Catalogue[PackageEntry]:
    """Enough of each package for others to find it by name."""
    own = (PackageEntry(needs=p.needs, requires={}, **p.entry_fields) for p in packages)
    return Catalogue([*book.packages, *own])


def _skill(book: Book, name: str) -> SkillEntry:
    skill = book.skills.find(name)
    assert skill is not None
    return skill


def _requirement(book: Book, need: CustomRequirement) -> tuple[str, Requirement]:
    skill = _skill(book, need.skill)
    found = (catalogue.find(need.subject) for catalogue in subject_catalogues(book, skill))
    subject = next((entry.name for entry in found if entry), need.subject)
    choice = {}
    if skill.subject and not subject and skill.kind != "perception":
        choice = {
            "weapon_level": {"ask": "Favorite pistol", "one_of": "all pistols"},
            "martial_arts": {"ask": "Martial art", "suggest": "Commando Training"},
            "transport": {"ask": "Vehicle", "suggest": next(iter(book.transport)).name},
        }.get(skill.kind, {"ask": f"{skill.name}: which {skill.subject}"})
    fields = {"skill": skill.id, "subject": subject, "levels": max(need.levels, skill.least)}
    requirement = Requirement.model_validate(fields | choice | {"familiarity": need.familiarity})
    return "_".join(filter(None, (skill.id, spelling(subject)))), requirement


def faults(book: Book, packages: tuple[CustomPackage, ...]) -> Iterator[Problem]:
    known = _catalogue(book, packages)
    for index, package in enumerate(packages):
        for place, cause in (
            *_needs_faults(known, package),
            *_requirement_faults(book, package),
            *_pick_faults(book, package, _demanded(book, known, packages, package)),
        ):
            yield Problem(("custom", "packages", index, *place), cause)


def _needs_faults(known: Catalogue[PackageEntry], package: CustomPackage) -> Iterator[Problem]:
    if not package.needs:
        return
    if (needed := known.find(package.needs)) is None:
        yield missing(("needs",), package.needs, "package", known)
    elif needed.name == package.name:
        yield Problem(("needs",), f"{package.name} cannot be a division of itself.")
    elif needed.needs:
        yield Problem(("needs",), f"{needed.name} is a division, so it can have none of its own.")


def _requirement_faults(book: Book, package: CustomPackage) -> Iterator[Problem]:
    seen = set()
    for index, need in enumerate(package.requires):
        place, skill = ("requires", index), book.skills.find(need.skill)
        if skill is None or skill.kind == "familiarity":
            yield missing((*place, "skill"), need.skill, "skill", book.skills)
        elif cause := _subject_fault(book, skill, need.subject):
            yield Problem((*place, "subject"), cause)
        elif need.familiarity and (skill.kind != "rolled" or need.levels):
            cause = "a familiarity takes no levels."
            if skill.kind != "rolled":
                cause = f"{skill.name} cannot be bought as a familiarity."
            yield Problem((*place, "familiarity"), cause)
        elif need.levels > skill.most:
            yield Problem((*place, "levels"), f"{skill.name} takes {skill.most} levels at most.")
        elif (key := _requirement(book, need)[0]) in seen:
            yield Problem((*place, "skill"), f"{skill.name} is required twice. Name each subject.")
        else:
            seen.add(key)


def _subject_fault(book: Book, skill: SkillEntry, subject: str) -> str:
    if not subject:
        needed = skill.kind in ("weapon_familiarity", "skill_level")
        return f"{skill.name} needs its {skill.subject} named." if needed else ""
    if not skill.subject:
        return f"{skill.name} takes no subject."
    if not spelling(subject):
        return "this needs at least one letter or digit."
    if subject == RIVAL and skill.kind != "rolled":
        return f"the rival agency cannot be the subject of {skill.name}."
    catalogues = subject_catalogues(book, skill)
    if skill.kind in ("rolled", "language", "skill_level"):
        return ""
    if not any(catalogue.find(subject) for catalogue in catalogues):
        guess = next(filter(None, (catalogue.suggest(subject) for catalogue in catalogues)), None)
        return f"{quoted(subject)} is not a listed {skill.subject}.{did_you_mean(guess)}"
    if skill.kind == "weapon_level" and not level_scope(book, subject).members:
        return f"a package cannot require a level with {subject}, which holds no weapon."
    return ""


def _demanded(
    book: Book,
    known: Catalogue[PackageEntry],
    packages: tuple[CustomPackage, ...],
    package: CustomPackage,
) -> set[str]:
    """The skills that a package, or the one that it needs, requires in full."""
    basic = known.find(package.needs)
    ids = {r.skill for r in basic.requires.values() if not r.familiarity} if basic else set()
    own = (p for p in packages if p is package or (basic and p.name == basic.name))
    skills = (book.skills.find(r.skill) for p in own for r in p.requires if not r.familiarity)
    return ids | {skill.id for skill in skills if skill}


def _pick_faults(book: Book, package: CustomPackage, demanded: set[str]) -> Iterator[Problem]:
    skills = {}
    for name in package.pick_list:
        if (skill := book.skills.find(name)) is None:
            yield missing(("pick_list",), name, "skill", book.skills)
            return
        skills[skill.id] = skill
        if not skill.pickable:
            yield Problem(("pick_list",), f"{skill.name} cannot be a pick. Require it instead.")
        elif skill.id in demanded and (not skill.subject or skill.kind == "perception"):
            yield Problem(("pick_list",), f"{skill.name} is already required, so it is no pick.")
        elif _most_points(skill) < (dearest := max(package.picks, default=0)):
            yield Problem(("pick_list",), f"{skill.name} cannot take a pick of {dearest} points.")
    if len(skills) < len(package.picks):
        cause = f"each pick takes a different skill, so list at least {len(package.picks)}."
        yield Problem(("pick_list",), cause)
    if skills and not package.picks:
        yield Problem(("picks",), "there are skills to pick from, but no picks.")
    if "weapon_level" in skills and not package.pick_weapons:
        yield Problem(("pick_weapons", 0), "say what a picked Weapon Level may be with.")
    for index, name in enumerate(package.pick_weapons):
        if not level_scope(book, name).members:
            cause = f"{quoted(name)} is not a listed weapon, maneuver or group."
            yield Problem(("pick_weapons", index), cause)


def _most_points(skill: SkillEntry) -> int:
    if skill.kind not in ("rolled", "measured"):
        return 5
    return skill.most * skill.per_level + skill.cost * (skill.kind == "rolled")
