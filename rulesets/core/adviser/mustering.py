"""A party or an opposition: several characters from one seed, who cover the roles between them."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import cycle, islice
from typing import Any, Literal, NamedTuple

from rulesets.core.adviser.brief import GENDERS, ROLES, Brief, Gender, Power, Role
from rulesets.core.adviser.finishing import no_dice
from rulesets.core.adviser.generating import generated
from rulesets.core.chance import Chance, stream
from rulesets.core.character import Character, Profile
from rulesets.core.editing import Version
from rulesets.core.house_rules import HouseRules
from rulesets.core.ruleset import AnyRuleset

Side = Literal["party", "opposition"]
SIDES: tuple[Side, ...] = ("party", "opposition")

USUAL_RECRUITS, MOST_RECRUITS = 6, 14
# For each seat, until somebody is legal and unlike the others.
MOST_TRIES = 6
# And then until their names and description repeat nobody's, by runs of so many words.
MOST_IDENTITIES, PHRASE = 12, 4
# No team goes without the first few roles. The seed decides which of the rest a small one lacks.
ESSENTIAL_ROLES = 4
REINFORCEMENTS: tuple[Role, ...] = ("shooter", "infiltrator", "shooter", "driver")


@dataclass(frozen=True)
class Muster:
    seed: int
    count: int = USUAL_RECRUITS
    side: Side = "party"
    # None is an ordinary new character's.
    power: Power | None = None
    # Left blank, a party has a language in common, and an opposition is all of one.
    nationality: str = ""


class Recruit(NamedTuple):
    role: Role
    character: Character[Any]
    version: Version


def mustered(ruleset: AnyRuleset, muster: Muster, rules: HouseRules | None = None) -> list[Recruit]:
    chance = stream(muster.side, muster.seed)
    adviser, nationality = ruleset.blank_adviser(rules), muster.nationality
    if muster.side == "opposition" and not nationality:
        nationality = chance.choice(adviser.nationalities or ("",))
    genders: list[Gender | None] = [*GENDERS, None]
    chance.shuffle(genders)

    recruits: list[Recruit] = []
    for role, gender in zip(islice(_roles(muster.side, chance), muster.count), cycle(genders)):
        tried = []
        for seed in [chance.getrandbits(64) for _ in range(MOST_TRIES)]:
            nation = nationality or adviser.comrade(stream("comrade", seed))
            brief = Brief(role, seed, nation, gender)
            character = generated(ruleset, brief, rules, muster.power)
            tried.append(Recruit(role, character, Version.of(ruleset, character)))
            if not any(_faults(tried[-1], recruits)):
                break
        chosen = min(tried, key=lambda one: _faults(one, recruits))
        recruits.append(_told_apart(chosen, brief, recruits))
    return recruits


def _roles(side: Side, chance: Chance) -> Iterator[Role]:
    roles = [*ROLES]
    rest = roles[ESSENTIAL_ROLES:]
    yield from (*roles[:ESSENTIAL_ROLES], *chance.sample(rest, len(rest)))
    yield from cycle(roles if side == "party" else REINFORCEMENTS)


def _faults(recruit: Recruit, others: list[Recruit]) -> tuple[bool, ...]:
    """The gravest first."""
    evaluation = recruit.version.evaluation
    return (
        not evaluation.legal,
        any(other.character.build == recruit.character.build for other in others),
        not evaluation.finished,
    )


def _told_apart(recruit: Recruit, brief: Brief, others: list[Recruit]) -> Recruit:
    """With the identity, of several drawn for the same build, that is least like the others'."""
    version, profiles = recruit.version, [other.character.profile for other in others]
    names, phrases = (set[str]().union(*map(of, profiles)) for of in (_names, _phrases))

    def echoes(profile: Profile) -> tuple[int, int]:
        return len(_names(profile) & names), len(_phrases(profile) & phrases)

    adviser, best = version.ruleset.adviser(version.evaluation), version.profile
    brief = brief._replace(locked=frozenset(part.id for part in adviser.parts))
    for more in range(1, MOST_IDENTITIES):
        if not any(echoes(best)):
            break
        drawn = adviser.finish(brief._replace(seed=brief.seed + more), Profile(name=""), no_dice)
        best = min(best, drawn.profile, key=echoes)
    character = replace(recruit.character, profile=best)
    return Recruit(recruit.role, character, version._replace(profile=best))


def _names(profile: Profile) -> set[str]:
    """Two people who share any of these would be confused at the table."""
    return {*profile.name.split(), profile.code_name} - {""}


def _phrases(profile: Profile) -> set[str]:
    words = profile.description.split()
    return {" ".join(words[n : n + PHRASE]) for n in range(len(words) - PHRASE + 1)}
