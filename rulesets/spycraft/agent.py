"""An agent: everything that follows from a build."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Sequence
from functools import cached_property
from operator import attrgetter
from typing import TYPE_CHECKING, Self

from rulesets.core import pools
from rulesets.core.dice import Throw
from rulesets.core.edits import Edit, Op
from rulesets.core.evaluation import Budget, Evaluation
from rulesets.core.findings import Finding
from rulesets.core.numbers import Number
from rulesets.core.values import Term, Value, stated, total
from rulesets.spycraft import actions, knock_on
from rulesets.spycraft.abilities import Abilities
from rulesets.spycraft.ability_checks import check_abilities
from rulesets.spycraft.book import BEYOND, cite
from rulesets.spycraft.build import Build
from rulesets.spycraft.derived import Derived
from rulesets.spycraft.feat_checks import check_feats
from rulesets.spycraft.feats import FeatLine, Feats
from rulesets.spycraft.gear import GearLine, Shelf, spent_on
from rulesets.spycraft.gear_checks import check_issue, check_items, overspent
from rulesets.spycraft.house_rules import BY_THE_BOOK, HouseRules
from rulesets.spycraft.levels.career import Career
from rulesets.spycraft.levels.checks import check_levels
from rulesets.spycraft.loadout import Loadout
from rulesets.spycraft.origin_checks import check_languages, check_origins
from rulesets.spycraft.skill_checks import check_skills
from rulesets.spycraft.skills import Training
from rulesets.spycraft.tables import AgentClass, Benefit, ClassAbility, Statistic, Weapon

if TYPE_CHECKING:
    from rulesets.spycraft.play.outfit import Outfit

# Warnings that something is still to be chosen or spent.
_UNFINISHED = (".unspent", ".missing", "_missing", ".adjustment", "skill.subject")

_ORIGINS = ("department", "class")
_SCORES = (*_ORIGINS, "method", "abilities", "dice", "rerolls", "raised", "lowered")
_FEATS = (*_ORIGINS, "feats")
# The parts that are dear to work out, each with all the fields that it reads.
_PARTS = {
    "abilities": _SCORES,
    "feats": _FEATS,
    "benefits": _FEATS,
    "_bonuses": _FEATS,
    "derived": (*_SCORES, *_FEATS),
    "gear": (*_ORIGINS, "gear"),
    "personal_budget": (*_SCORES, *_FEATS, "gear"),
    "training": (*_SCORES, *_FEATS, "skills", "class_skills", "favored_skill"),
}


class Agent(Evaluation[Build]):
    origins_source = cite("Department and Class")

    def __init__(self, build: Build, house_rules: HouseRules = BY_THE_BOOK) -> None:
        super().__init__(build)
        self.house_rules = house_rules
        self.book = book = house_rules.book
        self.department = book.departments.find(build.department)
        self.agent_class = book.classes.find(build.class_name)
        abilities = self.agent_class.abilities if self.agent_class else ()
        # Those of level 1.
        self.class_abilities = [book.class_abilities[ability] for ability in abilities]
        # None at level 1.
        self.career = Career(self) if build.advances and house_rules.levels else None
        self.level = self.career.stage.level if self.career else 1
        # The play sheet's last reckoning of the gear, which most taps can use again.
        self.outfit: Outfit | None = None

    @cached_property
    def _without_levels(self) -> Agent:
        return self.having(advances=())

    @property
    def recruit(self) -> Agent:
        """The same agent at level 1, by which the choices of creation are judged."""
        if not self.build.advances:
            return self
        self._without_levels.log = self.log
        return self._without_levels

    def having(self, **fields: object) -> Agent:
        """With other values for some fields, and none of what an edit would carry along."""
        other = Agent(self.build.model_copy(update=fields), self.house_rules)
        other.log = self.log
        return other

    # Its parts

    @cached_property
    def abilities(self) -> Abilities:
        return Abilities(self)

    @cached_property
    def derived(self) -> Derived:
        return Derived(self)

    @cached_property
    def training(self) -> Training:
        return Training(self)

    @cached_property
    def feats(self) -> Feats:
        return Feats(self)

    @cached_property
    def shelf(self) -> Shelf:
        return Shelf("gear", self.book.gear, "BP", "item")

    @cached_property
    def gear(self) -> list[GearLine]:
        lines = [GearLine(self.shelf, row) for row in self.build.gear]
        if department := self.department:
            issued = (ln for ln in lines if ln.entry and ln.entry.id == department.issues)
            if first := next((line for line in issued if line.quantity), None):
                first.issued_by = department.name
        return lines

    @cached_property
    def loadout(self) -> Loadout:
        return Loadout(self, self.gear)

    # What the department, the class and the feats give

    @cached_property
    def benefits(self) -> list[Benefit]:
        feats = (line.entry for line in self.feats_in_force)
        later = self.career.benefits if self.career else ()
        return [one for one in (self.department, *self.class_abilities, *later, *feats) if one]

    @property
    def feats_in_force(self) -> list[FeatLine]:
        return self.career.stage.feats if self.career else self.feats.in_force

    def feats_with(self, effect: str) -> list[FeatLine]:
        return [ln for ln in self.feats_in_force if ln.entry and ln.entry.effect == effect]

    def steps(self, ability_id: str) -> list[Term]:
        """A term for a later class ability that adds 1 with each step, if the agent has it."""
        steps = self.career.stage.steps[ability_id] if self.career else 0
        return [Term(self.book.levels.abilities[ability_id].name, steps)] if steps else []

    @cached_property
    def _bonuses(self) -> dict[Statistic, list[Term]]:
        sources = [(benefit.name, benefit.bonuses) for benefit in self.benefits]
        sources += [(line.label, line.form or {}) for line in self.feats_in_force]
        found: dict[Statistic, list[Term]] = {}
        for name, bonuses in sources:
            for statistic, bonus in bonuses.items():
                found.setdefault(statistic, []).append(Term(name, bonus))
        return found

    def bonuses(self, statistic: Statistic) -> Sequence[Term]:
        return self._bonuses.get(statistic, ())

    def class_term(self, field: str) -> Term:
        if self.career:
            return self.career.class_term(field)
        if self.agent_class is None:
            return Term("No class yet", 0)
        return Term(self.agent_class.name, getattr(self.agent_class, field))

    @property
    def classes(self) -> list[AgentClass]:
        return [*filter(None, self.career.stage.classes if self.career else [self.agent_class])]

    @property
    def class_skills(self) -> Collection[str]:
        return self.career.stage.class_skills if self.career else self.training.class_skills

    def is_proficient(self, weapon: Weapon) -> bool:
        if not (self.house_rules.proficiencies and self.agent_class and weapon.proficiency):
            return True
        return any(weapon.proficiency in one.weapon_groups for one in self.classes)

    @property
    def procures(self) -> bool:
        return any(isinstance(one, ClassAbility) and one.procures for one in self.benefits)

    @property
    def languages(self) -> list[str]:
        if self.career:
            return self.career.stage.languages
        named = [row.name for row in self.build.languages if row.name]
        return [*dict.fromkeys(["English"] * self.house_rules.english_free + named)]

    @property
    def experience(self) -> Value:
        terms = [Term("Awarded by the GC", self.build.experience)]
        return total("experience", "Experience", terms, BEYOND, "{:,}".format)

    # Budgets

    @cached_property
    def personal_budget(self) -> Budget:
        label, source = "Personal budget spent", cite("Budget Points")
        spent = spent_on("personal_budget.spent", label, self.gear, source)
        return Budget("Personal budget", spent, self.derived.personal_budget, (spent,), "BP")

    @cached_property
    def budgets(self) -> tuple[Budget, ...]:
        bought = (self.abilities.budget,) if self.abilities.method == "point buy" else ()
        return (self.training.budget, self.personal_budget, *bought)

    @property
    def open_budgets(self) -> tuple[Budget, ...]:
        """In the order in which they are spent."""
        skills, gear, *bought = self.budgets
        return (*bought, skills, gear) if self.agent_class else tuple(bought)

    def price_words(self, after: Self) -> str:
        """A new class prices every skill afresh, which is no purchase."""
        if after.agent_class is not self.agent_class:
            return ""
        return pools.price_words(self.budgets, after.budgets)

    @staticmethod
    def price_tag(price: Number) -> str:
        return pools.tag("skill pt", price)

    # As the rest of Dossier reads it

    def check(self) -> Iterator[Finding]:
        recruit = self.recruit
        yield from check_origins(recruit)
        yield from check_abilities(recruit)
        yield from check_skills(recruit)
        yield from check_languages(recruit)
        yield from check_feats(recruit)
        if self.build.advances:
            yield from check_levels(self)
        yield from check_items(self, self.gear)
        yield from check_issue(self)
        if self.agent_class:
            pool = attrgetter("personal_budget")
            yield from overspent(self, pool, self.gear, "personal_budget.overspent")

    def explain(self) -> Iterator[Value]:
        for key, entry, name in (
            ("department", self.department, self.build.department),
            ("class", self.agent_class, self.build.class_name),
        ):
            text, about = (entry.name, entry.about) if entry else (name, "")
            terms = [Term("Chosen", text or "not yet")]
            yield stated(key, key.capitalize(), text, terms, cite(key.capitalize()), about)
        for part in (self.abilities, self.derived, self.training, self.loadout):
            yield from part.values()
        if self.career:
            yield from self.career.values()
        yield from (self.experience, self.personal_budget.spent)
        yield from (line.cost for line in self.gear)

    @property
    def glance(self) -> tuple[Value, ...]:
        derived = self.derived
        return derived.vitality, derived.wounds, self.loadout.defense, derived.initiative

    @property
    def summary(self) -> str:
        department = self.department.name.removeprefix("The ") if self.department else ""
        kind = self.agent_class.name.lower() if self.agent_class else "agent"
        if self.career:
            kind = f"{' / '.join(self.career.classes).lower() or kind} (beyond the booklet)"
        return f"{department} {kind}" if department else kind.capitalize()

    @property
    def tally(self) -> str:
        skills, gear = self.training.budget, self.personal_budget
        return (
            f"{skills.spent.text} of {skills.available.text} skill points, "
            f"{gear.spent.text} of {gear.available.text} BP"
        )

    @property
    def finished(self) -> bool:
        return not any(finding.code.endswith(_UNFINISHED) for finding in self.findings)

    @property
    def throws(self) -> list[Throw]:
        scores = [throw for rolled in self.abilities.sets for throw in rolled.throws]
        return (
            scores + [one.throw for one in self.career.levels if one.throw]
            if self.career
            else scores
        )

    def number_at(self, path: str) -> int:
        for line in self.abilities.lines.values():
            if path == line.place:
                return line.base
        quantities = {f"{line.place}.quantity": line.quantity for line in self.gear}
        return quantities.get(path, super().number_at(path))

    def expand(self, action: Op) -> Edit:
        return actions.expand(self, action)

    def rebuilt(self, edited: Build) -> Self:
        after = type(self)(edited, self.house_rules)
        # With levels, nearly every part reads nearly every field.
        if not (self.career or after.career):
            after.borrow(self, _PARTS)
        return knock_on.followed(self, after)
