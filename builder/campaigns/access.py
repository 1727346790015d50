"""Who may reach a campaign. Anyone who is not a member gets 404."""

from django.core.exceptions import PermissionDenied
from django.http import Http404

from builder.accounts.models import User
from builder.campaigns.models import Membership, Role


def as_member(user: User | None, campaign_id: str) -> Membership:
    memberships = Membership.objects.select_related("campaign", "user")
    found = memberships.filter(campaign=campaign_id, user=user).first() if user else None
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
