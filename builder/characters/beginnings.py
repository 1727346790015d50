"""The ways that a new character can begin."""

import secrets

from django.http import Http404

from rulesets.core.house_rules import HouseRules
from rulesets.core.ruleset import AnyRuleset
from sheets import character_files
from sheets.character_files import CharacterFile

SEEDS = 10**9


def beginning(
    ruleset: AnyRuleset, source: str, house_rules: HouseRules | None = None
) -> tuple[CharacterFile, str]:
    """For "blank", "random" or a starter's id: the character, and its first line of history."""
    if source == "blank":
        return CharacterFile(ruleset.blank()), f"Began a new {ruleset.noun}"
    if source == "random":
        seed = secrets.randbelow(SEEDS)
        return CharacterFile(ruleset.generate(seed, house_rules)), f"Generated from seed {seed}"
    for starter in ruleset.starters:
        if starter.id == source:
            return character_files.from_data(starter.file), f"Began from the {starter.role} starter"
    raise Http404
