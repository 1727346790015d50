"""Finishing an agent: first the origin, then the scores, then all that they pay for."""

from collections.abc import Callable, Iterable
from contextlib import suppress
from functools import cached_property

from rulesets.core.adviser import adviser
from rulesets.core.adviser.adviser import Finished, Roller
from rulesets.core.adviser.brief import IDENTITY, Brief, Part, Power, Role
from rulesets.core.character import Profile
from rulesets.core.edits import EditRefused, put
from rulesets.core.lines import Block, Line
from rulesets.spycraft.advice.gear import suggested_gear
from rulesets.spycraft.advice.languages import suggested_languages
from rulesets.spycraft.adviser import identity, levels
from rulesets.spycraft.adviser.career import own_taste, with_training
from rulesets.spycraft.adviser.concept import Concept, concept_for, likest
from rulesets.spycraft.adviser.origin import with_origin
from rulesets.spycraft.adviser.scores import with_dice, with_scores
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.nations import the_nations
from rulesets.spycraft.tastes import Taste

_LEVELS = {"new": 1, "seasoned": 5, "elite": 10}
_LATER_LINES = {"skills": ("derived.skill.",), "feats": ("derived.feats.",)}


class Adviser(adviser.Adviser[Agent]):
    parts = (
        Part(
            "origin",
            "Department, class and nationality",
            ("department", "class", "nationality"),
            ("abilities", "skills", "feats", "gear", IDENTITY.id),
        ),
        Part(
            "abilities",
            "Abilities",
            ("method", "abilities", "set_aside", "dice", "rerolls", "raised", "lowered"),
            ("skills", "feats", "gear"),
        ),
        Part(
            "skills",
            "Skills and languages",
            ("skills", "class_skills", "favored_skill", "languages"),
            ("feats",),
        ),
        Part("feats", "Feats and levels", ("feats", "advances", "vitality_dice")),
        Part("gear", "Gear", ("gear",)),
    )

    def finish(self, brief: Brief, profile: Profile, roll: Roller[Agent]) -> Finished[Agent]:
        agent = self.evaluation
        concept = concept_for(agent.recruit, brief)
        if not self._is_recruited:
            if concept.is_open("origin") and brief.nationality and not agent.build.nationality:
                agent = agent.having(nationality=brief.nationality)
            agent = with_origin(agent, concept, lambda trial: _recruited(trial, concept))
            if concept.is_open("abilities"):
                agent = with_dice(agent, concept, roll)
            agent = _recruited(agent, concept)
        own = own_taste(agent, concept)
        buys = concept.is_open("gear") and self._wants_gear(brief)
        if concept.is_open("feats") and agent.house_rules.levels:
            # The gear is bought afterwards, since a level can change the budget.
            kit = _equipped(agent, own).gear if buys else agent.gear
            tutor = levels.Tutor(
                agent, concept, own, kit, identity.likely_languages(agent, concept)
            )
            agent = _tried(agent, tutor.with_levels)
        if buys:
            agent = _equipped(agent, own)
        if concept.is_open("feats"):
            agent = levels.with_vitality(agent, roll)
        return Finished(agent, identity.profile_for(agent, concept, profile))

    def introduced(self, brief: Brief, profile: Profile) -> Profile:
        """A nationality goes by the number of languages, and so may have to wait for the scores."""
        agent = self.evaluation
        if self._awaits_scores:
            return profile
        return identity.profile_for(agent, concept_for(agent.recruit, brief), profile)

    def alike(self, brief: Brief) -> Brief:
        return brief._replace(nationality=brief.nationality or self.evaluation.build.nationality)

    @property
    def _awaits_scores(self) -> bool:
        return any(throw.lacking for throw in self.evaluation.recruit.throws)

    @cached_property
    def _is_recruited(self) -> bool:
        recruit = self.evaluation.recruit
        return recruit.legal and recruit.finished

    def _wants_gear(self, brief: Brief) -> bool:
        """Unspent BP are no fault, so a finished agent's kit is added to only when asked for."""
        is_asked_for = all(part.id in brief.locked for part in self.parts if part.id != "gear")
        has_none = all(line.issued_by for line in self.evaluation.gear)
        return has_none or is_asked_for or not self._is_recruited

    @property
    def suited_role(self) -> Role | None:
        found = likest(self.evaluation.recruit)
        return found[0] if found else None

    @property
    def nationalities(self) -> tuple[str, ...]:
        return tuple(sorted(the_nations()))

    @property
    def powers(self) -> tuple[Power, ...]:
        every = [Power(key, key.capitalize(), f"Level {level}") for key, level in _LEVELS.items()]
        return tuple(every if self.evaluation.house_rules.levels else every[:1])

    def at_power(self, power: Power) -> Agent:
        needed = self.evaluation.book.levels.needed_for(_LEVELS[power.id])
        return self.evaluation.after((put("experience", needed),))

    def lines(self, part: Part, blocks: Iterable[Block]) -> list[Line]:
        """With the skills and feats that only later levels gave, and no stand-ins for dice."""
        if part.id == "abilities" and self._awaits_scores:
            return []
        later = _LATER_LINES.get(part.id, ())
        return [
            line
            for block in blocks
            for line in block.lines
            if line.place.partition(".")[0] in part.fields or line.place.startswith(later)
        ]


def _recruited(agent: Agent, concept: Concept) -> Agent:
    """With the choices of level 1 that follow the origin and the dice, but for gear."""
    if concept.is_open("abilities"):
        agent = with_scores(agent, concept)
    advances, own = agent.build.advances, own_taste(agent, concept)
    recruit = _tried(agent.recruit, lambda one: with_training(one, concept, own))
    if concept.is_open("origin") and not recruit.build.nationality:
        recruit = recruit.having(nationality=identity.draw_nationality(recruit, concept))
    if concept.is_open("skills"):
        likely = identity.likely_languages(recruit.having(advances=advances), concept)
        recruit = _tried(recruit, lambda one: one.after(suggested_languages(one, likely)))
    return recruit.having(advances=advances) if advances else recruit


def _equipped(agent: Agent, own: Taste) -> Agent:
    return _tried(agent, lambda one: one.after(suggested_gear(one, own)))


def _tried(agent: Agent, step: Callable[[Agent], Agent]) -> Agent:
    """A list that is full refuses more, and then the step is left out."""
    with suppress(EditRefused):
        return step(agent)
    return agent
