"""Starting a character: blank, from a concept or a starter, or at random."""

from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_POST, require_safe

from builder.accounts.guests import player_of, player_or_new_guest
from builder.characters.beginnings import beginning, onward
from builder.characters.writer import create
from rulesets.games import SYSTEMS, ruleset_for


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    if settings.SIGNUP != "open" and player_of(request) is None:
        return render(request, "account/members_only.html")
    return render(request, "pages/start.html", {"games": list(map(ruleset_for, SYSTEMS))})


@require_POST
def begin(request: HttpRequest, system: str) -> HttpResponse:
    if system not in SYSTEMS:
        raise Http404
    file, summary = beginning(ruleset_for(system), request.POST.get("from", "blank"))
    return onward(create(player_or_new_guest(request), file, summary).pk, request.POST)
