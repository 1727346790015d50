"""A full set of Twilight: 2000 house rules, and a character who uses every entry in it."""

from pathlib import Path

import pytest
import yaml
from pydantic import ValidationError

from rulesets.core.problems import problems
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.ruleset import RULESET
from sheets.character_files import from_data, read_path
from tests.support import EXAMPLES

KALISZ = Path(__file__).parent / "kalisz.yaml"


def kalisz_data():
    return yaml.safe_load(KALISZ.read_bytes())["house_rules"]


def pathfinder_file(**changes):
    """A seminarian, then a firefighter, then a pathfinder whom the war finds in uniform."""
    terms = [
        {"career": "Seminary", "picks": ["Instruction 3"], "secondary": "Archery"},
        {"career": "firefighter", "secondary": ["Riding", "Scuba"], "promotion": "Excavation"},
        {"career": "Pathfinder", "package": "Rifle", "secondary": "Tracking"},
        {"career": "Pathfinder", "picks": ["Stealth 6"]},
    ]
    dice = {
        "languages": [9] * 5,
        **{"term_1_war": 9, "term_2_war": 9, "term_3_war": 1},
        **{"term_2_promotion": 7, "term_3_promotion": 5, "term_4_promotion": 5},
        **{"term_2_contacts": 10, "term_4_aging_agl": 10, "initiative": 1, "rads": [1] * 6},
    }
    gear = ["Entrenching Spade", "Plate Carrier", "Ursus Tractor"]
    gear += [{"name": "Molotov Cocktail", "quantity": 2}]
    return {
        **{"format": 1, "system": "twilight2000", "name": "Ruth Okafor", "gender": "female"},
        "nationality": "American",
        "attributes": {"STR": 7, "AGL": 6, "CON": 6, "INT": 5, "EDU": 5, "CHR": 5},
        "background": ["Swimming", "Computer", "Survival", "Farming"],
        **{"terms": terms, "dice": dice, "weapon": "Grendel Carbine", "gear": gear},
        "house_rules": kalisz_data(),
    } | changes


def evaluated(file):
    character = from_data(file).character
    return RULESET.evaluate(character.build, character.house_rules)


def example(name, **rules):
    build = read_path(EXAMPLES / f"{name}.yaml").character.build
    return RULESET.evaluate(build, HouseRules(**rules))


def errors(soldier):
    return [(f.code, f.message) for f in soldier.findings if f.severity == "error"]


def refusal(**rules):
    with pytest.raises(ValidationError) as failure:
        HouseRules(**rules)
    found = problems(failure.value, HouseRules)
    return "\n".join(f"{'.'.join(map(str, place))}: {cause}" for place, cause in found)
