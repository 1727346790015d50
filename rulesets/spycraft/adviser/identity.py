"""An agent's nation, languages, names and description, which agree with the build."""

from rulesets.core.adviser.brief import Brief, Gender
from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.character import Profile
from rulesets.core.names import draw_person, short_name
from rulesets.spycraft.adviser.concept import Concept, concept_for, likeness, likest
from rulesets.spycraft.adviser.tables import Archetype, the_tables
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.nations import nation_of, the_nations

ENGLISH = "English"
_PRONOUNS: dict[Gender | None, tuple[str, str, str]] = {
    "female": ("she", "her", "her"),
    "male": ("he", "him", "his"),
    None: ("", "them", "their"),
}


def lacks_a_language(agent: Agent, brief: Brief) -> bool:
    """A team needs one in common, and this agent has no room for English beside their own."""
    nation = nation_of(agent.build.nationality or brief.nationality)
    return nation is not None and ENGLISH not in nation.home and agent.derived.languages.amount < 2


def draw_nationality(agent: Agent, concept: Concept) -> str:
    """By the first language, if one is named. An agent with no second grew up with English."""
    nations, has_second = the_nations(), agent.derived.languages.amount > 1
    first = [spelling(row.name) for row in agent.build.languages[:1]]
    native = [name for name, one in nations.items() if set(map(spelling, one.home)) & set(first)]
    others = [name for name, one in nations.items() if has_second or ENGLISH in one.home]
    return concept.chance("nation").draw(native or others, lambda name: nations[name].weight)


def likely_languages(agent: Agent, concept: Concept) -> list[str]:
    """The best first, without those that come with later levels."""
    chance, nation = concept.chance("languages"), nation_of(agent.build.nationality)
    home, studied = (nation.home, nation.studied) if nation else ((), ())
    if agent.derived.languages.amount < 2 and ENGLISH in home:
        home = (ENGLISH,)
    shuffled = (chance.sample(names, len(names)) for names in (studied, agent.book.languages))
    likely = [*home[:1], ENGLISH, *home[1:], *(name for names in shuffled for name in names)]
    later = {spelling(name) for row in agent.build.advances for name in row.languages}
    return [name for name in dict.fromkeys(likely) if spelling(name) not in later]


def profile_for(agent: Agent, concept: Concept, given: Profile) -> Profile:
    brief, chance, portraits = concept.brief, concept.chance("identity"), the_tables().portraits
    archetype = _archetype(agent.recruit, brief)
    nationality = agent.build.nationality or brief.nationality
    language = _spoken_at_home(agent)
    name, gender, alias = draw_person(chance, given.name, brief.gender, nationality, language)
    return Profile(
        name=name,
        code_name=chance.choice(portraits.code_names),
        cover=f"{alias}, {chance.choice(archetype.covers)} in {chance.choice(portraits.postings)}",
        description=_description(agent, archetype, name, gender, chance),
    )


def _spoken_at_home(agent: Agent) -> str:
    first = next((row.name for row in agent.build.languages), "")
    nation = nation_of(agent.build.nationality)
    return first if nation is None or first in nation.home else ""


def _archetype(agent: Agent, brief: Brief) -> Archetype:
    """The role's, unless the agent has turned out far more like another."""
    own, (_, other) = concept_for(agent, brief).archetype, likest(agent) or (None, None)
    return other if other and likeness(agent, other) > 2 * likeness(agent, own) else own


def _description(
    agent: Agent, archetype: Archetype, name: str, gender: Gender | None, chance: Chance
) -> str:
    portraits, department, scores = the_tables().portraits, agent.department, agent.abilities.scores
    nation, (he, him, his) = nation_of(agent.build.nationality), _PRONOUNS[gender]
    home = f"is from {chance.choice(nation.cities)}, and " if nation else ""
    sentences = [f"{name}, {chance.randint(27, 44)}, {home}{chance.choice(archetype.pasts)}."]
    if department:
        recruitment = chance.choice(portraits.recruitments[department.id])
        sentences.append(recruitment.format(department=department.name, him=him, his=his) + ".")
    look = chance.choice(portraits.looks[max(archetype.abilities, key=lambda one: scores[one])])
    hobby = agent.training.best("hobby").subject.casefold()
    habit = portraits.habits.get(hobby) or chance.choice(list(portraits.habits.values()))
    sentences.append(f"{look}, {he or short_name(name)} {habit.format(his=his)}.")
    return " ".join(sentences)
