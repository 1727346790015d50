"""JSON, a value at a time. `json.loads` keeps no lines, and cannot stop at a limit."""

import json
import re
from typing import Any

from rulesets.core.problems import Location, quoted
from sheets.plain_data.tree import Parsed, Tree, Unreadable

_SPACE = re.compile(r"[ \t\n]*")
_WORD = re.compile(r"(true|false|null|[-+]?[0-9][-+.0-9eE]*+)(?!\w)")
_DECODER = json.JSONDecoder()


class JsonReader:
    def __init__(self, text: str) -> None:
        self.text = text
        self.at = 0
        self.tree = Tree()
        self.tree.line = 1

    def read(self) -> Parsed:
        data = self._value(())
        if self._peek():
            raise self._expected("the end of the file")
        return Parsed(data, self.tree.lines)

    def _peek(self) -> str:
        """The next character that is not a space, or nothing at the end."""
        if (space := _SPACE.match(self.text, self.at)) and space.end() > self.at:
            self.tree.line += self.text.count("\n", self.at, space.end())
            self.at = space.end()
        return self.text[self.at : self.at + 1]

    def _take(self, mark: str) -> bool:
        found = self._peek() == mark
        self.at += found
        return found

    def _value(self, location: Location) -> Any:
        first = self._peek()
        self.tree.enter(location)
        if first == '"':
            return self.tree.text(self._string())
        if first == "[":
            items: list[Any] = []
            while self._another(bool(items), "]"):
                items.append(self._value((*location, len(items))))
            return items
        if first == "{":
            pairs: dict[str, Any] = {}
            while self._another(bool(pairs), "}"):
                key = self._key(location)
                pairs[key] = self._value((*location, key))
            return pairs
        word = _WORD.match(self.text, self.at)
        if word is None:
            raise self._expected("a number, or text in double quotes")
        self.at = word.end()
        return None if word[0] == "null" else self.tree.text(word[0])

    def _another(self, started: bool, closer: str) -> bool:
        """Step over the bracket or the comma before an item, or else over the closing bracket."""
        if not started:
            self.at += 1
        if self._take(closer):
            return False
        if started and not self._take(","):
            raise self._expected(f"a comma or “{closer}”")
        line = self.tree.line
        if self._peek() == closer:
            self.tree.line = line
            raise self._invalid(f"remove the comma before “{closer}”")
        return True

    def _key(self, location: Location) -> str:
        if self._peek() != '"':
            raise self._expected("a key in double quotes")
        key = self.tree.key(location, self._string())
        if not self._take(":"):
            raise self._expected("a colon")
        return key

    def _string(self) -> str:
        try:
            text, self.at = _DECODER.raw_decode(self.text, self.at)
        except json.JSONDecodeError as failure:
            if "escape" in failure.msg:
                raise self._invalid("write a backslash in text as \\\\") from None
            cause = "close the quotes. Write a line break in text as \\n, and a tab as \\t"
            raise self._invalid(cause) from None
        return str(text)

    def _expected(self, what: str) -> Unreadable:
        rest = self.text[self.at : self.at + 30].partition("\n")[0]
        if rest.startswith(("“", "”")):
            return self._invalid('change the curly quotes to straight ones (")')
        if rest.startswith(("//", "/*", "#")):
            return self._invalid("remove the comment")
        if rest[:1].isspace():
            return self._invalid(f"change the unusual space U+{ord(rest[0]):04X} to a plain one")
        found = f"found {quoted(rest)}" if rest else "the file ends"
        return self._invalid(f"expected {what}, but {found}")

    def _invalid(self, cause: str) -> Unreadable:
        return self.tree.refusal(f"this is not valid JSON: {cause}.")
