"""Identities for the entries that a series of trial edits has added."""

from collections.abc import Iterator
from typing import Any

from rulesets.core.edits import Document, is_row, row_ids

# Trials are made as revision 0, which no stored character has.
TRIAL = next(row_ids(0)).removesuffix("0")


def numbered(document: Document, revision: int) -> Document:
    """As if that revision had added them."""
    rows = row_ids(revision)
    return {field: _numbered(value, rows) for field, value in document.items()}


def _numbered(node: Any, rows: Iterator[str]) -> Any:
    if isinstance(node, list):
        return [_numbered(item, rows) for item in node]
    if not isinstance(node, dict):
        return node
    own = {"row": next(rows)} if is_row(node) and node["row"].startswith(TRIAL) else {}
    return {name: _numbered(value, rows) for name, value in node.items()} | own
