"""Submitting a character, and deciding on it. The pages and the API both call these."""

from builder.activity.feed import gms_of, tell
from builder.campaigns import placing
from builder.campaigns.models import Campaign, Membership
from builder.characters import commands
from builder.characters.access import Access
from builder.characters.approval_free import free_parts
from builder.characters.models import Character, Kind, Status
from builder.characters.writer import Stamp, write
from builder.database import writing
from builder.refusals import OutOfDate, Refused
from builder.review.approvals import (
    approved_figures,
    approved_version,
    drift,
    note_drift,
    waivers_of,
)
from builder.review.models import Approval, Comment
from builder.review.rebuilds import build_findings
from builder.texts import prose
from rulesets.core.numbers import counted
from sheets.standing import unwaived, waived


def locked(access: Access) -> tuple[Character, Campaign]:
    """Within a transaction: the character as it is now, still in the campaign that gave access."""
    campaign = access.character.campaign
    character = access.lock()
    if character.kind == Kind.SUGGESTION:
        raise Refused("This is only a copy to try things on. Send the suggestion, or discard it.")
    if campaign is None or character.campaign_id != campaign.pk:
        raise OutOfDate(f"{character.title} is not in the campaign.")
    return character, campaign


def announce(access: Access, campaign: Campaign, did: str) -> None:
    """To the player and the GMs."""
    character, user = access.character, access.user
    text = f"{user.username} {did}"
    tell([character.owner, *gms_of(campaign)], user, campaign, text, character.review_url)


def submit(access: Access, member: Membership) -> None:
    """Legal or not. The character enters the member's campaign, if it is not there yet.

    An approval that still holds is left alone, so that a stale page cannot throw it away.
    """
    with writing():
        placing.enter(member, access.character)
        # Its role was in the campaign that the character may have just left.
        access = Access(access.user, access.character)
        character, campaign = locked(access)
        if not access.may_edit:
            raise OutOfDate(f"{character.title} now belongs to somebody else.")
        holds = character.status == Status.APPROVED and not drift(character)
        if character.status != Status.SUBMITTED and not holds:
            character.set(status=Status.SUBMITTED)
            announce(access, campaign, f"submitted {character.title} for approval.")


def _check_unchanged(character: Character, revision: int) -> None:
    if revision > character.revision:
        raise OutOfDate(f"{character.title} has no revision {revision}.")
    if revision < character.build_revision:
        raise OutOfDate(
            f"{character.title} or the house rules have changed since revision {revision}. "
            "Look again before you decide."
        )


def approve(access: Access, revision: int, message: str = "", may_renew: bool = False) -> None:
    """With `may_renew`, an approval that is out of date need not be submitted again."""
    with writing():
        character, campaign = locked(access)
        _check_unchanged(character, revision)
        renews = may_renew and character.status == Status.APPROVED and drift(character)
        if character.status != Status.SUBMITTED and not renews:
            raise OutOfDate(f"{character.title} is not waiting for approval.")
        version, waivers = character.version(), waivers_of(character)
        findings = build_findings(character, version)
        if errors := unwaived(findings, waivers):
            count = counted(len(errors), "error")
            raise Refused(f"{count} must be fixed or waived first. {errors[0].message}")
        # A waiver that covered nothing must not wait for a later mistake.
        used = list(dict.fromkeys(waiver for _, waiver in waived(findings, waivers)))
        seen = character.revisions.get(number=revision).document
        approval = Approval.objects.create(
            character=character,
            campaign=campaign,
            author=access.user,
            revision=revision,
            document=character.with_todays_awards(seen),
            rules=character.rules,
            figures=approved_figures(version),
            waivers=used,
        )
        character.set(
            status=Status.APPROVED,
            approval=approval,
            reviewed=revision,
            waivers=used,
            drifted=False,
            rebuilding=False,
        )
        record(access, campaign, message, decision=f"approved revision {revision}")
        character.comments.filter(campaign=campaign).update(settled=True)
        announce(access, campaign, f"approved {character.title}.")


def request_changes(access: Access, revision: int, message: str = "") -> None:
    with writing():
        character, campaign = locked(access)
        _check_unchanged(character, revision)
        if character.status not in (Status.SUBMITTED, Status.APPROVED):
            raise OutOfDate(f"{character.title} is already back with its player.")
        approval = character.approval
        if approval and _has_build_of(character, approval):
            # It is the approved build itself that must change, so there is no going back to it.
            character.set(approval=None)
        character.set(status=Status.CHANGES_REQUESTED, reviewed=revision)
        record(access, campaign, message, decision="asked for changes")
        announce(access, campaign, f"asked for changes to {character.title}.")


def _has_build_of(character: Character, approval: Approval) -> bool:
    document = character.with_todays_awards(approval.document)
    approved = character.version(document | free_parts(character, character.document))
    return bool(approved.evaluation.build == character.version().evaluation.build)


def return_to_approved(access: Access) -> None:
    """Put the approved build back, with what has been bought. The draft stays in the history."""
    with writing():
        character, _ = locked(access)
        approval = character.approval
        if approval is None:
            raise Refused(f"{character.title} has no approved version.")
        document = approved_version(character, approval).document
        command = commands.use_build(document, "Returned to the approved version")
        write(character, access.user, Stamp(character.revision, from_gm=True), command)
        character.set(status=Status.APPROVED, reviewed=approval.revision, waivers=approval.waivers)
        note_drift(character)


def allow_rebuild(access: Access, allowed: bool) -> None:
    with writing():
        character, campaign = locked(access)
        if character.rebuilding != allowed:
            character.set(rebuilding=allowed)
            did = "allowed a rebuild" if allowed else "took back the leave to rebuild"
            record(access, campaign, "", decision=did)
            announce(access, campaign, f"{did} for {character.title}.")


def record(access: Access, campaign: Campaign, text: str, **fields: str) -> Comment:
    text = prose(text, "A comment")
    return access.character.comments.create(
        campaign=campaign, author=access.user, text=text, **fields
    )
