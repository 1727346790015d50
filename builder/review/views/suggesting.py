from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.views.decorators.http import require_POST

from builder.accounts.guests import player_of
from builder.characters.access import to_discuss, to_own, to_review
from builder.feedback import posted, posted_revision, reporting
from builder.refusals import OutOfDate
from builder.review import suggestions
from builder.review.baselines import review_url_since

SENT = "Your suggestion is with the player."


@require_POST
def start(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_review(player_of(request), character_id)
    with reporting(request):
        copy, news = suggestions.start_draft(access)
        if news:
            messages.info(request, news)
        return redirect("character", copy.pk)
    return redirect(access.character.review_url)


@require_POST
def send(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_review(player_of(request), character_id)
    draft = access.character.drafts.filter(owner=access.user).first()
    if draft is None:
        messages.info(request, "That suggestion has already been sent or discarded.")
        return redirect(access.character.review_url)
    with reporting(request, SENT):
        suggestions.send_draft(access, draft, posted(request, "note"))
        return redirect(access.character.review_url)
    return redirect("character", draft.pk)


@require_POST
def discard(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_review(player_of(request), character_id)
    access.character.drafts.filter(owner=access.user).delete()
    return redirect(access.character.review_url)


@require_POST
def fix(request: HttpRequest, character_id: str) -> HttpResponse:
    """One of the fixes that the rules offer for a finding."""
    access = to_review(player_of(request), character_id)
    character, wanted = access.character, tuple(posted(request, name) for name in ("place", "fix"))
    findings = character.version().evaluation.findings
    edits = (fix.edit for f in findings for fix in f.fixes if (f.place, fix.label) == wanted)
    with reporting(request, SENT):
        edit = next(edits, None)
        if edit is None or posted_revision(request) < character.build_revision:
            raise OutOfDate(f"{character.title} has changed. Look again before you suggest that.")
        suggestions.suggest(access, character.revision, edit)
    return redirect(review_url_since(character, posted_revision(request)))


@require_POST
def accept(request: HttpRequest, character_id: str, suggestion_id: str) -> HttpResponse:
    access = to_own(player_of(request), character_id)
    with reporting(request):
        done = suggestions.accept(access, suggestion_id)
        messages.success(request, f"{done}." if done else "That had been done already.")
    return redirect(access.character.review_url)


@require_POST
def dismiss(request: HttpRequest, character_id: str, suggestion_id: str) -> HttpResponse:
    access = to_discuss(player_of(request), character_id)
    with reporting(request):
        suggestions.dismiss(access, suggestion_id)
    return redirect(access.character.review_url)
