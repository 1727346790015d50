"""What is wrong with a term's choice of career and service, and the ways to put it right."""

from collections.abc import Iterator
from itertools import islice

from rulesets.core.catalogue import spelling
from rulesets.core.edits import put
from rulesets.core.findings import Fix
from rulesets.core.wording import clipped, did_you_mean, listed
from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.forces import ARMY, Post
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.joining import chapter_as

# Careers that ask for nothing, for those who must serve somewhere.
LAST_RESORTS = ("infantry_enlisted", "infantry_officer")
MOST_SUGGESTIONS = 3


def admit(chapter: Chapter, post: Post) -> None:
    before = chapter.before
    for obstacle in entry.obstacles(before, post):
        message = f"{post.career.name} is not open to you: {obstacle.reason}"
        fixes = _ways_round(chapter, post, obstacle.code)
        chapter.flag("error", obstacle.code, "", message, *fixes)
    if before.transferring and not chapter.duty and not entry.is_transfer(before, post):
        _flag_needless_transfer(chapter)
    if post.service:
        chapter.asks.add("service")
        _check_service(chapter, post)


def _ways_round(chapter: Chapter, post: Post, code: str) -> list[Fix]:
    before = chapter.before
    if code == "transfer.undeclared":
        return [Fix("Declare the transfer", (put(f"{before.place}.transfer", True),))]
    instead = (one for one in _alternatives(before, post, code) if not entry.obstacles(before, one))
    return [chapter_as(chapter, one) for one in islice(instead, 1)]


def _alternatives(past: Past, post: Post, code: str) -> Iterator[Post]:
    """The likeliest first. Where the player has a free choice, there are none."""
    if code == "career.caught":
        yield from (Post(career) for career in past.book.careers if career.prison)
    if code in ("career.enlisted", "career.commission", "career.owed") and post.service:
        unit = post.career.name.partition(" (")[0]
        same_unit = (c for c in post.service.careers.values() if c.name.startswith(f"{unit} ("))
        yield from (Post(career, post.service) for career in same_unit)
    if code in ("war.elsewhere", "career.owed"):
        army = past.forces[ARMY]
        if past.at_war and (ordered := war.war_post(past)):
            yield ordered
        if past.at_war and past.last and past.last.draft_exempt:
            yield Post(past.last)
        yield from (Post(army.careers[id_], army) for id_ in LAST_RESORTS)
        yield from (one for one in entry.posts(past) if one.service)


def _check_service(chapter: Chapter, post: Post) -> None:
    name = chapter.row.service
    named = chapter.past.service_named(name) if name else post.service
    if post.service and named is not post.service:
        cause = f"there is no service called “{clipped(name)}”."
        message = f"{post.career.name} is not a career in the {named.name}." if named else cause
        fix = chapter.fix(f"Make it the {post.service.name}", "service", post.service.name)
        chapter.flag("error", "service.unknown", "service", message, fix)


def _flag_needless_transfer(chapter: Chapter) -> None:
    before = chapter.before
    message = f"you asked in term {before.terms} to change arm or service, and have not done so."
    fix = Fix("Withdraw the request", (put(f"{before.place}.transfer", False),))
    gained_by_it = before.rules.transfer_dm > 0
    chapter.flag("error" if gained_by_it else "warning", "transfer.unused", "", message, fix)


def flag_unknown_career(chapter: Chapter) -> None:
    name = chapter.row.name
    meant = _careers_meant(chapter.before, name)
    message = f"there is no career called “{clipped(name)}”.{did_you_mean(listed(meant, 'or'))}"
    fixes = [chapter.fix(f"Make it {one}", "name", one) for one in meant]
    chapter.flag("error", "career.unknown", "", message, *fixes)


def _careers_meant(past: Past, name: str) -> list[str]:
    """Doctor may be the civilian or the officer, and Spetsnaz is a nation's own name for one."""
    typed = spelling(name)
    careers = (post.career for post in entry.posts(past))
    holders = (c.name for c in careers if typed in spelling(f"{c.name} {c.local_name}"))
    meant = list(dict.fromkeys(holders)) if len(typed) >= 4 else []
    if 0 < len(meant) <= MOST_SUGGESTIONS:
        return meant
    return list(filter(None, [past.book.careers.suggest(name)]))
