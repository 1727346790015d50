"""Core moves, other moves and a combo, in the style of a profession."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, Op, add, put, remove
from rulesets.unisystem.adviser.professions import Profession, anyone
from rulesets.unisystem.adviser.sparing import sparing
from rulesets.unisystem.martial_arts import CORE_MOVES, steps_in
from rulesets.unisystem.tables import MoveEntry

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


def _in_style(member: CastMember, names: tuple[str, ...]) -> list[MoveEntry]:
    """The allowed moves, with these first."""
    order = {name: index for index, name in enumerate(names)}
    return sorted(member.martial_arts.allowed, key=lambda move: order.get(move.name, len(order)))


def core_moves(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    arts, named = member.martial_arts, member.build.core_moves
    if not arts.level or len(named) >= CORE_MOVES:
        return ()
    others = [
        m
        for m in _in_style(member, anyone().styles[profession.style].core)
        if m.id not in arts.core
    ]
    chosen = sorted(others, key=lambda move: move.id in arts.rows)[: CORE_MOVES - len(named)]
    bought = (remove(f"moves.{arts.rows[move.id].row}") for move in chosen if move.id in arts.rows)
    return put("core_moves", [*named, *(move.name for move in chosen)]), *bought


def move_options(member: CastMember, left: int, first: tuple[str, ...] = ()) -> Iterator[Op]:
    """Each takes one move as high as it can go."""
    arts = member.martial_arts
    for move in _in_style(member, first) if first else arts.allowed:
        now = arts.levels.get(move.id, 0)
        if move.id not in arts.core and (level := min(arts.cap(move), now + left)) > now:
            row = arts.rows.get(move.id)
            yield (
                put(f"moves.{row.row}.level", level)
                if row
                else add("moves", name=move.name, level=level)
            )


def moves(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    style, trial = anyone().styles[profession.style], member
    if member.martial_arts.left <= 0:
        return ()
    trial = trial.after(core_moves(member, profession, chance))
    # Two moves first, so that a combo has something to be made of.
    for bought in range(len(member.book.moves) + 1):
        if bought == 2 and not trial.build.combos:
            trial = trial.after(_combo(trial, style.combos))
        options = move_options(trial, trial.martial_arts.left, style.moves)
        if not (op := next(sparing(member, options), None)):
            break
        trial = trial.after((op,))
    return member.edit_to(trial)


def _combo(member: CastMember, combos: tuple[str, ...]) -> Edit:
    arts = member.martial_arts
    for name in combos:
        steps = steps_in(member.book, name)
        needed = (step.entry.id for step in steps if isinstance(step.entry, MoveEntry))
        if len(steps) <= min(arts.level, arts.left) and all(map(arts.levels.get, needed)):
            return (add("combos", name=name),)
    return ()
