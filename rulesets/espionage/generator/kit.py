"""What an agent carries: a hidden sidearm, the tools of each skill, and a prop for the cover."""

from rulesets.espionage.agent import Agent
from rulesets.espionage.build import Item
from rulesets.espionage.generator.concept import Concept, is_banned
from rulesets.espionage.generator.tables import the_tables


def kit_for(concept: Concept, agent: Agent) -> list[Item]:
    tools, garment = the_tables().tools, concept.cover.wears
    words = (word for row in agent.build.skills for word in (row.name, row.subject))
    items = (
        Item(name=concept.sidearm, kept=garment),
        Item(name="Gun Holster", kept=garment),
        *concept.role.kit,
        *(item for word in words for item in tools.get(word, ())),
        Item(name=concept.cover.prop, custom=True),
    )
    kit: dict[str, Item] = {}
    for item in items:
        kit.setdefault(item.name, item.model_copy(update={"kept": item.kept.format(coat=garment)}))
    return [item for item in kit.values() if item.custom or not is_banned(agent.book, item.name)]
