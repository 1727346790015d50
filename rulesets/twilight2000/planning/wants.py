"""What is worth working for on the way to a goal, and so which careers are worth a term."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from rulesets.twilight2000 import entry
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning import hopes, reach
from rulesets.twilight2000.planning.reach import Reach
from rulesets.twilight2000.tables import SPECIALTY, Attribute, Needs
from rulesets.twilight2000.term import fates, training


@dataclass
class Wants:
    """What the goal lacks, and what the careers that would supply it lack in their turn."""

    # Whether to leave out the byways: drill in the reserves, and skills learned to learn others.
    direct: bool
    # The highest figure that is of any use, by attribute and by skill.
    scores: dict[Attribute, int] = field(default_factory=dict)
    skills: dict[str, int] = field(default_factory=dict)
    # Whether a test asks for STR where a point of CON would not do instead.
    strength: bool = False
    commission: bool = False
    capture: bool = False
    # The careers that would supply something, by their posts' ids.
    helpers: dict[str, Post] = field(default_factory=dict)


class Scout:
    """For one goal."""

    def __init__(self, start: Past, goal: Post) -> None:
        self.goal, self.reach, self.book = goal, Reach(start), start.book
        # A career that risks prison is the last resort, and one that promotes readily the first.
        self.posts = sorted(
            (post for post in entry.posts(start) if not post.career.barred),
            key=lambda post: (post.career.risks_capture, post.career.promotion or 0),
        )
        self._leisurely = _for_spare_time(self.posts)
        self._teachers: dict[str, list[Post]] = {}

    def wants(self, past: Past, terms: int, direct: bool = False) -> Wants:
        """With so many terms to go before the goal."""
        wants, asking = Wants(direct), [self.goal]
        weighed: set[str] = set()
        for left in range(terms, 0, -1):
            offered = {p.id: p for post in asking for p in self._note(wants, past, post, left)}
            if wants.scores or wants.skills:
                offered |= {post.id: post for post in self._leisurely}
            new = (post for id_, post in offered.items() if id_ not in weighed)
            asking = [post for post in new if self.reach.is_within(past, post, left - 1)]
            weighed.update(offered)
            wants.helpers |= {post.id: post for post in asking}
        if wants.skills and any(p.career.levels == "edu" for p in wants.helpers.values()):
            levels = sum(n - reach.level_in(past, name) for name, n in wants.skills.items())
            _want(wants, past, "edu", levels + training.ROTC_COSTS - past.scores["edu"])
        return wants

    def _note(self, wants: Wants, past: Past, post: Post, left: int) -> Iterator[Post]:
        """Notes what a career lacks, and yields those that would help."""
        tests = reach.tests_for(past, post)
        if wants.direct and post is not self.goal and post.career.kind != "school":
            return
        if reach.lacks_commission(past, post.career):
            tests += [entry.OCS] * reach.may_try_ocs(past)
            if not reach.may_try_ocs(past) or entry.unmet(past, entry.OCS):
                wants.commission = True
                yield from map(Post, self.reach.officer_schools)
        if post.career.prison:
            wants.capture = True
            yield from map(Post, self.reach.crimes)
        for needs in tests:
            _want_scores(wants, past, needs.scores, past.terms + left)
            if reach.lacks_schooling(past, needs):
                _want_scores(wants, past, needs.or_scores, past.terms + left)
                yield from (Post(c) for kind in needs.schooling for c in self.reach.schools(kind))
            for name, least in needs.skills.items():
                if reach.level_in(past, name) < least:
                    wants.skills[name] = max(least, wants.skills.get(name, 0))
                    yield from self.teachers(name)

    def teachers(self, skill: str) -> list[Post]:
        if skill not in self._teachers:
            family = self.book.by_name[skill].family
            names = {family, *self.book.by_name[family].choices}
            if any(not names.isdisjoint(career.specialties) for career in self.book.careers):
                names.add(SPECIALTY)
            self._teachers[skill] = [p for p in self.posts if not names.isdisjoint(self._taught(p))]
        return self._teachers[skill]

    def _taught(self, post: Post) -> Iterator[str]:
        career, service = post
        yield from (*career.package, *career.picks, *career.specialties)
        if service:
            yield from (*service.basic, *self.book.nco_skills)
        if career.officer_training:
            yield "Leadership"
        if career.officer_training == "academy":
            yield from (name for one in self.book.services for name in one.basic)

    def worth_a_term(self, past: Past, wants: Wants, terms: int) -> Iterator[Post]:
        """One open career of each kind that differs in anything that is wanted."""
        families = {self.book.by_name[name].family for name in wants.skills}
        names = families.union(*(self.book.by_name[family].choices for family in families))
        kinds = set()
        for post in self._candidates(past, wants):
            kind = self._kind(past, post, names)
            if post.id != self.goal.id and kind not in kinds and not entry.obstacles(past, post):
                kinds.add(kind)
                if hopes.leaves_time(self.reach, past, post, self.goal, wants.skills, terms - 1):
                    yield post

    def _candidates(self, past: Past, wants: Wants) -> Iterator[Post]:
        if past.caught:
            yield from (post for post in self.posts if post.career.prison)
            return
        if past.last:
            yield entry.post_for(past, past.last)
        yield from wants.helpers.values()
        must_serve = past.transferring or (past.owed and past.owed.to == "academy")
        yield from (post for post in self.posts if must_serve and post.service)
        yield from self._leisurely

    def _kind(self, past: Past, post: Post, names: set[str]) -> Hashable:
        career, service = post
        if career.kind == "school":
            return career.id
        package = career.package if training.gets_package(past, career) else {}
        basic = service.basic if service and not past.trained else {}
        gifts = [one for one in (*package.items(), *basic.items()) if one[0] in names]
        picks = names.intersection(training.subsequent(past, career))
        return (
            (tuple(gifts), frozenset(picks), bool(picks) and training.picks_in(past, career)),
            (entry.free_evenings(past, career), career.secondaries, career.risks_capture),
            service and (career.officer, post.arm == self.goal.arm, service is self.goal.service),
        )


def _for_spare_time(posts: list[Post]) -> list[Post]:
    """A term that teaches nothing needs only the most spare time that anyone may have, or more."""
    no_test = Needs()
    civilian = [p for p in posts if p.career.kind == "civilian" and not p.career.prison]
    safe = [p for p in civilian if p.career.needs == no_test and not p.career.risks_capture]
    if not safe:
        return posts
    best = max(safe, key=lambda post: post.career.secondaries)
    return [best, *(p for p in posts if p.career.secondaries > best.career.secondaries)]


def _want_scores(wants: Wants, past: Past, scores: dict[str, int], last_term: int) -> None:
    for names, least in scores.items():
        attributes = reach.summed(names)
        # Where aging could take points back, every one to spare improves the odds.
        aging = sum(max(last_term + 1 - fates.AGING_FROM.get(a, 99), 0) for a in attributes)
        points = reach.shortfall(past, names, least) + aging
        wants.strength |= points > 0 and "str" in attributes and "con" not in attributes
        for attribute in attributes:
            _want(wants, past, attribute, points)


def _want(wants: Wants, past: Past, attribute: Attribute, points: int) -> None:
    if (points := min(points, reach.room(past, attribute))) > 0:
        score = past.scores[attribute] + points
        wants.scores[attribute] = max(score, wants.scores.get(attribute, 0))
