"""Merging a whole document, written from an earlier revision, into the document as it now stands.

A file has no row identities, so its list entries are known by name and subject. An entry is one
field: two authors who change different parts of it disagree.
"""

from collections import defaultdict
from collections.abc import Callable, Iterator
from itertools import count
from typing import Any, NamedTuple

from rulesets.core.edits import Document, is_row, row_ids

# An entry's name and subject, and which of the entries with those it is.
Key = tuple[str, str, int]


class Disagreement(NamedTuple):
    """A field that both sides changed. For an entry, `path` is its list. None is 'not there'."""

    path: str
    theirs: Any
    yours: Any


class Merged(NamedTuple):
    document: Document
    disagreements: list[Disagreement]


def merge(
    base: Document,
    current: Document,
    wanted: Document,
    revision: int,
    ordered: frozenset[str] = frozenset(),
) -> Merged:
    """`current`, with the changes from `base` to `wanted`. `revision` names the entries added.

    The order of a list is not a field, so entries that are already there keep their places.
    In the lists named as `ordered`, an entry is known by its place instead.
    """
    taken = set(_rows_in(current))
    merger = _Merger((row for row in row_ids(revision) if row not in taken), ordered)
    return Merged(merger.node(base, current, wanted, ""), merger.disagreements)


class _Merger:
    def __init__(self, rows: Iterator[str], ordered: frozenset[str]) -> None:
        self.rows, self.ordered = rows, ordered
        self.disagreements: list[Disagreement] = []

    def node(self, base: Any, current: Any, wanted: Any, path: str) -> Any:
        sides = (base, current, wanted)
        if all(isinstance(side, dict) for side in sides):
            return self._mapping(base, current, wanted, path)
        if all(isinstance(side, list) and all(map(is_row, side)) for side in sides):
            return self._entries(base, current, wanted, path)
        return wanted if self._takes(base, current, wanted, path) else current

    def _takes(self, base: Any, current: Any, wanted: Any, path: str) -> bool:
        if wanted in (base, current):
            return False
        if current != base:
            self.disagreements.append(Disagreement(path, current, wanted))
        return bool(current == base)

    def _mapping(self, base: Document, current: Document, wanted: Document, path: str) -> Document:
        merged = {}
        for name in current | wanted:
            inner = f"{path}.{name}" if path else name
            value = self.node(base.get(name), current.get(name), wanted.get(name), inner)
            if value is not None or (name in current and name in wanted):
                merged[name] = value
        return merged

    def _entries(
        self, base: list[Document], current: list[Document], wanted: list[Document], path: str
    ) -> list[Document]:
        if path in self.ordered:
            old, now, new = map(_by_place, (base, current, wanted))
        else:
            old = _keyed(base, {}, _row)
            now, new = _keyed(current, old, _row), _keyed(wanted, old, _choices)
        merged = dict(now)
        for key in now | new:
            was, theirs, yours = (_choices(side.get(key)) for side in (old, now, new))
            if not self._takes(was, theirs, yours, path):
                continue
            if yours is None:
                del merged[key]
            else:
                merged[key] = {"row": _row(now.get(key)) or next(self.rows), **yours}
        return [merged[key] for key in _order(now, new) if key in merged]


def _by_place(entries: list[Document]) -> dict[Key, Document]:
    return {("", "", place): entry for place, entry in enumerate(entries)}


def _keyed(
    entries: list[Document], base: dict[Key, Document], mark: Callable[[Document], object]
) -> dict[Key, Document]:
    """Repeats are matched in order, once those that `mark` recognizes from the base are set aside.

    So removing the first of two knives does not turn it into the second.
    """
    unclaimed: dict[tuple[str, str], dict[Key, object]] = defaultdict(dict)
    for known, entry in base.items():
        unclaimed[known[:2]][known] = mark(entry)
    keys: list[Key | None] = []
    for entry in entries:
        candidates, own = unclaimed[_called(entry)], mark(entry)
        keys.append(found := next((key for key in candidates if candidates[key] == own), None))
        if found:
            del candidates[found]

    claimed = set(keys)
    repeats: dict[tuple[str, str], Iterator[int]] = defaultdict(count)
    keyed = {}
    for key, entry in zip(keys, entries, strict=True):
        called = _called(entry)
        free = ((*called, n) for n in repeats[called] if (*called, n) not in claimed)
        keyed[key or next(free)] = entry
    return keyed


def _order(now: dict[Key, Document], new: dict[Key, Document]) -> list[Key]:
    """An added entry goes ahead of the one that its author put it ahead of, or else last."""
    ahead: dict[Key, list[Key]] = {}
    added: list[Key] = []
    for key in new:
        if key in now:
            ahead[key], added = added, []
        else:
            added.append(key)
    return [key for kept in now for key in (*ahead.get(kept, ()), kept)] + added


def _called(entry: Document) -> tuple[str, str]:
    return entry["name"].casefold(), entry.get("subject", "").casefold()


def _row(entry: Document | None) -> str | None:
    return entry["row"] if entry else None


def _choices(entry: Document | None) -> Document | None:
    return entry and {name: value for name, value in entry.items() if name != "row"}


def _rows_in(node: Any) -> Iterator[str]:
    if is_row(node):
        yield node["row"]
    elif isinstance(node, dict | list):
        for child in node.values() if isinstance(node, dict) else node:
            yield from _rows_in(child)
