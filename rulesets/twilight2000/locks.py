"""Which parts of a life are closed, where a campaign locks finished terms.

A part is finished once its dice have fallen and the next has begun, or once any later dice have.
Its blanks can still be filled in. An error can always be mended, so that nobody is locked into an
illegal character.
"""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulesets.core.character import Choices
from rulesets.core.dice import Throw
from rulesets.core.findings import Finding, worse_than
from rulesets.twilight2000 import origin
from rulesets.twilight2000.attributes import AVERAGE
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.stage import Stage
from rulesets.twilight2000.term.chapter import Chapter

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier

# In these an empty field is itself a choice.
_DECIDED = ("rotc", "transfer", "reserve", "rolled", "native_language")
# What each score stands at when it is left out.
_SCORES = {"attributes": AVERAGE, "top_up": 0}
_TERM_FIELDS = tuple(field for field in Term.model_fields if field != "row")


def reopened(before: Soldier, after: Soldier) -> str:
    """The first finished part that an edit changes, or nothing."""
    for stage in _finished(before):
        if not (_keeps_dice(stage, before, after) and _keeps_choices(stage, before, after)):
            return stage.title.lower() if isinstance(stage, Chapter) else "the youth"
    return ""


def is_forced(before: Soldier, after: Soldier) -> bool:
    """Whether an edit goes back only as far as an error in the life path makes it."""
    for stage in before.stages:
        for error in worse_than(stage.findings, _findings(after)):
            fixed = [before.after(fix.edit) for fix in error.fixes if not fix.rolls]
            if any(one.build == after.build for one in fixed) or _only_changes(
                stage, before, after
            ):
                # Or else any slip that is easily put right would free a player from their dice.
                needless = any(not one.retractions(before) for one in fixed)
                if not (needless and after.retractions(before)):
                    return True
    return False


def bars_to_rolling(soldier: Soldier, occasion: str) -> list[Finding]:
    """What is wrong with the career, which could otherwise be changed with its dice known."""
    terms = (chapter for chapter in soldier.chapters if chapter.occasion.id == occasion)
    return [found for term in terms for found in term.findings if found.place == term.place]


def _findings(soldier: Soldier) -> list[Finding]:
    return [finding for stage in soldier.stages for finding in stage.findings]


def _finished(soldier: Soldier) -> Iterator[Stage]:
    """The youth is open until a term has been rolled, however many have begun."""
    lived = [chapter for chapter in soldier.chapters if chapter.counts]
    stages = (soldier.origin, *lived, soldier.finish)
    with_dice = (n for n, stage in enumerate(stages) if any(t.faces for t in stage.throws))
    last_rolled = max(with_dice, default=0)
    for number, stage in enumerate(stages[:-1]):
        if number < last_rolled or (0 < number < len(lived) and stage.rolled):
            yield stage


def _only_changes(stage: Stage, before: Soldier, after: Soldier) -> bool:
    """Whether an edit leaves alone every die, and the choices of every other part."""
    others = (before.origin, *before.chapters)
    kept = (_keeps_choices(other, before, after) for other in others if other is not stage)
    return before.build.dice == after.build.dice and all(kept)


def _keeps_dice(stage: Stage, before: Soldier, after: Soldier) -> bool:
    def must_go(throw: Throw) -> bool:
        log = before.log
        return before.house_rules.server_dice and log is not None and not log.vouches_for(throw)

    dice = after.build.dice
    return all(
        dice.get(throw.purpose, ())[: len(throw.faces)] == throw.faces or must_go(throw)
        for throw in stage.throws
    )


def _keeps_choices(stage: Stage, before: Soldier, after: Soldier) -> bool:
    """Filling in a blank keeps them, unless that makes an error to be mended afterwards."""
    old: Choices
    new: Choices
    if not isinstance(stage, Chapter):
        old, new, fields = before.build, after.build, tuple(origin.FIELDS)
    elif stage.number <= len(after.build.terms):
        old, new, fields = stage.row, after.build.terms[stage.number - 1], _TERM_FIELDS
    else:
        return False
    changed = [field for field in fields if getattr(old, field) != getattr(new, field)]
    if not all(_fills_a_blank(f, getattr(old, f), getattr(new, f)) for f in changed):
        return False
    return not (changed and worse_than(_findings(after), _findings(before)))


def _fills_a_blank(field: str, was: object, now: object) -> bool:
    if isinstance(was, dict) and isinstance(now, dict):
        unset = _SCORES[field]
        return all(now.get(name, unset) >= was.get(name, unset) for name in was | now)
    if isinstance(was, tuple) and isinstance(now, tuple):
        return not Counter(was) - Counter(now)
    return not was and field not in _DECIDED
