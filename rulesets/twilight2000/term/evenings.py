"""Secondary activities: a level in a hobby, or a point of STR, CON or EDU."""

from rulesets.core.numbers import counted
from rulesets.twilight2000.tables import Attribute, Career
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.learning import choose_for_me
from rulesets.twilight2000.term.training import MOST_RAISED, evenings_in

LABEL = "Secondary activity"


def spend_evenings(chapter: Chapter, career: Career) -> None:
    past, book, chosen = chapter.past, chapter.past.book, chapter.row.secondary
    allowed = max(evenings_in(chapter.before, career) - bool(chapter.reserve_post), 0)
    labels = [LABEL] if allowed == 1 else [f"{LABEL} {n + 1}" for n in range(allowed)]
    chapter.offer("secondary", labels, book.secondary)

    raised, hobbies = [], []
    for name in chosen:
        if attribute := book.pastime(name):
            raised.append(attribute)
            chapter.shift(attribute, 1, book.pastimes[attribute])
        else:
            hobbies.append(name)
    if raised:
        past.raised += tuple(raised)
        for attribute in dict.fromkeys(raised):
            _check_raise(chapter, attribute, raised.count(attribute))
    if hobbies:
        chapter.take(hobbies, book.secondary, LABEL)
        chapter.check_choices("secondary", hobbies, book.secondary, chosen)

    if (over := len(chosen) - allowed) > 0:
        fix = chapter.fix("Drop the extra", "secondary", chosen[:allowed])
        message = _no_time(chapter, allowed)
        chapter.flag("error", "secondary.too_many", "secondary", message, fix, size=over)
    elif over:
        what = "a secondary activity" if over == -1 else f"{-over} secondary activities"
        fixes = choose_for_me(chapter, "secondary", book.secondary, -over)
        message = f"choose {what} for your spare time."
        chapter.flag("warning", "secondary.unchosen", "secondary", message, *fixes, size=-over)


def _check_raise(chapter: Chapter, attribute: Attribute, this_term: int) -> None:
    over = min(chapter.past.raised.count(attribute) - MOST_RAISED, this_term)
    if over <= 0:
        return
    chosen, pastime = chapter.row.secondary, chapter.past.book.pastime
    dropped = [n for n, name in enumerate(chosen) if pastime(name) == attribute][-over:]
    kept = [name for n, name in enumerate(chosen) if n not in dropped]
    message = f"secondary activities can raise {attribute.upper()} only twice in a life."
    fix = chapter.fix("Take it out", "secondary", kept)
    chapter.flag("error", "secondary.attribute", f"secondary.{attribute}", message, fix, size=over)


def _no_time(chapter: Chapter, allowed: int) -> str:
    activities = counted(allowed, "secondary activity", "secondary activities")
    left = f"time for only {activities}" if allowed else "no time for a secondary activity"
    if chapter.reserve_post:
        return f"the active reserves leave {left}."
    return f"{'the war' if chapter.duty else 'this term'} leaves {left}."
