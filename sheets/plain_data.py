"""A user's YAML or JSON as lists, mappings and text, read within limits.

Every scalar stays text until a model says what it should be, so that a name such as No or 007
survives.
"""

import codecs
import json
import re
from dataclasses import dataclass, field
from typing import Any

import yaml

from rulesets.core.problems import Location
from rulesets.core.wording import clipped

MAX_BYTES = 2_000_000
MAX_DEPTH = 20
MAX_VALUES = 50_000
MAX_ALIASES = 200

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null")
_BYTE_ORDER_MARKS = (
    (codecs.BOM_UTF8, "utf-8-sig"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
)


class Unreadable(Exception):
    """A file that cannot be understood. The message names the place and the cause."""


@dataclass
class Parsed:
    data: Any
    lines: dict[Location, int] = field(default_factory=dict)

    def line_of(self, location: Location) -> int | None:
        """The line of a place, or of the nearest thing around it."""
        while location and location not in self.lines:
            location = location[:-1]
        return self.lines.get(location) if location else None


def parse(content: bytes) -> Parsed:
    if len(content) > MAX_BYTES:
        raise Unreadable(f"The file is too large. The limit is {MAX_BYTES // 1_000_000} MB.")
    text = _decode(content)
    if text.lstrip().startswith("{"):
        try:
            return parse_data(_load_json(text))
        except json.JSONDecodeError as failure:
            # YAML may be written in braces too. Quoted keys say that JSON was meant.
            if re.match(r'\s*\{\s*"', text):
                message = f"Line {failure.lineno}: this is not valid JSON: {failure.msg.lower()}."
                raise Unreadable(message) from None
    return _YamlReader(text).read()


def parse_data(data: Any) -> Parsed:
    """Data that is already in memory, brought to the same form as a file's."""
    budget = _Budget()

    def convert(node: Any, depth: int) -> Any:
        budget.spend(1, depth)
        if isinstance(node, dict):
            pairs = _mapping([(str(key), value) for key, value in node.items()])
            return {key: convert(value, depth + 1) for key, value in pairs.items()}
        if isinstance(node, list):
            return [convert(item, depth + 1) for item in node]
        return node if node is None or isinstance(node, str) else json.dumps(node)

    return Parsed(convert(data, 0))


def _decode(content: bytes) -> str:
    encoding = next((name for mark, name in _BYTE_ORDER_MARKS if content.startswith(mark)), "")
    if not encoding and content[:2].count(0) == 1:
        encoding = "utf-16-be" if content[0] == 0 else "utf-16-le"
    for attempt in [encoding] if encoding else ["utf-8", "cp1252"]:
        try:
            text = content.decode(attempt)
        except UnicodeDecodeError:
            continue
        if "\x00" not in text and not text.startswith("%PDF"):
            return text
    raise Unreadable("This is not a text file. A character file is YAML or JSON.")


def _key(text: str) -> str:
    """'Code Name' and 'code-name' are both code_name."""
    return re.sub(r"[\s-]+", "_", text.strip().lower())


def _mapping(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if _key(key) in mapping:
            raise Unreadable(f"The key “{clipped(key)}” is given twice in one place. Keep one.")
        mapping[_key(key)] = value
    return mapping


def _load_json(text: str) -> Any:
    try:
        return json.loads(
            text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=_mapping
        )
    except RecursionError:
        raise Unreadable(_TOO_DEEP) from None


_TOO_DEEP = f"The file is nested too deeply. The limit is {MAX_DEPTH} levels."


class _Budget:
    def __init__(self) -> None:
        self.values = 0

    def spend(self, values: int, depth: int) -> None:
        self.values += values
        if depth > MAX_DEPTH:
            raise Unreadable(_TOO_DEEP)
        if self.values > MAX_VALUES:
            raise Unreadable(f"The file holds too many values. The limit is {MAX_VALUES:,}.")


class _YamlReader:
    """Builds from the parser's events, which lets it stop as soon as a limit is passed."""

    def __init__(self, text: str) -> None:
        self.text = text
        self.events = yaml.parse(text, _Loader)
        self.lines: dict[Location, int] = {}
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.aliases = 0
        self.budget = _Budget()

    def read(self) -> Parsed:
        documents = []
        try:
            for event in self.events:
                if isinstance(event, yaml.DocumentStartEvent):
                    data = self._node(next(self.events), ())
                    documents += [] if data is None else [data]
                if len(documents) > 1:
                    raise self._refusal(event, "a second document starts here. Keep one a file.")
        except yaml.MarkedYAMLError as failure:
            raise Unreadable(self._explain(failure)) from None
        except yaml.YAMLError:
            raise Unreadable(self._explain_character()) from None
        return Parsed(documents[0] if documents else None, self.lines)

    def _node(self, event: Any, location: Location) -> Any:
        self.lines.setdefault(location, event.start_mark.line + 1)
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event, location)
        before = self.budget.values
        self.budget.spend(1, len(location))
        node: Any
        if isinstance(event, yaml.SequenceStartEvent):
            node = []
            while not isinstance(item := next(self.events), yaml.SequenceEndEvent):
                node.append(self._node(item, (*location, len(node))))
        elif isinstance(event, yaml.MappingStartEvent):
            node = self._pairs(location)
        else:
            node = None if not event.style and event.value in _NULLS else event.value
        if event.anchor:
            self.anchors[event.anchor] = node, self.budget.values - before
        return node

    def _pairs(self, location: Location) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(event := next(self.events), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self._refusal(event, "a key must be plain text.")
            key = _key(event.value)
            if key in pairs:
                first = self.lines[(*location, key)]
                cause = f"“{clipped(event.value)}” was already given on line {first}. Keep one."
                raise self._refusal(event, cause)
            self.lines[(*location, key)] = event.start_mark.line + 1  # type: ignore[union-attr]
            pairs[key] = self._node(next(self.events), (*location, key))
        return pairs

    def _alias(self, event: Any, location: Location) -> Any:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise self._refusal(event, f"too many aliases. The limit is {MAX_ALIASES}.")
        if event.anchor not in self.anchors:
            cause = f"*{clipped(event.anchor)} refers to nothing. Quote text that starts with *."
            raise self._refusal(event, cause)
        node, size = self.anchors[event.anchor]
        self.budget.spend(size, len(location))
        return node

    @staticmethod
    def _refusal(event: Any, cause: str) -> Unreadable:
        return Unreadable(f"Line {event.start_mark.line + 1}: {cause}")

    def _explain(self, failure: yaml.MarkedYAMLError) -> str:
        number = failure.problem_mark.line if failure.problem_mark else 0
        line = [*self.text.splitlines()[number : number + 1], ""][0]
        problem = failure.problem or "it cannot be read"
        if "\t" in line[: len(line) - len(line.lstrip())]:
            problem = "it is indented with a tab. Use spaces"
        elif "mapping values" in problem:
            problem = "it has a stray colon or wrong indentation. Quote text that holds “: ”"
        elif failure.context_mark and failure.context_mark.line != number:
            problem += f", in what starts on line {failure.context_mark.line + 1}"
        return f"Line {number + 1}: this is not valid YAML: {problem}."

    def _explain_character(self) -> str:
        found = yaml.reader.Reader.NON_PRINTABLE.search(self.text)
        if found is None:
            return "This is not valid YAML."
        line = self.text.count("\n", 0, found.start()) + 1
        return f"Line {line}: remove the invisible control character U+{ord(found[0]):04X}."
