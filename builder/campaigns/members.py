"""Founding a campaign, and who is in it."""

from django.http import Http404

from builder.accounts.models import User
from builder.activity.feed import gms_of, tell
from builder.campaigns import placing
from builder.campaigns.models import Campaign, Invite, Membership, Role
from builder.characters.models import Kind
from builder.database import writing
from builder.refusals import Refused
from builder.texts import one_line
from rulesets.core.wording import clipped, listed
from rulesets.games import SYSTEMS


def found(gm: User, name: str, system: str) -> Invite:
    """A new campaign, by way of its first invite."""
    if system not in SYSTEMS:
        raise Refused(f"“{clipped(system)}” is not a known game. Use {listed(SYSTEMS, 'or')}.")
    name = one_line(name, "The campaign's name")
    with writing():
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
        membership, is_new = campaign.memberships.get_or_create(user=user)
        if is_new:
            tell(gms_of(campaign), user, campaign, f"{user.username} joined.")
    return membership


def set_role(by: Membership, member: Membership, role: str) -> None:
    """Making somebody the GM hands the campaign over, and leaves the old GM as a co-GM."""
    if role not in Role.values or member.role == Role.GM:
        raise Refused("To step down as the GM, hand the campaign over to somebody else.")
    campaign = by.campaign
    with writing():
        placing.lock(campaign)
        if role == Role.GM:
            campaign.memberships.filter(role=Role.GM).update(role=Role.CO_GM)
        if not campaign.memberships.filter(pk=member.pk).update(role=role):
            raise Refused(f"{member.user.username} has left the campaign.")
        if role == Role.PLAYER:
            _hand_in_secrets(member)
        what = "the GM" if role == Role.GM else f"a {Role(role).label.lower().replace('gm', 'GM')}"
        tell([member.user], by.user, campaign, f"{by.user.username} made you {what}.")


def remove(by: Membership, member: Membership) -> None:
    """Leaving, if the two are the same. Their own characters go with them."""
    campaign, user = by.campaign, member.user
    with writing():
        placing.lock(campaign)
        member.refresh_from_db()
        if member.role == Role.GM:
            raise Refused("The GM must hand the campaign over before leaving it.")
        _hand_in_secrets(member)
        for character in campaign.characters.filter(owner=user):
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
        placing.lock(campaign)
        campaign.characters.filter(kind=Kind.SUGGESTION).delete()
        for character in campaign.characters.all():
            placing.withdraw(character)
        everyone = User.objects.filter(memberships__campaign=campaign)
        text = f"{by.user.username} closed the campaign. Your characters are still yours."
        tell(everyone, by.user, campaign, text, url="/")
        campaign.delete()


def _hand_in_secrets(member: Membership) -> None:
    """What somebody made as a GM stays with the campaign."""
    made = member.campaign.characters.filter(owner=member.user)
    made.filter(kind=Kind.SUGGESTION).delete()
    gm = member.campaign.memberships.get(role=Role.GM).user
    made.exclude(kind=Kind.PLAYER).update(owner=gm, share_code=None)
