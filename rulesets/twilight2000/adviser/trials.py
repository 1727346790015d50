"""Trying an edit, and judging whether it leaves alone what has already happened."""

from rulesets.core.edits import Op
from rulesets.core.findings import Finding, worse_than
from rulesets.twilight2000.soldier import Soldier


def edited(soldier: Soldier, *ops: Op) -> Soldier:
    return soldier.after(ops) if ops else soldier


def has_rolled_a_term(soldier: Soldier) -> bool:
    return any(throw.faces for stage in soldier.stages[1:] for throw in stage.throws)


def faults(soldier: Soldier) -> list[Finding]:
    """The errors in the life path's choices."""
    return [f for stage in soldier.stages for f in stage.findings if f.severity == "error"]


def is_harmless(before: Soldier, after: Soldier) -> bool:
    """It breaks no rule, reopens nothing that is locked, and every die still means the same."""
    if worse_than(faults(after), faults(before)) or (before.locks_dice and after.reopens(before)):
        return False
    return _outcomes(before) <= _outcomes(after)


def _outcomes(soldier: Soldier) -> set[object]:
    return {(t.occasion, t.purpose, t.faces, t.result) for t in soldier.throws if t.faces}
