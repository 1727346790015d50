from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.views.decorators.http import require_POST

from builder.accounts.guests import player_of
from builder.campaigns import members
from builder.campaigns.access import as_gm, as_head_gm, as_member
from builder.campaigns.models import Membership
from builder.feedback import posted, reporting


def _fellow(by: Membership, user_id: str) -> Membership:
    return get_object_or_404(
        by.campaign.memberships.select_related("user"), user__public_id=user_id
    )


@require_POST
def leave(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_member(player_of(request), campaign_id)
    with reporting(
        request, f"You have left {member.campaign.name}. Your characters are still yours."
    ):
        members.remove(member, member)
    return redirect("campaigns")


@require_POST
def set_role(request: HttpRequest, campaign_id: str, user_id: str) -> HttpResponse:
    by = as_head_gm(player_of(request), campaign_id)
    member = _fellow(by, user_id)
    with reporting(request, f"Changed the role of {member.user.username}."):
        members.set_role(by, member, posted(request, "role"))
    return redirect(by.campaign)


@require_POST
def remove(request: HttpRequest, campaign_id: str, user_id: str) -> HttpResponse:
    by = as_gm(player_of(request), campaign_id)
    member = _fellow(by, user_id)
    done = f"Removed {member.user.username}. Revoke the invite too, if they should not rejoin."
    with reporting(request, done):
        members.remove(by, member)
    return redirect("campaigns" if member.user == by.user else by.campaign)
