"""An Espionage! agent, evaluated. Each part comes from the module for its concept."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property
from itertools import chain
from typing import TYPE_CHECKING, Self

from rulesets.core.catalogue import spelling
from rulesets.core.edits import Edit, Op, put
from rulesets.core.evaluation import Budget, Evaluation
from rulesets.core.findings import Finding
from rulesets.core.values import Value
from rulesets.espionage import actions, armor, characteristics, derived, packages, skills
from rulesets.espionage.agency import agency_roll
from rulesets.espionage.assigned import AssignedLine, assigned_lines, check_assigned
from rulesets.espionage.build import Build, Characteristic
from rulesets.espionage.characteristics import CharacteristicLine
from rulesets.espionage.disadvantages import (
    DisadvantageLine,
    age_of,
    check_disadvantages,
    disadvantage_lines,
)
from rulesets.espionage.file_form import tidy
from rulesets.espionage.gear import ItemLine, check_gear
from rulesets.espionage.house_rules import BY_THE_BOOK, HouseRules
from rulesets.espionage.maneuvers import ManeuverLine, maneuver_lines
from rulesets.espionage.package_checks import check_packages, minimums
from rulesets.espionage.packages import PackageLine
from rulesets.espionage.points import (
    Points,
    check_points,
    count_points,
    earned,
    spent_on_characteristics,
)
from rulesets.espionage.scopes import familiarity_scope
from rulesets.espionage.skill_checks import check_skills
from rulesets.espionage.skills import SkillLine
from rulesets.espionage.tables import Option

if TYPE_CHECKING:
    from rulesets.espionage.play.outfit import Outfit

_SCORES, _BURDENS = ("characteristics", "disadvantages"), ("packages", "disadvantages")
# The parts that most edits leave alone, each with all the fields that it reads.
_PARTS = {
    **dict.fromkeys(("age", "characteristics", "spent_on_characteristics"), _SCORES),
    **dict.fromkeys(("credits", "disadvantages", "earned"), _BURDENS),
}


class Agent(Evaluation[Build]):
    def __init__(self, build: Build, house_rules: HouseRules = BY_THE_BOOK) -> None:
        super().__init__(build)
        self.house_rules = house_rules
        self.book = house_rules.book

    # Characteristics

    @cached_property
    def age(self) -> Option | None:
        return age_of(self.book, self.build.disadvantages)

    @cached_property
    def characteristics(self) -> dict[Characteristic, CharacteristicLine]:
        return characteristics.characteristic_lines(self)

    def score(self, name: Characteristic) -> int:
        return self.characteristics[name].score

    def what_it_gives(self, line: CharacteristicLine) -> str:
        return derived.what_it_gives(self, line)

    # Skills

    @cached_property
    def skills(self) -> tuple[SkillLine, ...]:
        return skills.skill_lines(self)

    @cached_property
    def _skills_by_id(self) -> dict[str, list[SkillLine]]:
        by_id: dict[str, list[SkillLine]] = {}
        for line in self.skills:
            by_id.setdefault(line.skill, []).append(line)
        return by_id

    def skills_of(self, skill_id: str) -> list[SkillLine]:
        return self._skills_by_id.get(skill_id, [])

    @cached_property
    def free_skills(self) -> list[Value]:
        return skills.free_skills(self)

    @cached_property
    def included_skills(self) -> dict[str, SkillLine]:
        """Skills that come with another, as Breakfall does with Acrobatics."""
        full = (line for line in self.skills if not line.familiar)
        return {line.entry.includes: line for line in full if line.entry and line.entry.includes}

    def levels_helping(self, line: SkillLine) -> int:
        return skills.levels_helping(self, line)

    def is_native(self, language: SkillLine) -> bool:
        subject = spelling(language.row.subject)
        return bool(subject) and subject == spelling(self.build.native_language)

    @cached_property
    def familiar_weapons(self) -> frozenset[str]:
        bought = (line.scope.members for line in self.skills_of("weapon_familiarity"))
        return familiarity_scope(self.book, "all clubs").members.union(*bought)

    def levels_with(self, attack_id: str) -> list[SkillLine]:
        return [line for line in self.skills_of("weapon_level") if attack_id in line.scope.members]

    # Packages and disadvantages

    @cached_property
    def packages(self) -> tuple[PackageLine, ...]:
        return packages.package_lines(self)

    def package(self, package_id: str) -> PackageLine | None:
        return next((line for line in self.packages if line.entry.id == package_id), None)

    @cached_property
    def minimums(self) -> dict[str, tuple[int, str]]:
        return minimums(self)

    @cached_property
    def services(self) -> dict[str, list[str]]:
        return packages.services(self)

    @cached_property
    def credits(self) -> tuple[Value, ...]:
        return tuple(packages.package_credits(self))

    @cached_property
    def disadvantages(self) -> tuple[DisadvantageLine, ...]:
        return disadvantage_lines(self)

    spent_on_characteristics = cached_property(spent_on_characteristics)
    earned = cached_property(earned)

    @cached_property
    def points(self) -> Points:
        return count_points(self)

    # Earned in play

    @cached_property
    def assigned(self) -> tuple[AssignedLine, ...]:
        return tuple(assigned_lines(self))

    @cached_property
    def agency_roll(self) -> Value:
        return agency_roll(self)

    def with_only(self, **parts: object) -> Self:
        """The same agent, with other entries in some of the build's lists."""
        return type(self)(self.build.model_copy(update=parts), self.house_rules)

    # In the field

    @cached_property
    def cv(self) -> Value:
        return derived.combat_value(self)

    @cached_property
    def phases(self) -> Value:
        return derived.phases(self)

    @property
    def segments(self) -> list[int]:
        return derived.segments(self)

    @cached_property
    def rolls(self) -> tuple[Value, ...]:
        return tuple(derived.rolls(self))

    @cached_property
    def movement(self) -> tuple[Value, ...]:
        return tuple(derived.movement(self))

    @cached_property
    def feats(self) -> tuple[Value, ...]:
        return tuple(derived.feats(self))

    @cached_property
    def maneuvers(self) -> tuple[ManeuverLine, ...]:
        return tuple(maneuver_lines(self))

    @cached_property
    def gear(self) -> tuple[ItemLine, ...]:
        return tuple(ItemLine(self, row) for row in self.build.gear)

    @cached_property
    def protection(self) -> armor.Protection:
        return armor.protection(self.book, filter(None, (line.worn_armor for line in self.gear)))

    @cached_property
    def outfits(self) -> dict[object, Outfit]:
        """Where the play sheet keeps what it has worked out from this agent and their gear."""
        return {}

    # What every game provides

    def check(self) -> Iterator[Finding]:
        return chain(
            check_points(self),
            check_packages(self),
            check_skills(self),
            characteristics.check_characteristics(self),
            check_disadvantages(self),
            check_gear(self),
            check_assigned(self),
        )

    def explain(self) -> Iterator[Value]:
        yield from (line.value for line in self.characteristics.values())
        yield from (self.cv, self.phases, *self.points, *self.credits)
        yield from (*self.rolls, *self.movement, *self.feats, *self.free_skills)
        yield from (line.cost for line in self.characteristics.values())
        yield from (value for line in self.skills for value in (line.cost, line.roll) if value)
        yield from (line.value for line in self.disadvantages)
        yield from (line.spent for line in self.assigned)
        yield from (value for maneuver in self.maneuvers for value in maneuver.values)
        yield from (value for item in self.gear for value in item.values)
        yield from (place.defense for place in self.protection.locations if place.defense)

    @property
    def budgets(self) -> tuple[Budget, ...]:
        points = self.points
        parts = points.characteristics, points.skills
        return (Budget("Points", points.spent, points.budget, parts),)

    @property
    def glance(self) -> tuple[Value, ...]:
        lines = self.characteristics
        return self.cv, lines["spd"].value, lines["end"].value, lines["stun"].value

    @property
    def summary(self) -> str:
        divisions = [package.entry.name for package in self.packages if package.entry.needs]
        basics = [p.entry.name if p.entry.custom else "CIA recruit" for p in self.packages]
        return ", ".join(divisions or basics) or "Freelance"

    def after(self, edit: Edit, revision: int = 0) -> Self:
        """A figured value that the edit sets stays as set, though its base moves."""
        after = super().after(edit, revision)
        scores, moved = self.build.characteristics, after.build.characteristics
        if moved is scores:
            return after
        held = (put(f"characteristics.{n}", s) for n, s in scores.items() if moved.get(n) != s)
        again = tuple(op for op in held if op in edit)
        return after.after(again, revision) if again else after

    def rebuilt(self, edited: Build) -> Self:
        before, after = self.build.characteristics, edited.characteristics
        if before != after:
            scores = characteristics.carried_along(before, after)
            edited = edited.model_copy(update={"characteristics": scores})
        # What is typed in the editor is spelt as it would be if it came from a file.
        agent = type(self)(tidy(self.book, edited, self.build), self.house_rules)
        return agent.borrow(self, _PARTS)

    def number_at(self, path: str) -> int:
        numbers = {line.place: line.score for line in self.characteristics.values()}
        numbers |= {f"{line.place}.levels": line.bought_levels for line in self.skills}
        numbers |= {f"{line.place}.levels": line.levels for line in self.disadvantages}
        return numbers[path] if path in numbers else super().number_at(path)

    @property
    def finished(self) -> bool:
        return super().finished and not any(f.code.endswith(".no_subject") for f in self.findings)

    def expand(self, action: Op) -> Edit:
        return actions.expand(self, action)
