"""Whatever a file holds, it is read, judged, explained and written back."""

import re
from collections import Counter
from functools import cache
from random import Random

import pytest

from rulesets.core.edits import put
from rulesets.core.rolling import rolled
from rulesets.twilight2000 import actions, entry
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.guide import Guide
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.ruleset import RULESET
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES
from sheets.character_files import from_data, read, to_json, to_yaml
from tests.rulesets.twilight2000.odd_lives import BOOK, house_rules, odd_life

SEEDS = range(60)
FEW = SEEDS[:12]


@cache
def file_for(seed):
    return from_data(odd_life(seed))


def identities(soldier):
    return [(finding.code, finding.place) for finding in soldier.findings]


def read_everything(thing):
    """Every public attribute, with whatever it works out lazily."""
    found = (getattr(thing, name) for name in dir(thing) if not name.startswith("_"))
    return [list(part) if hasattr(part, "__next__") else part for part in found]


def test_every_page_can_read_it():
    for seed in SEEDS:
        soldier = file_for(seed).evaluation
        assert all(block.title for block in RULESET.blocks(soldier)), seed
        assert soldier.summary, seed
        guide = Guide(soldier)
        for page in (guide, *(guide.form(c) for c in soldier.chapters if c.counts)):
            assert read_everything(page), seed


def test_each_skill_is_the_sum_of_its_explanation():
    for seed in SEEDS:
        soldier = file_for(seed).evaluation
        for line in soldier.skills:
            explained = [soldier.values[f"{kind}.{line.id}"].number for kind in ("skill", "asset")]
            assert explained == [line.level, line.asset], (seed, line.name)
        assert [value.number for value in soldier.attributes] == list(
            map(soldier.score, ATTRIBUTES)
        )


def test_no_two_findings_share_a_code_and_a_place():
    for seed in SEEDS:
        counts = Counter(identities(file_for(seed).evaluation))
        assert [identity for identity, count in counts.items() if count > 1] == [], seed


def test_a_terms_findings_are_placed_at_it_and_name_it():
    for seed in SEEDS:
        for chapter in file_for(seed).evaluation.chapters:
            for finding in chapter.findings:
                assert f"{finding.place}.".startswith(f"{chapter.place}."), seed
                assert re.fullmatch(rf"Term {chapter.number}: .+[.?]", finding.message), seed


def test_each_fix_removes_its_finding():
    for seed in FEW:
        soldier = file_for(seed).evaluation
        for finding in soldier.findings:
            for fix in (fix for fix in finding.fixes if not fix.rolls):
                left = identities(soldier.after(fix.edit))
                assert (finding.code, finding.place) not in left, (seed, finding.message, fix.label)


@pytest.mark.parametrize("written", [to_yaml, to_json])
def test_nothing_is_lost_in_a_file(written):
    for seed in FEW:
        file = file_for(seed)
        assert read(written(file).encode()).character == file.character, seed


def test_an_edit_gives_what_living_the_life_afresh_does():
    for seed in SEEDS:
        soldier, rng = file_for(seed).evaluation, Random(seed)
        purpose = rng.choice([*soldier.build.dice])
        edited = soldier.after((put(f"dice.{purpose}", rng.randint(1, 6)),))
        fresh = Soldier(edited.build, edited.house_rules)
        assert [f.message for f in edited.findings] == [f.message for f in fresh.findings], seed
        assert edited.skills == fresh.skills, seed


def test_any_open_career_and_the_offered_fixes_lead_to_a_legal_character():
    for seed in FEW:
        rng = Random(seed)
        nationality = rng.choice([*BOOK.nationalities]).name
        rules = HouseRules(**house_rules(rng) | {"attribute_method": "either"})
        soldier = settled(Soldier(Build(nationality=nationality, rolled=True), rules), rng)
        while not soldier.past.over:
            posts = entry.open_posts(soldier.past)
            schools = [post for post in posts if post.career.kind == "school"]
            assert posts, seed
            post = rng.choice(rng.choice([posts, schools or posts]))
            soldier = settled(soldier.after((actions.next_term(soldier, post),)), rng)
        assert (soldier.legal, soldier.finished) == (True, True), (seed, soldier.findings)


def settled(soldier, rng):
    """With the dice rolled, and every choice left to its fix."""
    for _ in range(40):
        unmade = (f for f in soldier.findings if f.code.endswith((".unchosen", ".unspent")))
        if finding := next((one for one in unmade if one.fixes), None):
            soldier = soldier.after(finding.fixes[0].edit)
        elif throw := next((throw for throw in soldier.throws if throw.lacking), None):
            soldier = rolled(soldier, throw.occasion.id, lambda sides: rng.randint(1, sides))
        else:
            return soldier
    raise AssertionError([finding.message for finding in soldier.findings])
