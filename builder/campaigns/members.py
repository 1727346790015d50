"""Founding a campaign, and who is in it."""

from django.core.exceptions import PermissionDenied
from django.http import Http404

from builder.accounts.models import User
from builder.activity.feed import gms_of, tell
from builder.campaigns import placing
from builder.campaigns.access import as_gm, as_head_gm, as_member, lock, lock_as
from builder.campaigns.models import Campaign, Invite, Membership, Role
from builder.characters.beginnings import beginning
from builder.characters.models import Character, Kind
from builder.database import writing
from builder.limits import quotas
from builder.refusals import OutOfDate, Refused
from builder.review.models import Suggestion
from builder.texts import one_line
from rulesets.core.wording import clipped, listed
from rulesets.games import SYSTEMS


def found(gm: User, name: str, system: str) -> Invite:
    """A new campaign, by way of its first invite."""
    if system not in SYSTEMS:
        raise Refused(f"“{clipped(system)}” is not a known game. Use {listed(SYSTEMS, 'or')}.")
    name = one_line(name, "The campaign's name")
    with writing():
        quotas.check(gm, "campaigns")
        campaign = Campaign.objects.create(name=name, system=system)
        campaign.memberships.create(user=gm, role=Role.GM)
        return campaign.invites.create()


def invite_or_404(code: str) -> Invite:
    invite = (
        Invite.objects.select_related("campaign").filter(pk=code).first()
        if code.isalnum()
        else None
    )
    if invite is None:
        raise Http404
    return invite


def accept(invite: Invite, user: User) -> Membership:
    """Somebody who is already a member keeps their role."""
    campaign = invite.campaign
    with writing():
        lock(campaign)
        invite_or_404(invite.code)
        membership, is_new = campaign.memberships.get_or_create(user=user)
        if is_new:
            tell(gms_of(campaign), user, campaign, f"{user.username} joined.")
    return membership


def accept_and_start(invite: Invite, user: User) -> Character | None:
    """None for somebody who is already a member, so that a double click starts one character."""
    campaign = invite.campaign
    with writing():
        lock(campaign)
        if campaign.memberships.filter(user=user).exists():
            return None
        file, summary = beginning(campaign.ruleset, "blank")
        return placing.start(accept(invite, user), file, summary, Kind.PLAYER)


def set_role(by: Membership, member: Membership, role: str) -> None:
    """Making somebody the GM hands the campaign over, and leaves the old GM as a co-GM."""
    if role not in Role.values:
        raise Refused("Choose a role.")
    campaign = by.campaign
    with writing():
        lock_as(by, as_head_gm)
        _catch_up(member)
        if member.role == role:
            return
        if member.role == Role.GM:
            raise Refused("To step down as the GM, hand the campaign over to somebody else.")
        if role == Role.GM:
            campaign.memberships.filter(role=Role.GM).update(role=Role.CO_GM)
        campaign.memberships.filter(pk=member.pk).update(role=role)
        if role == Role.PLAYER:
            _hand_in_secrets(member)
        what = "the GM" if role == Role.GM else f"a {Role(role).label.lower().replace('gm', 'GM')}"
        tell([member.user], by.user, campaign, f"{by.user.username} made you {what}.")


def remove(by: Membership, member: Membership) -> None:
    """Leaving, if the two are the same. Their own characters go with them."""
    campaign, user = by.campaign, member.user
    with writing():
        lock_as(by, as_member if by.user == user else as_gm)
        _catch_up(member)
        if by.user != user and member.is_gm and by.role != Role.GM:
            raise PermissionDenied("A co-GM can remove only players.")
        if member.role == Role.GM:
            raise Refused("The GM must hand the campaign over before leaving it.")
        _hand_in_secrets(member)
        for character in campaign.characters.select_for_update().filter(owner=user):
            placing.withdraw(character)
        member.delete()
        if by.user == user:
            tell(gms_of(campaign), user, campaign, f"{user.username} left.")
        else:
            text = f"{by.user.username} removed you. Your characters are still yours."
            tell([user], by.user, campaign, text, url="/")


def close(by: Membership) -> None:
    """Every character, NPCs too, stays with its owner."""
    campaign = by.campaign
    with writing():
        lock_as(by, as_head_gm)
        campaign.characters.filter(kind=Kind.SUGGESTION).delete()
        for character in campaign.characters.select_for_update():
            placing.withdraw(character)
        everyone = User.objects.filter(memberships__campaign=campaign)
        text = f"{by.user.username} closed the campaign. Your characters are still yours."
        tell(everyone, by.user, campaign, text, url="/")
        campaign.delete()


def _catch_up(member: Membership) -> None:
    try:
        member.refresh_from_db(fields=["role"])
    except Membership.DoesNotExist:
        raise OutOfDate(f"{member.user.username} has left the campaign.") from None


def _hand_in_secrets(member: Membership) -> None:
    """What somebody made as a GM stays with the campaign."""
    made = member.campaign.characters.filter(owner=member.user)
    made.filter(kind=Kind.SUGGESTION).delete()
    # Accepting one would let them change what only a GM may.
    Suggestion.objects.filter(
        author=member.user, character__in=made.filter(kind=Kind.PLAYER)
    ).delete()
    gm = member.campaign.memberships.get(role=Role.GM).user
    made.exclude(kind=Kind.PLAYER).update(owner=gm, share_code=None)
