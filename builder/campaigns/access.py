"""Who may reach a campaign. Anyone who is not a member gets 404."""

from collections.abc import Callable

from django.core.exceptions import PermissionDenied
from django.http import Http404

from builder.accounts.models import User
from builder.campaigns.models import Campaign, Membership, Role


def as_member(user: User | None, campaign_id: str) -> Membership:
    memberships = Membership.objects.select_related("campaign", "user")
    possible = user and campaign_id.isalnum()
    found = memberships.filter(campaign=campaign_id, user=user).first() if possible else None
    if found is None:
        raise Http404
    return found


def as_gm(user: User | None, campaign_id: str) -> Membership:
    """The GM or a co-GM."""
    membership = as_member(user, campaign_id)
    if not membership.is_gm:
        raise PermissionDenied("Only a GM can do that.")
    return membership


def as_head_gm(user: User | None, campaign_id: str) -> Membership:
    membership = as_member(user, campaign_id)
    if membership.role != Role.GM:
        raise PermissionDenied("Only the campaign's own GM can do that.")
    return membership


def lock(campaign: Campaign) -> None:
    """Taken before any of its characters, so that two changes never wait for each other."""
    # A full lock would also hold up a comment's foreign key, whose author holds the character.
    held = Campaign.objects.select_for_update(no_key=True)
    try:
        campaign.refresh_from_db(from_queryset=held)
    except Campaign.DoesNotExist:
        raise Http404 from None


def lock_as(member: Membership, check: Callable[[User, str], Membership] = as_member) -> None:
    """Lock the campaign and ask again, since the role may have gone while the request waited."""
    lock(member.campaign)
    member.role = check(member.user, member.campaign_id).role
