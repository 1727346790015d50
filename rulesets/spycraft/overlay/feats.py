"""A GC's own feats."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field, ValidationInfo, field_validator

from rulesets.core.character import Choices
from rulesets.core.custom import Custom
from rulesets.core.numbers import counted, signed
from rulesets.core.typed import keyed_by, meaning
from rulesets.core.wording import listed
from rulesets.spycraft.book import the_book
from rulesets.spycraft.overlay import vocabulary
from rulesets.spycraft.overlay.vocabulary import Bonus, SkillName, id_of
from rulesets.spycraft.skill_totals import NATURAL_20, threat_range
from rulesets.spycraft.skills import CLASS_CAP
from rulesets.spycraft.tables import (
    ABILITIES,
    CATEGORIES,
    Ability,
    Category,
    FeatEntry,
    Prerequisites,
    Statistic,
)

MAX_SKILLS = 6

STATISTICS: dict[Statistic, str] = {
    "vitality": "vitality",
    "wounds": "wounds",
    "defense": "Defense",
    "initiative": "initiative",
    "attack": "all attacks",
    "speed": "speed",
    "fortitude": "Fortitude",
    "reflex": "Reflex",
    "will": "Will",
    "action_dice": "action dice",
    "action_die_rolls": "action die rolls",
    "skill_points": "skill points",
    "class_skills": "class skills",
    "languages": "languages",
    "personal_budget": "personal BP",
    "mission_budget": "mission BP",
    "gadget_points": "gadget points",
    "vehicle_points": "GP for vehicles",
}
# An agent cannot have fewer than none of these.
_COUNTS = (
    "action_dice",
    "skill_points",
    "class_skills",
    "languages",
    "gadget_points",
    "vehicle_points",
)


class SkillBonus(Choices):
    skill: SkillName
    bonus: Bonus = 2


class SkillRanks(Choices):
    skill: SkillName
    ranks: int = Field(default=1, ge=1, le=CLASS_CAP)


def _by_skill(figure: str) -> BeforeValidator:
    """A file may also write `{Bluff: 2}`, or list bare names."""

    def rows(given: Any) -> Any:
        if isinstance(given, dict):
            return [{"skill": skill, figure: amount} for skill, amount in given.items()]
        if isinstance(given, list):
            return [{"skill": row} if isinstance(row, str) else row for row in given]
        return given

    return BeforeValidator(rows)


class CustomFeat(Custom):
    categories: ClassVar = CATEGORIES
    statistics: ClassVar = STATISTICS

    category: Annotated[Category, meaning()]
    repeats: bool = False
    needs_abilities: Annotated[
        dict[Ability, Annotated[int, Field(ge=1, le=20)]], keyed_by(ABILITIES, "str")
    ] = Field(default_factory=dict)
    needs_ranks: Annotated[tuple[SkillRanks, ...], _by_skill("ranks")] = Field(
        default=(), max_length=MAX_SKILLS
    )
    # No class starts with more.
    needs_attack: int = Field(default=0, ge=0, le=1)
    needs_class_ability: vocabulary.ClassAbilityName | None = None
    skill_bonuses: Annotated[tuple[SkillBonus, ...], _by_skill("bonus")] = Field(
        default=(), max_length=MAX_SKILLS
    )
    threat: vocabulary.Threat = NATURAL_20
    bonuses: Annotated[
        dict[Statistic, Annotated[int, Field(ge=-20, le=50)]], keyed_by(tuple(STATISTICS), "will")
    ] = Field(default_factory=dict)
    situations: vocabulary.Situations = ()

    @field_validator("name", "aliases")
    @classmethod
    def _without_brackets(cls, given: Any) -> Any:
        if "(" in "".join(given):
            raise ValueError("a feat's name cannot hold a bracket, which would start its subject.")
        return given

    @field_validator("needs_ranks", "skill_bonuses")
    @classmethod
    def _each_skill_once(cls, rows: tuple[SkillBonus | SkillRanks, ...]) -> object:
        names = [row.skill for row in rows]
        if twice := next((name for name in names if names.count(name) > 1), None):
            raise ValueError(f"{twice} is listed twice.")
        return rows

    @field_validator("threat")
    @classmethod
    def _with_some_skill(cls, threat: int, info: ValidationInfo) -> int:
        if threat != NATURAL_20 and info.data.get("skill_bonuses") == ():
            raise ValueError("list the skills that this is for. Their bonus may be 0.")
        return threat

    @field_validator("bonuses")
    @classmethod
    def _taking_none_away(cls, bonuses: dict[Statistic, int]) -> dict[Statistic, int]:
        for statistic, bonus in bonuses.items():
            if bonus < 0 and statistic in _COUNTS:
                raise ValueError(f"a feat cannot take away {STATISTICS[statistic]}.")
        return {key: bonuses[key] for key in STATISTICS if bonuses.get(key)}

    @property
    def effects(self) -> list[str]:
        skills = self.skill_bonuses
        words = vocabulary.bonus_words((one.bonus, one.skill, "") for one in skills if one.bonus)
        if self.threat != NATURAL_20:
            plain = all(one.bonus for one in skills)
            which = ("them" if skills[1:] else "it") if plain else listed(s.skill for s in skills)
            words.append(f"a threat on {threat_range(self.threat)} with {which}")
        words += vocabulary.bonus_words((n, STATISTICS[to], "") for to, n in self.bonuses.items())
        words += vocabulary.situation_words(self.situations)
        return words + ["it can be taken again"] * self.repeats

    @property
    def outline(self) -> str:
        needs = [f"{one.capitalize()} {least}" for one, least in self.needs_abilities.items()]
        needs += [f"{counted(one.ranks, 'rank')} in {one.skill}" for one in self.needs_ranks]
        needs += [f"base attack {signed(self.needs_attack)}"] * bool(self.needs_attack)
        needs += filter(None, [self.needs_class_ability])
        kind = f"{self.category} feat" + f" that needs {listed(needs)}" * bool(needs)
        return "; ".join([kind, *self.effects])

    def entry(self) -> FeatEntry:
        book, ability = the_book(), self.needs_class_ability
        return FeatEntry(
            **self.entry_fields | {"about": vocabulary.described(self.about, self.effects)},
            category=self.category,
            repeats="always" if self.repeats else "never",
            needs=Prerequisites(
                abilities=self.needs_abilities,
                ranks={id_of(book.skills, one.skill): one.ranks for one in self.needs_ranks},
                attack=self.needs_attack,
                class_ability=id_of(book.class_abilities, ability) if ability else "",
            ),
            skill_bonuses={id_of(book.skills, one.skill): one.bonus for one in self.skill_bonuses},
            threat=self.threat,
            bonuses=self.bonuses,
            situations=tuple(one.entry() for one in self.situations),
        )
