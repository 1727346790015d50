"""Edits: what a player asks to change in a character's document.

A document is plain JSON data. A path names a place in it, such as `characteristics.str` or
`skills.r7a0.levels`. List entries are addressed by their `row`, never by position, so an edit
from a stale page cannot land on the wrong entry.
"""

from collections.abc import Iterator
from itertools import count
from typing import Any, Literal, NamedTuple

Document = dict[str, Any]


class Op(NamedTuple):
    verb: Literal["put", "add", "remove", "step", "act", "roll"]
    path: str
    value: Any = None


Edit = tuple[Op, ...]


class EditRefused(Exception):
    """The edit cannot be understood. The message is for the player."""


class RowGone(EditRefused):
    """The edit is to a list entry that is no longer there."""

    def __init__(self) -> None:
        super().__init__("That entry has been removed.")


def put(path: str, value: object) -> Op:
    """Set one field. None returns it to its default."""
    return Op("put", path, value)


def add(path: str, **fields: object) -> Op:
    return Op("add", path, fields)


def remove(path: str) -> Op:
    return Op("remove", path)


def step(path: str, by: int) -> Op:
    """Raise or lower a number from whatever it is when the edit arrives."""
    return Op("step", path, by)


def act(action: str, **arguments: object) -> Op:
    """A game's own step, which it turns into the other ops when the edit is applied."""
    return Op("act", action, arguments)


def arguments_of(action: Op) -> Document:
    if not isinstance(action.value, dict):
        raise EditRefused(f"“{action.path}” needs named arguments.")
    return action.value


def roll(occasion: str) -> Op:
    """Ask the server for dice, once the rest of the edit is made. A preview passes over it."""
    return Op("roll", occasion)


def row_ids(revision: int) -> Iterator[str]:
    """Identities for the entries that a revision adds. No later revision reuses them."""
    return (f"r{revision}a{n}" for n in count())


def is_row(value: object) -> bool:
    return isinstance(value, dict) and "row" in value


def apply_ops(document: Document, edit: Edit, rows: Iterator[str]) -> Document:
    """The edited document. It shares what did not change with the original."""
    for op in edit:
        document = _apply(document, op.path.split("."), op, rows)
    return document


def _apply(node: Any, steps: list[str], op: Op, rows: Iterator[str]) -> Any:
    here, *rest = steps
    if isinstance(node, list):
        index = next((i for i, item in enumerate(node) if is_row(item) and item["row"] == here), -1)
        if op.verb == "remove" and not rest:
            return node if index < 0 else node[:index] + node[index + 1 :]
        if index < 0:
            raise RowGone
        if rest:
            return [*node[:index], _apply(node[index], rest, op, rows), *node[index + 1 :]]
    elif isinstance(node, dict) and here != "row":
        child = node.get(here)
        if rest:
            return {**node, here: _apply(child, rest, op, rows)}
        if op.verb == "add" and isinstance(child, list) and isinstance(op.value, dict):
            return {**node, here: [*child, {**op.value, "row": next(rows)}]}
        if op.verb == "put" and _is_field(child) and _is_field(op.value):
            others = {name: value for name, value in node.items() if name != here}
            return others if op.value is None else {**others, here: op.value}
    raise EditRefused(f"There is nothing to {op.verb} at “{op.path}”.")


def _is_field(value: object) -> bool:
    """A scalar, or a list of words or numbers. Whole lists of entries are never replaced."""
    if isinstance(value, list | tuple):
        return all(isinstance(item, str | int) for item in value)
    return not isinstance(value, dict)
