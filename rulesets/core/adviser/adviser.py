"""What a game gives to the adviser: a way to finish any character."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

from rulesets.core.adviser.brief import Brief, Part, Power, Role
from rulesets.core.chance import Chance
from rulesets.core.character import Profile
from rulesets.core.edits import Document
from rulesets.core.evaluation import Evaluation
from rulesets.core.lines import Block, Line

E = TypeVar("E", bound=Evaluation[Any])

# Gives the evaluation with all the dice of one occasion, or raises Halted.
Roller = Callable[[E, str], E]


class Halted(Exception):
    """The dice may not be rolled now, so the character is as finished as it can be."""

    def __init__(self, evaluation: Evaluation[Any], occasion: str) -> None:
        self.evaluation, self.occasion = evaluation, occasion


class Finished(NamedTuple, Generic[E]):
    evaluation: E
    # Only its fields that the player has left blank are used.
    profile: Profile


class Adviser(ABC, Generic[E]):
    """For one character, as it stands. It is as pure as `evaluate`, but for the roller."""

    # In the order of the editor's steps.
    parts: ClassVar[tuple[Part, ...]]

    def __init__(self, evaluation: E) -> None:
        self.evaluation = evaluation

    @abstractmethod
    def finish(self, brief: Brief, profile: Profile, roll: Roller[E]) -> Finished[E]:
        """Adds to the character until it is legal and has nothing left to spend, or comes as near
        as its choices allow, within a fixed number of trials.

        It removes, renames and lowers nothing, and leaves the brief's locked parts alone. Dice come
        only from `roll`, never from the log, and no choice made before a roll is changed after it.
        """

    @property
    @abstractmethod
    def suited_role(self) -> Role | None:
        """What the choices so far point to, if anything."""

    @property
    @abstractmethod
    def nationalities(self) -> tuple[str, ...]:
        """Those that a brief may ask for under these house rules, in a menu's order."""

    @property
    @abstractmethod
    def powers(self) -> tuple[Power, ...]:
        """Those that the house rules allow. The first is an ordinary new character's."""

    @abstractmethod
    def at_power(self, power: Power) -> E:
        """A blank character, with whatever makes it that strong once it is finished."""

    def introduced(self, brief: Brief, profile: Profile) -> Profile:
        """Who this is, as far as can be told while the character waits for dice."""
        return profile

    def alike(self, brief: Brief) -> Brief:
        """With blanks filled in, so that it gives somebody whom this one's identity would fit."""
        return brief

    def comrade(self, chance: Chance) -> str:
        """A nationality for one of a party, in a game whose nations may share no language."""
        return ""

    def locked_fields(self, brief: Brief) -> frozenset[str]:
        locked = (part for part in self.parts if part.id in brief.locked)
        return frozenset(field for part in locked for field in part.fields)

    def restored(self, part: Part, document: Document, source: Document) -> Document:
        """The document, with one part as it is in `source`."""
        return document | {field: source[field] for field in part.fields}

    def lines(self, part: Part, blocks: Iterable[Block]) -> list[Line]:
        """What a preview shows of one part, from among this character's blocks."""
        every = (line for block in blocks for line in block.lines)
        return [line for line in every if line.place.partition(".")[0] in part.fields]


AnyAdviser = Adviser[Any]
