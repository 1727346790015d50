"""The routes to one goal from a character as it stands, or why there are none."""

from typing import NamedTuple

from rulesets.core.numbers import counted
from rulesets.core.wording import capitalized
from rulesets.twilight2000 import entry
from rulesets.twilight2000.forces import ARMY, Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning import reach
from rulesets.twilight2000.planning.falls import tests_in
from rulesets.twilight2000.planning.reach import NEVER
from rulesets.twilight2000.planning.routes import Route, offered
from rulesets.twilight2000.planning.search import Found, Search
from rulesets.twilight2000.planning.trials import Trials
from rulesets.twilight2000.planning.walk import commissions
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES, LANGUAGE
from rulesets.twilight2000.term import fates


class Plan(NamedTuple):
    routes: tuple[Route, ...] = ()
    # Why there are none, or why they lead to a profession instead of the goal.
    verdict: str = ""
    out_of_reach: bool = False
    # Whether the routes end in a profession, which the war turns into the goal.
    by_commission: bool = False
    # Whether the search ran out of trials before it found a route, or that there is none.
    cut_short: bool = False


def plan_for(soldier: Soldier, goal: Post) -> Plan:
    trials = Trials(soldier)
    search = Search(trials, goal)
    if verdict := _needs_no_search(soldier, search):
        return Plan(verdict=verdict)
    past = trials.past
    wait = search.scout.reach.wait(past, goal)
    found = search.routes() if wait.terms < NEVER or _may_fill_in(soldier) else []
    tests = [*reach.tests_for(past, goal), *(t for one in found for t in tests_in(one.path))]
    if not soldier.origin.rolled and any(LANGUAGE in name for t in tests for name in t.skills):
        return Plan(verdict="Roll for your languages first: the way there depends on them.")
    routes = _checked(soldier, trials, found)
    if routes or search.out_of_trials:
        return Plan(routes, cut_short=not routes)

    reason = f"{capitalized(wait.reason)}." if wait.reason else _too_late(past, goal)
    only = f"{reason} But the war can make you one by direct commission"
    if past.last and not past.at_war and commissions(past, goal):
        return Plan(verdict=f"{only}, as it would today. Stay as you are until then.")
    for profession in _professions(past, goal):
        search = Search(trials, profession, goal)
        if search.scout.reach.wait(past, profession).terms < NEVER:
            if routes := _checked(soldier, trials, search.routes()):
                lasting = profession.career.commission and profession.career.commission.for_life
                stay = "stay out of uniform" if lasting else "stay in it, and out of uniform,"
                verdict = f"{only}. Aim for {profession.title}, then {stay} until the war."
                return Plan(routes, verdict, by_commission=True)
            if search.out_of_trials:
                return Plan(cut_short=True)
    return Plan(verdict=reason, out_of_reach=True)


def _may_fill_in(soldier: Soldier) -> bool:
    """What is closed to the character today could be opened by the present term, or by the war."""
    present = soldier.chapters[-1] if soldier.chapters else None
    return present is not None and (not present.rolled or present.past.at_war)


def _checked(soldier: Soldier, trials: Trials, found: list[Found]) -> tuple[Route, ...]:
    return tuple(filter(None, (offered(soldier, trials, one) for one in found)))


def _needs_no_search(soldier: Soldier, search: Search) -> str:
    past, present, goal = search.trials.past, search.trials.present, search.goal
    if present and present.counts and present.post and present.post.id == goal.id:
        return f"You are there already: it is your career in term {present.number}."
    if past.over:
        return "The war has ended this life path, so there are no more terms to plan."
    if any(throw.lacking and throw.purpose in ATTRIBUTES for throw in soldier.origin.throws):
        return "Roll your attributes first: they decide which careers will have you."
    if unrolled := next((one for one in soldier.chapters[:-1] if not one.rolled), None):
        return f"Roll for term {unrolled.number} first: the terms after it depend on its dice."
    return ""


def _too_late(past: Past, goal: Post) -> str:
    if past.at_war:
        return " ".join(capitalized(obstacle.reason) for obstacle in entry.obstacles(past, goal))
    fixed = past.rules.terms_before_war
    left = (fates.CERTAIN_WAR if fixed is None else fixed) - past.terms
    lacking = " ".join(capitalized(obstacle.reason) for obstacle in entry.tests(past, goal))
    time = f"no more than {counted(left, 'term')} before the war"
    return f"{lacking} No choice of careers gets you there in time: you have {time}.".strip()


def _professions(past: Past, goal: Post) -> list[Post]:
    if past.at_war or not (goal.service and goal.service.id == ARMY):
        return []
    careers = past.book.careers
    return [Post(c) for c in careers if c.commission and c.commission.career == goal.career.id]
