"""A stretch of life as it is replayed: what it gave, what it rolled, and what is wrong in it."""

from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import NamedTuple

from rulesets.core.catalogue import spelling
from rulesets.core.dice import Faces, Occasion, Throw
from rulesets.core.edits import put
from rulesets.core.findings import Finding, Fix, Severity
from rulesets.core.wording import capitalized, clipped, did_you_mean, listed
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.skills import Award
from rulesets.twilight2000.tables import ATTRIBUTES, LANGUAGE, Attribute, Skill


class Shift(NamedTuple):
    """A step on the way to an attribute's final score."""

    attribute: Attribute
    by: int
    why: str


class Stage:
    """The years before 17, one term, or the last rolls. Each leaves `past` for the next."""

    def __init__(self, title: str, prefix: str, past: Past, dice: Mapping[str, Faces]) -> None:
        self.title, self.prefix, self.past, self.dice = title, prefix, past, dice
        self.awards: list[Award] = []
        self.shifts: list[Shift] = []
        self.throws: list[Throw] = []
        self.findings: list[Finding] = []

    @property
    def rolled(self) -> bool:
        return not any(throw.lacking for throw in self.throws)

    @property
    def has_errors(self) -> bool:
        return any(finding.severity == "error" for finding in self.findings)

    def met_same_dice(self, dice: Mapping[str, Faces]) -> bool:
        if dice is self.dice:
            return True
        return all(dice.get(throw.purpose, ()) == throw.given for throw in self.throws)

    def throw(self, occasion: Occasion, purpose: str, label: str, sides: int) -> Throw:
        self.throws.append(throw := Throw(occasion, purpose, label, sides, self.dice))
        return throw

    def shift(self, attribute: Attribute, by: int, why: str) -> None:
        self.past.scores[attribute] = self.past.scores.get(attribute, 0) + by
        self.shifts.append(Shift(attribute, by, why))

    def award(self, skill: Skill, levels: int, source: str, unconfirmed: bool = False) -> None:
        doubled = skill.name in self.past.doubled
        self.give(Award(skill, 2 * levels if doubled else levels, source, doubled, unconfirmed))

    def give(self, award: Award) -> None:
        self.past.skills.gain(award.skill, award.levels)
        self.awards.append(award)

    def flag(
        self, severity: Severity, code: str, field: str, message: str, *fixes: Fix, size: int = 1
    ) -> None:
        """`field` is within this stage's part of the build."""
        message = f"{self.title}: {message}" if self.prefix else capitalized(message)
        place = f"{self.prefix}{field}".rstrip(".")
        self.findings.append(Finding(severity, code, place, message, fixes, size))

    def fix(self, label: str, field: str, value: object) -> Fix:
        return Fix(label, (put(self.prefix + field, value),))

    def take(
        self, chosen: Sequence[str], options: Sequence[str], source: str, unconfirmed: bool = False
    ) -> None:
        """A level in each. One that is not among the options counts too."""
        for name, run in groupby(chosen):
            if skill := self.skill_meant(name, options):
                self.award(skill, len(list(run)), source, unconfirmed)

    def skill_meant(self, name: str, options: Sequence[str]) -> Skill | None:
        """A cascade with no subskill named is its specialty, or else the first on offer."""
        book = self.past.book
        skill = book.skills.find(name)
        if skill is None or not skill.choices:
            return skill
        if skill.name == LANGUAGE:
            return None
        offered = [choice for choice in skill.choices if choice in options] or skill.choices
        specialty = self.past.skills.specialties.get(skill.name, "")
        return book.by_name[specialty if specialty in offered else offered[0]]

    def check_choices(
        self, field: str, chosen: Sequence[str], options: Sequence[str], whole: Sequence[str] = ()
    ) -> None:
        """`whole` is all that the field holds, if only a part of it is to be judged."""
        find = self.past.book.skills.find
        # Names that are spelled alike share a place, and so a finding.
        wrong: dict[str, list[str]] = {}
        for name in chosen:
            skill = find(name)
            if not (skill and skill.name != LANGUAGE and offers(options, skill)):
                wrong.setdefault(spelling(name)[:40] or "_", []).append(name)
        for key, names in wrong.items():
            self._flag_choice(field, f"{field}.{key}", names, whole or chosen)

    def _flag_choice(self, field: str, place: str, names: list[str], whole: Sequence[str]) -> None:
        book, name = self.past.book, names[0]
        fixes = [self.fix("Take it out", field, [other for other in whole if other not in names])]
        if (skill := book.skills.find(name)) and skill.name == LANGUAGE:
            message = "say which language, such as Language (Polish)."
            self.flag("error", "skill.no_language", place, message, *fixes)
        elif skill:
            message = f"{skill.name} is not among {CHOICE_NAMES[field]}."
            self.flag("error", "skill.not_offered", place, message, *fixes, size=len(names))
        elif spelling(name) in ATTRIBUTES:
            raisable = listed((attribute.upper() for attribute in book.pastimes), "or")
            message = f"{name} is not a skill. Only {raisable} can rise, by a secondary activity."
            self.flag("error", "skill.unknown", place, message, *fixes)
        else:
            if meant := book.skills.suggest(name):
                corrected = [meant if other in names else other for other in whole]
                fixes.insert(0, self.fix(f"Make it {meant}", field, corrected))
            message = f"there is no skill called “{clipped(name)}”.{did_you_mean(meant)}"
            self.flag("error", "skill.unknown", place, message, *fixes)


CHOICE_NAMES = {
    "background": "the background skills",
    "package": "the choices that this term's package leaves open",
    "picks": "the skills that this career teaches",
    "secondary": "the secondary activities",
    "promotion": "the skills that this career teaches",
    "reserve_skill": "the skills that your reserve career teaches",
    "reserve_promotion": "the skills that your reserve career teaches",
}


def offers(options: Sequence[str], skill: Skill) -> bool:
    """A list may name a whole cascade, or only some of its subskills."""
    if skill.name in options or skill.family in options:
        return True
    return any(choice in options for choice in skill.choices)
