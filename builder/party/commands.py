"""What can be done to a party."""

from collections.abc import Callable

from builder.characters import writer as characters
from builder.characters.commands import Clash, Conflict, fair_die
from builder.characters.models import Character, Kind, Revision
from builder.characters.undo import Stacks, Step
from builder.party.reading import PartyReading
from builder.party.writer import Command, Moment, Outcome
from rulesets.core.changes import Overtaken, diff, overlap, replay
from rulesets.core.editing import Version
from rulesets.core.edits import Document, Edit, EditRefused, Op, RowGone
from rulesets.core.party import AnyParty
from rulesets.core.rolling import rolled
from rulesets.core.wording import capitalized

GONE = "That character is no longer in the party."


def edit(requested: Edit) -> Command:
    def command(moment: Moment) -> Outcome:
        before = moment.reading.party
        if len(requested) == 1 and (transfer := before.transfer(requested[0])):
            return _transferred(moment, transfer.member.id, requested[0])
        try:
            after = before.after(requested, moment.next_revision)
        except RowGone:
            raise Conflict([Clash("This entry", "removed", "changed")], removed=True) from None
        for op in requested:
            if op.verb == "roll":
                after = rolled(after, op.path, fair_die)
        _check_conflicts(moment, after, requested)
        summary = after.summarize(before)
        if not summary and after.log != before.log:
            # Unsaved, the roll could be made again.
            summary = "The server rolled the very faces that had been typed in"
        return Outcome(after, summary, moment.stacks.edited(moment.next_revision))

    return command


def _check_conflicts(moment: Moment, after: AnyParty, requested: Edit) -> None:
    """Steps and actions start from whatever is there, so two players' add up."""
    before = moment.reading.party
    changed = {change.path for change in diff(before.document, after.document)}
    clashes = {}
    for op in requested:
        for path, who in moment.changed_elsewhere.items():
            if op.verb in ("put", "remove") and op.path in changed and overlap(op.path, path):
                (field, theirs), (_, yours) = before.field_at(op.path), after.field_at(op.path)
                clashes[op.path] = Clash(f"{capitalized(field)} (changed by {who})", theirs, yours)
    if clashes:
        raise Conflict(list(clashes.values()))


def _transferred(moment: Moment, member_id: str, action: Op) -> Outcome:
    character = _held(moment.reading, member_id)
    # Worked out again, now that the member's own editor cannot get in between.
    transfer = PartyReading(moment.reading.reader).party.transfer(action)
    assert transfer
    revision = _write_to(
        moment,
        character,
        lambda version: version.after(transfer.edit, character.revision + 1),
        transfer.summary,
    )
    stacks = moment.stacks.edited(moment.next_revision)
    return Outcome(moment.reading.party, transfer.summary if revision else "", stacks, revision)


def _held(reading: PartyReading, member_id: str) -> Character:
    """Locked, and still a member whose things this author may move."""
    character = reading.characters.get(member_id)
    if character is None:
        raise EditRefused(GONE)
    character.lock()
    stays = character.campaign_id == reading.reader.campaign_id and character.kind == Kind.PLAYER
    if character.deleted or not stays:
        raise EditRefused(GONE)
    if not reading.member(character).in_hand:
        raise EditRefused(f"Only {character.title}'s player or a GM can move their things.")
    return character


def _write_to(
    moment: Moment, character: Character, change: Callable[[Version], Version], summary: str
) -> Revision | None:
    """One revision of the member, which their own Undo can take back. None if nothing changes."""

    def command(now: characters.Moment) -> characters.Outcome:
        after = change(now.version)
        said = summary if after.document != now.version.document else ""
        return characters.Outcome(after, said, now.stacks.edited(now.next_revision))

    author, stamp = moment.reading.reader.user, characters.Stamp(character.revision)
    if not characters.write(character, author, stamp, command).summary:
        return None
    return character.revisions.get(number=character.revision)


def undo(moment: Moment) -> Outcome:
    if not moment.stacks.undo:
        return Outcome(moment.reading.party, "", moment.stacks)
    return _replayed(moment, moment.stacks.undo[-1], moment.stacks.undone(), back=True)


def redo(moment: Moment) -> Outcome:
    if not moment.stacks.redo:
        return Outcome(moment.reading.party, "", moment.stacks)
    return _replayed(moment, moment.stacks.redo[-1], moment.stacks.redone(), back=False)


def _replayed(moment: Moment, step: Step, stacks: Stacks, back: bool) -> Outcome:
    reading = moment.reading
    revisions = {one.number: one for one in reading.sheet.revisions.filter(number__in=step)}
    done = revisions[step.until]
    summary = f"{'Undid' if back else 'Redid'}: {done.summary}"

    def again(current: Document, old: Document, new: Document) -> Document:
        try:
            replayed: Document = replay(current, *((new, old) if back else (old, new)))
        except Overtaken:
            raise EditRefused("That has been changed again since, so it stays as it is.") from None
        return replayed

    if moved := done.transfer:
        character = _held(reading, moved.character_id)
        earlier = character.revisions.get(number=moved.number - 1)
        old, new = (character.version(one.document).document for one in (earlier, moved))
        revision = _write_to(
            moment, character, lambda now: character.version(again(now.document, old, new)), summary
        )
        return Outcome(reading.party, summary, stacks, revision)
    first = revisions[step.since].document if step.since else {}
    old, new = (reading.party_of(document).document for document in (first, done.document))
    if old == new:
        # Such as a handover by a character since deleted for good. Earlier steps stay within reach.
        summary = f"Nothing was left to {'undo' if back else 'redo'} of: {done.summary}"
    after = reading.party_of(again(reading.party.document, old, new))
    return Outcome(after, summary, stacks)
