"""Edits that need the rules to work out what they change."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from rulesets.core.edits import Edit, EditRefused, Op, RowGone, add, arguments_of, put, remove
from rulesets.unisystem import adviser
from rulesets.unisystem.martial_arts import Step, combo_name
from rulesets.unisystem.tables import MoveEntry

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember


def expand(member: CastMember, action: Op) -> Edit:
    given = arguments_of(action)
    match action.path:
        case "suggest":
            if edit := adviser.suggestion(member, str(given.get("what"))):
                return edit
            if given.get("what") == "gear":
                raise EditRefused("We pack a weapon for each fighting skill, and you need none.")
            raise EditRefused("There is nothing more to suggest here.")
        case "core_move":
            return _core(member, _move(member, given), given.get("value") is True)
        case "move_level":
            return _level(member, _move(member, given), given.get("value"))
        case "combo_step":
            return _combo_step(member, given)
    raise EditRefused(f"This game has no action “{action.path}”.")


def _move(member: CastMember, given: Mapping[str, Any]) -> MoveEntry:
    try:
        return member.book.moves[str(given.get("move"))]
    except KeyError:
        raise EditRefused("There is no such move.") from None


def _core(member: CastMember, move: MoveEntry, is_core: bool) -> Edit:
    """A move that joins the core gives back the points that it had cost."""
    others = [name for name in member.build.core_moves if member.book.moves.find(name) is not move]
    if not is_core:
        return (put("core_moves", others),)
    return put("core_moves", [*others, move.name]), *_level(member, move, 0)


def _level(member: CastMember, move: MoveEntry, level: object) -> Edit:
    row = member.martial_arts.rows.get(move.id)
    if level in ("", "0", 0, None):
        return (remove(f"moves.{row.row}"),) if row else ()
    return (
        put(f"moves.{row.row}.level", level) if row else add("moves", name=move.name, level=level),
    )


def _combo_step(member: CastMember, given: Mapping[str, Any]) -> Edit:
    """Adds a move to the end of a combo as it now stands or, with none named, takes one off."""
    for combo in member.martial_arts.combos:
        if combo.place == given.get("place"):
            name = given.get("step")
            steps = [*combo.steps, Step(str(name), None)] if name else combo.steps[:-1]
            return (
                put(f"{combo.place}.name", combo_name(steps)) if steps else remove(combo.place),
            )
    raise RowGone
