"""The fewest terms that could come before a career, or why no number of them would do.

It never says too many, so the search may drop whatever it puts out of reach.
"""

from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from rulesets.core.wording import listed
from rulesets.twilight2000 import entry
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning.trials import highest_face
from rulesets.twilight2000.tables import ATTRIBUTES, SCHOOLING, Attribute, Career, Needs, Schooling
from rulesets.twilight2000.term.training import MOST_RAISED

NEVER = 99


class Wait(NamedTuple):
    terms: int
    # For one that never ends: a sentence, without its capital or its stop.
    reason: str = ""
    # How many of the terms must be at school, and the points of EDU that must be gained.
    at_school: int = 0
    edu: int = 0


@cache
def summed(names: str) -> tuple[Attribute, ...]:
    return tuple(attribute for attribute in ATTRIBUTES if attribute in names.split("+"))


def room(past: Past, attribute: Attribute) -> int:
    """The points that secondary activities may still add."""
    if attribute not in past.book.pastimes:
        return 0
    return max(MOST_RAISED - past.raised.count(attribute), 0)


def shortfall(past: Past, names: str, least: int) -> int:
    return least - sum(past.scores[attribute] for attribute in summed(names))


def level_in(past: Past, name: str) -> int:
    """As an entry test reads it: a cascade's best subskill, or the best foreign language."""
    if not (lines := past.book.by_name[name].choices):
        return past.skills.level(name) or 0
    known = past.skills.halves.keys() & lines
    return max((past.skills.level(line) or 0 for line in known.difference(past.native)), default=0)


def tests_for(past: Past, post: Post) -> list[Needs]:
    """Those that have not been passed once and for all."""
    career, service = post
    found = [] if past.terms_as(career) else [career.needs]
    if service and all(served.id != service.id for served in past.services):
        found.append(service.entry.needs)
    return found


def lacks_schooling(past: Past, needs: Needs) -> bool:
    if not (needs.schooling and past.schooling.isdisjoint(needs.schooling)):
        return False
    instead = needs.or_scores.items()
    return not instead or any(shortfall(past, *one) > 0 for one in instead)


def lacks_commission(past: Past, career: Career) -> bool:
    return career.officer and not (past.officer or past.owed)


def may_try_ocs(past: Past) -> bool:
    return past.rank is None or past.rules.later_ocs


class Reach:
    def __init__(self, past: Past) -> None:
        careers = [career for career in past.book.careers if not career.barred]
        self.most_evenings = max(max(c.secondaries, c.first_secondaries or 0) for c in careers)
        self.officer_schools = [c for c in careers if c.officer_training]
        self.crimes = [c for c in careers if c.risks_capture]
        self._schools = [c for c in careers if c.gives]
        self._school_evenings = max(
            (c.secondaries for c in careers if c.kind == "school"), default=0
        )
        self._known: dict[tuple[Past, str], Wait] = {}

    def schools(self, kind: Schooling) -> list[Career]:
        return [c for c in self._schools if c.gives == ("masters" if kind == "phd" else kind)]

    def wait(self, past: Past, post: Post) -> Wait:
        return self._wait(past, post, ())

    def spare_evenings(self, past: Past, post: Post, wait: Wait, terms: int) -> int:
        """Of the most that so many terms could have, once the scores have had theirs."""
        tests = (one for needs in tests_for(past, post) for one in needs.scores.items())
        bodily = max((shortfall(past, *one) for one in tests if "edu" not in one[0]), default=0)
        lost = wait.at_school * (self.most_evenings - self._school_evenings)
        return terms * self.most_evenings - lost - max(bodily, 0) - wait.edu

    def is_within(self, past: Past, post: Post, terms: int) -> bool:
        wait = self.wait(past, post)
        return wait.terms <= terms and self.spare_evenings(past, post, wait, terms) >= 0

    def _wait(self, past: Past, post: Post, within: tuple[str, ...]) -> Wait:
        """`within` holds the careers that are waiting for this one."""
        terms = at_school = edu = 0
        for wait in self._waits(past, post, (*within, post.career.id)):
            if wait.terms >= NEVER:
                return wait
            if wait.terms:
                terms, edu = max(terms, wait.terms), max(edu, wait.edu)
                at_school = max(at_school, wait.at_school)
        return Wait(terms, "", at_school, edu)

    def _waits(self, past: Past, post: Post, within: tuple[str, ...]) -> Iterator[Wait]:
        career = post.career
        if career.barred:
            yield Wait(NEVER, f"{career.barred[:1].lower()}{career.barred[1:]}")
        if career.kind == "school" and not career.specialties and past.terms_as(career):
            yield Wait(NEVER, "you have already been there, and can go only once")
        if post.service and not career.officer and (past.officer or past.owed):
            who = "are an officer" if past.officer else "owe a term as an officer"
            yield Wait(NEVER, f"it is for enlisted ranks, and you {who}")
        if lacks_commission(past, career):
            yield self._commission(past, within)
        if career.prison and not past.caught:
            yield self._capture(past, within)
        for needs in tests_for(past, post):
            if needs.scores:
                yield self._scores(past, needs.scores)
            if needs.no_record and past.record:
                yield Wait(NEVER, "it needs a clean record, and you have been to prison")
            if any(level_in(past, name) < least for name, least in needs.skills.items()):
                yield Wait(1)
            if lacks_schooling(past, needs):
                yield self._schooling(past, needs, within)

    def _scores(self, past: Past, scores: dict[str, int]) -> Wait:
        most = 0
        for names, least in scores.items():
            short, spare = shortfall(past, names, least), sum(room(past, a) for a in summed(names))
            if short > spare or (short > 0 and not self.most_evenings):
                hope = f"secondary activities can add only {spare}" if spare else "nothing can add"
                test = f"{names.upper().replace('+', ' + ')} {least}"
                return Wait(NEVER, f"it needs {test}, you have {least - short}, and {hope} to that")
            most = max(most, short)
        edu = max(scores.get("edu", 0) - past.scores["edu"], 0)
        return Wait(-(-most // (self.most_evenings or 1)), edu=edu)

    def _by_way_of(self, past: Past, career: Career, within: tuple[str, ...]) -> Wait:
        if career.id in within:
            return Wait(NEVER)
        if known := self._known.get((past, career.id)):
            return known
        terms, reason, at_school, edu = self._wait(past, Post(career), within)
        wait = Wait(terms + 1, "", at_school + (career.kind == "school"), edu)
        if terms >= NEVER:
            wait = Wait(NEVER, f"{career.name} is closed to you: {reason}" if reason else "")
        # One that waits for another school could come out differently for another `within`.
        if not career.needs.schooling:
            self._known[past, career.id] = wait
        return wait

    def _schooling(self, past: Past, needs: Needs, within: tuple[str, ...]) -> Wait:
        ways = [self._scores(past, needs.or_scores)] if needs.or_scores else []
        for kind in needs.schooling:
            twice = kind == "phd" and "masters" not in past.schooling
            for school in self.schools(kind):
                wait = self._by_way_of(past, school, within)
                ways.append(wait._replace(terms=wait.terms + 1) if twice else wait)
        return _soonest(listed((SCHOOLING[kind] for kind in needs.schooling), "or"), ways)

    def _commission(self, past: Past, within: tuple[str, ...]) -> Wait:
        ocs = Wait(NEVER, "it is only for those just joining up")
        if may_try_ocs(past):
            ocs = self._scores(past, entry.OCS.scores)
        if not ocs.terms:
            return ocs
        ways = [ocs._replace(reason=f"OCS is closed to you: {ocs.reason}")]
        if past.army.officer_schools:
            ways += [self._by_way_of(past, school, within) for school in self.officer_schools]
        return _soonest("a commission", ways)

    def _capture(self, past: Past, within: tuple[str, ...]) -> Wait:
        if (intelligence := past.scores["int"]) >= highest_face(past.rules, "capture"):
            return Wait(NEVER, f"with INT {intelligence} you would never be caught")
        ways = [self._by_way_of(past, crime, within) for crime in self.crimes]
        return _soonest("a life of crime", ways)


def _soonest(need: str, ways: list[Wait]) -> Wait:
    if possible := [way for way in ways if way.terms < NEVER]:
        terms, _, at_school, edu = zip(*possible, strict=True)
        return Wait(min(terms), "", min(at_school), min(edu))
    reasons = dict.fromkeys(way.reason[:1].upper() + way.reason[1:] for way in ways if way.reason)
    return Wait(NEVER, ". ".join((f"it needs {need}", *(reasons or ["No career left gives that"]))))
