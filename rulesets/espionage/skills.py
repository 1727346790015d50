"""Skills: what each costs, and what it gives."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass, field
from fractions import Fraction
from functools import lru_cache
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.numbers import counted, round_half_down, show, signed
from rulesets.core.values import Term, Value, total
from rulesets.espionage.book import HOUSE_RULES, Book, cite
from rulesets.espionage.build import CHARACTERISTICS, Skill
from rulesets.espionage.house_rules import HouseRules
from rulesets.espionage.rolls import FAMILIARITY_ROLL, GENERAL_ROLL, characteristic_roll, or_less
from rulesets.espionage.scopes import Scope, familiarity_scope, level_scope, skill_level_scope
from rulesets.espionage.tables import SkillEntry
from rulesets.espionage.transport import transport_cost

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

FLUENT = 2
NO_SCOPE = Scope(frozenset(), 0, "")


@dataclass(slots=True, eq=False)
class SkillLine:
    row: Skill
    entry: SkillEntry | None
    label: str
    # What the skill works at, which Linguist can raise above what was bought.
    levels: int = 0
    # Only a familiarity, at 8-. Scholar and Scientist lift theirs to the full skill.
    familiar: bool = False
    # For the Roll column: "12-", "idiomatic", "+1".
    effect: str = ""
    roll: Value | None = None
    scope: Scope = NO_SCOPE
    cost: Value = field(init=False)
    # The same, as a line in the total for skills.
    charge: Term = field(init=False)
    place: str = field(init=False)
    kind: str = field(init=False)
    skill: str = field(init=False)

    def __post_init__(self) -> None:
        self.place = f"skills.{self.row.row}"
        self.kind, self.skill = (self.entry.kind, self.entry.id) if self.entry else ("", "")

    @property
    def bought_levels(self) -> int:
        if self.row.levels is None:
            return self.entry.least if self.entry else 0
        return self.row.levels


def skill_label(name: str, subject: str) -> str:
    return f"{name}: {subject}" if subject else name


@dataclass(frozen=True, eq=False)
class _Circumstances:
    """All that a skill's price and roll depend on, but for the skills listed before it."""

    book: Book
    house_rules: HouseRules
    scores: tuple[int, ...]
    knacks: frozenset[str]


class _Pricing:
    """Prices one skill, given the damage multiples and vehicles that earlier ones bought."""

    def __init__(self, given: _Circumstances, multiples: int, vehicles: frozenset[str]) -> None:
        self.book, self.house_rules, self.knacks = given.book, given.house_rules, given.knacks
        self.scores = dict(zip(CHARACTERISTICS, given.scores, strict=True))
        self.multiples, self.vehicles = multiples, vehicles

    def line(self, row: Skill) -> SkillLine:
        entry = self.book.skills.find(row.name)
        line = SkillLine(row, entry, skill_label(entry.name if entry else row.name, row.subject))
        line.levels = line.bought_levels
        if entry is None or entry.kind == "familiarity":
            terms, source = [Term("Not in the skill list", 0)], cite("The Skill List")
        else:
            price: Callable[[SkillLine, SkillEntry], list[Term]] = getattr(self, entry.kind)
            terms = price(line, entry)
            source = HOUSE_RULES if entry.custom else cite(f"Skills: {entry.name}")
        note = entry.about if entry else ""
        line.cost = total(f"{line.place}.cost", f"Cost of {line.label}", terms, source, note=note)
        line.charge = Term(line.label, line.cost.amount, line.cost.unconfirmed)
        return line

    def rolled(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        discount = entry.discount
        if entry.id == "culture_knowledge" and self.house_rules.scholar_covers_culture:
            discount = "scholar"
        knack = self.book.skills[discount].name if discount in self.knacks else ""

        if line.row.familiarity:
            line.levels, line.familiar = 0, not knack
            if entry.free:
                terms = [Term("Everyone has this at 8-", 0)]
            else:
                terms = [Term(f"With {knack}, 1 point buys 11-" if knack else "Familiarity", 1)]
        else:
            terms = [Term("Base roll", entry.cost)]
            if line.levels:
                each = entry.per_level
                terms.append(
                    Term(f"+{line.levels} to the roll, at {each} each", line.levels * each)
                )
            if knack:
                terms.append(Term(knack, -1))
        line.roll = total(
            f"{line.place}.roll",
            line.label,
            self._roll_terms(line, entry),
            cite("Familiarity" if line.familiar else "Skills"),
            or_less,
            entry.about,
        )
        line.effect = line.roll.text
        return terms

    def _roll_terms(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        if line.familiar:
            return [Term("Familiarity, which nothing adds to", FAMILIARITY_ROLL)]
        if entry.characteristic:
            score = self.scores[entry.characteristic]
            terms = characteristic_roll(entry.characteristic.upper(), score)
        else:
            terms = [Term("Base", GENERAL_ROLL)]
        return [*terms, Term("Levels bought", line.levels)] if line.levels else terms

    def language(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        known = self.book.languages.find(line.row.subject)
        hard = line.row.hard or bool(known and known.hard)
        terms = [Term(f"Level {line.levels}", line.levels)]
        if hard:
            terms.append(Term("A hard language", 1))
        if "linguist" in self.knacks:
            if line.levels + hard > 1:
                terms.append(Term("Linguist", -1))
            elif line.levels:
                terms.append(Term("With Linguist, 1 point makes you fluent", 0))
                line.levels = FLUENT
        line.effect = self.book.fluency[max(1, min(line.levels, entry.most)) - 1]
        return terms

    def skill_level(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        return self._levels(line, skill_level_scope(self.book, line.row.subject))

    def weapon_level(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        return self._levels(line, level_scope(self.book, line.row.subject))

    def _levels(self, line: SkillLine, scope: Scope) -> list[Term]:
        line.scope, line.effect = scope, signed(line.levels)
        label = f"{scope.breadth}: {counted(line.levels, 'level')} at {scope.cost}"
        return [Term(label, line.levels * scope.cost, scope.unconfirmed)]

    def weapon_familiarity(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        line.scope = scope = familiarity_scope(self.book, line.row.subject)
        return [Term(scope.breadth, scope.cost, scope.unconfirmed)]

    def transport(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        vehicle = self.book.transport.find(line.row.subject)
        if vehicle is None:
            return [Term("One vehicle", 1)]
        earlier = transport_cost(self.book, self.vehicles)
        self.vehicles |= {vehicle.id}
        now = transport_cost(self.book, self.vehicles)
        if not earlier:
            return [Term(vehicle.name.capitalize(), now)]
        return [
            Term("Your vehicles so far, at the cheapest mix of singles and groups", now),
            Term("Already paid for those listed earlier", -earlier),
        ]

    def martial_arts(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        strength = max(self.scores["str"], 0)
        art = self.book.martial_arts.find(line.row.subject)
        if art is None:
            terms = [Term("Not a known art", 0)]
        else:
            line.scope = Scope(frozenset(art.maneuvers), 0, "")
            label = f"STR {strength}" + (f" ÷ {art.divisor}" if art.divisor > 1 else "")
            terms = [Term(label, round_half_down(strength, art.divisor), bool(art.unconfirmed))]
        later = line.levels
        if later and not self.multiples:
            later -= 1
            first = round_half_down(strength, 2)
            terms.append(Term(f"First damage multiple: STR {strength} ÷ 2", first))
        if later:
            label = f"{counted(later, 'further multiple')} at STR {strength}"
            terms.append(Term(label, later * strength))
        self.multiples += line.levels
        line.effect = f"+{show(Fraction(line.levels, 2))} damage" if line.levels else ""
        return terms

    def perception(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        sense = self.book.senses.find(line.row.subject) or self.book.senses["all"]
        return self._levels(
            line, Scope(frozenset([sense.id]), sense.cost, sense.name.title() or "All senses")
        )

    def measured(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        line.effect = entry.gives.format(entry.start + line.levels)
        cheap, each = min(line.levels, entry.cheap_levels), entry.per_level
        terms = [Term(f"{counted(cheap, 'level')} at {each}", cheap * each)]
        if dear := line.levels - cheap:
            terms.append(Term(f"{dear} more at {each * 2}", dear * each * 2))
        return terms

    def knack(self, line: SkillLine, entry: SkillEntry) -> list[Term]:
        return [Term("Bought once", entry.cost)]


# One click evaluates several builds that differ in one row, so the other rows are remembered.
_circumstances = lru_cache(maxsize=64)(_Circumstances)


@lru_cache(maxsize=1024)
def _priced(
    given: _Circumstances, row: Skill, multiples: int, vehicles: frozenset[str]
) -> tuple[SkillLine, int, frozenset[str]]:
    pricing = _Pricing(given, multiples, vehicles)
    return pricing.line(row), pricing.multiples, pricing.vehicles


def skill_lines(agent: Agent) -> tuple[SkillLine, ...]:
    entries = map(agent.book.skills.find, [row.name for row in agent.build.skills])
    knacks = frozenset([entry.id for entry in entries if entry and entry.kind == "knack"])
    scores = tuple([line.score for line in agent.characteristics.values()])
    given = _circumstances(agent.book, agent.house_rules, scores, knacks)
    lines, multiples, vehicles = [], 0, frozenset[str]()
    for row in agent.build.skills:
        line, multiples, vehicles = _priced(given, row, multiples, vehicles)
        lines.append(line)
    return tuple(lines)


def levels_helping(agent: Agent, line: SkillLine) -> int:
    """The Skill Levels that could be put into this roll. They never help a familiarity."""
    if line.roll is None or line.familiar or line.entry is None:
        return 0
    levels = agent.skills_of("skill_level")
    if not levels:
        return 0
    names = {line.entry.group, spelling(line.entry.name), spelling(line.label)}
    return sum(level.levels for level in levels if level.scope.members & names)


def free_skills(agent: Agent) -> list[Value]:
    """The skills that everyone has at 8-, less those that this agent lists."""
    return [roll for skill, roll in _free_rolls(agent.book) if not agent.skills_of(skill)]


@lru_cache(maxsize=64)
def _free_rolls(book: Book) -> list[tuple[str, Value]]:
    terms = [Term("Everyone's familiarity, which nothing adds to", FAMILIARITY_ROLL)]
    source = cite("The Skill List")
    return [
        (entry.id, total(f"free.{entry.id}", entry.name, terms, source, or_less, entry.about))
        for entry in sorted((e for e in book.skills if e.free), key=lambda e: e.name)
    ]
