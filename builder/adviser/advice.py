"""A proposal as it was shown, which the page hands back sealed, and the taking of it."""

import hashlib
import json
from collections.abc import Sequence
from typing import Any, NamedTuple

from django.core import signing
from django.core.exceptions import PermissionDenied

from builder.characters.commands import fair_die
from builder.characters.locks import check_rolling
from builder.characters.models import Character
from builder.characters.writer import Command, Moment, Outcome
from builder.refusals import OutOfDate, Refused
from rulesets.core.adviser.adviser import Halted
from rulesets.core.adviser.brief import Brief
from rulesets.core.adviser.finishing import finished
from rulesets.core.adviser.rows import numbered
from rulesets.core.editing import Version
from rulesets.core.edits import Document
from rulesets.core.evaluation import Evaluation
from rulesets.core.rolling import rolled
from rulesets.core.wording import with_article

CHANGED = "The character has changed since that was drawn up, so this is fresh advice."
CLOSED = (
    "Its creation was closed when it was approved. "
    "Spend experience under Advancement, or ask your GM to allow a rebuild."
)


class Advice(NamedTuple):
    # Of the character that it was drawn up for.
    fingerprint: str
    document: Document
    # For going on with, once the dice that it waits for have fallen.
    brief: Brief
    waits_for: str
    # The parts in which the player's own choices were set aside.
    replaced: Sequence[str]

    def sealed(self, character: Character) -> str:
        sets = {"locked": sorted(self.brief.locked), "waived": sorted(self.brief.waived)}
        brief = self.brief._asdict() | sets
        return signing.dumps(
            self._asdict() | {"brief": brief}, salt=_salt(character), compress=True
        )

    @classmethod
    def opened(cls, sealed: str, character: Character) -> "Advice | None":
        """None if it is not ours, or the character is no longer what it was."""
        try:
            fields = signing.loads(sealed, salt=_salt(character))
        except signing.BadSignature:
            return None
        brief = Brief(**fields["brief"])
        locked, waived = frozenset(brief.locked), frozenset((c, p) for c, p in brief.waived)
        advice = cls(**fields | {"brief": brief._replace(locked=locked, waived=waived)})
        return advice if advice.fingerprint == fingerprint(character) else None


def _salt(character: Character) -> str:
    return f"advice {character.pk}"


def fingerprint(character: Character) -> str:
    state = json.dumps([character.document, character.rules], sort_keys=True)
    return hashlib.sha256(state.encode()).hexdigest()


def check_open(character: Character, seen: str) -> None:
    if character.is_settled:
        raise Refused(CLOSED)
    if seen != fingerprint(character):
        raise OutOfDate(CHANGED)


def check_may_roll(character: Character, version: Version, occasion: str) -> None:
    if character.draft_of_id:
        raise PermissionDenied("A suggestion cannot roll the player's dice.")
    check_rolling(character, version, occasion)


def take(advice: Advice) -> Command:
    def command(moment: Moment) -> Outcome:
        character, before = moment.character, moment.version
        check_open(character, advice.fingerprint)
        after, before_dice = before.with_document(advice.document), None
        if advice.waits_for:
            check_may_roll(character, after, advice.waits_for)
            before_dice, after = after, _with_dice(character, after, advice.brief)
        elif after.document == before.document:
            return Outcome(before, "", moment.stacks)
        document = numbered(after.document, moment.next_revision)
        summary = f"Took the adviser's choices for {with_article(advice.brief.role)}"
        return Outcome(
            after.with_document(document),
            f"{summary}, with the server's dice" if before_dice else summary,
            moment.stacks.edited(moment.next_revision),
            before_dice=before_dice,
        )

    return command


def _with_dice(character: Character, version: Version, brief: Brief) -> Version:
    """One run, which is saved however it turns out. Dice that have fallen before fall the same."""

    def roll(so_far: Evaluation[Any], occasion: str) -> Evaluation[Any]:
        try:
            check_rolling(character, version._replace(evaluation=so_far), occasion)
        except PermissionDenied:
            raise Halted(so_far, occasion) from None
        return rolled(so_far, occasion, fair_die)

    return finished(version, brief, roll).version
