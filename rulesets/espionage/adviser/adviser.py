"""Espionage!'s adviser. No dice are rolled in making an agent."""

from rulesets.core.adviser.adviser import Adviser, Finished, Roller
from rulesets.core.adviser.brief import IDENTITY, Brief, Part, Power, Role
from rulesets.core.chance import stream
from rulesets.core.character import Profile
from rulesets.espionage.adviser.clues import Clues, suited_role
from rulesets.espionage.adviser.concept import draw_concept, draw_origin
from rulesets.espionage.adviser.draft import Draft
from rulesets.espionage.adviser.identity import profile_for
from rulesets.espionage.adviser.kit import equipped
from rulesets.espionage.adviser.plans import first_draft
from rulesets.espionage.adviser.spending import spend
from rulesets.espionage.adviser.tables import the_tables
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import Build

EXPERIENCE = {"new": 0, "seasoned": 20, "elite": 50}


class AgentAdviser(Adviser[Agent]):
    parts = (
        Part("packages", "Division", ("packages",), ("skills", "characteristics", IDENTITY.id)),
        Part("skills", "Skills", ("skills", "native_language"), ("gear",)),
        Part("characteristics", "Characteristics", ("characteristics",)),
        # The description tells of them, and of the agent's age.
        Part("disadvantages", "Disadvantages", ("disadvantages",), (IDENTITY.id,)),
        Part("gear", "Gear", ("gear",)),
    )

    def finish(self, brief: Brief, profile: Profile, roll: Roller[Agent]) -> Finished[Agent]:
        chance, locked = stream(brief.role, brief.seed), self.locked_fields(brief)
        agent = self.evaluation
        clues = Clues(agent, profile)
        if done := agent.finished and agent.legal:
            origin = draw_origin(clues, brief.nationality, chance)
            concept = draw_concept(clues, brief, origin, chance)
        else:
            draft = first_draft(clues, brief, chance, locked)
            spend(draft)
            agent, concept = _tidied(draft), draft.concept
        if "gear" not in locked and not (done and agent.gear):
            agent = equipped(agent, concept, chance)
        agent.log = self.evaluation.log
        if IDENTITY.id not in brief.locked:
            profile = profile_for(agent, concept, profile, brief, chance)
        return Finished(agent, profile)

    @property
    def suited_role(self) -> Role | None:
        return suited_role(self.evaluation)

    @property
    def nationalities(self) -> tuple[str, ...]:
        return tuple(origin.name for origin in the_tables().origins)

    @property
    def powers(self) -> tuple[Power, ...]:
        return tuple(
            Power(
                id_,
                f"{id_.title()} agent",
                f"{points} points of experience" if points else "no experience",
            )
            for id_, points in EXPERIENCE.items()
        )

    def at_power(self, power: Power) -> Agent:
        agent = Agent(Build(experience=EXPERIENCE[power.id]), self.evaluation.house_rules)
        agent.log = self.evaluation.log
        return agent


def _tidied(draft: Draft) -> Agent:
    """The new skills with their like, after the player's own, less any vehicle in a group."""
    agent, own = draft.agent, draft.own.build
    order = {entry.id: index for index, entry in enumerate(agent.book.skills)}
    find = agent.book.transport.find
    held = {s.place: v for s in agent.skills_of("transport") if (v := find(s.row.subject))}
    groups = {group for vehicle in held.values() if vehicle.whole for group in vehicle.groups}
    covered = {place for place, v in held.items() if not v.whole and groups.issuperset(v.groups)}
    covered -= set(agent.services)
    new = [line for line in agent.skills[len(own.skills) :] if line.place not in covered]
    new.sort(key=lambda line: order[line.skill])
    skills = (*agent.build.skills[: len(own.skills)], *(line.row for line in new))
    # A score that the player wrote stays written, even where it has become the free one.
    scores = {name: agent.score(name) for name in own.characteristics}
    return agent.with_only(skills=skills, characteristics=scores | agent.build.characteristics)
