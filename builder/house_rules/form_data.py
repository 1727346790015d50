"""Forms whose fields are named by their place in the rules, such as `requires.0.skill`."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any

from rulesets.core.edits import Document

_PREFIX = "rule."
_DEEPEST = 6


def nested(posted: Mapping[str, Any]) -> Document:
    """What was filled in. Empty fields, and so empty rows, are left out."""
    tree: Document = {}
    for name, text in posted.items():
        if name.startswith(_PREFIX) and text.strip():
            *steps, last = name.removeprefix(_PREFIX).split(".", _DEEPEST)
            node = tree
            for step in steps:
                if not isinstance(node.get(step), dict):
                    node[step] = {}
                node = node[step]
            node[last] = text.strip()
    return {key: _with_lists(value) for key, value in tree.items()}


def _with_lists(node: Any) -> Any:
    if not isinstance(node, dict):
        return node
    children = {key: _with_lists(value) for key, value in node.items()}
    return list(children.values()) if all(map(str.isdecimal, children)) else children


@dataclass
class Form:
    """What a template shows: the values, and the problems beside the fields that have them."""

    data: Document
    problems: dict[str, str] = field(default_factory=dict)
    # Every problem, with its place, for the top of the page.
    summary: list[str] = field(default_factory=list)

    def name(self, path: str) -> str:
        return _PREFIX + path

    def value(self, path: str) -> Any:
        if path in self.data:
            return "" if self.data[path] is None else self.data[path]
        node: Any = self.data
        for step in path.split("."):
            if isinstance(node, list):
                node = {str(index): item for index, item in enumerate(node)}
            node = node.get(step) if isinstance(node, dict) else None
        return "" if node is None else node

    def values(self, path: str) -> list[Any]:
        value = self.value(path)
        return value if isinstance(value, list) else []
