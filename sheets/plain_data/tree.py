"""What every reader keeps while it builds: the limits, the keys seen and the line of each value."""

from dataclasses import dataclass, field
from typing import Any

from rulesets.core.catalogue import spelling
from rulesets.core.character import MAX_LINE
from rulesets.core.problems import Location, quoted

# These leave room for the export of a character with every list and every text full.
MAX_BYTES = 15_000_000
MAX_CHARACTERS = 4_000_000
MAX_VALUES = 70_000
MAX_DEPTH = 20
MAX_ALIASES = 200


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


class Tree:
    def __init__(self) -> None:
        # Where the reader is now, or 0 for data that has no lines.
        self.line = 0
        self.lines: dict[Location, int] = {}
        self.values = 0
        self.characters = 0
        self._keys: dict[Location, int] = {}

    def refusal(self, cause: str) -> Unreadable:
        if self.line:
            return Unreadable(f"Line {self.line}: {cause}")
        return Unreadable(cause[0].upper() + cause[1:])

    def enter(self, location: Location) -> None:
        """Count a value before reading it, so that reading stops as soon as a limit is passed."""
        self.lines.setdefault(location, self.line)
        self.values += 1
        if len(location) > MAX_DEPTH:
            raise self.too_deep()
        if self.values > MAX_VALUES:
            raise self.refusal(f"the file holds too many values. The limit is {MAX_VALUES:,}.")

    def too_deep(self) -> Unreadable:
        return self.refusal(f"the file is nested too deeply. The limit is {MAX_DEPTH} levels.")

    def text(self, text: str) -> str:
        self.characters += len(text)
        if self.characters > MAX_CHARACTERS:
            limit = f"The limit is {MAX_CHARACTERS:,} characters."
            raise self.refusal(f"the file holds too much text. {limit}")
        return text

    def key(self, mapping: Location, key: str) -> str:
        """Refuses a key that its mapping already has, however it was spelled there."""
        if len(key) > MAX_LINE:
            raise self.refusal(f"{quoted(key)} is too long to be a key.")
        same = (*mapping, spelling(key) or key)
        if same in self._keys:
            where = f"on line {self._keys[same]}" if self.line else "in the same place"
            raise self.refusal(f"{quoted(key)} was already given {where}. Keep one.")
        self._keys[same] = self.lines[(*mapping, key)] = self.line
        return self.text(key)
