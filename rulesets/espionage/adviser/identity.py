"""An agent's names, cover identity and description, which agree with the build."""

from collections.abc import Sequence

from rulesets.core.adviser.brief import GENDERS, Brief
from rulesets.core.chance import Chance
from rulesets.core.character import Profile
from rulesets.core.names import draw_name, gender_of, short_name
from rulesets.espionage.adviser.clues import Clues
from rulesets.espionage.adviser.concept import ENGLISH, Concept
from rulesets.espionage.adviser.draft import held_flaws
from rulesets.espionage.adviser.tables import Flaw, the_tables
from rulesets.espionage.agent import Agent

STRONG = 15
HANDSOME = 14
AMERICAN = "American"
PRONOUNS = {"female": ("she", "her"), "male": ("he", "his")}
# By the name of the Age that is taken as a disadvantage.
AGES = {"": (31, 39), "40+": (42, 56), "60+": (60, 68)}


def profile_for(
    agent: Agent, concept: Concept, own: Profile, brief: Brief, chance: Chance
) -> Profile:
    origin = concept.origin
    known = brief.gender or (gender_of(own.name, origin.name) if own.name else None)
    gender = chance.choice([*GENDERS]) if known is None else known
    # Unless a nationality was asked for, a child of immigrants has an American first name.
    raised_abroad = brief.nationality or agent.build.native_language != ENGLISH
    people = origin.name if raised_abroad or origin.language == ENGLISH else AMERICAN
    name = own.name or draw_name(chance, gender, people, origin.language).full
    he, his = (short_name(name), "their") if own.name and not known else PRONOUNS[gender]
    flaws = held_flaws(agent, concept)
    has_pastime = Clues(agent, own).hold(concept.pastime.skill)
    tells = [concept.pastime.habit] * has_pastime + [f.tell for f in flaws if f.tell][:1]
    habits = ", and ".join(tells or ["gives nothing away"]).format(his=his, **concept.blanks)
    age = chance.randint(*AGES[agent.age.name if agent.age else ""])
    born = f" born to {origin.name} parents," if origin.name not in ("", AMERICAN) else ""
    past = concept.filled(chance.choice(concept.specialty.pasts))
    alias = draw_name(chance, gender, AMERICAN).full
    return Profile(
        name=name,
        code_name=chance.choice(the_tables().names.code),
        cover=f"{alias}, {concept.cover.job} in {concept.station.city}",
        description=f"{name}, {age},{born} {past}. {_look(agent, flaws, chance)}, {he} {habits}.",
    )


def _look(agent: Agent, flaws: Sequence[Flaw], chance: Chance) -> str:
    looks = the_tables().names.looks
    if marks := [flaw.look for flaw in flaws if flaw.look]:
        return marks[0]
    if agent.score("com") >= HANDSOME:
        return chance.choice(looks["handsome"])
    return chance.choice(looks["strong" if agent.score("str") >= STRONG else "ordinary"])
