"""Taking up a career, and for a military one, basic training and a rank."""

from rulesets.core.edits import put
from rulesets.core.findings import Fix
from rulesets.twilight2000 import war
from rulesets.twilight2000.forces import Post, Service
from rulesets.twilight2000.ranks import PRIVATE, Rank
from rulesets.twilight2000.skills import Award
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.packages import give_basic_training


def join(chapter: Chapter, post: Post) -> None:
    past = chapter.past
    if post.service:
        enlist(chapter, post, post.service)
        past.on_duty = True
    past.military_terms += bool(post.service or chapter.duty)
    past.record |= post.career.prison


def enlist(chapter: Chapter, post: Post, service: Service) -> None:
    before, past = chapter.before, chapter.past
    past.post = post
    if service.id not in [served.id for served in past.services]:
        past.services += (service,)
    if chapter.duty is not war.MILITIA:
        give_basic_training(chapter, service)

    direct = war.commission_of(before) if chapter.duty is war.COMMISSIONED else None
    if direct and post.career.officer:
        _commission(chapter, direct.grade, "Direct commission")
        past.rank_unconfirmed = "grade" in direct.unconfirmed and not before.officer
    elif post.career.officer and not past.officer:
        _commission(chapter, 0, "Commissioned" if before.owed else "Commissioned by OCS")
        if not before.owed:
            chapter.award(past.book.by_name["Leadership"], 1, "OCS")
    elif past.rank is None:
        past.rank = Rank(False, PRIVATE)


def _commission(chapter: Chapter, grade: int, how: str) -> None:
    past = chapter.past
    past.rank = max(past.rank or Rank(True, grade), Rank(True, grade))
    chapter.events.append(f"{how} as {past.rank_title}")
    if past.officers_russian:
        russian = past.book.language("Russian")
        chapter.give(Award(russian, past.officers_russian, "An officer keeps the whole roll"))
        past.officers_russian = 0


def chapter_as(chapter: Chapter, post: Post) -> Fix:
    service = post.service.name if post.service else ""
    edit = put(f"{chapter.place}.name", post.career.name), put(f"{chapter.place}.service", service)
    return Fix(f"Make it {post.career.name}", edit)
