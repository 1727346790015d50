"""A GM's own schools and careers."""

import re
from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, Literal

from pydantic import BeforeValidator, Field, model_validator

from rulesets.core.catalogue import closest, spelling
from rulesets.core.character import MAX_LINE, Choices, Line
from rulesets.core.custom import Custom
from rulesets.core.numbers import counted, signed
from rulesets.core.problems import quoted
from rulesets.core.wording import did_you_mean, listed
from rulesets.twilight2000.overlay.typed import Listed, Lowered, Names, as_list
from rulesets.twilight2000.tables import ATTRIBUTES, SCHOOLING, Attribute, Schooling

MAX_PACKAGE = 12
MAX_NEEDED_SKILLS = 4
MAX_CONTACT_KINDS = 12

Arm = Literal[
    "",
    "armor",
    "artillery",
    "aviation",
    "engineer",
    "infantry",
    "intelligence",
    "medical",
    "special forces",
    "support",
]


def _by_skill(given: object) -> object:
    """Skills may also be written as `Stealth: 2`."""
    if isinstance(given, dict):
        return [{"skill": skill, "level": level} for skill, level in given.items()]
    return as_list(given)


def _attribute_sum(given: object) -> str:
    names = str(given).lower().replace(" ", "").split("+")
    for name in names:
        if name not in ATTRIBUTES:
            advice = did_you_mean((closest(name[:3], ATTRIBUTES, 0.6) or "").upper())
            raise ValueError(f"{quoted(name.upper())} is not an attribute.{advice}")
    return "+".join(name for name in ATTRIBUTES if name in names)


def _schooling(given: object) -> object:
    """By the table's short word, or as the career chooser says it."""
    names = {spelling(title.removeprefix("a ")): kind for kind, title in SCHOOLING.items()}
    if not isinstance(given, str):
        return given
    return names.get(spelling(given[:MAX_LINE]), given.lower())


AttributeSum = Annotated[str, BeforeValidator(_attribute_sum)]
Score = Annotated[int, Field(ge=1, le=10)]


class Level(Choices):
    skill: Line
    level: int = Field(default=1, ge=0, le=10)

    @model_validator(mode="before")
    @classmethod
    def _as_the_book_has_it(cls, given: Any) -> Any:
        if not isinstance(given, str):
            return given
        match = re.fullmatch(r"(.*[^\s:])[\s:]+([0-9]{1,9})", given[:250])
        return {"skill": match[1], "level": match[2]} if match else {"skill": given}

    def __str__(self) -> str:
        return f"{self.skill} {self.level}"


Levels = Annotated[tuple[Level, ...], BeforeValidator(_by_skill)]


class Calling(Custom):
    """What schools and careers have in common."""

    kind: ClassVar[str]

    minimums: dict[AttributeSum, Annotated[int, Field(ge=1, le=60)]] = Field(
        default_factory=dict, max_length=12
    )
    needs_skills: Levels = Field(default=(), max_length=MAX_NEEDED_SKILLS)
    needs_schooling: Annotated[
        tuple[Annotated[Schooling, BeforeValidator(_schooling)], ...], Listed
    ] = Field(default=(), max_length=len(SCHOOLING))
    clean_record: bool = False

    package: Levels = Field(default=(), max_length=MAX_PACKAGE)
    picks: Names = Field(default=(), max_length=80)

    contacts: int = Field(default=1, ge=0, le=4)
    contact_kinds: Names = Field(default=(), max_length=MAX_CONTACT_KINDS)
    foreign_on: int | None = Field(default=None, ge=2, le=10)
    secondary_activities: int = Field(default=1, ge=0, le=3)

    @property
    def own_fields(self) -> dict[str, Any]:
        """Those of its table's fields that only this kind has."""
        raise NotImplementedError

    @property
    def remarks(self) -> Iterable[str]:
        raise NotImplementedError

    @property
    def outline(self) -> str:
        needs = [f"{names.upper()} {least}+" for names, least in self.minimums.items()]
        needs += [f"{need}+" for need in self.needs_skills]
        needs += [listed((SCHOOLING[kind] for kind in self.needs_schooling), "or")]
        needs += ["a clean record"] * self.clean_record
        kinds = f" ({listed(self.contact_kinds, 'or')})" * bool(self.contact_kinds)
        foreign = f", foreign on {self.foreign_on}+" * bool(self.foreign_on)
        evenings = counted(self.secondary_activities, "secondary activity", "secondary activities")
        parts = [
            f"needs {listed(filter(None, needs))}" if any(needs) else "open to anyone",
            f"teaches {listed(map(str, self.package))}" * bool(self.package),
            f"picks from {listed(self.picks, 'or')}" * bool(self.picks),
            *self.remarks,
            f"{counted(self.contacts, 'contact')}{kinds}{foreign}" * bool(self.contacts),
            evenings * (self.secondary_activities != 1),
        ]
        return "; ".join(filter(None, parts))


class CustomSchool(Calling):
    kind = "school"

    # To spread among the picks.
    levels: int = Field(default=0, ge=0, le=12)
    gives: Annotated[
        Literal["technical", "degree", "law", "medical"] | None, BeforeValidator(_schooling)
    ] = None

    @property
    def own_fields(self) -> dict[str, Any]:
        return {"levels": self.levels, "gives": self.gives}

    @property
    def remarks(self) -> Iterator[str]:
        yield counted(self.levels, "pick") * bool(self.levels)
        yield f"counts as {SCHOOLING[self.gives]}" if self.gives else ""


class Occupation(Calling):
    promotion: int = Field(default=7, ge=2, le=12)
    # Each attribute that reaches its figure adds 1 to the roll.
    promotion_bonus: dict[Annotated[Attribute, Lowered], Score] = Field(default_factory=dict)

    @property
    def own_fields(self) -> dict[str, Any]:
        return {"promotion": self.promotion, "promotion_dm": self.promotion_bonus}

    @property
    def remarks(self) -> Iterator[str]:
        bonuses = (f", +1 for {name.upper()} {n}+" for name, n in self.promotion_bonus.items())
        yield f"promotion on {self.promotion}+{''.join(bonuses)}"


class CustomCivilianCareer(Occupation):
    kind = "civilian"

    streetwise: bool = False
    risks_capture: bool = False
    draft_exempt: bool = False

    @property
    def own_fields(self) -> dict[str, Any]:
        own = self.model_dump(include={"streetwise", "risks_capture", "draft_exempt"})
        return super().own_fields | own

    @property
    def remarks(self) -> Iterator[str]:
        yield from super().remarks
        yield "Initiative +1 after two terms" * self.streetwise
        yield "risks prison" * self.risks_capture
        yield "not drafted" * self.draft_exempt


class CustomMilitaryCareer(Occupation):
    kind = "military"

    services: Names = Field(default=("Army",), max_length=5)
    arm: Annotated[Arm, Lowered] = ""
    # Empty is every nation that has the service and the arm.
    nations: Names = Field(default=(), max_length=44)
    officer: bool = False
    promotion: int = Field(default=6, ge=2, le=12)
    academy_bonus: bool = False
    initiative: int = Field(default=0, ge=-3, le=3)

    @property
    def own_fields(self) -> dict[str, Any]:
        own = {"arm": self.arm.replace(" ", "_"), "academy_dm": self.academy_bonus}
        return super().own_fields | own | self.model_dump(include={"officer", "initiative"})

    @property
    def outline(self) -> str:
        who = "officers" if self.officer else "enlisted ranks"
        arm = f" ({self.arm})" * bool(self.arm)
        nations = f" of {listed(self.nations, 'or')}" * bool(self.nations)
        return f"for {who} in the {listed(self.services, 'or')}{arm}{nations}; {super().outline}"

    @property
    def remarks(self) -> Iterator[str]:
        (promotion,) = super().remarks
        yield promotion + ", +1 for the academy" * self.academy_bonus
        yield f"Initiative {signed(self.initiative)}" * bool(self.initiative)
