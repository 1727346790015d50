"""A planned term in words: what to choose in it, and what it is for."""

from collections import Counter
from collections.abc import Iterator

from rulesets.core.edits import Document
from rulesets.core.wording import listed
from rulesets.twilight2000.planning import reach
from rulesets.twilight2000.planning.trials import Path
from rulesets.twilight2000.record import with_levels
from rulesets.twilight2000.tables import SCHOOLING
from rulesets.twilight2000.term.chapter import Chapter

LABELS = {
    "package": "In the package",
    "picks": "Pick",
    "secondary": "Spare time",
    "reserve_skill": "Reserve duty",
    "promotion": "If promoted",
    "reserve_promotion": "If promoted in the reserves",
}


def choices_in(chapter: Chapter, added: Document, begun: bool) -> Iterator[tuple[str, str]]:
    if "service" in added and chapter.past.owed:
        yield "Service", added["service"]
    if "rotc" in added:
        yield "ROTC", added["rotc"]
    if "specialty" in added:
        yield "Subject", added["specialty"]
    if post := chapter.reserve_post:
        if not begun or "reserve" in added or "reserve_career" in added:
            yield "Reserves", f"Active, in {post.career.name}"
    elif "reserve" in added:
        yield "Reserves", "Inactive"
    for field, label in LABELS.items():
        if field in added:
            counts = Counter[str](added[field]).items()
            plain = listed(added[field]) if field == "package" else ""
            yield label, plain or with_levels(counts, "\u00a0+")
    if "transfer" in added:
        yield "Transfer", "Ask to change arm or service, before you roll"


def gifts_of(chapter: Chapter, later: Path) -> str:
    """Only what a later term of the route asks for."""
    before, past = chapter.before, chapter.past
    posts = [one.post for one in later if one.post]
    tests = [needs for post in posts for needs in reach.tests_for(before, post)]
    asked = {kind for needs in tests for kind in needs.schooling}
    gifts = [SCHOOLING[kind] for kind in sorted(past.schooling - before.schooling)]
    gifts = [gift for gift in gifts if asked and gift != chapter.name]
    if posts and reach.lacks_commission(before, posts[-1].career):
        gifts += ["a commission to come"] if past.owed else ["a commission"] * past.officer
    for name in dict.fromkeys(name for needs in tests for name in needs.skills):
        if (level := reach.level_in(past, name)) > reach.level_in(before, name):
            gifts.append(f"{name}\u00a0{level}")
    if past.caught and later:
        gifts.append("an arrest, if you are caught")
    return listed(gifts)
