"""Part-time service beside a civilian career."""

from rulesets.core.wording import clipped
from rulesets.twilight2000 import entry
from rulesets.twilight2000.forces import Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.tables import Career
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.joining import enlist
from rulesets.twilight2000.term.learning import take_earned


def may_serve(past: Past) -> bool:
    return past.on_duty or past.reservist or must_serve(past)


def must_serve(past: Past) -> bool:
    """An ROTC graduate who does not go on active duty."""
    return past.owed is not None and past.owed.to == "rotc"


def has_time(past: Past, civilian: Career) -> bool:
    """Active duty takes the place of a secondary activity."""
    return not civilian.prison and entry.free_evenings(past, civilian) > 0


def reserve_posts(past: Past) -> list[Post]:
    """In the services once served in, with the career last held first."""
    services = [entry.owed_service(past)] if past.owed else reversed(past.services)
    found = [Post(career, service) for service in services for career in service.careers.values()]
    held = [past.post] if past.post and not past.owed else []
    wanted = past.officer or past.owed is not None
    fitting = (p for p in found if p.career.officer == wanted and not entry.tests(past, p))
    by_career: dict[str, Post] = {}
    for post in (*held, *fitting):
        by_career.setdefault(post.career.id, post)
    return list(by_career.values())


def serve(chapter: Chapter, career: Career) -> None:
    before, past, status = chapter.before, chapter.past, chapter.row.reserve
    if career.kind == "military" or chapter.duty or not (status or may_serve(before)):
        return
    chapter.asks.add("reserve")
    if not may_serve(before):
        message = "you can join the reserves only on leaving active duty, or from ROTC."
        fix = chapter.fix("Leave the reserves", "reserve", "")
        chapter.flag("error", "reserve.closed", "reserve", message, fix)
        if before.post is None:
            return
    if must_serve(before) and status != "active":
        message = "for ROTC you owe this term as an officer, full time or in the active reserves."
        fix = chapter.fix("Join the active reserves", "reserve", "active")
        chapter.flag("error", "reserve.owed", "reserve", message, fix)
    if status == "active":
        _drill(chapter, career)
    elif status:
        chapter.events.append("Inactive reserve")
    past.reservist = bool(status and past.post)


def _drill(chapter: Chapter, civilian: Career) -> None:
    if not has_time(chapter.before, civilian):
        message = f"{civilian.name} leaves no time for the active reserves."
        fix = chapter.fix("Be inactive", "reserve", "inactive")
        chapter.flag("error", "reserve.no_time", "reserve", message, fix)
    chapter.asks.add("reserve_career")
    post = chapter.reserve_post = _post(chapter)
    if post and post.service:
        enlist(chapter, post, post.service)
        chapter.past.reserve_careers += (post.career,)
        chapter.past.military_terms += 1
        chapter.events.append(f"Active reserve: {post.title}")
        take_earned(
            chapter, "reserve_skill", ["Skill from reserve duty"], post.career, "Reserve duty"
        )


def _post(chapter: Chapter) -> Post | None:
    before, name = chapter.before, chapter.row.reserve_career
    if not name and before.post and not before.owed:
        return before.post
    offered = reserve_posts(before)
    wanted = before.book.careers.find(name)
    if post := next((p for p in offered if wanted and p.career.id == wanted.id), None):
        return post
    if name:
        message = f"“{clipped(name)}” is not a career that is open to you in the reserves."
        fix = chapter.fix("Clear it", "reserve_career", None)
        chapter.flag("error", "reserve.career", "reserve_career", message, fix)
    return next(iter(offered), None)
