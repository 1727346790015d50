"""The kinds of character that advice aims for."""

from __future__ import annotations

from functools import cache
from typing import TYPE_CHECKING

from pydantic import Field

from rulesets.core.adviser.brief import Role
from rulesets.core.catalogue import Catalogue, Entry, Table, catalogue_of, load_yaml
from rulesets.unisystem.book import DATA
from rulesets.unisystem.tables import Attribute

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


class Profession(Entry):
    role: Role
    weight: int
    # Whether it is a likely one for a type with powers.
    uncanny: bool = False
    attributes: tuple[Attribute, ...]
    qualities: tuple[str, ...]
    drawbacks: tuple[str, ...]
    skills: tuple[str, ...]
    specialties: dict[str, str]
    style: str = "striker"
    gear: tuple[str, ...]
    tools: dict[str, str] = Field(default_factory=dict)
    pasts: tuple[str, ...]


class Style(Table):
    core: tuple[str, ...]
    moves: tuple[str, ...]
    combos: tuple[str, ...]


class Anyone(Table):
    qualities: tuple[str, ...]
    drawbacks: tuple[str, ...]
    skills: tuple[str, ...]
    pastimes: dict[str, str]
    alike: tuple[tuple[str, ...], ...]
    powers: tuple[str, ...]
    styles: dict[str, Style]


@cache
def professions() -> Catalogue[Profession]:
    return catalogue_of(Profession, load_yaml(DATA / "adviser" / "professions.yaml"))


@cache
def anyone() -> Anyone:
    return Anyone.model_validate(load_yaml(DATA / "adviser" / "anyone.yaml"))


def likeness(member: CastMember, profession: Profession) -> int:
    """Its first skills count for most."""
    levels = map(member.skills.level_of, profession.skills)
    skills = sum(weight * level for weight, level in zip((4, 3, 3, 2, 2, 1), levels, strict=False))
    first, second = (member.levels[one] for one in profession.attributes[:2])
    return skills + 2 * first + second + 3 * (profession.uncanny and bool(member.type.powers))


def profession_of(member: CastMember) -> Profession:
    """The one that they have named, or else the one that their choices are most like."""
    named = professions().find(member.build.profession)
    return named or max(professions(), key=lambda one: likeness(member, one))
