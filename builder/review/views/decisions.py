"""The review page's forms."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from builder.accounts.guests import player_of
from builder.campaigns.access import as_member
from builder.characters.access import to_discuss, to_edit, to_review
from builder.feedback import posted, posted_revision, reporting
from builder.review import remarks, waiving, workflow
from builder.review.baselines import review_url_since


@require_POST
def submit(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_edit(player_of(request), character_id)
    character = access.character
    member = as_member(access.user, posted(request, "campaign") or character.campaign_id or "")
    with reporting(request, f"{character.title} is with the GM of {member.campaign.name}."):
        workflow.submit(access, member)
    return redirect(character.review_url)


@require_POST
def approve(request: HttpRequest, character_id: str) -> HttpResponse:
    access, seen = to_review(player_of(request), character_id), posted_revision(request)
    with reporting(request, f"Approved {access.character.title}."):
        workflow.approve(access, seen, posted(request, "message"), may_renew=True)
    return redirect(review_url_since(access.character, seen))


@require_POST
def request_changes(request: HttpRequest, character_id: str) -> HttpResponse:
    access, seen = to_review(player_of(request), character_id), posted_revision(request)
    with reporting(request, f"Sent {access.character.title} back for changes."):
        workflow.request_changes(access, seen, posted(request, "message"))
    return redirect(review_url_since(access.character, seen))


@require_POST
def return_to_approved(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_edit(player_of(request), character_id)
    with reporting(request, "Back to the approved version. Your draft is still in the history."):
        workflow.return_to_approved(access)
    return redirect(access.character.review_url)


@require_POST
def allow_rebuild(request: HttpRequest, character_id: str) -> HttpResponse:
    access, allowed = to_review(player_of(request), character_id), "back" not in request.POST
    stand = "can change, until you next approve" if allowed else "stand"
    with reporting(request, f"The creation choices of {access.character.title} {stand}."):
        workflow.allow_rebuild(access, allowed)
    return redirect(access.character.review_url)


@require_POST
def comment(request: HttpRequest, character_id: str) -> HttpResponse:
    access, place = to_discuss(player_of(request), character_id), posted(request, "place")
    with reporting(request):
        said = remarks.comment(access, posted(request, "text"), place)
        return redirect(f"{access.character.review_url}#{said.place or 'conversation'}")
    return redirect(access.character.review_url)


@require_POST
def waive(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_review(player_of(request), character_id)
    with reporting(request, "Waived. The sheet will say so."):
        waiving.waive(
            access, *(posted(request, name) for name in ("code", "place", "size", "reason"))
        )
    return redirect(access.character.review_url)


@require_POST
def revoke_waiver(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_review(player_of(request), character_id)
    with reporting(request, "The waiver is taken back."):
        waiving.revoke_waiver(access, posted(request, "code"), posted(request, "place"))
    return redirect(access.character.review_url)


@require_POST
def gm_notes(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_review(player_of(request), character_id)
    with reporting(request):
        merged = remarks.write_gm_note(access, posted(request, "seen"), posted(request, "text"))
        elsewhere = "They had been changed elsewhere, so yours were added below."
        messages.success(request, f"Saved the GM's notes. {elsewhere if merged else ''}")
    return redirect(access.character.review_url)
