"""Bringing a character across to another game: the preview, and the new character."""

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_http_methods

from builder.accounts.guests import player_of
from builder.characters.access import reach
from builder.characters.readings import reading_for
from builder.characters.writer import create
from sheets.conversions import bring_across, destinations


@require_http_methods(["GET", "HEAD", "POST"])
def convert(request: HttpRequest, character_id: str) -> HttpResponse:
    """Open to whoever could export the character, and made from no more than they may read."""
    access = reach(player_of(request), character_id)
    reading = reading_for(access)
    if not reading.ruleset.travels:
        raise Http404
    crossing = bring_across(reading.file, destinations()[0])
    if request.method != "POST":
        context = {"reading": reading, "crossing": crossing, "character_id": character_id}
        return render(request, "converting/preview.html", context)
    made = create(access.user, crossing.file, crossing.title)
    messages.success(request, "Here is your new character. The original is as it was.")
    return redirect("character", made.pk)
