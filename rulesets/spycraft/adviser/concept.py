"""What kind of agent this is to be, by the brief and by the choices so far."""

from typing import NamedTuple

from rulesets.core.adviser.brief import Brief, Role
from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.numbers import Number
from rulesets.spycraft.adviser.tables import Archetype, the_tables
from rulesets.spycraft.agent import Agent

# How many of an archetype's skills are the job itself.
VITAL = 2
# What each sign of an archetype is worth, where a rank in one of its lesser skills is 1.
FOR_A_VITAL_RANK, FOR_THE_CLASS, FOR_A_SUBJECT, FOR_A_FEAT, FOR_AN_ITEM = 3, 12, 6, 3, 3


class Concept(NamedTuple):
    brief: Brief
    archetype: Archetype

    def chance(self, step: str) -> Chance:
        return self.brief.chance(step)

    def is_open(self, part: str) -> bool:
        return part not in self.brief.locked


def concept_for(agent: Agent, brief: Brief) -> Concept:
    """Of the role's archetypes, the one that the agent is most like already."""
    archetypes = the_tables().archetypes[brief.role]
    drawn = brief.chance("concept").sample(archetypes, len(archetypes))
    allowed = [one for one in drawn if not agent.book.classes[one.agent_class].barred]
    return Concept(brief, max(allowed or drawn, key=lambda one: likeness(agent, one)))


def likest(agent: Agent) -> tuple[Role, Archetype] | None:
    """Of any role. None while nothing points to one."""
    every = [(role, one) for role, ones in the_tables().archetypes.items() for one in ones]

    def rank(pair: tuple[Role, Archetype]) -> tuple[Number, int]:
        alike = (one.agent_class == pair[1].agent_class for role, one in every if role == pair[0])
        return likeness(agent, pair[1]), sum(alike)

    best = max(every, key=rank)
    return best if likeness(agent, best[1]) else None


def likeness(agent: Agent, archetype: Archetype) -> Number:
    ranks = [agent.training.best(skill).ranks for skill in archetype.skills[: 2 * VITAL]]
    subjects = {(line.entry.id, spelling(line.subject)) for line in agent.training.bought}
    feats = {line.entry.id for line in agent.feats.lines if line.entry}
    gear = {line.entry.id for line in agent.gear if line.entry}
    return (
        FOR_A_VITAL_RANK * sum(ranks[:VITAL])
        + sum(ranks[VITAL:])
        + FOR_THE_CLASS * (agent.agent_class is agent.book.classes[archetype.agent_class])
        + FOR_A_SUBJECT * sum((k, spelling(v)) in subjects for k, v in archetype.subjects.items())
        + FOR_A_FEAT * len(feats.intersection(archetype.feats))
        + FOR_AN_ITEM * sum(not gear.isdisjoint(items) for items in archetype.kit[:3])
    )
