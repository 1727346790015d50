"""Entries that a GM adds to a game's catalogues."""

import re
import zlib
from typing import Annotated, Any, TypeVar

from pydantic import AfterValidator, Field, field_validator

from rulesets.core.catalogue import spelling
from rulesets.core.character import Choices, Line, Word
from rulesets.core.edits import Document

MAX_CUSTOM = 50
MAX_ALIASES = 20


def _findable(name: str) -> str:
    if not spelling(name):
        raise ValueError("this needs at least one letter or digit.")
    return name


def _without_colon(name: str) -> str:
    if ":" in name:
        raise ValueError("a name cannot hold a colon, which would start its subject.")
    return name


Findable = Annotated[Word, AfterValidator(_findable)]
Name = Annotated[Findable, AfterValidator(_without_colon)]


def id_for(name: str) -> str:
    words = re.findall(r"[a-z0-9]+", name.lower())
    if not (name.isascii() and words):
        words.append(f"{zlib.crc32(name.encode(errors='replace')):x}")
    return "_".join(words)[-40:]


class Custom(Choices):
    """An entry that a GM has written. Its id outlives any change of name."""

    name: Name
    id: str = Field(default="", validate_default=True)
    aliases: Annotated[tuple[Name, ...], Field(max_length=MAX_ALIASES)] = ()
    about: Line = ""

    @field_validator("id")
    @classmethod
    def _given_or_from_the_name(cls, given: str, info: Any) -> str:
        if not re.fullmatch(r"[a-z0-9_]{0,50}", given):
            raise ValueError("an id is at most 50 small letters, digits and underscores.")
        return given or id_for(info.data.get("name", ""))

    @property
    def outline(self) -> str:
        """All that the entry does, in a line or two."""
        raise NotImplementedError

    @property
    def entry_fields(self) -> Document:
        """What every catalogue entry has. The prefix keeps its id clear of the book's."""
        naming = {"name": self.name, "aliases": self.aliases, "about": self.about}
        return {"id": f"house_{self.id}", "custom": True, **naming}


C = TypeVar("C", bound=Custom)
Entries = Annotated[tuple[C, ...], Field(max_length=MAX_CUSTOM)]
