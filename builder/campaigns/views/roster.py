"""A campaign's own page, and characters coming and going on it."""

from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from builder.accounts.guests import player_of
from builder.campaigns import placing, roster
from builder.campaigns.access import as_member
from builder.campaigns.starters import starter_errors
from builder.characters.access import characters_of, reach, to_own, to_review
from builder.characters.beginnings import beginning, onward
from builder.characters.models import Kind
from builder.feedback import posted, reporting
from builder.house_rules.versions import load_rules

PAGE_SIZE = 50


@require_safe
def campaign(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_member(player_of(request), campaign_id)
    campaign = member.campaign
    page = Paginator(roster.listed_for(member), PAGE_SIZE).get_page(request.GET.get("page"))
    free = characters_of(member.user).filter(system=campaign.system, campaign=None)
    context = {
        "campaign": campaign,
        "member": member,
        "page": page,
        "entries": [roster.entry(member, character) for character in page],
        "people": campaign.memberships.select_related("user").order_by("pk"),
        "invites": campaign.invites.order_by("created") if member.is_gm else [],
        "free_characters": free.order_by("-changed")[:PAGE_SIZE],
    }
    return render(request, "campaigns/campaign.html", context)


@require_http_methods(["GET", "HEAD", "POST"])
def new_character(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_member(player_of(request), campaign_id)
    campaign, kind = member.campaign, request.GET.get("kind", Kind.PLAYER)
    if kind not in (Kind.PLAYER, Kind.NPC, Kind.RESERVED):
        raise Http404
    if kind != Kind.PLAYER and not member.is_gm:
        raise PermissionDenied("Only a GM can do that.")
    rules = load_rules(campaign.system, campaign.rules)
    if request.method != "POST":
        context = {"campaign": campaign, "kind": Kind(kind), "errors": starter_errors(campaign)}
        return render(request, "campaigns/new.html", context | {"rules": rules})
    file, summary = beginning(campaign.ruleset, request.POST.get("from", "blank"), rules)
    return onward(placing.start(member, file, summary, Kind(kind)).pk, request.POST)


@require_POST
def bring(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_member(player_of(request), campaign_id)
    character = to_own(member.user, posted(request, "character")).character
    with reporting(request, f"{character.title} is now in {member.campaign.name}, as a draft."):
        placing.enter(member, character)
    return redirect(character.review_url)


@require_POST
def withdraw(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_own(player_of(request), character_id)
    with reporting(request, f"{access.character.title} is no longer in a campaign."):
        placing.take_out(access)
    return redirect(access.character.review_url)


@require_POST
def offer(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_review(player_of(request), character_id)
    assert access.membership
    with reporting(request):
        placing.offer(access.membership, access.character, offered="back" not in request.POST)
    return redirect(access.membership.campaign)


@require_POST
def claim(request: HttpRequest, character_id: str) -> HttpResponse:
    access = reach(player_of(request), character_id)
    if access.membership is None:
        raise Http404
    with reporting(request, f"{access.character.title} is yours."):
        placing.claim(access.membership, access.character)
    return redirect(access.membership.campaign)
