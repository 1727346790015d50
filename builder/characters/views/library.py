"""My characters: finding, copying, renaming, deleting and restoring them."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from builder.characters import commands
from builder.characters.access import characters_of, own_character
from builder.characters.views.creation import start
from builder.characters.writer import Stamp, create, write
from rulesets.core.character import MAX_LINE
from rulesets.core.edits import EditRefused, put
from sheets.character_files import CharacterFile

PAGE_SIZE = 24
MOST_SEARCH_WORDS = 10
COPY = " (copy)"


@require_safe
def home(request: HttpRequest, deleted: bool = False) -> HttpResponse:
    characters = characters_of(request, deleted)
    in_bin = characters_of(request, deleted=True).count()
    if not (deleted or in_bin or characters.exists()):
        return start(request)
    query = request.GET.get("q", "").replace("\x00", "")[:MAX_LINE]
    for word in query.casefold().split()[:MOST_SEARCH_WORDS]:
        characters = characters.filter(search_text__contains=word)
    page = Paginator(characters.order_by("-changed"), PAGE_SIZE).get_page(request.GET.get("page"))
    context = {"page": page, "query": query, "deleted": deleted, "in_bin": in_bin}
    searching = getattr(request, "htmx", False)
    return render(request, "pages/cards.html" if searching else "pages/library.html", context)


@require_POST
def duplicate(request: HttpRequest, character_id: str) -> HttpResponse:
    player, character = own_character(request, character_id)
    version = character.version()
    title = version.profile.title
    copy = version.after((put("profile.name", title[: MAX_LINE - len(COPY)] + COPY),), 1).character
    create(player, CharacterFile(copy), f"Copied from {title}", like=character)
    messages.success(request, f"Made a copy of {title}.")
    return redirect("home")


@require_POST
def rename(request: HttpRequest, character_id: str) -> HttpResponse:
    player, character = own_character(request, character_id)
    name, seen = request.POST.get("name", ""), request.POST.get("revision", "")
    stamp = Stamp(int(seen[:9]) if seen.isdecimal() else character.revision)
    try:
        write(character, player, stamp, commands.edit((put("profile.name", name),)))
    except EditRefused as refusal:
        messages.error(request, f"Not renamed. {refusal}")
    except commands.Conflict as conflict:
        theirs = conflict.clashes[0].theirs
        messages.error(
            request, f"Not renamed to “{name}”: another tab has just made it “{theirs}”."
        )
    return redirect("home")


@require_POST
def delete(request: HttpRequest, character_id: str) -> HttpResponse:
    _, character = own_character(request, character_id)
    character.deleted = timezone.now()
    character.save(update_fields=["deleted"])
    title = character.version().profile.title
    messages.success(request, f"Deleted {title}. You can restore it from Deleted, below.")
    return redirect("home")


@require_POST
def undelete(request: HttpRequest, character_id: str) -> HttpResponse:
    _, character = own_character(request, character_id, deleted=True)
    character.deleted = None
    character.save(update_fields=["deleted"])
    messages.success(request, f"Restored {character.version().profile.title}.")
    return redirect("home")
