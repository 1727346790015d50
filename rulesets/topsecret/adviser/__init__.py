"""Finishing an agent: the editor's own suggestions, for one role, shuffled a little."""

from collections.abc import Callable
from contextlib import suppress

from rulesets.core.adviser import adviser
from rulesets.core.adviser.adviser import Finished, Roller
from rulesets.core.adviser.brief import IDENTITY, Brief, Part, Power, Role
from rulesets.core.chance import Chance
from rulesets.core.character import Profile
from rulesets.core.edits import EditRefused, put
from rulesets.topsecret import advice, ideas
from rulesets.topsecret.adviser import person
from rulesets.topsecret.adviser.attributes import with_attributes
from rulesets.topsecret.adviser.training import with_experience, with_skills
from rulesets.topsecret.adviser.variety import varied
from rulesets.topsecret.agent import Agent
from rulesets.topsecret.ladder import HIGHEST

# The successful missions behind each power, and the steps of clearance and reputation they bring.
_CAREERS = {"seasoned": (6, 1), "elite": (18, 2)}


class Adviser(adviser.Adviser[Agent]):
    parts = (
        Part("attributes", "Attributes", ("method", "attributes", "dice"), ("skills",)),
        Part(
            "skills",
            "Tradecrafts and skills",
            ("tradecrafts", "weak_tradecraft", "skills", "raises"),
        ),
        Part("past", "Background", ("background", "impairments", "phobia", "contacts")),
        Part(
            "languages", "Nationality and languages", ("nationality", "languages"), (IDENTITY.id,)
        ),
        Part("assets", "Assets", ("assets",)),
    )

    def finish(self, brief: Brief, profile: Profile, roll: Roller[Agent]) -> Finished[Agent]:
        agent, opened = self.evaluation, self._open_parts(brief)
        fields = {field for part in self.parts if part.id in opened for field in part.fields}
        role = varied(agent, ideas.role_for(brief.role), brief.chance("role"))
        steps: dict[str, Callable[[Agent, Chance], Agent]] = {
            "past": lambda one, luck: person.with_past(one, role, luck),
            "languages": lambda one, luck: person.with_languages(
                one, role, luck, brief.nationality
            ),
            "attributes": lambda one, luck: with_attributes(
                one, role, luck, brief.likes_dice, roll
            ),
            "skills": lambda one, _: with_skills(one, role),
            "assets": lambda one, _: _equipped(one, role),
        }
        for part in filter(opened.__contains__, steps):
            # A list that is full refuses more, and then the step is left out.
            with suppress(EditRefused):
                agent = steps[part](agent, brief.chance(part))
        if agent.attributes.are_complete:
            with suppress(EditRefused):
                agent = with_experience(agent, role, brief.chance("raises"), fields.__contains__)
        return Finished(agent, _profile(agent, role, brief, profile))

    def introduced(self, brief: Brief, profile: Profile) -> Profile:
        return _profile(self.evaluation, ideas.role_for(brief.role), brief, profile)

    def alike(self, brief: Brief) -> Brief:
        return brief._replace(nationality=brief.nationality or self.evaluation.build.nationality)

    def _open_parts(self, brief: Brief) -> set[str]:
        """Mission points carry over, so a finished agent gains only a part that is asked for."""
        agent, unlocked = self.evaluation, {part.id for part in self.parts} - brief.locked
        if len(unlocked) > 1 and agent.legal and agent.finished:
            return set() if agent.assets else unlocked & {"assets"}
        return unlocked

    @property
    def suited_role(self) -> Role | None:
        build = self.evaluation.build
        has_begun = build.skills or build.attributes or build.dice
        return advice.likeliest_role(self.evaluation).job if has_begun else None

    @property
    def nationalities(self) -> tuple[str, ...]:
        return tuple(sorted(ideas.people().nations))

    @property
    def powers(self) -> tuple[Power, ...]:
        """Only those whose mission points are sure to buy something."""
        rules = self.evaluation.house_rules
        least = max(min(rules.skill_price, rules.tradecraft_price * HIGHEST), 1)
        veterans = (
            Power(key, key.capitalize(), f"{points} mission points, from {missions} missions")
            for key, (missions, _) in _CAREERS.items()
            if (points := self._earned(missions)) >= least
        )
        return Power("new", "New", "A recruit, with no mission points"), *veterans

    def at_power(self, power: Power) -> Agent:
        agent, (missions, steps) = self.evaluation, _CAREERS.get(power.id, (0, 0))
        awarded = (one._replace(steps=steps) for one in agent.standings)
        standing = (put(one.field, steps - one.overshoot) for one in awarded)
        return agent.after((put("experience", self._earned(missions)), *standing))

    def _earned(self, missions: int) -> int:
        rules = self.evaluation.house_rules
        return missions * (rules.mission_award + rules.success_award)


def _profile(agent: Agent, role: ideas.Role, brief: Brief, given: Profile) -> Profile:
    seen = _role_seen(agent, role)
    return person.profile_for(agent, seen, brief, given, brief.chance("identity"))


def _equipped(agent: Agent, role: ideas.Role) -> Agent:
    blank = (line for line in agent.assets if not line.die and agent.house_rules.own_assets)
    dice = tuple(put(f"{line.place}.die", "d6") for line in blank)
    room = max(advice.USUAL_ASSETS - len(agent.assets), 0)
    return agent.after((*dice, *advice.assets(agent, role)[:room]))


def _role_seen(agent: Agent, asked_for: ideas.Role) -> ideas.Role:
    """For the description: the one asked for, unless the agent lacks its chief skill."""
    has_it = any(line.entry and line.entry.id == asked_for.skills[0] for line in agent.skills)
    return asked_for if has_it or not agent.skills else advice.likeliest_role(agent)
