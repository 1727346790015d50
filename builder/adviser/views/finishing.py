"""Finish it for me."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods, require_POST

from builder.accounts.guests import player_of
from builder.adviser.advice import CHANGED, CLOSED, Advice, take
from builder.adviser.finish_page import TREATMENTS, FinishPage
from builder.characters.access import to_edit
from builder.characters.writer import Stamp, write
from builder.feedback import posted
from builder.refusals import Refused


@require_http_methods(["GET", "HEAD", "POST"])
def finish(request: HttpRequest, character_id: str) -> HttpResponse:
    """A POST saves nothing either. It only carries more than an address could."""
    access = to_edit(player_of(request), character_id)
    character = access.character
    if character.is_settled:
        return render(request, "adviser/closed.html", {"character": character, "why": CLOSED})
    page = FinishPage(access, request.POST or request.GET)
    template = "adviser/proposal.html" if getattr(request, "htmx", False) else "adviser/finish.html"
    context = {"character": character, "page": page, "treatments": TREATMENTS}
    return render(request, template, context)


@require_POST
def take_advice(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_edit(player_of(request), character_id)
    character = access.character
    advice = Advice.opened(posted(request, "advice"), character)
    if advice is None:
        messages.info(request, CHANGED)
        return redirect("adviser", character.pk)
    try:
        outcome = write(character, access.user, Stamp(character.revision), take(advice))
    except (Refused, PermissionDenied) as refusal:
        messages.error(request, str(refusal))
        return redirect("adviser", character.pk)
    if advice.waits_for:
        messages.success(request, "The dice have fallen, and this is saved.")
        return redirect("adviser", character.pk)
    if outcome.summary:
        messages.success(request, f"{outcome.summary}. Undo takes this back.")
    return redirect("section", character.pk, character.ruleset.review_section)
