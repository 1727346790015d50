"""My characters: finding, copying, renaming, deleting and restoring them."""

from django.contrib import messages
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils import timezone
from django.views.decorators.http import require_POST, require_safe

from builder.accounts.guests import player_of
from builder.campaigns import placing
from builder.characters import commands
from builder.characters.access import characters_of, to_own
from builder.characters.models import Kind
from builder.characters.purging import purge
from builder.characters.views.creation import start
from builder.characters.writer import Stamp, create, write
from builder.database import writing
from builder.feedback import posted, posted_revision, reporting
from rulesets.core.character import MAX_LINE
from rulesets.core.edits import EditRefused, put
from rulesets.core.numbers import counted
from sheets.character_files import CharacterFile

PAGE_SIZE = 24
MOST_SEARCH_WORDS = 10
COPY = " (copy)"


@require_safe
def home(request: HttpRequest, deleted: bool = False) -> HttpResponse:
    characters = characters_of(player_of(request), deleted)
    in_bin = characters_of(player_of(request), deleted=True).count()
    if not (deleted or in_bin or characters.exists()):
        return start(request)
    query = request.GET.get("q", "").replace("\x00", "")[:MAX_LINE]
    for word in query.casefold().split()[:MOST_SEARCH_WORDS]:
        characters = characters.filter(search_text__contains=word)
    page = Paginator(
        characters.select_related("campaign").order_by("-changed"), PAGE_SIZE
    ).get_page(request.GET.get("page"))
    context = {"page": page, "query": query, "deleted": deleted, "in_bin": in_bin}
    searching = getattr(request, "htmx", False)
    return render(request, "pages/cards.html" if searching else "pages/library.html", context)


@require_POST
def duplicate(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_own(player_of(request), character_id)
    player, character = access.user, access.character
    version = character.version()
    title = version.profile.title
    copy = version.after((put("profile.name", title[: MAX_LINE - len(COPY)] + COPY),), 1).character
    file, summary = CharacterFile(copy), f"Copied from {title}"
    awards = [entry | {"revision": 1} for entry in character.awards]
    if character.kind == Kind.NPC and access.membership:
        placing.start(access.membership, file, summary, Kind.NPC, awards=awards)
    else:
        create(player, file, summary, awards=awards)
    messages.success(request, f"Made a copy of {title}.")
    return redirect("home")


@require_POST
def rename(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_own(player_of(request), character_id)
    player, character = access.user, access.character
    name, stamp = posted(request, "name"), Stamp(posted_revision(request))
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
    access = to_own(player_of(request), character_id)
    done = f"Deleted {access.character.title}. You can restore it from Deleted, below."
    with reporting(request, done), writing():
        character = access.lock()
        character.set(deleted=timezone.now())
        # A GM's copies would go on showing it.
        character.drafts.all().delete()
    return redirect("home")


@require_POST
def undelete(request: HttpRequest, character_id: str) -> HttpResponse:
    character = to_own(player_of(request), character_id, deleted=True).character
    character.set(deleted=None)
    messages.success(request, f"Restored {character.title}.")
    return redirect("home")


@require_POST
def delete_for_good(request: HttpRequest) -> HttpResponse:
    """Only those that the page showed, and that have not been restored since."""
    chosen = [one for one in request.POST.getlist("character") if one.isalnum()]
    in_bin = characters_of(player_of(request), deleted=True)
    count = purge(in_bin.filter(pk__in=chosen))
    messages.success(request, f"Deleted {counted(count, 'character')} for good.")
    return redirect("deleted" if in_bin.exists() else "home")
