import re

import pytest

from rulesets.twilight2000.assets import targets
from rulesets.twilight2000.tables import ATTRIBUTES
from tests.rulesets.cases import check_case, fixes_that_fail, load_cases
from tests.support import ROOT

CASES = load_cases("twilight2000")
UNFINISHED = {
    *("life.unfinished", "dice.missing", "attributes.unspent", "background.unchosen"),
    *("picks.unspent", "secondary.unchosen", "skill.unchosen", "package.unchosen"),
}
# The settings that decide how a life turns out, each with the values that differ from the book.
SETTINGS = {
    "attribute_method": {"rolled", "allocated"},
    "attribute_points": {36},
    "terms_before_war": {0, 2},
    "promotion_dice": {"2D6"},
    "transfer": {"free", "bonus"},
    "cascades": {"half the best"},
    "skill_cap": {True},
    "capture_die": {"1D20"},
    "later_ocs": {True},
    "draftees_get_picks": {True},
    "initiative_from": {"any career"},
}


def facts(soldier):
    """A label that is in the plural has one text for each term, contact or specialty."""
    lines = soldier.skills
    yield "Skills", ", ".join(f"{line.name} {line.level}{'*' * line.specialty}" for line in lines)
    yield from (("Specialties", line.name) for line in lines if line.specialty)
    for line in lines:
        yield from ((f"{line.name} tasks", most) for most in targets(line.asset).values())
    for name in ATTRIBUTES:
        unskilled = targets(soldier.score(name), skilled=False)
        yield from ((f"Unskilled {name.upper()} tasks", most) for most in unskilled.values())
    for part in soldier.body:
        yield from ((f"{part.name} wounds", band) for band in part.bands)
    yield from (("Contacts", contact.label) for contact in soldier.contacts)
    native = soldier.book.by_name[soldier.past.native[0]]
    yield "Second language unconfirmed", "unconfirmed" in soldier.values[f"skill.{native.id}"].note
    yield "Points left", soldier.origin.points_left
    if soldier.duty:
        yield "War term", soldier.duty.title
    for chapter in soldier.chapters:
        yield from _of_term(chapter)


def _of_term(chapter):
    yield chapter.title, chapter.name
    yield f"{chapter.title} unit", chapter.post and chapter.post.career.local_name
    yield from ((f"{chapter.title} brought", event) for event in chapter.events)
    yield from ((f"{chapter.title} rolls", throw.label) for throw in chapter.throws)
    yield "Ranks", chapter.past.rank_title or "none"
    yield "Picks", chapter.pool.levels if chapter.pool else 0
    yield "Secondary activities", sum(slot.field == "secondary" for slot in chapter.slots)


@pytest.mark.parametrize("case", CASES)
def test_the_rule_holds_and_each_fix_removes_its_finding(case):
    soldier = case.file.evaluation
    check_case(case, soldier, facts(soldier), UNFINISHED)
    assert [label for label in fixes_that_fail(soldier) if label != "Roll"] == []


def test_every_finding_of_the_life_path_has_a_case():
    game = ROOT / "rulesets/twilight2000"
    files = [game / f"{name}.py" for name in ("origin", "attributes", "stage", "entry", "assets")]
    source = "".join(path.read_text() for path in [*files, *game.glob("term/*.py")])
    raised = r'(?:"error",|"warning",|"hint",|Obstacle\(|warning\(|_limit\(chapter,)\s*"(\w+\.\w+)"'
    tried = {code for case in CASES for code in case.values[0].findings}
    assert set(re.findall(raised, source)) - tried == set()


@pytest.mark.parametrize("setting", SETTINGS)
def test_every_value_of_every_setting_has_a_case(setting):
    rules = [case.values[0].house_rules for case in CASES]
    assert {one[setting] for one in rules if setting in one} == SETTINGS[setting]
