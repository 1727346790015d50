"""Each search proposes its cheapest plan, and the evaluation of the edited agent decides."""

from collections.abc import Iterator
from contextlib import suppress
from functools import partial

from rulesets.core.adviser.savings import biggest_first, most_trials
from rulesets.core.edits import EditRefused
from rulesets.core.findings import Finding
from rulesets.espionage.agent import Agent
from rulesets.espionage.savings.checking import is_sound
from rulesets.espionage.savings.knacks import KNACKS, knack_plan, lifting
from rulesets.espionage.savings.plans import (
    NO_CHANGE,
    Floors,
    Plan,
    Search,
    cheapest,
    dropping,
    open_skills,
    together,
)
from rulesets.espionage.savings.rolls import roll_searches
from rulesets.espionage.savings.telling import told
from rulesets.espionage.savings.weapons import weapons_plan

# The plans that one search may make.
MOST_PLANS = 40


def savings(agent: Agent) -> list[Finding]:
    """They concern different things, so they can be taken in any order."""
    return biggest_first(_first_sound(agent, search) for search in _searches(agent))


def _searches(agent: Agent) -> Iterator[Search]:
    lines = open_skills(agent)
    native = [line for line in lines if line.kind == "language" and agent.is_native(line)]
    yield lambda floors: dropping(line for line in native if line.place not in floors)
    yield from (partial(knack_plan, agent, knack) for knack in KNACKS)
    yield partial(weapons_plan, agent, lines)
    ways = [(NO_CHANGE, list(roll_searches(agent, lines)))]
    for knack in lifting(agent):
        with suppress(EditRefused):
            gifted = agent.after(knack.edit)
            ways.append((knack, list(roll_searches(gifted, open_skills(gifted)))))
    yield from (partial(_with_any_knack, ways, n) for n in range(len(ways[0][1])))


def _with_any_knack(
    ways: list[tuple[Plan, list[Search]]], index: int, floors: Floors
) -> Plan | None:
    return cheapest(together([knack, searches[index](floors)]) for knack, searches in ways)


def _first_sound(agent: Agent, search: Search) -> Finding | None:
    """A search knows nothing of packages. If its plan fails, it is asked again to cut less."""
    rows = len(agent.skills) + len(agent.gear) + len(agent.build.disadvantages)
    made: list[Floors] = []
    waiting: list[tuple[Plan, Floors]] = []

    def ask(floors: Floors) -> None:
        if floors not in made and len(made) < MOST_PLANS:
            made.append(floors)
            if (plan := search(floors)) and plan.price < 0:
                waiting.append((plan, floors))

    ask({})
    for _ in range(most_trials(rows)):
        if not waiting:
            break
        waiting.sort(key=lambda pair: pair[0].price)
        plan, floors = waiting.pop(0)
        with suppress(EditRefused):
            after = agent.after(plan.edit)
            if is_sound(agent, after):
                return told(agent, after, plan.edit)
            for place, levels in _cuts(agent, after):
                ask({**floors, place: levels})
    return None


def _cuts(before: Agent, after: Agent) -> Iterator[tuple[str, int]]:
    """Each skill that was cut and may be needed, with the next number of levels to try in it."""
    entries = [package.entry for package in before.packages]
    needed = {skill for entry in entries for skill in entry.pick_list}
    needed |= {one.skill for entry in entries for one in entry.requires.values()}
    # A Skill Level can supply a pick's +1.
    needed |= {"skill_level"} if entries else set()
    left = {line.place: line.levels for line in after.skills}
    for line in before.skills:
        if line.entry and (needed & {line.skill, line.entry.includes} or before.assigned):
            if line.place not in left:
                yield line.place, line.entry.least
            elif left[line.place] < line.levels:
                yield line.place, left[line.place] + 1
