"""Campaigns themselves: the list, founding one, its settings and its house rules."""

from collections.abc import Iterator
from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from builder.accounts.guests import player_of
from builder.accounts.models import User
from builder.campaigns import members, placing
from builder.campaigns.access import as_gm, as_head_gm, as_member, lock_as
from builder.campaigns.models import Campaign, Membership
from builder.characters.models import Kind
from builder.database import writing
from builder.feedback import posted, reporting
from builder.house_rules.subject import Subject
from builder.house_rules.views import house_rules
from builder.refusals import OutOfDate, Refused
from builder.texts import one_line, prose
from rulesets.core.editing import Version
from rulesets.games import SYSTEMS, ruleset_for


@require_safe
def campaigns(request: HttpRequest) -> HttpResponse:
    user = request.user
    mine = (
        user.memberships.select_related("campaign").order_by("campaign__name")
        if isinstance(user, User)
        else []
    )
    context = {"memberships": mine, "games": map(ruleset_for, SYSTEMS)}
    return render(request, "campaigns/list.html", context)


@require_POST
def found(request: HttpRequest) -> HttpResponse:
    if isinstance(request.user, User):
        with reporting(request):
            invite = members.found(request.user, posted(request, "name"), posted(request, "system"))
            return redirect(invite.campaign)
    return redirect("campaigns")


@require_http_methods(["GET", "HEAD", "POST"])
def settings(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_gm(player_of(request), campaign_id)
    campaign = member.campaign
    if request.method == "POST":
        with reporting(request, "Saved."):
            _change(member, request)
            return redirect(campaign)
        return redirect("campaign_settings", campaign.pk)
    return render(request, "campaigns/settings.html", {"campaign": campaign, "member": member})


def _change(member: Membership, request: HttpRequest) -> None:
    """Only the fields that this GM changed, so that another's changes to the rest are kept."""
    sees = posted(request, "teammates_see")
    if sees not in Campaign.TeammatesSee.values:
        raise Refused("Choose what teammates see.")
    given = {
        "name": one_line(posted(request, "name"), "The campaign's name"),
        "brief": prose(posted(request, "brief"), "The brief"),
        "teammates_see": sees,
    }
    seen = {field: prose(posted(request, f"seen_{field}"), "The form") for field in given}
    changed = {field: value for field, value in given.items() if value != seen[field]}
    with writing():
        lock_as(member, as_gm)
        now = {field: getattr(member.campaign, field) for field in changed}
        if any(now[field] not in (seen[field], given[field]) for field in changed):
            raise OutOfDate(
                "Not saved: these settings have just been changed elsewhere. "
                "Check them, and save again."
            )
        Campaign.objects.filter(pk=member.campaign_id).update(**changed)


@require_http_methods(["GET", "HEAD", "POST"])
def rules(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_member(player_of(request), campaign_id)
    campaign = member.campaign

    def characters() -> Iterator[tuple[str, Version]]:
        present = campaign.characters.filter(deleted=None).exclude(kind=Kind.SUGGESTION)
        present = present.select_related("owner").order_by("search_text", "pk")
        for character in present if member.is_gm else ():
            whose = (
                character.owner.username
                if character.kind == Kind.PLAYER
                else character.get_kind_display()
            )
            yield whose, character.version()

    subject = Subject(
        campaign.ruleset,
        campaign.name,
        campaign.get_absolute_url(),
        campaign.rules,
        member.is_gm,
        characters,
        partial(placing.change_rules, member),
    )
    return house_rules(request, subject)


@require_POST
def close(request: HttpRequest, campaign_id: str) -> HttpResponse:
    member = as_head_gm(player_of(request), campaign_id)
    members.close(member)
    messages.success(request, f"Closed {member.campaign.name}. Everyone keeps their characters.")
    return redirect("campaigns")
