"""A game's tables: entries found by any of their names, however they are typed."""

import difflib
import re
import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from pathlib import Path
from typing import Any, Generic, TypeVar

import yaml
from pydantic import BaseModel, ConfigDict

# Far beyond any name. Normalizing a long text can take minutes.
_LONGEST = 1_000
_NOT_SPELLING = re.compile(r"[^\w+#]|_")
_fields_given: dict[frozenset[str], set[str]] = {}


@lru_cache(maxsize=8192)
def spelling(name: str) -> str:
    """A name without its letter case, spaces and punctuation."""
    plain = unicodedata.normalize("NFKC", name[:_LONGEST]).casefold()
    return _NOT_SPELLING.sub("", plain.replace("&", "and").replace("×", "x"))


def closest(name: str, spellings: Iterable[str], cutoff: float = 0.7) -> str | None:
    """The one of `spellings` that `name` is most likely a slip for."""
    matches = difflib.get_close_matches(spelling(name)[:40], spellings, 1, cutoff)
    return matches[0] if matches else None


class Table(BaseModel):
    """Figures from a book, checked on load."""

    model_config = ConfigDict(frozen=True, extra="forbid", defer_build=True)

    # The fields whose figures are our best guess, where the book is silent or illegible.
    unconfirmed: frozenset[str] = frozenset()

    def model_post_init(self, context: Any, /) -> None:
        """Pydantic's note of the fields given is often larger than the row, so rows share it."""
        given = self.__pydantic_fields_set__
        shared = _fields_given.setdefault(frozenset(given), given)
        object.__setattr__(self, "__pydantic_fields_set__", shared)


class Entry(Table):
    id: str
    name: str
    aliases: tuple[str, ...] = ()
    about: str = ""
    # Added by house rules.
    custom: bool = False
    # Why house rules keep it from being had, if they do.
    barred: str = ""

    def __hash__(self) -> int:
        """Quick, so that what holds an entry can be the key of a cache."""
        return hash(self.id)


E_co = TypeVar("E_co", bound=Entry, covariant=True)


class Catalogue(Generic[E_co]):
    def __init__(self, entries: Iterable[E_co]) -> None:
        # A free-text item is looked for again at every edit, and a near miss is slow to find.
        self.suggest = lru_cache(maxsize=2048)(self._suggest)
        self._by_id: dict[str, E_co] = {}
        self._by_spelling: dict[str, E_co] = {}
        for entry in entries:
            if self._by_id.setdefault(entry.id, entry) is not entry:
                raise ValueError(f"Two entries have the id “{entry.id}”.")
            for name in (entry.name, *entry.aliases):
                if self._by_spelling.setdefault(spelling(name), entry) is not entry:
                    raise ValueError(f"Two entries are called “{name}”.")
        # A build has the printed names, which need no respelling.
        self._by_name = {entry.name: entry for entry in self}

    def __iter__(self) -> Iterator[E_co]:
        return iter(self._by_id.values())

    def __len__(self) -> int:
        return len(self._by_id)

    def __getitem__(self, entry_id: str) -> E_co:
        return self._by_id[entry_id]

    def find(self, name: str) -> E_co | None:
        return self._by_name.get(name) or self._by_spelling.get(spelling(name))

    def printed_name(self, name: str) -> str:
        """The entry's own name, or `name` itself if there is no such entry."""
        entry = self.find(name)
        return entry.name if entry else name

    def _suggest(self, name: str, cutoff: float = 0.7) -> str | None:
        """The name that was probably meant: a near spelling, or the one name that holds it."""
        if match := closest(name, self._by_spelling, cutoff):
            return self._by_spelling[match].name
        typed = spelling(name)
        holders = {entry.name for key, entry in self._by_spelling.items() if typed in key}
        return holders.pop() if len(holders) == 1 and len(typed) >= 4 else None


def load_yaml(path: Path) -> Any:
    """One of our own data files. Users' files are read far more warily, in `sheets`."""
    return yaml.load(path.read_bytes(), getattr(yaml, "CSafeLoader", yaml.SafeLoader))


def load_folder(folder: Path) -> dict[str, Any]:
    """Each data file in it, by its name."""
    return {path.stem: load_yaml(path) for path in folder.glob("*.yaml")}


def catalogue_of(kind: type[E_co], table: dict[str, dict[str, Any]]) -> Catalogue[E_co]:
    """A catalogue from a YAML mapping of id to fields."""
    return Catalogue(kind.model_validate({"id": id_, **fields}) for id_, fields in table.items())
