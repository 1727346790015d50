"""The ability scores that a player's other choices call for."""

from bisect import bisect_left

from rulesets.core.numbers import Number
from rulesets.spycraft.abilities import HIGHEST, LOWEST
from rulesets.spycraft.adviser.levels import later_feats
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.tables import ABILITIES, Ability

Scores = dict[Ability, int]


def needed_scores(agent: Agent) -> Scores:
    """The least of each, before the department, that the choices so far call for."""
    abilities, build = agent.abilities, agent.build
    needed = dict.fromkeys(ABILITIES, LOWEST)
    # Intelligence pays for skills and languages, and Charisma for gear.
    paying: Scores = {
        "int": len(build.skills + build.languages + build.advances),
        "cha": len(build.gear),
    }
    for ability in filter(paying.__getitem__, paying):
        needed[ability] = _least_that_pays(agent, ability)
    for feat in (*filter(None, (line.entry for line in agent.feats.lines)), *later_feats(agent)):
        for ability, least in feat.needs.abilities.items():
            if (score := least - abilities.adjustment(ability)) <= HIGHEST:
                needed[ability] = max(needed[ability], score)
    return needed


def _least_that_pays(agent: Agent, ability: Ability) -> int:
    """For as much as any score could. It halves the range, since each trial lives every level."""

    def debt(score: int) -> Number:
        scores = agent.abilities.base | {ability: score}
        return _debt(agent.having(method="typed", abilities=scores))

    *lower, top = LOWEST, *range(LOWEST + 1, HIGHEST + 1, 2)
    least = debt(top)
    return (*lower, top)[bisect_left(lower, True, key=lambda score: debt(score) <= least)]


def _debt(agent: Agent) -> Number:
    recruit, levels = agent.recruit, agent.career.levels if agent.career else ()
    languages = recruit.derived.languages.amount - len(recruit.languages)
    lefts = [recruit.training.budget.left, languages, agent.personal_budget.left]
    lefts += (level.points_left for level in levels)
    return -sum(min(left, 0) for left in lefts)
