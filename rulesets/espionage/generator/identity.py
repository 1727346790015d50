"""An agent's names, cover identity and description, which agree with the build."""

from collections.abc import Sequence
from random import Random

from rulesets.core.character import Profile
from rulesets.espionage.agent import Agent
from rulesets.espionage.generator.concept import Concept
from rulesets.espionage.generator.tables import Flaw, the_tables

STRONG = 15
HANDSOME = 14


def profile_for(concept: Concept, agent: Agent, flaws: Sequence[Flaw], rng: Random) -> Profile:
    names = the_tables().names
    pronoun = rng.choice(list(names.given))
    given, family = rng.sample(names.given[pronoun], 2), rng.sample(names.family, 2)
    age = rng.randint(42, 56) if agent.age else rng.randint(31, 39)
    past = rng.choice(concept.role.pasts)
    tells = [f"and {flaw.tell}" for flaw in flaws if flaw.tell]
    habits = ", ".join([concept.pastime.habit, *tells[:1]])
    description = (
        f"{given[0]} {family[0]}, {age}, {past}. {_look(agent, flaws, rng)}, {pronoun} {habits}."
    )
    his = {"he": "his", "she": "her"}[pronoun]
    return Profile(
        name=f"{given[0]} {family[0]}",
        code_name=rng.choice(names.code),
        cover=f"{given[1]} {family[1]}, {concept.cover.job} in {concept.station.city}",
        description=description.format(his=his, **concept.blanks),
    )


def _look(agent: Agent, flaws: Sequence[Flaw], rng: Random) -> str:
    looks = the_tables().names.looks
    if marks := [flaw.look for flaw in flaws if flaw.look]:
        return marks[0]
    if agent.score("com") >= HANDSOME:
        return rng.choice(looks["handsome"])
    return rng.choice(looks["strong" if agent.score("str") >= STRONG else "ordinary"])
