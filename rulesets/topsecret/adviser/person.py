"""An agent's past, languages, names and description, which agree with the build."""

from fractions import Fraction
from math import ceil

from rulesets.core.adviser.brief import Brief
from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.character import Profile
from rulesets.core.edits import Op, add, put
from rulesets.core.names import draw_person
from rulesets.topsecret import advice
from rulesets.topsecret.adviser.variety import loosely
from rulesets.topsecret.agent import Agent
from rulesets.topsecret.ideas import Role, people

# The most that are taken on to pay for skills.
MAX_IMPAIRMENTS = 3


def with_past(agent: Agent, role: Role, chance: Chance) -> Agent:
    """An agent who has a background already is given no flaws that the rules don't ask for."""
    build, rules, stock, edit = agent.build, agent.house_rules, people(), list[Op]()
    is_blank = not agent.backgrounds
    if is_blank and rules.backgrounds:
        edit.append(
            put("background", "; ".join(chance.sample(role.backgrounds, rules.backgrounds)))
        )
    # One that earns skills would leave slots to fill whenever this part is drawn again.
    extra = is_blank and not rules.impairment_slots and chance.one_in(3)
    flaws = [
        one
        for one in advice.lacking(stock.impairments, agent.impairments)
        if one not in role.unlikely
    ]
    count = max(rules.least_impairments, extra) - len(agent.impairments)
    if rules.impairment_slots:
        # Those for the skills that the player has no slots for, if there are enough to be had.
        owed = ceil(-agent.skill_slots.left / Fraction(rules.impairment_slots))
        count = max(count, owed if owed <= MAX_IMPAIRMENTS else 0)
    edit += (
        add("impairments", name=name) for name in chance.sample(flaws, len(flaws))[: max(count, 0)]
    )
    if is_blank and not build.phobia and chance.one_in(2):
        edit.append(
            put("phobia", chance.choice([one for one in stock.phobias if one not in role.unlikely]))
        )
    if not build.contacts:
        contacts = zip(
            chance.sample(stock.cities, 2), chance.sample(stock.contacts, 2), strict=True
        )
        edit.append(put("contacts", "\n".join(f"In {city}, {who}." for city, who in contacts)))
    return agent.after(tuple(edit))


def with_languages(agent: Agent, role: Role, chance: Chance, nationality: str) -> Agent:
    """With no nationality asked for, it goes by the native language, if there is one."""
    nations = people().nations
    if not agent.build.nationality:
        alike = [
            name
            for name, spoken in nations.items()
            if spelling(spoken[0]) == spelling(_native(agent))
        ]
        agent = agent.after(
            (put("nationality", nationality or chance.choice(alike or list(nations))),)
        )
    spoken = people().languages_of(agent.build.nationality)
    # A team needs one language in common, so English keeps its place.
    liked = [*spoken[:1], "English", *loosely(spoken[1:], chance)]
    return agent.after(advice.languages(agent, role, liked))


def _native(agent: Agent) -> str:
    native = (line for line in agent.languages if line.is_native and line.start >= line.allowed)
    return next((line.row.name for line in native), "")


def profile_for(agent: Agent, role: Role, brief: Brief, given: Profile, chance: Chance) -> Profile:
    stock, language = people(), _native(agent)
    nationality = agent.build.nationality or brief.nationality
    name, _, alias = draw_person(chance, given.name, brief.gender, nationality, language)
    past = f"{name}, {chance.randint(27, 54)}, {chance.choice(role.pasts)}."
    return Profile(
        name=name,
        code_name=chance.choice(stock.code_names),
        cover=f"{alias}, {chance.choice(role.covers)} in {chance.choice(stock.cities)}",
        description=f"{past} {chance.choice(stock.habits)}",
        notes=f"How to play this {role.name.lower()}: {role.advice[0].lower()}{role.advice[1:]}",
    )
