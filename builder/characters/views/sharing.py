"""A lone character's own house rules, and any character's read-only link."""

from functools import partial

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_http_methods, require_POST

from builder.accounts.guests import player_of
from builder.campaigns.placing import change_own_rules
from builder.characters.access import to_own
from builder.database import writing
from builder.feedback import reporting
from builder.house_rules.subject import Subject
from builder.house_rules.views import house_rules
from builder.ids import public_id


@require_http_methods(["GET", "HEAD", "POST"])
def rules(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_own(player_of(request), character_id)
    character = access.character
    if character.campaign_id:
        return redirect("campaign_rules", character.campaign_id)
    subject = Subject(
        character.ruleset,
        character.title,
        character.review_url,
        character.rules,
        may_edit=True,
        characters=lambda: [("you", character.version())],
        save=partial(change_own_rules, character, access.user),
    )
    return house_rules(request, subject)


@require_POST
def share(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_own(player_of(request), character_id)
    with reporting(request), writing():
        character = access.lock()
        character.set(share_code=character.share_code or public_id())
    return redirect(f"{access.character.review_url}#sharing")


@require_POST
def unshare(request: HttpRequest, character_id: str) -> HttpResponse:
    character = to_own(player_of(request), character_id).character
    character.set(share_code=None)
    messages.success(request, "The link no longer works.")
    return redirect(character.review_url)
