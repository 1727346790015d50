"""Play state: what happens to a character at the table, such as wounds and mission kit.

It is stored beside the build, under keys of its own, and evaluated over the build's evaluation.
Nothing in it needs approval, and going back to an earlier build leaves it as it is.
"""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from rulesets.core import files
from rulesets.core.catalogue import closest, spelling
from rulesets.core.changes import Change
from rulesets.core.edits import Document, Edit, EditRefused, put
from rulesets.core.evaluation import Budget, Evaluation
from rulesets.core.findings import Finding, Fix, warning
from rulesets.core.lines import Block
from rulesets.core.offers import Offer
from rulesets.core.play import telling
from rulesets.core.play.sheet import AnySheet, PlaySheet
from rulesets.core.play.state import PlayState
from rulesets.core.play.tracks import AMMUNITION
from rulesets.core.retractions import retractions
from rulesets.core.values import Value
from rulesets.core.wording import clipped, did_you_mean

# Before the key of a character's value, as it stands in play.
FIELDED = "fielded."

S = TypeVar("S", bound=PlayState)
E = TypeVar("E", bound=Evaluation[Any])


class Play(Evaluation[S], Generic[S, E]):
    """Its `build` is the play state. The path of each of its actions begins with a field's name."""

    state_type: ClassVar[type[PlayState]] = PlayState
    # Those of the game's catalogues that add to it.
    catalogues: ClassVar[tuple[str, ...]] = ()
    # What it holds, as a player would put it.
    words: ClassVar[str] = "what happens in play"

    def __init__(self, state: S, character: E) -> None:
        super().__init__(state)
        self.character, self.log = character, character.log

    @cached_property
    def sheet(self) -> AnySheet:
        """A game gives its own."""
        return PlaySheet(self)

    # Edits

    def plain(self, edit: Edit) -> Edit:
        """A step stops at the end of its track, and counts from the step before."""
        moved: dict[str, int] = {}
        others = []
        for op in edit:
            field, _, track_id = op.path.partition(".")
            if (op.verb, field) != ("step", "tracks") or not isinstance(op.value, int):
                others.append(op)
            elif track := self.sheet.tracks.get(track_id):
                moved[track_id] = track.within(moved.get(track_id, track.now) + op.value)
            else:
                raise EditRefused("That is no longer on the sheet.")
        tracks = ((self.sheet.tracks[track_id], now) for track_id, now in moved.items())
        puts = (put(track.path, now - track.start or None) for track, now in tracks)
        return (*puts, *super().plain(tuple(others)))

    def rebuilt(self, edited: S) -> Self:
        return type(self)(edited, self.character)

    def over(self, character: E) -> Self:
        """The same state, for the character after an edit."""
        play = type(self)(self.build, character)
        play.document = self.document
        return play

    def price_words(self, after: Self) -> str:
        return ""

    def reserved(self, before: Self) -> str:
        """What this does to `before` that only a campaign's GM may, if anything: 'issue kit'."""
        if self.build.mission_kit is before.build.mission_kit:
            return ""
        issued = {row.row: row for row in before.build.mission_kit if row.status == "issued"}
        for row in self.build.mission_kit:
            was = issued.get(row.row)
            # Its notes may say what it is fitted with.
            is_same = was and (was.name, was.notes) == (row.name, row.notes)
            within = was and is_same and was.quantity >= row.quantity
            if row.status == "issued" and not within:
                return "issue mission kit"
        return ""

    def retractions(self, before: Self) -> list[str]:
        """Moving on to another series of dice, as for the next mission, takes back none."""
        current = {throw.series for throw in self.throws}
        seen = [throw for throw in before.throws if throw.series in current]
        return retractions(before.log, seen, self.throws) if before.log else []

    def describe(self, change: Change, before: Self) -> str:
        """A change to the state in a player's words: 'STUN 24 to 17'."""
        return telling.describe(change, before.sheet, self.sheet)

    def field_at(self, path: str) -> tuple[str, str]:
        """A field of the state as a player would name it, and its present value."""
        return telling.field_at(path, self.sheet)

    # As the rest of Dossier reads it

    def check(self) -> Iterable[Finding]:
        for track_id in self.build.tracks:
            if not (track_id.startswith(AMMUNITION) or track_id in self.sheet.tracks):
                known = {spelling(one): one for one in self.sheet.tracks}
                meant = did_you_mean(known.get(closest(track_id, known) or ""))
                message = f"The play sheet has no track “{clipped(track_id)}”.{meant}"
                fix = Fix("Remove it", (put(f"tracks.{track_id}", None),))
                yield warning("track.unknown", f"tracks.{track_id}", message, fix)

    def explain(self) -> Iterable[Value]:
        return ()

    @property
    def figures(self) -> dict[str, Value]:
        """Its own, and those of the character's that it changes."""
        own, theirs = super().figures, self.character.figures
        plain = {key: key.removeprefix(FIELDED) for key in own}
        return {plain[key]: own[key] for key in own if plain[key] == key or plain[key] in theirs}

    @property
    def budgets(self) -> tuple[Budget, ...]:
        return ()

    @property
    def glance(self) -> tuple[Value, ...]:
        return tuple(self.sheet.glance)

    @property
    def summary(self) -> str:
        return self.sheet.condition

    @property
    def tally(self) -> str:
        """How things stand, for a roster. Nothing, while there is nothing to tell."""
        return self.sheet.condition if self.build.tracks or self.build.ending else ""

    def offers(self, catalogue: str, query: str) -> list[Offer]:
        return []

    def blocks(self) -> list[Block]:
        """As lines to read. None, while there is nothing to tell."""
        return telling.blocks(self.sheet)

    def file_fields(self) -> Document:
        """Its part of a character file."""
        return files.file_fields(self.build)


AnyPlay = Play[Any, Any]
