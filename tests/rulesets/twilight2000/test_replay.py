"""However a life is arrived at, it comes to the same, and changing its past loses nothing."""

from operator import attrgetter
from random import Random

import pytest

from rulesets.core.edits import act, add, put, remove
from rulesets.twilight2000 import entry
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.origin import FIELDS
from rulesets.twilight2000.ruleset import RULESET
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES
from sheets.character_files import CharacterFile, read, to_json, to_yaml
from tests.rulesets.twilight2000.lives import characters, soldiers

# In one worker, which then makes the 500 lives once.
pytestmark = pytest.mark.xdist_group("lives")

KEYED = ("attributes", "top_up", "dice")


def course(soldier):
    """All that each stage of the life gave and rolled, from which every value follows."""
    return (
        [(stage.awards, sorted(stage.shifts), stage.past.rank) for stage in soldier.stages],
        [(throw.purpose, throw.faces, throw.result) for throw in soldier.throws],
        (soldier.past.skills.halves, soldier.contacts, soldier.initiative, soldier.rads),
        [(found.code, found.place) for stage in soldier.stages for found in stage.findings],
    )


def entered_bit_by_bit(document, rng):
    """From a blank, a few ops at a time, in any order that keeps the terms in theirs."""
    terms = iter(document["terms"])
    ops = [None] * len(document["terms"])
    ops += [put(field, document[field]) for field in FIELDS if field not in KEYED]
    ops += [put(f"{field}.{key}", part) for field in KEYED for key, part in document[field].items()]
    rng.shuffle(ops)
    ops = [op or add("terms", **next(terms)) for op in ops]
    soldier = Soldier(Build())
    for start in range(0, len(ops), 12):
        soldier = soldier.after(tuple(ops[start : start + 12]), revision=1)
    return soldier


def test_successive_edits_in_any_order_give_what_a_fresh_evaluation_does():
    rng = Random(1)
    for soldier in soldiers():
        assert course(entered_bit_by_bit(soldier.document, rng)) == course(soldier)


ROWS = {field: {"__all__": {"row"}} for field in ("terms", "gear")}
figure = attrgetter("label", "text", "terms")


@pytest.mark.parametrize(("write", "every"), [(to_json, 5), (to_yaml, 21)], ids=["json", "yaml"])
def test_a_file_brings_back_the_same_character_and_none_of_the_servers_dice(write, every):
    for character, soldier in list(zip(characters(), soldiers(), strict=True))[::every]:
        file = read(write(CharacterFile(character)).encode())
        assert file.character.profile == character.profile
        # A file has no identities for its rows, so they are numbered in the order that it has.
        assert file.character.build.model_dump(exclude=ROWS) == soldier.build.model_dump(
            exclude=ROWS
        )
        assert list(map(figure, file.evaluation.explain())) == list(map(figure, soldier.explain()))
        assert file.character.log is None


def meddling(soldier, chapter, rng):
    """One edit that the page could send for a term, or for the years before it."""
    place, book = chapter.place, soldier.book
    skill = rng.choice(list(book.skills))
    post = rng.choice(list(entry.posts(chapter.before)))
    throw = rng.choice([*chapter.throws, *soldier.origin.throws, *soldier.finish.throws])
    change_career = act("change_term", term=chapter.row.row, post=post.id)
    return rng.choice(
        [
            *[change_career] * 5,
            put(f"{place}.name", rng.choice(["Astronaut", post.career.name])),
            put(f"{place}.picks.{skill.id}", rng.randint(0, 4)),
            put(f"{place}.{rng.choice(['secondary', 'package', 'promotion'])}.0", skill.name),
            put(f"{place}.secondary", [rng.choice(["STR", "CON", "EDU"])] * rng.randint(0, 3)),
            put(f"{place}.transfer", not chapter.row.transfer),
            put(f"{place}.reserve", rng.choice(["", "active", "inactive"])),
            put(f"{place}.{rng.choice(['rotc', 'service'])}", rng.choice(list(book.services)).name),
            put(throw.path, [rng.randint(0, 11) for _ in range(rng.randint(0, 2))]),
            put(f"attributes.{rng.choice(ATTRIBUTES)}", rng.randint(0, 11)),
            put("nationality", rng.choice(list(book.nationalities)).name),
            put("rolled", not soldier.build.rolled),
            remove(place),
        ]
    )


def test_changing_an_early_term_keeps_every_later_choice_and_die():
    rng, broken = Random(2), 0
    for original in soldiers()[:50]:
        early = rng.randrange(len(original.chapters) - 1)
        later, soldier = original.build.terms[early + 1 :], original
        later_dice = {t.purpose: t.faces for c in original.chapters[early + 1 :] for t in c.throws}
        for _ in range(3):
            if chapter := soldier.chapter_at(original.build.terms[early].row):
                soldier = soldier.after((meddling(soldier, chapter, rng),))
            assert soldier.build.terms[-len(later) :] == later
            assert later_dice.items() <= soldier.build.dice.items()

        fresh = Soldier(Build.model_validate(soldier.document))
        assert (course(soldier), soldier.values) == (course(fresh), fresh.values)
        assert RULESET.blocks(soldier)
        for fix in (finding.fixes[0] for finding in soldier.findings if finding.fixes):
            assert soldier.after(fix.edit).summary
        broken += not soldier.legal
        assert course(soldier.rebuilt(original.build)) == course(original)
    assert broken > 25
