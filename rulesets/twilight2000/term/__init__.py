"""One term of life, step by step in the book's order."""

from collections.abc import Mapping

from rulesets.core.dice import Faces
from rulesets.core.edits import remove
from rulesets.core.findings import Fix
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.term import (
    admission,
    contacts,
    evenings,
    fates,
    joining,
    learning,
    packages,
    promotion,
    reserves,
)
from rulesets.twilight2000.term.chapter import Chapter


def live(before: Past, row: Term, number: int, dice: Mapping[str, Faces]) -> Chapter:
    """A choice that breaks a rule is flagged and still counts, so that a GM can allow it."""
    chapter = Chapter(before, row, number, dice)
    if before.over:
        message = (
            f"the war ended your life path in term {before.terms}, so this one does not count."
        )
        fix = Fix(f"Remove term {number}", (remove(chapter.place),))
        chapter.flag("error", "term.after_war", "", message, fix)
        return chapter

    if post := chapter.post:
        admission.admit(chapter, post)
        joining.join(chapter, post)
        learning.learn(chapter, post.career)
        reserves.serve(chapter, post.career)
        packages.check_package_choices(chapter)
        evenings.spend_evenings(chapter, post.career)
        promotion.promote(chapter, post.career)
        contacts.meet(chapter, post.career)
        fates.risk_capture(chapter, post.career)
        chapter.flag_idle_choices()
    else:
        admission.flag_unknown_career(chapter)
    fates.grow_older(chapter)
    fates.wait_for_war(chapter)
    return chapter
