"""Who a character means to be: an ambition, and a road to it that the war may cut short."""

from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from rulesets.core.adviser.brief import Role
from rulesets.core.chance import Chance
from rulesets.twilight2000 import entry
from rulesets.twilight2000.adviser.tables import Ambition, the_tables
from rulesets.twilight2000.attributes import MOST
from rulesets.twilight2000.book import Book
from rulesets.twilight2000.forces import ARMY, Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES, Attribute, Career, Needs

Scores = dict[Attribute, int]

# Nobody is left weaker than this in anything, while there are points to prevent it.
DECENT = 3
# Nor than this, in what the role most needs.
GOOD = 7
# Points go past this only when there is nowhere else for them.
EXCELLENT = 9


class Step(NamedTuple):
    post: Post
    # The service whose commission an academy or ROTC leads to.
    commission: str = ""


class Concept(NamedTuple):
    # The most important first, in both.
    attributes: tuple[Attribute, ...]
    skills: tuple[str, ...]
    # From the age of 17, so it begins with the terms that the player chose.
    road: tuple[Step, ...]
    # The military careers to ask for when called up.
    war: tuple[str, ...]

    def ahead(self, past: Past) -> tuple[Step, ...]:
        """The steps still to take. A term spent off the road, as in prison, only delays them."""
        return self.road[_taken(self.road, past.careers) :] or self.road[-1:]


def _taken(road: Sequence[Step], careers: Sequence[Career]) -> int:
    taken = 0
    for career in careers:
        taken += taken < len(road) and career.id == road[taken].post.career.id
    return taken


def teaches(book: Book, career: Career, name: str) -> bool:
    """Either may name a whole cascade."""
    skill = book.by_name[name]
    return not {name, skill.family, *skill.choices}.isdisjoint((*career.package, *career.picks))


def draw_concept(
    soldier: Soldier, role: Role, scores: Scores, spare: int, chance: Chance
) -> Concept:
    """Of those that the scores and the points to spare can reach, the one that is most begun."""
    past, job = soldier.finish.past, the_tables().jobs[role]
    chosen = tuple(
        Step(chapter.post, chapter.past.owed.service.id if chapter.past.owed else "")
        for chapter in soldier.chapters
        if chapter.post and chapter.counts
    )

    def roads() -> Iterator[tuple[Ambition, tuple[Step, ...]]]:
        fitting = (one for one in the_tables().ambitions.values() if role in one.roles)
        for ambition in chance.in_turn(fitting, lambda one: one.roles[role]):
            for road in chance.sample(ambition.roads, len(ambition.roads)):
                steps = tuple(filter(None, (_step(past, text) for text in road)))
                ahead = steps[_taken(steps, past.careers) :] or steps[-1:]
                if len(steps) == len(road) and in_reach(ahead):
                    yield ambition, steps

    def in_reach(ahead: tuple[Step, ...]) -> bool:
        ranks = {step.post.career.officer for step in ahead if step.post.service}
        if past.rank and ranks - {past.officer}:
            return False
        needs = _needs(ahead, past.officer or past.owed is not None)
        return sum(_qualified(needs, scores).values()) <= sum(scores.values()) + spare

    def begun(plan: tuple[Ambition, tuple[Step, ...]]) -> tuple[int, bool]:
        """The steps taken, and whether it sets out for the same commission."""
        road = plan[1]
        alike = bool(road) and road[0].commission == chosen[0].commission
        return _taken(road, past.careers), alike

    # The ambition with no road asks for nothing, so there is always one.
    ambition, road = max(roads(), key=begun) if chosen else next(roads())
    skills = tuple(dict.fromkeys((job.skills[0], *ambition.skills, *job.skills[:3])))
    taken, last = _taken(road, past.careers), past.last
    if not taken and last and last.kind != "school" and teaches(past.book, last, skills[0]):
        # The player's own career will do for the role.
        road = ()
    attributes = tuple(dict.fromkeys((job.attributes[0], *ambition.attributes, *job.attributes)))
    return Concept(attributes, skills, chosen + (road[taken:] or road[-1:]), ambition.war)


def _step(past: Past, text: str) -> Step | None:
    """From "farmer", "navy/seaman" or "academy>navy". None if it is barred."""
    post_id, _, commission = text.partition(">")
    service_id, _, career_id = post_id.rpartition("/")
    career = past.book.careers[career_id]
    service = past.forces[service_id or ARMY] if career.kind == "military" else None
    post = Post(service.careers[career_id] if service else career, service)
    closed = commission and commission not in past.army.officer_schools
    return None if post.career.barred or closed else Step(post, commission)


def _needs(road: Sequence[Step], commissioned: bool = False) -> Iterator[Needs]:
    for (career, service), commission in road:
        yield career.needs
        if service:
            yield service.entry.needs
        if career.officer and not commissioned:
            yield entry.OCS
        commissioned |= bool(commission)


def _qualified(tests: Iterable[Needs], scores: Scores) -> Scores:
    """Raised just enough to pass every one."""
    scores = dict(scores)
    for needs in tests:
        for names, least in (needs.scores | needs.or_scores).items():
            summed = [name for name in ATTRIBUTES if name in names.split("+")]
            for _ in range(min(least, MOST * len(summed)) - sum(scores[name] for name in summed)):
                scores[min(summed, key=scores.__getitem__)] += 1
    return scores


def for_entry(concept: Concept, scores: Scores, spare: int) -> Scores:
    """Raised for each test on the road that the points can pay for, the earliest first."""
    total = sum(scores.values()) + spare
    for needs in _needs(concept.road):
        raised = _qualified([needs], scores)
        scores = raised if sum(raised.values()) <= total else scores
    return dict(scores)


def share_points(
    concept: Concept, scores: Scores, spare: int, unset: Sequence[Attribute], chance: Chance
) -> Scores:
    """First on entry tests, then on any weakness, and the rest mostly on what the role uses.

    A score that the player has set rises only for a test, or if the others are full.
    """
    total, liked = sum(scores.values()) + spare, concept.attributes
    scores = for_entry(concept, scores, spare)

    def appeal(name: Attribute) -> int:
        aim = EXCELLENT - liked.index(name) if name in liked else DECENT + 2
        return max(aim - scores[name], 0) ** 2 + (scores[name] < EXCELLENT)

    for _ in range(total - sum(scores.values())):
        room = [name for name in ATTRIBUTES if scores[name] < MOST]
        room = [name for name in room if name in unset] or room
        weak = [name for name in room if scores[name] < (GOOD if name == liked[0] else DECENT)]
        if room:
            scores[chance.draw(weak or room, appeal)] += 1
    return scores
