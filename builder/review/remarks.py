"""Comments on a character, and the GMs' own notes."""

from builder.characters.access import Access
from builder.database import writing
from builder.refusals import Refused
from builder.review.models import Comment, GmNote
from builder.review.workflow import announce, locked, record
from builder.texts import prose
from rulesets.core.lines import figures
from rulesets.core.wording import clipped


def comment(access: Access, text: str, place: str = "") -> Comment:
    text = prose(text, "A comment")
    if not text:
        raise Refused("Write something first.")
    with writing():
        character, campaign = locked(access)
        lines = figures(character.version().blocks())
        # If the line has gone in the meantime, the comment is kept on the whole.
        place, label = (place, lines[place].label) if place in lines else ("", "")
        last = character.comments.filter(campaign=campaign).order_by("created").last()
        if last and _repeats(last, access, text, place):
            return last
        said = record(access, campaign, text, place=place, label=label)
        about = f"{character.title} ({label})" if label else character.title
        announce(access, campaign, f"commented on {about}: {clipped(said.text, 200)}")
    return said


def _repeats(last: Comment, access: Access, text: str, place: str) -> bool:
    """The same form, sent twice."""
    same = (last.author_id, last.text, last.place) == (access.user.pk, text, place)
    return same and not last.decision


def write_gm_note(access: Access, seen: str, text: str) -> bool:
    """True if another GM wrote in the meantime, in which case both texts are kept."""
    text = prose(text, "The notes")
    # Two texts that were both kept may be over the limit, and must still be open to trimming.
    seen = seen.replace("\r\n", "\n").strip()
    with writing():
        character, campaign = locked(access)
        note, _ = GmNote.objects.get_or_create(
            character=character, campaign=campaign, defaults={"author": access.user}
        )
        clash = note.text not in (seen, text)
        if clash and (text == seen or note.text.endswith(f"\n\n{text}")):
            return False
        note.text, note.author = f"{note.text}\n\n{text}".strip() if clash else text, access.user
        note.save()
    return clash
