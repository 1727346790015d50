"""A character as the printed sheet arranges it."""

from __future__ import annotations

from fractions import Fraction
from functools import cached_property
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.values import Value
from rulesets.twilight2000 import assets
from rulesets.twilight2000.attributes import NAMES
from rulesets.twilight2000.derived import WOUND_LEVELS, BodyPart
from rulesets.twilight2000.paper.service_record import ServiceRecord
from rulesets.twilight2000.paper.weapons import RANGES, FiringLine, firing_line
from rulesets.twilight2000.tables import ATTRIBUTES, LANGUAGE, Attribute, Skill

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier

# What 1D10 must show, from the Human/Animal Hit Location table.
HIT_ON = {
    "Head": "1",
    "Right arm": "2",
    "Left arm": "3",
    "Chest": "4",
    "Abdomen": "5–6",
    "Right leg": "7–8",
    "Left leg": "9–10",
}
UNARMED = "Unarmed Martial Arts"


class SkillRow(NamedTuple):
    name: str
    # None is no skill at all, which is worse than level 0.
    level: Value | None
    asset: Value | None
    specialty: bool


class SkillGroup(NamedTuple):
    title: str
    attribute: Value
    skills: list[SkillRow]


class Difficulty(NamedTuple):
    name: str
    share: Fraction
    # The range at which an aimed shot is this hard, if there is one.
    range: str
    # For each of `Paper.assets`.
    targets: list[int]


class Acquaintance(NamedTuple):
    kind: str
    term: int
    name: str


class Paper:
    assets = range(1, 21)
    wound_levels = WOUND_LEVELS

    def __init__(self, soldier: Soldier) -> None:
        self.soldier, self.record = soldier, ServiceRecord(soldier)

    @property
    def service(self) -> str:
        post = self.soldier.past.post
        return post.service.name if post and post.service else ""

    @cached_property
    def skills(self) -> dict[Attribute, SkillGroup]:
        """The whole skill list but for the languages, learned or not."""
        lines = [s for s in self.soldier.book.skills if not s.choices and s.family != LANGUAGE]
        lines.sort(key=lambda skill: skill.name)
        return {
            name: SkillGroup(
                NAMES[name], score, [self._row(s, s.name) for s in lines if s.attribute == name]
            )
            for name, score in zip(ATTRIBUTES, self.soldier.attributes, strict=True)
        }

    @property
    def languages(self) -> list[SkillRow]:
        """The best first."""
        lines = sorted(self.soldier.skills, key=lambda line: -line.level)
        known = (self.soldier.book.by_name[line.name] for line in lines)
        return [self._row(skill, skill.subject) for skill in known if skill.family == LANGUAGE]

    @property
    def unarmed(self) -> SkillRow:
        return self._row(self.soldier.book.by_name[UNARMED], UNARMED)

    def _row(self, skill: Skill, name: str) -> SkillRow:
        level, asset = (self.soldier.values.get(f"{of}.{skill.id}") for of in ("skill", "asset"))
        specialty = skill.name in self.soldier.past.skills.specialties.values()
        return SkillRow(name, level, asset, specialty)

    @property
    def difficulties(self) -> list[Difficulty]:
        columns = [assets.targets(asset) for asset in self.assets]
        return [
            Difficulty(name, share, RANGES.get(name, ""), [column[name] for column in columns])
            for name, share in assets.DIFFICULTIES.items()
        ]

    @property
    def contacts(self) -> list[Acquaintance]:
        names = self.soldier.build.contact_names
        return [
            Acquaintance(contact.label, chapter.number, names.get(contact.id, ""))
            for chapter in self.soldier.chapters
            for contact in chapter.contacts
        ]

    @property
    def body(self) -> list[tuple[str, BodyPart]]:
        """Each part with the roll that hits it, in the order of the die."""
        parts = {part.name: part for part in self.soldier.body}
        return [(roll, parts[name]) for name, roll in HIT_ON.items()]

    @property
    def firing_lines(self) -> list[FiringLine]:
        return [firing_line(weapon) for weapon in self.soldier.outfit.weapons if weapon.shots]
