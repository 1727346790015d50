"""The search for the shortest routes: every route of one length, then every one a term longer."""

from collections.abc import Hashable, Iterable, Iterator
from fractions import Fraction
from itertools import chain, islice
from typing import NamedTuple

from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning import choices
from rulesets.twilight2000.planning.odds import CERTAIN, Odds, odds_of, peace_holds
from rulesets.twilight2000.planning.trials import (
    CAUGHT,
    NO_LUCK,
    PROMOTED,
    Luck,
    OutOfTrials,
    Path,
    Trials,
)
from rulesets.twilight2000.planning.wants import Scout, Wants
from rulesets.twilight2000.term import fates
from rulesets.twilight2000.term.chapter import Chapter

# Of one length: how many routes are kept, and how many have their odds worked out to find those.
MOST_KEPT, MOST_WEIGHED = 3, 8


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
            for path in self._candidates(terms):
                odds, kind = odds_of(self.trials, path), _kind(path)
                if odds.chance > (best[kind].odds.chance if kind in best else 0):
                    best[kind] = Found(path, odds)
                    self.trials.wind_down()
                if sum(one.odds.chance == at_best for one in best.values()) == MOST_KEPT:
                    break
        except OutOfTrials:
            self.out_of_trials = True
        ranked = sorted(best.values(), key=lambda one: -one.odds.chance)[:MOST_KEPT]
        # Beside a route that only the war can stop, a gamble is not worth showing.
        return [one for one in ranked if one.odds.chance == at_best] or ranked

    def _candidates(self, terms: int) -> Iterator[Path]:
        """Promotions never close a route, so if winning them all finds none, there is none."""
        sure = _Walk(self, NO_LUCK).paths(terms)
        if not self.scout.wants(self.trials.past, terms + 1).skills:
            yield from islice(sure, MOST_WEIGHED)
            return
        lucky = _Walk(self, PROMOTED).paths(terms)
        if first := next(lucky, None):
            yield first
            yield from islice(chain(sure, lucky), MOST_WEIGHED)


class _Walk:
    """Through every way to the goal in so many terms, with the promotion dice all one way."""

    def __init__(self, search: Search, luck: Luck) -> None:
        self.trials, self.scout, self.goal = search.trials, search.scout, search.goal
        self.commission, self._luck = search.commission, luck
        self._seen: set[Hashable] = set()

    def paths(self, terms: int) -> Iterator[Path]:
        present, past = self.trials.present, self.trials.past
        if present is None:
            yield from self._onward((), past, terms)
            return
        wants = self.scout.wants(past, terms + 1)
        rows: Iterable[Term] = [present.row]
        if present.post:
            rolled = any(throw.faces for throw in present.throws)
            rows = choices.commitments(
                present.before, present.post, present.row, wants, self.goal, terms, rolled
            )
        for chapter in self._ways(present.before, rows, wants):
            yield from self._onward((chapter,), chapter.past, terms)

    def _onward(self, path: Path, past: Past, terms: int) -> Iterator[Path]:
        if not terms:
            if arrival := self._arrival(past):
                yield *path, arrival
            return
        if past.at_war or self.scout.reach.wait(past, self.goal).terms > terms:
            return
        wants = self.scout.wants(past, terms)
        if (state := _state(past, path, wants)) in self._seen:
            return
        self._seen.add(state)
        for post in self.scout.worth_a_term(past, wants, terms):
            bare = choices.bare_row(past, post)
            rows = choices.commitments(past, post, bare, wants, self.goal, terms - 1)
            for chapter in self._ways(past, rows, wants):
                yield from self._onward((*path, chapter), chapter.past, terms - 1)

    def _arrival(self, past: Past) -> Chapter | None:
        if entry.obstacles(past, self.goal):
            return None
        row = choices.bare_row(past, self.goal)
        if self.commission and row.reserve == "inactive":
            row = row.model_copy(update={"reserve": ""})
        chapter = self._try(past, row, NO_LUCK)
        if self.commission and (past.at_war or not commissions(chapter.past, self.commission)):
            return None
        return None if chapter.has_errors else chapter

    def _ways(self, before: Past, rows: Iterable[Term], wants: Wants) -> Iterator[Chapter]:
        for row in rows:
            career = before.book.careers.find(row.name)
            risky = wants.capture and career and career.risks_capture
            for luck in (self._luck, self._luck | CAUGHT) if risky else (self._luck,):
                bare = self._try(before, row, luck)
                packages = choices.package_choices(bare, wants)
                for begun in [self._try(before, one, luck) for one in packages] or [bare]:
                    for spent in choices.spendings(begun, wants):
                        chapter = begun if spent is begun.row else self._try(before, spent, luck)
                        if not self.trials.faults(chapter):
                            yield chapter

    def _try(self, before: Past, row: Term, luck: Luck) -> Chapter:
        self.trials.spend()
        return self.trials.live(before, row, luck)


def commissions(past: Past, post: Post) -> bool:
    """Whether a war that came now would give this post by direct commission."""
    ordered = war.war_post(past) if war.duty_of(past) is war.COMMISSIONED else None
    return ordered is not None and ordered.id == post.id


def _kind(path: Path) -> Hashable:
    """Routes through the same careers are one route."""
    return tuple((one.post and one.post.career.id, bool(one.row.rotc)) for one in path)


def _state(past: Past, path: Path, wants: Wants) -> Hashable:
    """Two lives that agree in this have the same ways on."""
    by_name = past.book.by_name
    families = {by_name[name].family for name in wants.skills}
    skills = (one for one in past.skills.halves.items() if by_name[one[0]].family in families)
    helpers = {post.career.id for post in wants.helpers.values()}
    return (
        (past.terms, *past.scores.values(), *sorted(past.raised)),
        (frozenset(wants.skills.items()), frozenset(skills), past.schooling, past.specialty),
        frozenset(c.id for c in past.careers if c.id in helpers or c.kind == "school"),
        (past.rank and (past.officer, past.rank.is_nco), *(one.id for one in past.services)),
        (past.on_duty and past.post and past.post.arm, past.transferring, past.reservist),
        (past.owed and (past.owed.to, past.owed.service.id), past.caught, past.record),
        sum(len(one.row.promotion + one.row.reserve_promotion) for one in path),
    )
