"""YAML, built from the parser's events, so that reading stops as soon as a limit is passed."""

import re
from typing import Any

import yaml

from rulesets.core.catalogue import spelling
from rulesets.core.problems import Location, quoted
from sheets.plain_data.tree import MAX_ALIASES, Parsed, Tree
from sheets.plain_data.yaml_errors import explain

# A word processor curls the quotes that were typed around a value.
CURLY_QUOTED = re.compile(r"[“„]([^“”„]*+)[”“]|‘([^‘]*)’")
# Pasting brings these along, unseen.
INVISIBLE = "\u200b\u200e\u200f\u2060"

_Loader = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_NULLS = ("", "~", "null")
_TAG = "tag:yaml.org,2002:"
_PLAIN_TAGS = {_TAG + kind for kind in ("str", "int", "float", "bool", "null", "seq", "map")}
_NUMBER_SIGN = re.compile(r"(?<=[^0-9\s]) #[0-9]+")
_TAG_DECLARED = re.compile(r"(?:^|[\n\x85\u2028\u2029])\ufeff?%TAG[ \t]")
_NEXT_ENTRY = re.compile(r"\n +- ")


class YamlReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.events = yaml.parse(text, _Loader)
        self.tree = Tree()
        self.anchors: dict[str, Any] = {}
        self.unused_anchors: dict[str, int] = {}
        self.aliases = 0

    def read(self) -> Parsed:
        data = None
        # The parser would compare each of these with every other before it gave its first event.
        if "%TAG" in self.text and (declared := _TAG_DECLARED.search(self.text)):
            self.tree.line = self.text.count("\n", 0, declared.end()) + 1
            raise self.tree.refusal("custom YAML tags are not read. Remove the “%TAG”.")
        try:
            while not isinstance(event := self._next(), yaml.StreamEndEvent):
                if isinstance(event, yaml.DocumentStartEvent):
                    line, first = self.tree.line, self._next()
                    if data is None:
                        data = self._node(first, ())
                    elif isinstance(first, yaml.ScalarEvent) and not first.value:
                        # A closing "---" is harmless, but even those must not go on for ever.
                        self.tree.enter(())
                    else:
                        self.tree.line = line
                        raise self.tree.refusal("a second document starts here. Keep one a file.")
        except yaml.YAMLError as failure:
            raise explain(failure, self.text) from None
        except ValueError:
            # The parser lets a few escapes through that then cannot be made into text.
            raise self.tree.refusal("a % or \\ code here is not valid Unicode.") from None
        if self.unused_anchors:
            anchor, self.tree.line = self.unused_anchors.popitem()
            raise self.tree.refusal(
                f"{quoted('&' + anchor)} would be lost. Put the text in quotes."
            )
        return Parsed(data, self.tree.lines)

    def _next(self) -> Any:
        event: Any = next(self.events)
        self.tree.line = event.start_mark.line + 1
        return event

    def _node(self, event: Any, location: Location) -> Any:
        if isinstance(event, yaml.AliasEvent):
            return self._alias(event.anchor, location)
        self.tree.enter(location)
        if event.tag and event.tag not in _PLAIN_TAGS:
            tag = quoted(event.tag.replace(_TAG, "!!"))
            raise self.tree.refusal(f"{tag} is read as a YAML tag. Put the text in quotes.")
        node: Any
        if isinstance(event, yaml.SequenceStartEvent):
            node = []
            while not isinstance(item := self._next(), yaml.SequenceEndEvent):
                node.append(self._node(item, (*location, len(node))))
        elif isinstance(event, yaml.MappingStartEvent):
            node = self._pairs(location)
        else:
            node = self._scalar(event, location)
        if event.anchor:
            self.anchors[event.anchor] = node
        return node

    def _scalar(self, event: Any, location: Location) -> str | None:
        text = self.tree.text(event.value)
        if event.style:
            return text
        if event.anchor:
            self.unused_anchors[event.anchor] = self.tree.line
        if text:
            self._check_unquoted(event, in_list=bool(location) and isinstance(location[-1], int))
        text = text.strip(INVISIBLE)
        if curly := CURLY_QUOTED.fullmatch(text):
            return curly[1] or curly[2] or ""
        if text not in _NULLS:
            return text
        # A name is never optional, so there the word is what was meant.
        is_name = bool(text and location) and spelling(str(location[-1])) == "name"
        is_text = event.tag == _TAG + "str" if event.tag else is_name
        return text if is_text else None

    def _check_unquoted(self, event: Any, in_list: bool) -> None:
        """Refuses what is valid YAML, but would silently lose part of what the writer meant."""
        start, end = event.start_mark.index, event.end_mark.index
        if in_list and (entry := _NEXT_ENTRY.search(self.text, start, end)):
            self.tree.line += self.text.count("\n", start, entry.end())
            raise self.tree.refusal("this entry is indented too far. Line it up with the last.")
        # As in "Agent #7". After a figure it is more likely a comment on the price.
        if cut := _NUMBER_SIGN.match(self.text, end):
            self.tree.line = event.end_mark.line + 1
            raise self.tree.refusal(
                f"{quoted(cut[0])} would be lost as a comment. Put the text in quotes, "
                "or a space after the # if it is a comment."
            )

    def _pairs(self, location: Location) -> dict[str, Any]:
        pairs: dict[str, Any] = {}
        while not isinstance(event := self._next(), yaml.MappingEndEvent):
            if not isinstance(event, yaml.ScalarEvent):
                raise self.tree.refusal("a key must be plain text. Check the brackets and braces.")
            key = self.tree.key(location, event.value)
            value = self._next()
            if not self._has_colon(event, value):
                raise self.tree.refusal(
                    f"{quoted(key)} has no value. Write “key: value”, with a colon and a space, "
                    "and put text that holds a comma in quotes."
                )
            pairs[key] = self._node(value, (*location, key))
        if "<<" not in pairs:
            return pairs
        merged = pairs.pop("<<")
        given = set(map(spelling, pairs))
        for source in merged if isinstance(merged, list) else [merged]:
            if not isinstance(source, dict):
                self.tree.line = self.tree.lines[(*location, "<<")]
                raise self.tree.refusal("“<<” can only bring in a set of “key: value” pairs.")
            pairs |= {key: value for key, value in source.items() if spelling(key) not in given}
            given.update(map(spelling, source))
        return pairs

    def _has_colon(self, key: Any, value: Any) -> bool:
        """Within braces YAML takes "STR 13" for a key with an empty value."""
        return self.text.find(":", key.end_mark.index, value.start_mark.index) >= 0

    def _alias(self, anchor: Any, location: Location) -> Any:
        self.aliases += 1
        if self.aliases > MAX_ALIASES:
            raise self.tree.refusal(f"there are too many aliases. The limit is {MAX_ALIASES}.")
        if anchor not in self.anchors:
            cause = f"{quoted('*' + anchor)} refers to nothing. Put the text in quotes."
            raise self.tree.refusal(cause)
        self.unused_anchors.pop(anchor, None)
        self._count_again(self.anchors[anchor], location)
        return self.anchors[anchor]

    def _count_again(self, node: Any, location: Location) -> None:
        """An alias is as large and as deep as what it stands for."""
        self.tree.enter(location)
        if isinstance(node, str):
            self.tree.text(node)
        elif node is not None:
            for step, part in node.items() if isinstance(node, dict) else enumerate(node):
                self._count_again(part, (*location, step))
