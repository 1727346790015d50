"""The search for the shortest routes: every route of one length, then every one a term longer."""

from collections.abc import Hashable, Iterator
from fractions import Fraction
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.planning.odds import CERTAIN, Odds, odds_of, peace_holds
from rulesets.twilight2000.planning.trials import (
    NO_LUCK,
    PROMOTED,
    OutOfTrials,
    Path,
    Trials,
)
from rulesets.twilight2000.planning.walk import Walk
from rulesets.twilight2000.planning.wants import Scout
from rulesets.twilight2000.term import fates

# Of one length: how many routes are kept, and how many in a pass have their odds worked out.
MOST_KEPT, MOST_WEIGHED = 3, 6


class Found(NamedTuple):
    # From the present term, if there is one, to the goal.
    path: Path
    odds: Odds


class Search:
    def __init__(self, trials: Trials, goal: Post, commission: Post | None = None) -> None:
        """With `commission`, the goal is a profession, and the war must then give that post."""
        self.trials, self.goal, self.commission = trials, goal, commission
        self.scout = Scout(trials.past, goal)
        self.out_of_trials = False

    def routes(self) -> list[Found]:
        """The shortest, likeliest first. Then one a term longer, if it has a better chance."""
        lengths, found = self._lengths(), []
        for terms, at_best in lengths:
            if (found := self._of_length(terms, at_best)) or self.out_of_trials:
                break
        for terms, at_best in islice(lengths, 1):
            if found and at_best > (best := found[0].odds.chance):
                longer = self._of_length(terms, at_best)[:1]
                found += [f for f in longer if f.odds.chance > best and not f.path[-1].duty]
        return found

    def _lengths(self) -> Iterator[tuple[int, Fraction]]:
        """Each number of terms that there could be before the goal, with what the war leaves."""
        past, present = self.trials.past, self.trials.present
        peace = peace_holds(present) if present else CERTAIN
        yield 0, peace
        for number in range(past.terms + 1, fates.CERTAIN_WAR + 1) if not past.at_war else ():
            fixed = fates.fixed_war(past.rules, number)
            peace *= 1 - Fraction(number, 10) if fixed is None else 1
            yield number - past.terms, peace
            if fixed:
                return

    def _of_length(self, terms: int, at_best: Fraction) -> list[Found]:
        best: dict[Hashable, Found] = {}
        try:
            for paths in self._passes(terms):
                for path in islice(paths, MOST_WEIGHED):
                    odds, kind = odds_of(self.trials, path), _kind(path)
                    if odds.chance > (best[kind].odds.chance if kind in best else 0):
                        best[kind] = Found(path, odds)
                        self.trials.wind_down()
                    if sum(one.odds.chance == at_best for one in best.values()) == MOST_KEPT:
                        break
                if any(one.odds.chance == at_best for one in best.values()):
                    break
        except OutOfTrials:
            self.out_of_trials = True
        ranked = sorted(best.values(), key=lambda one: -one.odds.chance)[:MOST_KEPT]
        # Beside a route that only the war can stop, a gamble is not worth showing.
        return [one for one in ranked if one.odds.chance == at_best] or ranked

    def _passes(self, terms: int) -> Iterator[Iterator[Path]]:
        """The plain ways first. Then all, with every promotion won, which never closes a route."""
        trials, ahead = self.trials, terms + bool(self.trials.present)
        walk = partial(Walk, trials, self.scout, self.commission)
        wants = self.scout.wants(trials.past, ahead)
        if not wants.skills:
            yield walk(wants, NO_LUCK).paths(terms)
            return
        yield walk(self.scout.wants(trials.past, ahead, direct=True), NO_LUCK).paths(terms)
        lucky = walk(wants, PROMOTED).paths(terms)
        if first := next(lucky, None):
            yield chain([first], walk(wants, NO_LUCK).paths(terms), lucky)


def _kind(path: Path) -> Hashable:
    """Routes through the same careers are one route."""
    return tuple((one.post and one.post.career.id, bool(one.row.rotc)) for one in path)
