"""Where a character would go next: along their road if it is open, or somewhere like it."""

from collections.abc import Iterator

from rulesets.core.chance import Chance
from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.adviser.concept import Concept, Step, teaches
from rulesets.twilight2000.forces import ARMY, Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.term.fates import at_risk, fixed_war

# After this many terms, a civilian may try something else.
RESTLESS = 3


def next_steps(concept: Concept, past: Past, chance: Chance) -> Iterator[Step]:
    """Those that are open, in the order in which to think of them."""
    for step in _wishes(concept, past, chance):
        if _is_open(past, step.post):
            yield step
    posts = [post for post in entry.open_posts(past) if _keeps_word(past, post)]
    for post in chance.in_turn(posts, lambda post: _appeal(concept, past, post)):
        schools = past.army.officer_schools if post.career.officer_training == "academy" else ()
        yield Step(post, chance.choice(schools) if schools else "")


def _wishes(concept: Concept, past: Past, chance: Chance) -> Iterator[Step]:
    if past.at_war:
        if ordered := war.war_post(past):
            yield Step(ordered)
        elif war.duty_of(past) is war.CIVILIAN and past.last and not chance.one_in(4):
            yield Step(Post(past.last))
        yield from (step for step in concept.ahead(past) if step.post.service)
        if past.post:
            yield Step(past.post)
        army = past.forces[ARMY]
        yield from (Step(Post(army.careers[id_], army)) for id_ in concept.war)
        return
    last = past.last
    if last and last.kind == "civilian" and past.terms_as(last) >= RESTLESS and chance.one_in(4):
        return
    yield from concept.ahead(past)[:2]
    if last and last.kind != "school" and not chance.one_in(3):
        yield Step(past.post if past.on_duty and past.post else Post(last))


def _is_open(past: Past, post: Post) -> bool:
    return not entry.obstacles(past, post) and _keeps_word(past, post)


def _keeps_word(past: Past, post: Post) -> bool:
    """Whoever asks for a transfer makes one."""
    return past.at_war or not past.transferring or entry.is_transfer(past, post)


def _appeal(concept: Concept, past: Past, post: Post) -> int:
    career, service = post
    taught = [teaches(past.book, career, name) for name in concept.skills]
    appeal = (1 + 3 * taught[0] + sum(taught)) ** 2
    # What takes more to get into is worth more, and so is what the GM troubled to add.
    appeal *= 1 + 3 * bool(career.needs.schooling) + 8 * career.custom
    if service:
        home = past.post.service if past.post else past.forces[ARMY]
        return appeal * (6 if service is home else 1)
    return appeal * (1 if career.kind == "school" and past.terms > 1 else 8)


def wants_transfer(concept: Concept, past: Past) -> bool:
    """`past` is as it will be after this term, but for its dice."""
    if (
        not (concept.road and past.rules.transfer_dm)
        or past.over
        or fixed_war(past.rules, past.terms)
    ):
        return False
    post = concept.ahead(past)[0].post
    # Aging could fail an entry test that passes now, and leave the request hanging.
    return entry.is_transfer(past, post) and not (entry.tests(past, post) or at_risk(past.terms))
