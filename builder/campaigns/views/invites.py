from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from builder.accounts import admission
from builder.accounts.guests import player_of
from builder.accounts.models import User
from builder.campaigns import members
from builder.campaigns.access import as_gm, lock_as
from builder.campaigns.models import Invite, Role
from builder.database import writing
from builder.errors import error_page


@require_POST
def make(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_gm(player_of(request), campaign_id)
    with writing():
        lock_as(member, as_gm)
        member.campaign.invites.create()
    return redirect(f"{member.campaign.get_absolute_url()}#invites")


@require_POST
def revoke(request: HttpRequest, campaign_id: str, code: str) -> HttpResponse:
    campaign = as_gm(player_of(request), campaign_id).campaign
    campaign.invites.filter(pk=code).delete()
    messages.success(request, "That link no longer works. Those who joined with it stay.")
    return redirect(campaign)


@require_http_methods(["GET", "HEAD", "POST"])
def join(request: HttpRequest, code: str) -> HttpResponse:
    invite = Invite.objects.select_related("campaign").filter(pk=code).first()
    if invite is None:
        return error_page(
            request, 410, "This invite no longer works", "Ask your GM for a new link."
        )
    campaign, user = invite.campaign, request.user
    if isinstance(user, User) and campaign.memberships.filter(user=user).exists():
        return redirect(campaign)
    if request.method != "POST" or not isinstance(user, User):
        admission.present(request, code)
        gm = campaign.memberships.select_related("user").get(role=Role.GM).user
        return render(request, "campaigns/join.html", {"campaign": campaign, "gm": gm})

    character = None
    if "only" in request.POST:
        members.accept(invite, user)
    else:
        character = members.accept_and_start(invite, user)
    messages.success(request, f"You have joined {campaign.name}.")
    return redirect("character", character.pk) if character else redirect(campaign)
