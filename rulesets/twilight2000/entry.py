"""Which careers are open for the next term, and what stands in the way of the others."""

from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from rulesets.core.edits import EditRefused
from rulesets.core.wording import listed
from rulesets.twilight2000 import war
from rulesets.twilight2000.forces import ARMY, MARINES, NAVY, Post, Service
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.tables import LANGUAGE, SCHOOLING, Career, Needs

OCS = Needs(scores={"int": 7, "edu": 7})


class Obstacle(NamedTuple):
    code: str
    # A sentence, without its capital.
    reason: str


def posts(past: Past) -> Iterator[Post]:
    """Every career, and a military one once for each service that has it."""
    yield from (Post(career) for career in past.book.careers if career.kind != "military")
    for service in past.forces.values():
        yield from (Post(career, service) for career in service.careers.values())


def open_posts(past: Past) -> list[Post]:
    return [post for post in posts(past) if not obstacles(past, post)]


def post_with_id(past: Past, post_id: str) -> Post:
    if (post := next((post for post in posts(past) if post.id == post_id), None)) is None:
        raise EditRefused("There is no such career.")
    return post


def post_for(past: Past, career: Career, named: Service | None = None) -> Post:
    """With no service named, it is the character's own, or else the first to have the career."""
    if career.kind != "military":
        return Post(career)
    for service in chain((named,), _likely_services(past), past.forces.values()):
        if service and career.id in service.careers:
            return Post(service.careers[career.id], service)
    raise LookupError(career.id)


def _likely_services(past: Past) -> Iterator[Service | None]:
    if past.owed:
        yield owed_service(past)
    if past.at_war and war.duty_of(past) in (war.COMMISSIONED, war.MILITIA):
        yield past.forces[ARMY]
    yield past.post.service if past.post else None


def owed_service(past: Past) -> Service:
    """Where a graduate's own service has no career for them, the first that has: the army."""
    own = past.owed.service if past.owed else past.forces[ARMY]
    for service in (own, *past.forces.values()):
        careers = (career for career in service.careers.values() if career.officer)
        if any(not tests(past, Post(career, service)) for career in careers):
            return service
    return own


def obstacles(past: Past, post: Post) -> list[Obstacle]:
    if past.at_war:
        if ordered := war.war_post(past):
            if post.id == ordered.id:
                return []
            return [
                Obstacle("war.elsewhere", f"the war has come, and your post is {ordered.title}.")
            ]
        found = list(_in_war(past, post))
    elif past.caught and post.career.prison:
        return []
    else:
        found = list(_in_peace(past, post))
    return found + tests(past, post)


def tests(past: Past, post: Post) -> list[Obstacle]:
    """What the career itself asks, whenever it is entered."""
    career, service = post
    if career.barred:
        return [Obstacle("career.barred", f"{career.barred[:1].lower()}{career.barred[1:]}.")]
    found = list(_rank(past, career)) if service else []
    lacking = [] if past.terms_as(career) else unmet(past, career.needs)
    if service and service.id not in [served.id for served in past.services]:
        lacking += unmet(past, service.entry.needs)
    if lacking:
        needs = listed(dict.fromkeys(lacking)).removesuffix(".")
        found.append(Obstacle("career.entry", f"it needs {needs}."))
    return found


def _in_peace(past: Past, post: Post) -> Iterator[Obstacle]:
    career = post.career
    if past.caught:
        yield Obstacle("career.caught", "you were caught, and must spend this term in prison.")
    elif career.prison:
        yield Obstacle("career.not_caught", "only a criminal who is caught goes there.")
    if career.kind == "school" and not career.specialties and past.terms_as(career):
        yield Obstacle("career.repeated", "you have already been there, and can go only once.")
    if career.officer_training == "academy" and not (past.army.officer_schools or career.barred):
        yield Obstacle("career.barred", "the house rules have closed your nation's academies.")
    if past.owed and (post.service or past.owed.to == "academy"):
        yield from _owed(past, post)
    elif past.owed and not free_evenings(past, career):
        yield Obstacle("career.owed", "it leaves no time for the reserve duty that you owe.")
    if is_transfer(past, post) and past.rules.transfer_dm and not past.transferring:
        reason = f"a move to another arm or service must be asked for in term {past.terms}."
        yield Obstacle("transfer.undeclared", reason)


def _in_war(past: Past, post: Post) -> Iterator[Obstacle]:
    duty = war.duty_of(past, post.career)
    if past.owed:
        yield from _owed(past, post)
    elif duty is war.CIVILIAN and past.last and post.career.id != past.last.id:
        reason = f"the war has come, so stay on in your career ({past.last.name}) or join up."
        yield Obstacle("war.elsewhere", reason)
    elif duty is war.MILITIA and not (post.service and post.service.branch == ARMY):
        reason = "the war has come, and you are in the militia, which has only the army's careers."
        yield Obstacle("war.elsewhere", reason)
    elif duty is war.DRAFTEE and not post.service:
        yield Obstacle("war.elsewhere", "the war has come, and you are drafted into the forces.")


def _owed(past: Past, post: Post) -> Iterator[Obstacle]:
    allowed = [owed_service(past).branch]
    if (
        allowed == [NAVY]
        and past.owed
        and past.owed.to == "academy"
        and not past.army.marines_are_army
    ):
        allowed.append(MARINES)
    if not (post.service and post.service.branch in allowed and post.career.officer):
        services = listed((past.forces[id_].name for id_ in allowed), "or")
        yield Obstacle("career.owed", f"you owe this term as an officer in the {services}.")


def _rank(past: Past, career: Career) -> Iterator[Obstacle]:
    if past.officer and not career.officer:
        yield Obstacle("career.enlisted", "you are an officer, and it is for enlisted ranks.")
    elif career.officer and not (past.officer or past.owed):
        if past.rank and not past.rules.later_ocs:
            reason = "it needs a commission, and OCS is only for those just joining up."
            yield Obstacle("career.commission", reason)
        elif lacking := unmet(past, OCS):
            reason = f"it needs a commission: an academy, ROTC, or OCS with {listed(lacking)}."
            yield Obstacle("career.commission", reason)


def is_transfer(past: Past, post: Post) -> bool:
    return bool(past.on_duty and post.service and past.post and past.post.arm != post.arm)


def free_evenings(past: Past, career: Career) -> int:
    """How many secondary activities a peacetime term in it allows."""
    if career.first_secondaries is None or past.terms_as(career):
        return career.secondaries
    return career.first_secondaries


def unmet(past: Past, needs: Needs) -> list[str]:
    lacking = _short_scores(past, needs.scores) if needs.scores else []
    for name, least in needs.skills.items():
        if (level := _best(past, name)) < least:
            label = "a foreign language at" if name == LANGUAGE else name
            lacking.append(f"{label} {least} (you have {level or 'none'})")
    if needs.schooling and past.schooling.isdisjoint(needs.schooling):
        instead = _short_scores(past, needs.or_scores)
        if instead or not needs.or_scores:
            lacking.append(listed([*(SCHOOLING[kind] for kind in needs.schooling), *instead], "or"))
    if needs.no_record and past.record:
        lacking.append("a clean record")
    return lacking


def _short_scores(past: Past, scores: dict[str, int]) -> list[str]:
    lacking = []
    for names, least in scores.items():
        total = sum(score for name, score in past.scores.items() if name in names.split("+"))
        if total < least:
            lacking.append(f"{names.upper().replace('+', ' + ')} {least} (you have {total})")
    return lacking


def _best(past: Past, name: str) -> int:
    """A cascade's best subskill, or the best language that is not a native one."""
    skill = past.book.by_name[name]
    lines = [line for line in skill.choices if line not in past.native] or [name]
    return max(past.skills.level(line) or 0 for line in lines)
