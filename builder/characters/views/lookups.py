"""What the editor fetches on demand: game terms, catalogue searches and dialogs."""

from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_safe

from builder.accounts.guests import player_of
from builder.characters.access import to_edit
from builder.characters.recent import current_version
from rulesets.core.edits import EditRefused


@require_safe
def term(request: HttpRequest, character_id: str, term_id: str) -> HttpResponse:
    character = to_edit(player_of(request), character_id).character
    try:
        entry = character.ruleset.glossary[term_id]
    except KeyError:
        raise Http404 from None
    return render(request, "editor/term.html", {"term": entry})


@require_safe
def offers(request: HttpRequest, character_id: str, catalogue: str) -> HttpResponse:
    character = to_edit(player_of(request), character_id).character
    query = request.GET.get("q", "")
    version = current_version(character)
    try:
        found = version.offers(catalogue, query)
    except EditRefused as refusal:
        return _refused(refusal)
    context = {"offers": found, "query": query, "price_tag": version.evaluation.price_tag}
    return render(request, "editor/offers.html", context)


@require_safe
def dialog(request: HttpRequest, character_id: str, name: str) -> HttpResponse:
    character = to_edit(player_of(request), character_id).character
    answers = {key: request.GET.get(key, "") for key in request.GET}
    try:
        plan = character.ruleset.dialog(name, answers, current_version(character).evaluation)
    except EditRefused as refusal:
        return _refused(refusal)
    context = {"plan": plan, "action": name, "source": request.path}
    return render(request, f"{character.system}/dialogs/{name}.html", context)


def _refused(refusal: EditRefused) -> HttpResponse:
    return HttpResponse(str(refusal), "text/plain; charset=utf-8", status=422)
