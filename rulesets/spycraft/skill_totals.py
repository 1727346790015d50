"""What each skill adds to a d20, and the rolls that are threats and errors."""

from __future__ import annotations

from dataclasses import dataclass
from functools import lru_cache
from typing import TYPE_CHECKING

from rulesets.core.numbers import counted, signed
from rulesets.core.values import Term, Value, stated, total
from rulesets.spycraft.book import cite
from rulesets.spycraft.skills import Trained

if TYPE_CHECKING:
    from rulesets.spycraft.loadout import Loadout, Situational

UNUSABLE = "—"
NATURAL_20 = 20

_SOURCE = cite("Skills")


def threat_range(lowest: int | None) -> str:
    return UNUSABLE if lowest is None else "20" if lowest == NATURAL_20 else f"{lowest}-20"


def error_range(highest: int | None) -> str:
    return UNUSABLE if highest is None else "1" if highest == 1 else f"1-{highest}"


# Equal lines are one object, so the editor can remember the markup of each by its identity.
@dataclass(frozen=True, eq=False)
class SkillLine:
    trained: Trained
    # Which of the skill's lines it is.
    number: int
    # One for each of the skill's abilities.
    totals: tuple[Value, ...]
    # What is in each total besides ranks and the ability.
    misc: int
    threat: int
    situations: tuple[Situational, ...]

    @property
    def threat_range(self) -> str:
        return threat_range(self.threat)

    @property
    def error_range(self) -> str:
        return error_range(1)


def skill_lines(loadout: Loadout) -> list[SkillLine]:
    agent, training = loadout.agent, loadout.agent.training
    bonuses: dict[str, tuple[Term, ...]] = {}
    threats: dict[str, int] = {}
    for benefit in agent.benefits:
        for skill, bonus in benefit.skill_bonuses.items():
            bonuses[skill] = (*bonuses.get(skill, ()), Term(benefit.name, bonus))
            threats[skill] = min(benefit.threat, threats.get(skill, NATURAL_20))
    department, (_, favored), career = agent.department, training.favored, agent.career
    lines_of = career.lines_of if career else training.lines_of
    modifiers, armor_check = agent.abilities.modifiers, tuple(loadout.armor_check)
    setting = loadout.prefix, agent.house_rules.untrained_adds_ability

    lines = []
    for entry in agent.book.skills:
        misc = bonuses.get(entry.id, ()) + (armor_check if entry.armor_check else ())
        own = tuple([modifiers[ability] for ability in entry.abilities])
        situations = loadout.situations(entry.id, "cha_skills" * ("cha" in entry.abilities))
        threat = threats.get(entry.id, NATURAL_20)
        for number, trained in enumerate(lines_of(entry)):
            terms = misc
            is_favored = favored and trained._replace(gained=0) == favored
            if department and department.chosen_skill_bonus and is_favored:
                terms += (Term(department.name, department.chosen_skill_bonus),)
            if department and career and (grown := career.favor(trained)):
                terms += (Term(f"{department.name}, by level {agent.level}", grown),)
            lines.append(_line(trained, number, own, terms, threat, situations, *setting))
    return lines


def _key(trained: Trained, number: int) -> str:
    if trained.row is None and number:
        return f"advances.{trained.entry.id}.{number}"
    return trained.place if trained.subject or number else f"skill.{trained.entry.id}"


# An edit changes few of the 46, and most agents have most of them untrained.
@lru_cache(maxsize=1024)
def _line(
    trained: Trained,
    number: int,
    modifiers: tuple[int, ...],
    misc: tuple[Term, ...],
    threat: int,
    situations: tuple[Situational, ...],
    prefix: str,
    untrained_adds_ability: bool,
) -> SkillLine:
    entry, whole, totals = trained.entry, int(trained.all_ranks), []
    rounded = f"{counted(trained.all_ranks, 'rank')}, rounded down"
    ranks = Term("Ranks" if whole == trained.all_ranks else rounded, whole)
    for ability, amount in zip(entry.abilities, modifiers, strict=True):
        key = prefix + _key(trained, number)
        label, short = trained.label, ability.capitalize()
        if len(modifiers) > 1:
            key, label = f"{key}.{ability}", f"{label} ({short})"
        if not trained.usable:
            note = f"{entry.about} It cannot be tried without one whole rank."
            totals.append(stated(key, label, UNUSABLE, [ranks], cite("Untrained Checks"), note))
            continue
        modifier = Term(f"{short} modifier", amount)
        if not (whole or untrained_adds_ability):
            modifier = Term(f"No {short} modifier while untrained, by the house rules", 0)
        note = f"{entry.about} Error 1, threat {threat_range(threat)}."
        totals.append(total(key, label, (ranks, modifier, *misc), _SOURCE, signed, note))
    others = sum(int(term.amount) for term in misc)
    return SkillLine(trained, number, tuple(totals), others, threat, situations)
