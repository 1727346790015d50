"""What an agent carries: a hidden sidearm, the tools of each skill, and a prop for the cover."""

from collections.abc import Iterator

from rulesets.core.chance import Chance
from rulesets.core.character import MAX_ROWS
from rulesets.core.edits import add
from rulesets.espionage.adviser.concept import Concept
from rulesets.espionage.adviser.tables import the_tables
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import Item
from rulesets.espionage.gear_tables import Weapon

EXTRAS = 2


def equipped(agent: Agent, concept: Concept, chance: Chance) -> Agent:
    """An agent who has some gear already is given only what is missing from it."""
    kit = {item.name: item for item in agent.build.gear}
    held = len(kit)
    for item in _wanted(agent, concept, chance):
        if item.custom or _is_usable(agent, item):
            kept = item.kept.format(coat=concept.cover.wears)
            kit.setdefault(item.name, item.model_copy(update={"kept": kept}))
    new = [*kit.values()][held:][: MAX_ROWS - len(agent.build.gear)]
    return agent.after(tuple(add("gear", **item.model_dump(exclude={"row"})) for item in new))


def _wanted(agent: Agent, concept: Concept, chance: Chance) -> Iterator[Item]:
    sidearm = Item(name=concept.blanks["pistol"], kept="{coat}")
    if not any(line.attacks for line in agent.gear) and _is_usable(agent, sidearm):
        yield from (sidearm, Item(name="Gun Holster", kept="{coat}"))
    words = (word for row in agent.build.skills for word in (row.name, row.subject))
    yield from (item for word in words for item in the_tables().tools.get(word, ()))
    if not agent.gear:
        yield from concept.specialty.kit
        yield from chance.sample(concept.job.extras, EXTRAS)
        yield Item(name=concept.cover.prop, custom=True)


def _is_usable(agent: Agent, item: Item) -> bool:
    entry = agent.book.gear.find(item.name)
    if isinstance(entry, Weapon) and entry.id not in agent.familiar_weapons:
        return False
    return bool(entry and not entry.barred)
