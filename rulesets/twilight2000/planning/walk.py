"""Every way to a goal in a given number of terms, lived by the real rules."""

from collections.abc import Hashable, Iterable, Iterator

from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning import choices
from rulesets.twilight2000.planning.trials import (
    CAUGHT,
    NO_LUCK,
    Luck,
    Path,
    Trials,
)
from rulesets.twilight2000.planning.wants import Scout, Wants
from rulesets.twilight2000.term.chapter import Chapter

# Sizing up this many careers is as much work as living a term, and counts as that.
CAREERS_TO_A_TRIAL = 8


class Walk:
    """With the promotion dice all one way. For `commission`, see `Search`."""

    def __init__(
        self, trials: Trials, scout: Scout, commission: Post | None, wants: Wants, luck: Luck
    ) -> None:
        self.trials, self.scout, self.goal = trials, scout, scout.goal
        self.commission, self._wanted, self._luck = commission, wants, luck
        self._seen: set[Hashable] = set()

    def paths(self, terms: int) -> Iterator[Path]:
        present, past = self.trials.present, self.trials.past
        if present is None:
            yield from self._onward((), past, terms)
            return
        wants = self._wanted
        rows: Iterable[Term] = [present.row]
        if present.post:
            rolled = any(throw.faces for throw in present.throws)
            rows = choices.commitments(
                present.before, present.post, present.row, wants, self.goal, terms, rolled
            )
        for chapter in self._ways(present.before, rows, wants, terms):
            yield from self._onward((chapter,), chapter.past, terms)

    def _onward(self, path: Path, past: Past, terms: int) -> Iterator[Path]:
        if not terms:
            if arrival := self._arrival(past):
                yield *path, arrival
            return
        if past.at_war or (state := _state(past, path, self._wanted)) in self._seen:
            return
        self._seen.add(state)
        if not self.scout.reach.is_within(past, self.goal, terms):
            return
        wants = self.scout.wants(past, terms, self._wanted.direct)
        self.trials.spent += len(wants.helpers) // CAREERS_TO_A_TRIAL
        for post in self.scout.worth_a_term(past, wants, terms):
            bare = choices.bare_row(past, post, self.trials.past.reservist)
            rows = choices.commitments(past, post, bare, wants, self.goal, terms - 1)
            for chapter in self._ways(past, rows, wants, terms - 1):
                yield from self._onward((*path, chapter), chapter.past, terms - 1)

    def _arrival(self, past: Past) -> Chapter | None:
        if entry.obstacles(past, self.goal):
            return None
        row = choices.bare_row(past, self.goal, self.trials.past.reservist and not self.commission)
        chapter = self._try(past, row, NO_LUCK)
        if self.commission and (past.at_war or not commissions(chapter.past, self.commission)):
            return None
        return None if chapter.has_errors else chapter

    def _ways(
        self, before: Past, rows: Iterable[Term], wants: Wants, later: int
    ) -> Iterator[Chapter]:
        for row in rows:
            career = before.book.careers.find(row.name)
            risky = wants.capture and career and career.risks_capture
            for luck in (self._luck, self._luck | CAUGHT) if risky else (self._luck,):
                bare = self._try(before, row, luck)
                bounds = self.scout.reach
                wait = bounds.wait(bare.past, self.goal)
                points = -bounds.spare_evenings(bare.past, self.goal, wait, later)
                packages = choices.package_choices(bare, wants)
                for begun in [self._try(before, one, luck) for one in packages] or [bare]:
                    for spent in choices.spendings(begun, wants, points):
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


def _state(past: Past, path: Path, wants: Wants) -> Hashable:
    """Two lives that agree in this have the same ways on."""
    by_name = past.book.by_name
    families = {by_name[name].family for name in wants.skills}
    skills = (one for one in past.skills.halves.items() if by_name[one[0]].family in families)
    helpers = {post.career.id for post in wants.helpers.values()}
    return (
        (past.terms, *past.scores.values(), *sorted(past.raised)),
        (frozenset(skills), past.schooling, past.specialty),
        frozenset(c.id for c in past.careers if c.id in helpers or c.kind == "school"),
        (past.rank and (past.officer, past.rank.is_nco), *(one.id for one in past.services)),
        (past.on_duty and past.post and past.post.arm, past.transferring, past.reservist),
        (past.owed and (past.owed.to, past.owed.service.id), past.caught, past.record),
        sum(len(one.row.promotion + one.row.reserve_promotion) for one in path),
    )
