"""Edits that a GM suggests. The GM makes one in the ordinary editor, on a private copy."""

from typing import NamedTuple

from builder.characters import commands
from builder.characters.access import Access
from builder.characters.models import Character, Kind, Status
from builder.characters.writer import Stamp, create, write
from builder.database import writing
from builder.refusals import OutOfDate, Refused
from builder.review.models import Suggestion
from builder.review.rebasing import clashes, rebased
from builder.review.workflow import announce, locked
from builder.texts import prose
from rulesets.core.changes import edit_between
from rulesets.core.editing import Version, compare_versions
from rulesets.core.edits import Edit, EditRefused, Op, RowGone
from rulesets.core.lines import Comparison
from sheets.character_files import CharacterFile


class Preview(NamedTuple):
    suggestion: Suggestion
    comparison: Comparison
    # With its knock-on effects.
    price: str
    # Why it cannot be accepted, if it cannot.
    obstacle: str


class Draft(NamedTuple):
    copy: Character
    # What happened to it since the GM last had it open.
    news: str = ""


def start_draft(access: Access) -> Draft:
    """The GM's copy to try things on. Unsent work is carried over to the character as it is now."""
    with writing():
        character, _ = locked(access)
        old = character.drafts.select_for_update().filter(owner=access.user).first()
        if old is None:
            return Draft(_copy(access))
        then, now = _start_of(old), character.version()
        if then.document == now.document:
            old.set(draft_base=character.revision, waivers=character.waivers, dice=character.dice)
            return Draft(old)
        changed = f"{character.title} has changed since you began this suggestion"
        try:
            work, remarks = rebased(then, old.version(), now)
        except EditRefused as refusal:
            return Draft(old, f"{changed}, and your changes no longer fit. {refusal}")
        # A new copy, so that neither undo nor the history can take back the player's changes.
        old.delete()
        copy = _copy(access)
        if work:
            write(copy, access.user, Stamp(copy.revision), commands.edit(work))
        news = [f"{changed}. This copy is up to date, with your changes on top.", *remarks]
        return Draft(copy, " ".join(news) if work or remarks else "")


def _copy(access: Access) -> Character:
    character = access.character
    return create(
        access.user,
        CharacterFile(character.version().character),
        f"Began a suggestion for {character.title}",
        campaign=character.campaign,
        rules=character.rules,
        kind=Kind.SUGGESTION,
        dice=character.dice,
        draft_of=character,
        draft_base=character.revision,
        waivers=character.waivers,
    )


def _start_of(draft: Character) -> Version:
    return draft.version(draft.revisions.get(number=1).document)


def send_draft(access: Access, draft: Character, note: str) -> None:
    with writing():
        # The original first, as everywhere else, so that two changes never wait for each other.
        locked(access)
        draft.lock()
        suggest(
            access,
            draft.draft_base or 1,
            edit_between(_start_of(draft).document, draft.version().document),
            note,
        )
        draft.delete()


def suggest(access: Access, base: int, edit: Edit, note: str = "") -> None:
    if not edit:
        raise Refused("There is nothing to suggest yet. Change something first.")
    if any(op.verb == "roll" for op in edit):
        raise Refused("Only the player can roll their dice, so that cannot be suggested.")
    note = prose(note, "A note")
    with writing():
        character, campaign = locked(access)
        ops = [list(op) for op in edit]
        alike = {"campaign": campaign, "author": access.user, "base": base, "note": note}
        # Compared here, since PostgreSQL cannot compare JSON that it keeps as written.
        if ops not in character.suggestions.filter(**alike).values_list("edit", flat=True):
            character.suggestions.create(edit=ops, **alike)
            announce(access, campaign, f"suggested a change to {character.title}.")


def _edit_of(suggestion: Suggestion) -> Edit:
    return tuple(map(Op._make, suggestion.edit))


def _conflict(suggestion: Suggestion, character: Character, now: Version) -> str:
    """What the player has done since that stands in its way, if anything."""
    then = character.version(character.revisions.get(number=suggestion.base).document)
    try:
        return " ".join(clashes(then, now, _edit_of(suggestion)))
    except RowGone:
        return "An entry that it changes has been removed since."
    except EditRefused as refusal:
        return f"It no longer fits. {refusal}"


def preview(suggestion: Suggestion, character: Character, now: Version) -> Preview:
    obstacle = _conflict(suggestion, character, now)
    if obstacle:
        # Shown as its author meant it, so that the player can still do it by hand.
        now = character.version(character.revisions.get(number=suggestion.base).document)
    try:
        after = now.after(_edit_of(suggestion), 0)
    except EditRefused:
        after = now
    if not obstacle and after.document == now.document:
        obstacle = "It would change nothing any more."
    price = now.price_words(after) or now.evaluation.price_tag(0)
    return Preview(suggestion, compare_versions(now, after), price, obstacle)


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
        before = character.version()
        if conflict := _conflict(suggestion, character, before):
            raise OutOfDate(f"Not applied. {conflict}")
        edit = _edit_of(suggestion)
        in_play = all(character.ruleset.in_play(op.path) for op in edit)
        stamp = Stamp(character.revision, from_gm=True, in_play=in_play)
        outcome = write(character, access.user, stamp, commands.edit(edit))
        if was_waiting:
            character.set(status=Status.SUBMITTED)
        announce(access, campaign, f"accepted a suggestion for {character.title}.")
    # The summary ends with the price, which knock-on effects set apart from those of its lines.
    return f"{outcome.summary} net" if before.price_words(outcome.version) else outcome.summary


def dismiss(access: Access, suggestion_id: str) -> None:
    """Declined by the player, or withdrawn by a GM."""
    with writing():
        character, campaign = locked(access)
        _take(character, suggestion_id)
        verb = "declined" if access.is_owner else "withdrew"
        announce(access, campaign, f"{verb} a suggestion for {character.title}.")
