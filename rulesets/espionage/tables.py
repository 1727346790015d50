"""The shapes of the book's tables in data/."""

from fractions import Fraction
from functools import cached_property
from typing import Annotated, Literal

from pydantic import PlainValidator

from rulesets.core.catalogue import Entry, Table, spelling
from rulesets.core.numbers import Number, exact
from rulesets.espionage.build import MAX_LEVELS, Characteristic

Ratio = Annotated[Number, PlainValidator(lambda text: exact(*Fraction(text).as_integer_ratio()))]

# In a package, this stands for the KGB, or whoever the player names instead.
RIVAL = "RIVAL"
WATCH_ROLLS = ("8-", "11-", "14-")


class Stocked(Entry):
    """An entry that players search for."""

    # What a newcomer might type for it. Unlike aliases, these never name it in a file.
    keywords: tuple[str, ...] = ()

    @property
    def search_names(self) -> tuple[str, ...]:
        return self.name, *self.aliases, *self.keywords


class CharacteristicEntry(Entry):
    title: str
    cost: Ratio
    maximum: int
    figured: bool = False


class SkillEntry(Stocked):
    group: Literal["INT", "DEX", "PRE", "General", "Knowledge", "Combat", "Other"]
    kind: Literal[
        "rolled",
        "familiarity",
        "language",
        "skill_level",
        "transport",
        "martial_arts",
        "weapon_familiarity",
        "weapon_level",
        "perception",
        "measured",
        "knack",
    ] = "rolled"
    characteristic: Characteristic | None = None
    cost: int = 3
    per_level: int = 2
    cheap_levels: int = MAX_LEVELS
    least: int = 0
    most: int = MAX_LEVELS
    free: bool = False
    discount: str = ""
    includes: str = ""
    subject: str = ""
    examples: tuple[str, ...] = ()
    gives: str = ""
    start: int = 0

    @property
    def pickable(self) -> bool:
        """Whether the rules can count its points toward a package's pick."""
        return self.kind in (
            "rolled",
            "language",
            "weapon_level",
            "perception",
            "measured",
            "knack",
        )


class Price(Table):
    cost: int


class Language(Entry):
    hard: bool = False


class Sense(Entry):
    cost: int


class Vehicle(Entry):
    groups: tuple[str, ...]
    whole: bool = False


class MartialArt(Entry):
    divisor: int
    maneuvers: tuple[str, ...]


class WeaponGroup(Entry):
    cost: int
    kinds: tuple[str, ...]


class Option(Table):
    """One answer to a question about a disadvantage or an item. A default may have no name."""

    name: str
    aliases: tuple[str, ...] = ()
    label: str = ""
    about: str = ""
    # What it does to a disadvantage.
    points: int = 0
    doubles: bool = False
    lowers: str = ""
    maxima: dict[Characteristic, int] = {}  # noqa: RUF012 - pydantic copies defaults
    # What it does to an item.
    ocv: int = 0
    range: int = 0
    # What sights add to the usual bonuses for bracing or setting.
    steady_ocv: int = 0
    steady_range: int = 0
    stun: int = 0
    damage: Literal["", "piercing", "pancake"] = ""
    shots: int = 0
    size: int = 0
    agency: int = 0
    hides: int = 0
    note: str = ""

    @property
    def title(self) -> str:
        return self.label or self.name

    @property
    def burden(self) -> int:
        """For ranking the answers to one question about a disadvantage."""
        return self.points + self.doubles - bool(self.lowers)


class Question(Table):
    label: str
    options: tuple[Option, ...]

    @cached_property
    def by_spelling(self) -> dict[str, Option]:
        return {
            spelling(name): option
            for option in self.options
            for name in (option.name, *option.aliases)
            if name
        }


class DisadvantageEntry(Stocked):
    subject: str = ""
    examples: tuple[str, ...] = ()
    questions: dict[str, Question] = {}  # noqa: RUF012
    once: bool = False
    # What it is worth before any option.
    points: int = 0
    per_level: int = 0
    most: int = 0


class Requirement(Table):
    skill: str
    subject: str = ""
    levels: int = 0
    familiarity: bool = False
    ask: str = ""
    one_of: str = ""
    suggest: str = ""
    cost: int = 0


class Watcher(Table):
    by: str
    roll: str


class PackageEntry(Entry):
    title: str = ""
    needs: str = ""
    requires: dict[str, Requirement]
    picks: tuple[int, ...] = ()
    picks_pooled: bool = False
    pick_list: tuple[str, ...] = ()
    pick_weapons: tuple[str, ...] = ()
    minimums: dict[Characteristic, int] = {}  # noqa: RUF012
    minimums_credit: int = 0
    monitored: tuple[Watcher, ...] = ()
    orders: int = 0
    bonus: int = 0
    total: int = 0


class Maneuver(Entry):
    martial: bool = False
    ocv: int | None = None
    dcv: int | None = None
    multiple: Ratio = 0
    killing: bool = False
    effect: str = ""

    @property
    def kind(self) -> str:
        return "martial maneuver" if self.martial else "maneuver"


class Award(Table):
    name: str
    points: int
    personal: bool = False


class AgencyRow(Table):
    total: int
    modifier: int


class Stance(Entry):
    ocv: int = 0
    # What the range step is multiplied by.
    range: int = 1


class StrengthRow(Table):
    strength: int
    lift: int
    jump: int


class HitLocation(Entry):
    rolls: tuple[int, int]
    stun: int
    body: Ratio
    normal_stun: Ratio
    ocv: int
