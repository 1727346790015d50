"""House rules by their digest. The empty digest is the book, in any game."""

import hashlib
import json
from functools import lru_cache

from builder.database import writing
from builder.house_rules.models import RulesVersion
from rulesets.core.house_rules import HouseRules
from rulesets.games import ruleset_for

BY_THE_BOOK = ""


def store_rules(rules: HouseRules | None) -> str:
    data = rules.model_dump(mode="json", exclude_defaults=True) if rules else {}
    if not data:
        return BY_THE_BOOK
    digest = hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()
    with writing():
        RulesVersion.objects.bulk_create([RulesVersion(digest, data)], ignore_conflicts=True)
    return digest


@lru_cache(maxsize=256)
def load_rules(system: str, digest: str) -> HouseRules | None:
    if digest == BY_THE_BOOK:
        return None
    data = RulesVersion.objects.get(pk=digest).data
    return ruleset_for(system).house_rules_type.model_validate(data)
