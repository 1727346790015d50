"""The exact chance that a route can be followed to its end, with the working.

Promotion and capture change what a life holds, so each way that they fall is lived by the real
rules. Aging only lowers scores, so it is counted beside them. The war is independent of both.
"""

from collections import defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache, partial
from math import prod
from typing import NamedTuple

from rulesets.twilight2000 import entry
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning import reach
from rulesets.twilight2000.planning.falls import (
    D10,
    Lost,
    Spread,
    after_aging,
    after_gambles,
    aged_by,
    tests_in,
    unrolled,
)
from rulesets.twilight2000.planning.trials import Path, Trials
from rulesets.twilight2000.term import reserves
from rulesets.twilight2000.term.chapter import Chapter

CERTAIN = Fraction(1)
# Following this many ways of aging is as much work as living a term, and counts as that.
WAYS_TO_A_TRIAL = 8


class Factor(NamedTuple):
    """One thing that must go right, and its chance if everything before it has."""

    what: str
    chance: Fraction
    # The rolls that decide it, and the ways in which it goes wrong with the chance of each.
    rolls: tuple[str, ...] = ()
    failures: tuple[tuple[str, Fraction], ...] = ()


class Odds(NamedTuple):
    factors: tuple[Factor, ...]
    # That the war comes just too soon, but the goal can be taken as the war term.
    in_the_war: Fraction = Fraction(0)

    @property
    def chance(self) -> Fraction:
        return prod((factor.chance for factor in self.factors), start=CERTAIN)


def peace_holds(chapter: Chapter) -> Fraction:
    """Certain, unless the term has yet to roll for war."""
    return 1 - Fraction(chapter.number, D10) if unrolled(chapter, "war") else CERTAIN


def odds_of(trials: Trials, path: Path, rows: Sequence[Term] = ()) -> Odds:
    """The last term is the goal. `rows` are choices to try in place of the path's own."""
    spread: Spread = {(path[0].before, ()): CERTAIN}
    factors: list[Factor] = []
    rolls: dict[str, None] = {}
    late = Fraction(0)
    for index, row in enumerate(rows or [chapter.row for chapter in path]):
        planned, later = path[index], path[index + 1 :]
        spread, failures = _admitted(trials, _merged(spread, path[index:]), row)
        if failures:
            what = f"{planned.name} is open to you in term {planned.number}"
            factors.append(Factor(what, sum(spread.values(), Fraction(0)), (*rolls,), failures))
            spread = {way: share / factors[-1].chance for way, share in spread.items()}
        if not (later and spread):
            break
        spread = after_aging(
            after_gambles(trials, spread, row, later, rolls), planned, later, rolls
        )
        trials.spent += len(spread) // WAYS_TO_A_TRIAL
        if (peace := peace_holds(planned)) < 1:
            if len(later) == 1:
                late = (
                    Odds((*factors,)).chance
                    * (1 - peace)
                    * _open_in_war(_merged(spread, later), later[0])
                )
            roll = f"{planned.number + 1} or more on 1D10"
            factors.append(Factor(f"Peace holds after term {planned.number}", peace, (roll,)))
    return Odds((*factors,), late)


def _merged(spread: Spread, rest: Path) -> Spread:
    """The goal's own test is the last, and to it one way of reaching a sum is like another."""
    if len(rest) > 1:
        return spread
    sums = [reach.summed(names) for t in tests_in(rest) for names in (*t.scores, *t.or_scores)]
    first: dict[tuple[Past, tuple[int, ...]], Lost] = {}
    merged: Spread = defaultdict(Fraction)
    for (past, lost), share in spread.items():
        losses = tuple(sum(map(lost.count, attributes)) for attributes in sums)
        merged[past, first.setdefault((past, losses), lost)] += share
    return merged


def _admitted(
    trials: Trials, spread: Spread, row: Term
) -> tuple[Spread, tuple[tuple[str, Fraction], ...]]:
    kept: Spread = {}
    failures: dict[str, Fraction] = defaultdict(Fraction)
    live = cache(partial(trials.live, row=row))
    for (past, lost), share in spread.items():
        chapter = live(past)
        if faults := (lost and _faults_when_older(chapter, lost)) or trials.faults(chapter):
            failures[faults[0].rpartition("is not open to you: ")[2]] += share
        else:
            kept[past, lost] = share
    return kept, (*failures.items(),)


def _faults_when_older(chapter: Chapter, lost: Lost) -> list[str]:
    assert chapter.post
    past, named = aged_by(chapter.before, lost), chapter.row.reserve_career
    faults = [obstacle.reason for obstacle in entry.obstacles(past, chapter.post)]
    if named and all(post.career.name != named for post in reserves.reserve_posts(past)):
        faults.append(f"{named} is closed to you in the reserves.")
    return faults


def _open_in_war(spread: Spread, goal: Chapter) -> Fraction:
    assert goal.post
    chance = Fraction(0)
    for (past, lost), share in spread.items():
        at_war = aged_by(past, lost)
        at_war.at_war = True
        chance += share * (not entry.obstacles(at_war, goal.post))
    return chance
