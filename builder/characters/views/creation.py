"""Starting a character: blank, from a starter, at random, or from a file."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_POST, require_safe

from builder.accounts.guests import player_or_new_guest
from builder.characters.beginnings import beginning
from builder.characters.writer import create
from rulesets.games import SYSTEMS, ruleset_for
from sheets import character_files
from sheets.character_files import CharacterFile
from sheets.plain_data import MAX_BYTES, Unreadable


@require_safe
def start(request: HttpRequest) -> HttpResponse:
    return _start_page(request)


@require_POST
def begin(request: HttpRequest, system: str) -> HttpResponse:
    if system not in SYSTEMS:
        raise Http404
    return _created(request, *beginning(ruleset_for(system), request.POST.get("from", "blank")))


@require_POST
def import_file(request: HttpRequest) -> HttpResponse:
    upload = request.FILES.get("file")
    if upload is None:
        return _start_page(request, ["Choose a character file first."])
    try:
        file = character_files.read(upload.read(MAX_BYTES + 1))
    except Unreadable as failure:
        return _start_page(request, str(failure).splitlines(), upload.name)
    return _created(request, file, f"Imported from {upload.name}")


def _created(request: HttpRequest, file: CharacterFile, summary: str) -> HttpResponse:
    return redirect("character", create(player_or_new_guest(request), file, summary).pk)


def _start_page(
    request: HttpRequest, problems: list[str] | None = None, file_name: str | None = None
) -> HttpResponse:
    games = [ruleset_for(system) for system in SYSTEMS]
    context = {"games": games, "problems": problems, "file_name": file_name}
    return render(request, "pages/start.html", context, status=422 if problems else 200)
