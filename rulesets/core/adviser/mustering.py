"""A party or an opposition: several characters from one seed, who cover the roles between them."""

from collections.abc import Iterator
from itertools import cycle, islice
from random import Random
from typing import Any, Literal, NamedTuple

from rulesets.core.adviser.brief import ROLES, Brief, Gender, Power, Role
from rulesets.core.adviser.generating import generated
from rulesets.core.character import Character
from rulesets.core.editing import Version
from rulesets.core.house_rules import HouseRules
from rulesets.core.ruleset import AnyRuleset

Side = Literal["party", "opposition"]
SIDES: tuple[Side, ...] = ("party", "opposition")

USUAL_RECRUITS, MOST_RECRUITS = 6, 14
# For each seat, until somebody is legal and unlike the others.
MOST_TRIES = 6
# No team goes without the first few roles. The seed decides which of the rest a small one lacks.
ESSENTIAL_ROLES = 4
REINFORCEMENTS: tuple[Role, ...] = ("shooter", "infiltrator", "shooter", "driver")


class Muster(NamedTuple):
    seed: int
    count: int = USUAL_RECRUITS
    side: Side = "party"
    # None is an ordinary new character's.
    power: Power | None = None
    # Left blank, a party is of any nations, and an opposition is all of one.
    nationality: str = ""


class Recruit(NamedTuple):
    role: Role
    character: Character[Any]
    version: Version


def mustered(ruleset: AnyRuleset, muster: Muster, rules: HouseRules | None = None) -> list[Recruit]:
    chance = Random(f"{muster.side} {muster.seed:x}")
    nationality = muster.nationality
    if muster.side == "opposition" and not nationality:
        nationality = chance.choice(ruleset.blank_adviser(rules).nationalities or ("",))
    genders: list[Gender | None] = ["female", "male", None]
    chance.shuffle(genders)

    recruits: list[Recruit] = []
    for role, gender in zip(islice(_roles(muster.side, chance), muster.count), cycle(genders)):
        tried = []
        for seed in [chance.getrandbits(64) for _ in range(MOST_TRIES)]:
            brief = Brief(role, seed, nationality, gender)
            character = generated(ruleset, brief, rules, muster.power)
            tried.append(Recruit(role, character, Version.of(ruleset, character)))
            if not any(_faults(tried[-1], recruits)):
                break
        recruits.append(min(tried, key=lambda one: _faults(one, recruits)))
    return recruits


def _roles(side: Side, chance: Random) -> Iterator[Role]:
    roles = [*ROLES]
    rest = roles[ESSENTIAL_ROLES:]
    yield from (*roles[:ESSENTIAL_ROLES], *chance.sample(rest, len(rest)))
    yield from cycle(roles if side == "party" else REINFORCEMENTS)


def _faults(recruit: Recruit, others: list[Recruit]) -> tuple[bool, ...]:
    """The gravest first."""
    evaluation, names = recruit.version.evaluation, _names(recruit)
    return (
        not evaluation.legal,
        any(other.character.build == recruit.character.build for other in others),
        not evaluation.finished,
        any(names & _names(other) for other in others),
    )


def _names(recruit: Recruit) -> set[str]:
    """Two people who share any of these would be confused at the table."""
    profile = recruit.character.profile
    return {*profile.name.split(), profile.code_name} - {""}
