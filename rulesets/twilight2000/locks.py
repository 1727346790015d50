"""Which parts of a life are closed, where a campaign locks finished terms.

A part is finished once the next has begun. Its blanks can still be filled in, and one with an
error in it stays open, so that nobody is locked into an illegal character.
"""

from __future__ import annotations

from collections import Counter
from typing import TYPE_CHECKING

from rulesets.core.character import Choices
from rulesets.twilight2000 import origin
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.stage import Stage

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier

# In these an empty field is itself a choice.
_DECIDED = ("rotc", "transfer", "reserve", "rolled", "native_language")
_SCORES = ("attributes", "top_up")


def reopened(before: Soldier, after: Soldier) -> str:
    """The first finished part that an edit changes, or nothing."""
    begun = [stage for stage in before.chapters if any(throw.faces for throw in stage.throws)]
    if begun and _is_closed(before.origin):
        fields = [f for f in origin.FIELDS if not (f in _SCORES and before.origin.points_left)]
        same = _only_fills_blanks(before.build, after.build, fields)
        if not (same and before.origin.met_same_dice(after.build.dice)):
            return "your youth"
    last_is_over = any(throw.faces for throw in before.finish.throws)
    for chapter in before.chapters if last_is_over else before.chapters[:-1]:
        if _is_closed(chapter) and chapter.counts:
            now = after.build.terms[chapter.number - 1 : chapter.number]
            fields = [field for field in Term.model_fields if field != "row"]
            same = bool(now) and _only_fills_blanks(chapter.row, now[0], fields)
            if not (same and chapter.met_same_dice(after.build.dice)):
                return chapter.title.lower()
    return ""


def _is_closed(stage: Stage) -> bool:
    return stage.rolled and not stage.has_errors


def _only_fills_blanks(old: Choices, new: Choices, fields: list[str]) -> bool:
    for field in fields:
        was, now = getattr(old, field), getattr(new, field)
        if isinstance(was, tuple):
            if Counter(was) - Counter(now):
                return False
        elif was != now and (was or field in (*_DECIDED, *_SCORES)):
            return False
    return True
