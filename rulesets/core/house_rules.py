"""House rules: an overlay on a game's untouched tables."""

import json
from collections.abc import Iterable, Iterator, Mapping
from functools import cached_property
from typing import Annotated, Any, ClassVar, NamedTuple, Self, get_args

from pydantic import BeforeValidator, Field, ValidationError, model_validator
from pydantic_core import InitErrorDetails

from rulesets.core.catalogue import Entry, spelling
from rulesets.core.character import Choices, Line
from rulesets.core.custom import Custom
from rulesets.core.edits import Document
from rulesets.core.guesses import Guess, figure
from rulesets.core.problems import Problem, model_within, unknown_key

MAX_BANS = 500
MAX_CORRECTIONS = 500

_OVERLAY = ("banned", "custom", "corrections")

Names = Annotated[tuple[Line, ...], Field(max_length=MAX_BANS)]


class Setting(NamedTuple):
    name: str
    heading: str
    title: str
    about: str
    default: bool | int | str | None
    choices: tuple[str, ...]
    least: int | None
    most: int | None

    @property
    def is_switch(self) -> bool:
        return isinstance(self.default, bool)

    @staticmethod
    def text(value: object) -> str:
        if isinstance(value, bool):
            return "yes" if value else "no"
        return "none" if value is None else str(value)


class Kind(NamedTuple):
    """A kind of custom entry. Each has a form, <system>/house_rules/<id>.html."""

    id: str
    noun: str
    model: type[Custom]


class Shelf(NamedTuple):
    """One of the book's catalogues, as entries that could be banned, under their headings."""

    id: str
    title: str
    groups: dict[str, list[Entry]]


class HouseRules(Choices):
    """Each game has its own kind. With every field at its default, it is the book.

    A game's own fields are its settings. It narrows `banned` to a list of names for each
    catalogue, and `custom` to a list for each kind of entry.
    """

    banned: Choices = Choices()
    custom: Choices = Choices()
    corrections: dict[str, Annotated[int | str, BeforeValidator(figure)]] = Field(
        default_factory=dict, max_length=MAX_CORRECTIONS
    )

    # What a game fills in

    # The settings that begin a group, each with the group's heading.
    headings: ClassVar[Mapping[str, str]] = {}

    @classmethod
    def shelves(cls) -> tuple[Shelf, ...]:
        return ()

    @classmethod
    def guesses(cls) -> Mapping[str, Guess]:
        return {}

    @classmethod
    def patterns(cls, kind: str) -> Mapping[str, Document]:
        """By name: the book's entries that a custom one of this kind can start as a copy of."""
        return {}

    def faults(self) -> Iterable[Problem]:
        """Whatever would keep the game's tables from working under these rules."""
        return ()

    @property
    def out_of_reach(self) -> dict[str, str]:
        """Entries that nobody banned but that the bans rule out, each with the reason."""
        return {}

    # What follows for every game

    @classmethod
    def settings(cls) -> Iterator[Setting]:
        heading = ""
        for name, field in cls.model_fields.items():
            if name not in _OVERLAY:
                heading = cls.headings.get(name, heading)
                least, most = (
                    next((getattr(m, bound) for m in field.metadata if hasattr(m, bound)), None)
                    for bound in ("ge", "le")
                )
                choices = tuple(c for c in get_args(field.annotation) if isinstance(c, str))
                title, about = field.title or name, field.description or ""
                yield Setting(name, heading, title, about, field.default, choices, least, most)

    @classmethod
    def kinds(cls) -> dict[str, Kind]:
        kinds = {}
        for name, field in type(cls.model_fields["custom"].default).model_fields.items():
            model = model_within(field.annotation)
            assert model is not None
            assert issubclass(model, Custom)
            kinds[name] = Kind(name, field.title or name, model)
        return kinds

    def entries(self, kind: str) -> tuple[Custom, ...]:
        entries: tuple[Custom, ...] = getattr(self.custom, kind)
        return entries

    def bans(self, shelf: Shelf) -> list[Entry]:
        names = set(map(spelling, getattr(self.banned, shelf.id)))
        entries = (entry for group in shelf.groups.values() for entry in group)
        return [e for e in entries if names.intersection(map(spelling, (e.name, *e.aliases)))]

    @property
    def data(self) -> Document:
        """Only what differs from the book, with the settings first."""
        data = self.model_dump(mode="json", exclude_defaults=True)
        return {key: data[key] for key in sorted(data, key=lambda key: key in _OVERLAY)}

    @property
    def changes_tables(self) -> bool:
        """Asked first so that making the default rules, on import, loads no tables."""
        return not self.data.keys().isdisjoint(_OVERLAY)

    @model_validator(mode="after")
    def _workable(self) -> Self:
        if not self.changes_tables:
            return self
        faults = [*self._bad_corrections(), *self._repeated_ids()] or self.faults()
        details = [
            InitErrorDetails(type="value_error", loc=location, input=None, ctx={"error": cause})
            for location, cause in faults
        ]
        if details:
            raise ValidationError.from_exception_data(type(self).__name__, details)
        return self

    def _bad_corrections(self) -> Iterator[Problem]:
        for key, value in self.corrections.items():
            if (guess := self.guesses().get(key)) is None:
                cause = unknown_key(key, list(self.guesses())).partition(" Use ")[0]
                yield Problem(("corrections", key), cause)
            elif cause := guess.refusal(value):
                yield Problem(("corrections", key), cause)

    def _repeated_ids(self) -> Iterator[Problem]:
        owners: dict[str, Custom] = {}
        for kind in self.kinds():
            for index, entry in enumerate(self.entries(kind)):
                if (owner := owners.setdefault(entry.id, entry)) is not entry:
                    cause = f"{owner.name} already has the id “{entry.id}”. Give this one another."
                    yield Problem(("custom", kind, index, "id"), cause)

    # Every evaluation looks its rules up in caches, so their size must not slow that down.

    @cached_property
    def key(self) -> str:
        return json.dumps(self.data, sort_keys=True)

    def __reduce__(self) -> tuple[Any, ...]:
        """To the printing process go the rules alone, not the tables built from them."""
        return _from_data, (type(self), self.data)

    def __hash__(self) -> int:
        return hash(self.key)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, type(self)) and other.key == self.key

    def model_copy(self, *, update: Mapping[str, Any] | None = None, deep: bool = False) -> Self:
        """Validated afresh, since a plain copy would keep what the original had cached."""
        return self.model_validate({**self.data, **(update or {})})


def _from_data(kind: type[HouseRules], data: Document) -> HouseRules:
    return kind.model_validate(data)
