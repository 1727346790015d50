"""The ways that a new character can begin."""

import secrets
from urllib.parse import urlencode

from django.http import Http404, HttpResponse, QueryDict
from django.shortcuts import redirect
from django.urls import reverse

from rulesets.core.character import MAX_LINE
from rulesets.core.house_rules import HouseRules
from rulesets.core.ruleset import AnyRuleset
from sheets import character_files
from sheets.character_files import CharacterFile

SEEDS = 10**9


def beginning(
    ruleset: AnyRuleset, source: str, house_rules: HouseRules | None = None
) -> tuple[CharacterFile, str]:
    """The character, and its first line of history. `source` may also be a starter's id."""
    if source in ("blank", "concept"):
        return CharacterFile(ruleset.blank()), f"Began a new {ruleset.noun}"
    if source == "random":
        seed = secrets.randbelow(SEEDS)
        return CharacterFile(ruleset.generate(seed, house_rules)), f"Generated from seed {seed}"
    for starter in ruleset.starters:
        if starter.id == source:
            return character_files.from_data(starter.file), f"Began from the {starter.role} starter"
    raise Http404


def onward(character_id: str, form: QueryDict) -> HttpResponse:
    """A concept begins blank, and the adviser shows what it would make of it."""
    if form.get("from") != "concept":
        return redirect("character", character_id)
    concept = {menu: form.get(menu, "")[:MAX_LINE] for menu in ("role", "nationality", "gender")}
    return redirect(f"{reverse('adviser', args=[character_id])}?{urlencode(concept)}")
