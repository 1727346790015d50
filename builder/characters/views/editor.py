"""The editor: its pages, and the route that saves every change."""

from typing import Annotated, Literal

from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.middleware.csrf import get_token
from django.shortcuts import redirect, render
from django.template.loader import render_to_string
from django.views.decorators.http import require_POST, require_safe
from pydantic import BaseModel, Field, ValidationError

from builder.accounts.guests import player_of
from builder.characters import commands
from builder.characters.access import reach, to_edit
from builder.characters.editor_page import EditorPage, section_or_404
from builder.characters.recent import current_version, remember
from builder.characters.undo import Stacks
from builder.characters.writer import Command, Stamp, write
from rulesets.core.edits import Edit, EditRefused

MAX_OPS = 2_000
Count = Annotated[int, Field(ge=0, lt=2**31)]


class Save(BaseModel):
    """What static/js/outbox.js sends. An empty edit only fetches the page as it now stands."""

    base: Count
    tab: Annotated[str, Field(pattern=r"^[0-9a-z]{1,40}$")]
    sequence: Count
    section: str
    command: Literal["edit", "undo", "redo"] = "edit"
    edit: Annotated[Edit, Field(max_length=MAX_OPS)] = ()
    typing: bool = False

    def to_command(self) -> Command:
        if self.command == "edit":
            return commands.edit(self.edit, self.typing)
        return commands.undo if self.command == "undo" else commands.redo


@require_safe
def front_door(request: HttpRequest, character_id: str) -> HttpResponse:
    """To the editor, the review or the sheet: the most that this person may do."""
    access = reach(player_of(request), character_id)
    character = access.character
    if access.may_edit:
        return redirect("section", character.pk, character.ruleset.sections[0].id)
    return redirect("review" if access.is_gm else "sheet", character.pk)


@require_safe
def section(request: HttpRequest, character_id: str, section_id: str) -> HttpResponse:
    access = to_edit(player_of(request), character_id)
    player, character = access.user, access.character
    shown = section_or_404(character.ruleset, section_id)
    stacks = Stacks.of(character.undo_stacks, player.pk, shown.in_play)
    # The script reads the token from its cookie, which a log-in in another tab replaces.
    get_token(request)
    remember(character, version := current_version(character))
    page = EditorPage(character, version, stacks, shown)
    return render(request, "editor/page.html", {"page": page})


@require_POST
def save(request: HttpRequest, character_id: str) -> HttpResponse:
    if player_of(request) is None:
        return JsonResponse({"message": "You are logged out."}, status=401)
    access = to_edit(player_of(request), character_id)
    player, character = access.user, access.character
    try:
        sent = Save.model_validate_json(request.body)
    except ValidationError:
        return JsonResponse({"message": "That change could not be understood."}, status=422)
    shown = section_or_404(character.ruleset, sent.section)
    stamp = Stamp(sent.base, sent.tab, sent.sequence, in_play=shown.in_play)
    try:
        outcome = write(character, player, stamp, sent.to_command())
    except (EditRefused, PermissionDenied) as refusal:
        return JsonResponse({"message": str(refusal)}, status=422)
    except commands.Conflict as conflict:
        clashes = [clash._asdict() for clash in conflict.clashes]
        reply = {"clashes": clashes, "removed": conflict.removed, "revision": character.revision}
        return JsonResponse(reply, status=409)
    page = EditorPage(character, outcome.version, outcome.stacks, shown, outcome.summary)
    html = render_to_string("editor/editor.html", {"page": page}, request)
    return HttpResponse(html, headers={"Dossier-Revision": character.revision})
