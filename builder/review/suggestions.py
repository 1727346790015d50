"""Edits that a GM suggests. The GM makes one in the ordinary editor, on a private copy."""

from typing import NamedTuple

from builder.characters import commands
from builder.characters.access import Access
from builder.characters.models import Character, Kind, Status
from builder.characters.writer import Stamp, create, write
from builder.database import writing
from builder.refusals import OutOfDate, Refused
from builder.review.models import Suggestion
from builder.review.workflow import announce, locked
from builder.texts import prose
from rulesets.core.changes import edit_between
from rulesets.core.editing import Version, compare_versions, summarize
from rulesets.core.edits import Edit, EditRefused, Op
from rulesets.core.lines import Comparison
from sheets.character_files import CharacterFile


class Preview(NamedTuple):
    suggestion: Suggestion
    # Empty if the suggestion no longer applies.
    summary: str
    comparison: Comparison


def start_draft(access: Access) -> Character:
    """The GM's copy to try things on. One that was left unsent is taken up again."""
    with writing():
        character, campaign = locked(access)
        return character.drafts.filter(owner=access.user).first() or create(
            access.user,
            CharacterFile(character.version().character),
            f"Began a suggestion for {character.title}",
            campaign=campaign,
            rules=character.rules,
            kind=Kind.SUGGESTION,
            draft_of=character,
            draft_base=character.revision,
            waivers=character.waivers,
        )


def send_draft(access: Access, draft: Character, note: str) -> None:
    with writing():
        # The original first, as everywhere else, so that two changes never wait for each other.
        locked(access)
        draft.lock()
        start = draft.version(draft.revisions.get(number=1).document)
        suggest(
            access,
            draft.draft_base or 1,
            edit_between(start.document, draft.version().document),
            note,
        )
        draft.delete()


def suggest(access: Access, base: int, edit: Edit, note: str = "") -> None:
    if not edit:
        raise Refused("There is nothing to suggest yet. Change something first.")
    note = prose(note, "A note")
    with writing():
        character, campaign = locked(access)
        _, is_new = character.suggestions.get_or_create(
            campaign=campaign,
            author=access.user,
            base=base,
            edit=[list(op) for op in edit],
            note=note,
        )
        if is_new:
            announce(access, campaign, f"suggested a change to {character.title}.")


def _edit_of(suggestion: Suggestion) -> Edit:
    return tuple(map(Op._make, suggestion.edit))


def preview(suggestion: Suggestion, now: Version) -> Preview:
    edit = _edit_of(suggestion)
    try:
        after = now.after(edit, 0)
    except EditRefused:
        after = now
    return Preview(suggestion, summarize(now, after, edit), compare_versions(now, after))


def _take(character: Character, suggestion_id: str) -> Suggestion:
    suggestion = character.suggestions.select_related("author").filter(pk=suggestion_id).first()
    if suggestion is None:
        raise OutOfDate("That suggestion has already been dealt with.")
    Suggestion.objects.filter(pk=suggestion.pk).delete()
    return suggestion


def accept(access: Access, suggestion_id: str) -> str:
    """Says what was done. A character that was waiting for the GM goes on waiting."""
    with writing():
        character, campaign = locked(access)
        suggestion, was_waiting = (
            _take(character, suggestion_id),
            character.status == Status.SUBMITTED,
        )
        stamp = Stamp(suggestion.base, from_gm=True)
        try:
            outcome = write(character, access.user, stamp, commands.edit(_edit_of(suggestion)))
        except EditRefused as refusal:
            raise OutOfDate(f"The suggestion no longer fits. {refusal}") from None
        except commands.Conflict as conflict:
            field, theirs, yours = conflict.clashes[0]
            message = f"{field} has been changed since ({theirs}), and the suggestion was {yours}."
            raise OutOfDate(f"Not applied. {message}") from None
        if was_waiting:
            character.set(status=Status.SUBMITTED)
        announce(access, campaign, f"accepted a suggestion for {character.title}.")
    return outcome.summary


def dismiss(access: Access, suggestion_id: str) -> None:
    """Declined by the player, or withdrawn by a GM."""
    with writing():
        character, campaign = locked(access)
        _take(character, suggestion_id)
        verb = "declined" if access.is_owner else "withdrew"
        announce(access, campaign, f"{verb} a suggestion for {character.title}.")
