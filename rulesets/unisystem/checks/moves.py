"""Core moves, bought moves, combos and move points."""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial
from operator import attrgetter
from typing import TYPE_CHECKING

from rulesets.core.edits import Op, act, put, remove
from rulesets.core.findings import Finding, Fix, error, hint, warning
from rulesets.core.numbers import counted
from rulesets.core.pools import priced_fix
from rulesets.core.unknown import unknown
from rulesets.core.wording import clipped, did_you_mean, listed
from rulesets.unisystem.adviser import can_spend
from rulesets.unisystem.checks.common import trimming, unspent
from rulesets.unisystem.costs import dropping, lowering
from rulesets.unisystem.martial_arts import CORE_MOVES, ComboLine, combo_name
from rulesets.unisystem.tables import MoveEntry, StandardAction

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


def _fix(member: CastMember, label: str, *ops: Op) -> Fix:
    return priced_fix(member, attrgetter("martial_arts.budget"), label, *ops)


def check_martial_arts(member: CastMember) -> Iterator[Finding]:
    arts = member.martial_arts
    if arts.level:
        yield from _core(member)
        yield from _bought(member)
        for combo in arts.combos:
            yield from _combo(member, combo)
        yield from _points(member)
    elif arts.has_choices:
        places = [f"moves.{row.row}" for row, _ in arts.bought] + [c.place for c in arts.combos]
        forget = Fix("Forget them", (put("core_moves", None), *map(remove, places)))
        message = "Combat moves and combos need the Martial Arts skill."
        yield error("moves.no_skill", "moves", message, forget)


def _core(member: CastMember) -> Iterator[Finding]:
    arts, named = member.martial_arts, member.build.core_moves
    sound = [entry.name for entry in arts.core.values() if not arts.barred(entry)]
    if list(map(member.book.moves.printed_name, named)) != sound[:CORE_MOVES]:
        kept = sound[:CORE_MOVES]
        fix = Fix(f"Keep only {listed(kept)}" if kept else "Clear them", (put("core_moves", kept),))
        yield error("core_moves.wrong", "core_moves", _fault_in_core(member), fix)
    elif (lacking := min(CORE_MOVES, len(arts.allowed)) - len(sound)) > 0:
        fix = Fix("Choose for me", (act("suggest", what="core_moves"),))
        message = f"You have {counted(lacking, 'core move')} to choose."
        yield warning("core_moves.missing", "core_moves", message, fix, size=lacking)


def _fault_in_core(member: CastMember) -> str:
    arts, moves = member.martial_arts, member.book.moves
    for name in member.build.core_moves:
        if (entry := moves.find(name)) is None:
            return f"There is no move called “{clipped(name)}”.{did_you_mean(moves.suggest(name))}"
        if reason := arts.barred(entry):
            return f"{entry.name} cannot be a core move. {reason}."
    return f"A style has {CORE_MOVES} core moves, all different."


def _bought(member: CastMember) -> Iterator[Finding]:
    arts = member.martial_arts
    for row, entry in arts.bought:
        place = f"moves.{row.row}"
        drop = partial(_fix, member, "Remove it", remove(place))
        if entry is None:
            yield unknown("move", place, f"{place}.name", row.name, member.book.moves)
        elif reason := arts.barred(entry):
            yield error("move.banned", place, f"{entry.name} cannot be had. {reason}.", drop())
        elif entry.id in arts.core or arts.rows[entry.id] is not row:
            why = "a core move already" if entry.id in arts.core else "here twice"
            yield error("move.repeated", place, f"{entry.name} is {why}.", drop())
        elif row.level > (cap := arts.cap(entry)):
            skill = "Martial Arts" if cap == arts.level else "Guns (Handgun)"
            message = f"{entry.name} is {row.level}, which is above your {skill} of {cap}."
            fix = _fix(member, f"Lower it to {cap}", put(f"{place}.level", cap)) if cap else drop()
            yield error("move.too_high", place, message, fix, size=row.level - cap)


def _combo(member: CastMember, combo: ComboLine) -> Iterator[Finding]:
    arts, place, steps = member.martial_arts, combo.place, combo.steps
    drop = _fix(member, "Remove the combo", remove(place))
    able = [
        step
        for step in steps
        if isinstance(step.entry, StandardAction) or (step.entry and arts.levels.get(step.entry.id))
    ]
    if lacking := [clipped(step.name) for step in steps if step not in able]:
        message = (
            f"A combo is made of moves that you know, so not {listed(dict.fromkeys(lacking))}."
        )
        leave_out = _fix(member, "Leave that out", put(f"{place}.name", combo_name(able)))
        yield error("combo.unlearned", place, message, *[leave_out] * (len(able) > 1), drop)
    if len(steps) > arts.level:
        message = f"This combo has {len(steps)} moves, and your Martial Arts allows {arts.level}."
        shorter = put(f"{place}.name", combo_name(steps[: arts.level]))
        fixes = *[_fix(member, f"Keep the first {arts.level}", shorter)] * (arts.level > 1), drop
        yield error("combo.too_long", place, message, *fixes, size=len(steps) - arts.level)
    elif len(steps) < 2:
        yield warning("combo.move_missing", place, "A combo needs a second move.", drop)
    if remark := _remark_on(combo):
        yield hint("combo.order", place, remark)


def _remark_on(combo: ComboLine) -> str:
    """The first move may have been set up before the combo began, so only later ones are judged."""
    so_far: set[str] = set()
    for index, (name, entry) in enumerate(combo.steps):
        if index and isinstance(entry, StandardAction) and entry.defends:
            return f"{name} is of use only at the start of a combo."
        if (
            index
            and isinstance(entry, MoveEntry)
            and entry.follows
            and so_far.isdisjoint(entry.follows)
        ):
            return f"{name} must come after {listed(map(str.capitalize, entry.follows), 'or')}."
        so_far.add(entry.id if entry else "")
    return ""


def _points(member: CastMember) -> Iterator[Finding]:
    arts = member.martial_arts
    if arts.left < 0:
        entries = [
            [
                *(lowering(place, row.name, n, row.level - n) for n in range(1, row.level)),
                dropping(place, row.name, row.level),
            ]
            for row, _ in arts.bought
            for place in [f"moves.{row.row}"]
        ]
        entries += [
            [dropping(one.place, f"the combo {clipped(one.label)}", len(one.steps))]
            for one in arts.combos
        ]
        fixes = trimming(entries, -arts.left, partial(_fix, member))
        message = f"Moves and combos cost {arts.spent}, and you have {arts.spent + arts.left}."
        yield error("moves.over", "moves", message, *fixes, size=-arts.left)
    elif arts.left and can_spend(member, "moves", arts.left):
        message = f"You have {counted(arts.left, 'move point')} to spend."
        yield unspent(member, "moves.unspent", "moves", message, arts.left, "moves")
