"""Attribute dice: an array dealt to suit the role and the choices so far, or else rolled."""

from collections import Counter
from collections.abc import Sequence
from itertools import permutations

from rulesets.core.adviser.adviser import Roller
from rulesets.core.chance import Chance
from rulesets.core.edits import put
from rulesets.topsecret.adviser.variety import loosely
from rulesets.topsecret.agent import Agent
from rulesets.topsecret.attributes import ROLLING
from rulesets.topsecret.ideas import Role
from rulesets.topsecret.ladder import LOWEST, die, moved


def with_attributes(
    agent: Agent, role: Role, chance: Chance, likes_dice: bool, roll: Roller[Agent]
) -> Agent:
    if agent.attributes.are_complete and not any(throw.lacking for throw in agent.throws):
        return agent
    if not agent.build.method:
        agent = agent.after((put("method", _method(agent, chance, likes_dice)),))
    if agent.attributes.method != "rolled":
        return _dealt(agent, role, chance)
    is_mistyped = any(throw.impossible is not None for throw in agent.throws)
    return agent if is_mistyped else roll(agent, ROLLING.id)


def _method(agent: Agent, chance: Chance, likes_dice: bool) -> str:
    build, allowed = agent.build, agent.house_rules.methods
    if build.dice or (likes_dice and "rolled" in allowed and not build.attributes):
        return "rolled"
    if arrays := [one for one in _arrays_with_room(agent) if one in allowed]:
        return chance.choice(arrays)
    if any(one in allowed for one in agent.book.arrays):
        # The player's dice fit none, and it is not for us to declare them free entry.
        return agent.attributes.method
    return "free entry" if "free entry" in allowed else "rolled"


def _arrays_with_room(agent: Agent) -> list[str]:
    given = Counter(agent.build.attributes.values())
    return [name for name, dice in agent.book.arrays.items() if given <= Counter(dice)]


def _dealt(agent: Agent, role: Role, chance: Chance) -> Agent:
    """Free entry gets what is left of an array too."""
    given, rules = agent.build.attributes, agent.house_rules
    like = chance.choice(_arrays_with_room(agent) or list(agent.book.arrays))
    array = agent.attributes.array or agent.book.arrays[like]
    # The die that the role's own tradecraft copies comes first, or second.
    chief = dict.fromkeys((role.attributes[0], rules.source_of(role.forte)))
    order = [*chief, *loosely([one for one in role.attributes if one not in chief], chance)]
    order = [one for one in order if one not in given]
    dice = [*(Counter(array) - Counter(given.values())).elements()][: len(order)]

    def faults(deal: Sequence[int]) -> tuple[int, bool]:
        return _faults(agent, role, given | dict(zip(order, deal, strict=True)))

    best = min(permutations(dice), key=faults)
    pairs = zip(order, best, strict=True)
    return agent.after(tuple(put(f"attributes.{one}", die(sides)) for one, sides in pairs))


def _faults(agent: Agent, role: Role, dice: dict[str, int]) -> tuple[int, bool]:
    """The player's choices that these dice rule out, and whether only the forte can be weak."""
    build, rules = agent.build, agent.house_rules
    copies = {craft: dice[rules.source_of(craft)] for craft in agent.tradecrafts}
    clashes = copies.get(build.weak_tradecraft) == LOWEST
    differing = (
        entered != moved(copies[craft], -rules.weak_steps * (craft == build.weak_tradecraft))
        for craft, entered in build.tradecrafts.items()
    )
    too_high = (
        (dice | copies)[trait] + 2 * steps > rules.sides("top_die")
        for trait, steps in build.raises.items()
    )
    skilled = {line.tradecraft.entry.id for line in agent.skills if line.tradecraft}
    may_be_weak = {craft for craft, sides in copies.items() if sides > LOWEST}
    if not (build.weak_tradecraft or rules.weak_skills):
        clashes = bool(may_be_weak) and may_be_weak <= skilled
    return clashes + sum(differing) + sum(too_high), may_be_weak <= {role.forte}
