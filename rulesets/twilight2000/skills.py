"""Skill levels as they mount up. Cascades spill over in halves, so halves are what is kept."""

from typing import NamedTuple

from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.tables import Skill

NATIVE = 10
# The book prints no limit, but treats this as mastery.
USUAL_MOST = 10
# The first counts for no more than the second.
SCUBA, SWIMMING = "Scuba", "Swimming"


class Award(NamedTuple):
    """Levels as they were given, after any doubling."""

    skill: Skill
    levels: int
    source: str
    doubled: bool = False
    unconfirmed: bool = False


class Skills:
    """By printed name. A skill at level 0 is here, and one that was never learned is not."""

    __slots__ = ("halves", "own", "rules", "specialties")

    def __init__(self, rules: HouseRules) -> None:
        self.rules = rules
        self.halves: dict[str, int] = {}
        # By cascade: its specialty. By subskill: the levels that were put into it alone.
        self.specialties: dict[str, str] = {}
        self.own: dict[str, int] = {}

    def copy(self) -> "Skills":
        copy = Skills.__new__(Skills)
        copy.rules, copy.halves = self.rules, self.halves.copy()
        copy.specialties, copy.own = self.specialties.copy(), self.own.copy()
        return copy

    def level(self, name: str) -> int | None:
        if (halves := self.halves.get(name)) is None:
            return None
        return min(halves // 2, USUAL_MOST) if self.rules.skill_cap else halves // 2

    def gain(self, skill: Skill, levels: int) -> None:
        if not (skill.siblings and levels):
            self.halves[skill.name] = self.halves.get(skill.name, 0) + 2 * levels
        elif self.rules.cascades == "half the best":
            self._gain_by_halving(skill, levels)
        else:
            for _ in range(levels):
                self._gain_one(skill)

    def _gain_one(self, skill: Skill) -> None:
        halves, name = self.halves, skill.name
        specialty = self.specialties.setdefault(skill.family, name)
        halves[name] = halves.get(name, 0) + 2
        if specialty == name:
            for sibling in skill.siblings:
                halves[sibling] = halves.get(sibling, 0) + 1
        elif halves[name] // 2 > halves[specialty] // 2:
            self.specialties[skill.family] = name

    def _gain_by_halving(self, skill: Skill, levels: int) -> None:
        own = self.own
        own[skill.name] = own.get(skill.name, 0) + levels
        if own[skill.name] > own[self.specialties.setdefault(skill.family, skill.name)]:
            self.specialties[skill.family] = skill.name
        best = own[self.specialties[skill.family]]
        for name in (skill.name, *skill.siblings):
            self.halves[name] = max(2 * own.get(name, 0), best)
