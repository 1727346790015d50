"""Every change to a party is a revision appended by `write`, under its campaign's lock."""

from collections.abc import Callable
from typing import NamedTuple

from builder.campaigns.access import lock_as
from builder.campaigns.models import Membership
from builder.characters.models import Revision
from builder.characters.undo import Stacks
from builder.characters.writer import Stamp
from builder.database import writing
from builder.party.reading import PartyReading
from rulesets.core.changes import diff
from rulesets.core.edits import EditRefused
from rulesets.core.party import AnyParty


class Moment(NamedTuple):
    """A party just before a change."""

    reading: PartyReading
    stacks: Stacks
    stamp: Stamp
    # The fields that other tabs have changed since the author last saw the party, and who did.
    changed_elsewhere: dict[str, str]

    @property
    def next_revision(self) -> int:
        return self.reading.sheet.revision + 1


class Outcome(NamedTuple):
    """An empty summary saves nothing."""

    party: AnyParty
    summary: str
    stacks: Stacks
    transfer: Revision | None = None


Command = Callable[[Moment], Outcome]


def write(author: Membership, stamp: Stamp, command: Command) -> str:
    """Apply a command once, however often it is sent, and say what it did.

    Raises whatever the command does, having saved nothing to the party or to any member.
    """
    with writing():
        lock_as(author)
        reading = PartyReading(author)
        sheet = reading.sheet
        elsewhere: dict[str, str] = {}
        since = sheet.revisions.filter(number__gt=stamp.seen_of(sheet.revision)).order_by("number")
        for tab, sequence, paths, who in since.values_list(
            "tab", "sequence", "paths", "author__username"
        ):
            if tab != stamp.tab:
                elsewhere |= dict.fromkeys(paths, who or "somebody")
            elif sequence == stamp.sequence:
                return ""
        stacks = Stacks.of(sheet.undo_stacks, author.user_id)
        outcome = command(Moment(reading, stacks, stamp, elsewhere))
        if outcome.summary:
            if not author.is_gm and (why := outcome.party.reserved(reading.party)):
                raise EditRefused(why)
            _append(reading, stamp, outcome)
        return outcome.summary


def _append(reading: PartyReading, stamp: Stamp, outcome: Outcome) -> None:
    sheet, author, party = reading.sheet, reading.reader.user, outcome.party
    sheet.document, sheet.revision = party.document, sheet.revision + 1
    sheet.undo_stacks = outcome.stacks.stored_in(sheet.undo_stacks, author.pk)
    if party.log:
        sheet.dice = party.log.rolled
    sheet.save()
    sheet.revisions.create(
        number=sheet.revision,
        author=author,
        document=party.document,
        summary=outcome.summary,
        paths=[change.path for change in diff(reading.party.document, party.document)],
        transfer=outcome.transfer,
        tab=stamp.tab,
        sequence=stamp.sequence,
    )
