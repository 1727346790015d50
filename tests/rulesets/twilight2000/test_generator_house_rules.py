"""Random characters keep to whatever a GM lays down."""

from random import Random
from typing import get_args

import pytest
from pydantic import ValidationError

from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.equipment.stores import the_stores
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.ruleset import RULESET
from tests.rulesets.twilight2000.lives import afresh

NUMBERS = {"attribute_points": range(6, 61), "terms_before_war": [None] * 5 + [*range(11)]}
CUSTOM = {
    "civilian_careers": [
        {"name": "Smuggler", "package": {"Stealth": 2, "Language": 1}, "risks_capture": True}
        | {"picks": ["Forgery", "Small Watercraft"]},
        {"name": "Priest", "picks": ["Persuasion"], "draft_exempt": True, "contacts": 0},
    ],
    "military_careers": [
        {"name": "Military Police", "package": {"Small Arms": 2}, "picks": ["Interrogation"]},
    ],
    "schools": [{"name": "Seminary", "levels": 4, "picks": ["Language", "Instruction"]}],
}


def settings(rng):
    """Any value of every setting, so that a new one is tried as soon as it is added."""
    options = {
        name: NUMBERS.get(name) or get_args(field.annotation) or (False, True)
        for name, field in HouseRules.model_fields.items()
        if field.default is None or isinstance(field.default, bool | int | str)
    }
    assert len(options) >= 14
    return {name: rng.choice(values) for name, values in options.items()}


def bans(rng):
    book = the_book()
    shelves = {
        "nationalities": book.nationalities,
        "services": book.services,
        "careers": book.careers,
        "equipment": [item for item in the_stores().stock if item.price],
    }
    heavy = rng.choice([1, 2, 5])
    return {
        shelf: [one.name for one in entries if rng.randrange(10) < heavy]
        for shelf, entries in shelves.items()
    }


def faults(seed, rules):
    soldier = afresh(RULESET.generate(seed, rules))
    assert soldier.house_rules == rules
    found = [finding.message for finding in soldier.findings if finding.severity == "error"]
    return found if soldier.finished else [finding.message for finding in soldier.findings]


def test_any_settings_give_a_legal_and_finished_life():
    rng = Random(3)
    for seed in range(50):
        rules = HouseRules(**settings(rng))
        assert faults(seed, rules) == [], (seed, rules.data)


def test_any_bans_that_a_gm_can_save_do_too():
    rng, tried = Random(4), 0
    for _ in range(6):
        try:
            rules = HouseRules(**settings(rng), banned=bans(rng), custom=CUSTOM)
        except ValidationError:
            continue
        if not list(rules.faults()):
            tried += 1
            for seed in range(5):
                assert faults(seed, rules) == [], (seed, rules.data)
    assert tried >= 3


def test_a_gms_own_careers_are_taken_up():
    """With the book's civilian careers banned, so that a few lives are enough to show it."""
    civilian = [career.name for career in the_book().careers if career.kind == "civilian"]
    rules = HouseRules(custom=CUSTOM, banned={"careers": civilian})
    taken = {term.name for seed in range(25) for term in RULESET.generate(seed, rules).build.terms}
    assert taken & {"Priest", "Military Police", "Seminary"}
    assert taken.isdisjoint(civilian)


@pytest.mark.parametrize(("points", "score"), [(6, 1), (60, 10)])
def test_the_fewest_and_the_most_points_leave_no_choice(points, score):
    rules = HouseRules(attribute_method="allocated", attribute_points=points)
    character = RULESET.generate(1, rules)
    assert set(character.build.attributes.values()) == {score}
    assert faults(1, rules) == []
