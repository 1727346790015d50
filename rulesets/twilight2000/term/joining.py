"""Entering a career: its tests, and for a military one, basic training and a rank."""

from rulesets.core.edits import put
from rulesets.core.findings import Fix
from rulesets.core.wording import clipped, did_you_mean, listed
from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.forces import ARMY, OFFICER_SCHOOLS, Post, Service
from rulesets.twilight2000.past import Obligation
from rulesets.twilight2000.ranks import PRIVATE, Rank
from rulesets.twilight2000.skills import Award
from rulesets.twilight2000.tables import Career
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.packages import give_package


def join(chapter: Chapter, post: Post) -> None:
    before, past = chapter.before, chapter.past
    for obstacle in entry.obstacles(before, post):
        message = f"{post.career.name} is not open to you: {obstacle.reason}"
        chapter.flag("error", obstacle.code, "", message, *_ways_round(chapter, obstacle))
    if before.transferring and not chapter.duty and not entry.is_transfer(before, post):
        _flag_needless_transfer(chapter)

    if post.service:
        chapter.asks.add("service")
        _check_service(chapter, post)
        enlist(chapter, post, post.service)
        past.on_duty = True
    elif post.career.officer_training:
        _train_as_officer(chapter, post.career)
    past.military_terms += bool(post.service or chapter.duty)
    past.record |= post.career.prison


def enlist(chapter: Chapter, post: Post, service: Service) -> None:
    past = chapter.past
    past.post = post
    if service.id not in [served.id for served in past.services]:
        past.services += (service,)
    if chapter.duty is not war.MILITIA:
        _basic_training(chapter, service)

    commission = war.commission_of(chapter.before) if chapter.duty is war.COMMISSIONED else None
    if commission and post.career.officer:
        _commission(chapter, commission.grade, "Direct commission")
    elif post.career.officer and not past.officer:
        _commission(chapter, 0, "Commissioned" if chapter.before.owed else "Commissioned by OCS")
        if not chapter.before.owed:
            chapter.award(past.book.by_name["Leadership"], 1, "OCS")
    elif past.rank is None:
        past.rank = Rank(False, PRIVATE)


def _basic_training(chapter: Chapter, service: Service) -> None:
    if not chapter.past.trained:
        chapter.past.trained = True
        give_package(chapter, service.basic, "Basic training")


def _commission(chapter: Chapter, grade: int, how: str) -> None:
    past = chapter.past
    past.rank = max(past.rank or Rank(True, grade), Rank(True, grade))
    chapter.events.append(f"{how} as {past.rank_title}")
    if past.officers_russian:
        russian = past.book.language("Russian")
        chapter.give(Award(russian, past.officers_russian, "An officer keeps the whole roll"))
        past.officers_russian = 0


def _train_as_officer(chapter: Chapter, school: Career) -> None:
    past, academy = chapter.past, school.officer_training == "academy"
    field = "service" if academy else "rotc"
    chapter.asks.add(field)
    name = getattr(chapter.row, field)
    if not (name or academy):
        return
    service = past.service_named(name) if name else past.forces[ARMY]
    if service is None or service.id not in OFFICER_SCHOOLS:
        names = listed((past.forces[id_].name for id_ in OFFICER_SCHOOLS), "or")
        message = f"officers are trained for the {names}, not for “{clipped(name)}”."
        chapter.flag("error", "service.unknown", field, message, chapter.fix("Army", field, "Army"))
        service = past.forces[ARMY]
    past.owed = Obligation("academy" if academy else "rotc", service)
    if academy:
        past.academy = True
        _basic_training(chapter, service)
    else:
        chapter.events.append(f"{service.name} ROTC")
        chapter.award(past.book.by_name["Leadership"], 1, "ROTC")


def _check_service(chapter: Chapter, post: Post) -> None:
    name = chapter.row.service
    named = chapter.past.service_named(name) if name else post.service
    if post.service and named is not post.service:
        cause = f"there is no service called “{clipped(name)}”."
        message = f"the {named.name} has no {post.career.name}." if named else cause
        fix = chapter.fix(f"Make it the {post.service.name}", "service", post.service.name)
        chapter.flag("error", "service.unknown", "service", message, fix)


def _ways_round(chapter: Chapter, obstacle: entry.Obstacle) -> list[Fix]:
    before = chapter.before
    if obstacle.code == "transfer.undeclared":
        return [Fix("Declare the transfer", (put(f"{before.place}.transfer", True),))]
    if obstacle.code == "career.caught":
        ordered: Post | None = next(Post(c) for c in before.book.careers if c.prison)
    else:
        ordered = war.war_post(before) if obstacle.code == "war.elsewhere" else None
    return [chapter_as(chapter, ordered)] if ordered else []


def chapter_as(chapter: Chapter, post: Post) -> Fix:
    service = post.service.name if post.service else ""
    edit = put(f"{chapter.place}.name", post.career.name), put(f"{chapter.place}.service", service)
    return Fix(f"Make it {post.career.name}", edit)


def _flag_needless_transfer(chapter: Chapter) -> None:
    before = chapter.before
    message = f"you asked for a transfer in term {before.terms}, and have not made one."
    fix = Fix("Withdraw the request", (put(f"{before.place}.transfer", False),))
    gained_by_it = before.rules.transfer_dm > 0
    chapter.flag("error" if gained_by_it else "warning", "transfer.unused", "", message, fix)


def flag_unknown_career(chapter: Chapter) -> None:
    name = chapter.row.name
    meant = chapter.past.book.careers.suggest(name)
    message = f"there is no career called “{clipped(name)}”.{did_you_mean(meant)}"
    fixes = [chapter.fix(f"Make it {meant}", "name", meant)] if meant else []
    chapter.flag("error", "career.unknown", "", message, *fixes)
