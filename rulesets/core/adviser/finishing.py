"""Finishing a whole character, and drawing parts of the result again."""

from __future__ import annotations

from collections.abc import Collection, Iterable
from functools import cached_property
from operator import attrgetter
from typing import Any, NamedTuple, NoReturn

from rulesets.core.adviser.adviser import Halted, Roller
from rulesets.core.adviser.brief import IDENTITY, IDENTITY_FIELDS, Brief, Part
from rulesets.core.character import Profile
from rulesets.core.editing import Version
from rulesets.core.edits import Document
from rulesets.core.evaluation import Evaluation
from rulesets.core.findings import Finding

# A part with few choices often comes out as it was, and is then drawn again.
MOST_REDRAWS = 4


class Proposal(NamedTuple):
    version: Version
    # The occasion whose dice must fall before it can go further, if any.
    waits_for: str = ""

    @property
    def errors(self) -> list[Finding]:
        """While it waits for dice, what is merely still to do is none."""
        errors = (f for f in self.version.evaluation.findings if f.severity == "error")
        return [found for found in errors if not (self.waits_for and found.is_next_step)]

    @property
    def shortfall(self) -> tuple[int, bool]:
        """The less, the better."""
        return len(self.errors), not (self.waits_for or self.version.evaluation.finished)


_SHORTFALL = attrgetter("shortfall")


def no_dice(evaluation: Evaluation[Any], occasion: str) -> NoReturn:
    """A preview's roller. It stops even at dice that fell before, so it gives nothing away."""
    raise Halted(evaluation, occasion)


def finished(version: Version, brief: Brief, roll: Roller[Any] = no_dice) -> Proposal:
    """The result is read afresh from its document, so that nothing rests on the search's word."""
    profile, waits_for = version.profile, ""
    try:
        evaluation, drawn = version.ruleset.adviser(version.evaluation).finish(brief, profile, roll)
    except Halted as halt:
        evaluation, waits_for = halt.evaluation, halt.occasion
        drawn = version.ruleset.adviser(evaluation).introduced(brief, profile)
    if IDENTITY.id not in brief.locked:
        profile = _filled(profile, drawn)
    document = version._replace(profile=profile, evaluation=evaluation).document
    return Proposal(version.with_document(document, evaluation.log), waits_for)


def _filled(own: Profile, drawn: Profile) -> Profile:
    blanks = (field for field in (*IDENTITY_FIELDS, "notes") if not getattr(own, field))
    return Profile.model_validate(vars(own) | {field: getattr(drawn, field) for field in blanks})


class Consultation:
    """Advice about one character, which the player goes on steering until it suits them.

    Their own choices are kept, but for those in the parts that are to be `replaced`. Parts that
    were locked while `unfinished`, waiting for dice, are kept as shown but may still grow.
    """

    def __init__(
        self, own: Version, replaced: Collection[str] = (), unfinished: Collection[str] = ()
    ) -> None:
        self.own, self.replaced, self.unfinished = own, frozenset(replaced), frozenset(unfinished)
        self.adviser = own.ruleset.adviser(own.evaluation)
        self.parts = (IDENTITY, *self.adviser.parts)

    @cached_property
    def blank(self) -> Document:
        ruleset = self.own.ruleset
        return Version.of(ruleset, ruleset.blank()).document

    @cached_property
    def kept(self) -> Document:
        """The player's own choices that are to stand."""
        return self.restored(self.replaced, self.own.document, self.blank)

    def differs(self, part: Part, one: Document, other: Document) -> bool:
        return self.restored({part.id}, one, other) != one

    def has_choices(self, part: Part) -> bool:
        return self.differs(part, self.own.document, self.blank)

    def with_followers(self, part_id: str) -> set[str]:
        part = next(part for part in self.parts if part.id == part_id)
        return {part.id}.union(*map(self.with_followers, part.leads_to))

    def draw(self, brief: Brief, shown: Document | None = None) -> Proposal:
        """All but the locked parts, which stay as they were `shown`."""
        shown = shown or self.kept
        start = self.restored(brief.locked, self.kept, shown)
        return self._finished(start, self._fitted(brief, shown))

    def reroll(self, part_id: str, brief: Brief, shown: Document) -> Proposal:
        """One part anew. The other unlocked parts give way only if it cannot be done without."""
        brief = self._fitted(brief, shown)
        redrawn = self.with_followers(part_id) - brief.locked
        start = self.restored(redrawn, shown, self.kept)
        others = frozenset(part.id for part in self.parts) - redrawn
        was = self._looks(self.own.with_document(shown))
        for seed in range(brief.seed, brief.seed + MOST_REDRAWS):
            proposal = self._finished(start, brief._replace(seed=seed, locked=others))
            if self._looks(proposal.version) != was:
                break
        if any(proposal.shortfall):
            proposal = min(proposal, self._finished(start, brief), key=_SHORTFALL)
        if any(proposal.shortfall):
            held = brief.locked | ({IDENTITY.id} - redrawn)
            anew = self.draw(brief._replace(locked=held), start)
            proposal = min(proposal, anew, key=_SHORTFALL)
        return proposal

    def clash(self, brief: Brief, shown: Document) -> list[Part]:
        """For a character that came out illegal: kept parts that allow no legal one between them.

        None of them could be left out. There are none if the house rules alone are to blame.
        """
        fixed = self.restored(brief.locked, self.kept, shown)
        clashing = [
            part
            for part in self.adviser.parts
            if part.id in brief.locked or self.differs(part, fixed, self.blank)
        ]
        for part in tuple(clashing):
            rest = {other.id for other in clashing if other != part}
            freed = {other.id for other in self.adviser.parts} - rest
            start = self.restored(freed, fixed, self.blank)
            trial = self._finished(start, brief._replace(locked=brief.locked - freed))
            if not all(map(brief.waives, trial.errors)):
                clashing.remove(part)
        return clashing

    def restored(self, ids: Iterable[str], document: Document, source: Document) -> Document:
        """The document, with these parts as they are in `source`."""
        wanted = set(ids)
        if IDENTITY.id in wanted:
            identity = {field: source["profile"][field] for field in IDENTITY_FIELDS}
            document = document | {"profile": document["profile"] | identity}
        for part in self.adviser.parts:
            if part.id in wanted:
                document = self.adviser.restored(part, document, source)
        return document

    def _fitted(self, brief: Brief, shown: Document) -> Brief:
        """A name that was drawn and then locked must go on suiting whoever bears it."""
        if IDENTITY.id in brief.locked and shown["profile"]["name"] != self.kept["profile"]["name"]:
            return self.own.ruleset.adviser(self.own.with_document(shown).evaluation).alike(brief)
        return brief

    def _finished(self, start: Document, brief: Brief) -> Proposal:
        held = brief._replace(locked=brief.locked - self.unfinished)
        return finished(self.own.with_document(start), held)

    @staticmethod
    def _looks(version: Version) -> object:
        """What a player sees of it, which its rows' identities and order are not."""
        lines = (line for block in version.blocks() for line in block.lines)
        return version.profile, sorted((line.label, line.text) for line in lines)
