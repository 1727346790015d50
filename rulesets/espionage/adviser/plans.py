"""Getting to a legal agent who has what the concept cannot do without, by ever humbler plans."""

from collections.abc import Iterator
from typing import NamedTuple

from rulesets.core.adviser.brief import Brief
from rulesets.core.chance import Chance
from rulesets.core.numbers import Number
from rulesets.espionage.adviser import flaws, obligations
from rulesets.espionage.adviser.clues import Clues
from rulesets.espionage.adviser.concept import draw_concept, draw_origin
from rulesets.espionage.adviser.draft import Draft
from rulesets.espionage.adviser.tables import Wish, the_tables
from rulesets.espionage.agent import Agent
from rulesets.espionage.package_checks import check_packages

# Now and then a dear specialty meets cheap disadvantages, and somebody else is drawn.
FULL_ATTEMPTS = 3
MOST_DIVISIONS = 8
BEYOND_HELP = ("package.unknown", "package.duplicate", "package.banned")


class _Plan(NamedTuple):
    # Whether the essentials are bought before the packages, rather than as far as points go.
    full: bool = False
    # The packages of which one is to be joined: the concept's own, if it is among them.
    divisions: tuple[str, ...] = ()
    # Whether to build on what is held, however little it suits the concept.
    frugal: bool = False
    # Whether to take as many disadvantages as the budget needs.
    desperate: bool = False


def first_draft(clues: Clues, brief: Brief, chance: Chance, locked: frozenset[str]) -> Draft:
    """The first that is legal, or else the nearest."""
    origin = draw_origin(clues, brief.nationality, chance)
    drafts = []
    for plan in _plans(clues.agent, chance, locked):
        draft = Draft(clues.agent, draw_concept(clues, brief, origin, chance), chance, locked)
        _follow(plan, draft)
        drafts.append((_shortfall(draft), plan.full, draft))
        if not any(drafts[-1][0]):
            return draft
    return min(drafts, key=lambda one: one[:2])[2]


def essentials(draft: Draft) -> list[Wish]:
    training, concept = the_tables().training, draft.concept
    personal = training.upbringing, concept.cover.skill, concept.pastime.skill
    return [*draft.drawn(training.needs), *draft.needs, *personal]


def _plans(agent: Agent, chance: Chance, locked: frozenset[str]) -> Iterator[_Plan]:
    divisions = () if "packages" in locked else tuple(obligations.divisions_open(agent))
    if not locked >= {"skills", "characteristics"}:
        yield from [_Plan(True, divisions)] * FULL_ATTEMPTS
    yield _Plan(False, divisions)
    each = [(one,) for one in chance.sample(divisions, min(len(divisions), MOST_DIVISIONS))]
    for desperate in (False, True):
        # With no package at all, a character is a freelance.
        yield from (_Plan(False, one, True, desperate) for one in (*each, ()))


def _follow(plan: _Plan, draft: Draft) -> None:
    obligations.name_subjects(draft)
    flaws.name_flaws(draft)
    if plan.full:
        draft.grant(essentials(draft), on_credit=True)
    obligations.complete_packages(draft, _division(plan, draft), plan.frugal)
    obligations.name_subjects(draft)
    obligations.mend(draft)
    flaws.take_usual_flaws(draft)
    if plan.desperate:
        flaws.cover_the_debt(draft)


def _division(plan: _Plan, draft: Draft) -> str:
    """A GM's own division has no specialties, so it shares those of the book's."""
    usual = the_tables().specialties
    fitting = [one for one in plan.divisions if one == draft.concept.division or one not in usual]
    return draft.chance.choice(fitting or plan.divisions or [""])


def _shortfall(draft: Draft) -> tuple[int, Number]:
    """The errors that another plan might avoid, and the points overspent.

    Overspending's own finding is not asked for, since its fixes take long to find.
    """
    agent = draft.agent
    errors = sum(f.severity == "error" and f.code not in BEYOND_HELP for f in check_packages(agent))
    over = max(-agent.points_left, 0)
    return errors + bool(over) + (not flaws.under_the_ceiling(agent)), over
