"""A GM's leave to break a rule, and taking it back."""

from fractions import Fraction

from builder.characters.access import Access
from builder.characters.models import Status
from builder.database import writing
from builder.refusals import OutOfDate, Refused
from builder.review.approvals import waivers_of
from builder.review.rebuilds import build_findings
from builder.review.workflow import announce, locked
from builder.texts import one_line
from sheets.standing import Waiver, unwaived


def waive(access: Access, code: str, place: str, size: str, reason: str) -> None:
    """`size` is the one that the GM saw, so a stale page cannot waive something bigger."""
    reason = one_line(reason, "The reason for a waiver")
    with writing():
        character, campaign = locked(access)
        errors = unwaived(build_findings(character, character.version()), ())
        error = next(
            (e for e in errors if (e.code, e.place, str(Fraction(e.size))) == (code, place, size)),
            None,
        )
        if error is None:
            raise OutOfDate("That error has changed or gone. Look again before you waive it.")
        waivers, waiver = (
            waivers_of(character),
            Waiver(code, place, size, reason, access.user.username),
        )
        if waiver in waivers:
            return
        character.set(waivers=[*(w for w in waivers if (w.code, w.place) != (code, place)), waiver])
        announce(access, campaign, f"waived an error of {character.title}: {error.message}")


def revoke_waiver(access: Access, code: str, place: str) -> None:
    with writing():
        character, campaign = locked(access)
        waivers, approval = waivers_of(character), character.approval
        revoked = next((w for w in waivers if (w.code, w.place) == (code, place)), None)
        if revoked is None:
            return
        kept, approved = (
            [w for w in waivers if w != revoked],
            waivers_of(approval) if approval else (),
        )
        if character.status == Status.APPROVED:
            if revoked in approved:
                raise Refused("The approval rests on this waiver. Ask for changes first.")
            # It was given towards renewing the approval, perhaps in place of a smaller one.
            kept += [w for w in approved if (w.code, w.place) == (code, place)]
        character.set(waivers=kept)
        did = f"took back a waiver for {character.title}."
        if revoked in approved:
            # Or else returning to the approved version would bring the waiver back.
            character.set(approval=None)
            did += " The earlier approval rested on it, and has ended."
        announce(access, campaign, did)
