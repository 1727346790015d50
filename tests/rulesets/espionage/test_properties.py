"""What holds for every agent, legal or not."""

import pytest
from hypothesis import assume, given

from rulesets.core.editing import summarize
from rulesets.core.edits import EditRefused, act, add
from rulesets.espionage.agent import Agent
from rulesets.espionage.build import Build
from rulesets.espionage.package_drops import Dropping
from rulesets.espionage.package_plans import Taking
from sheets.character_files import CharacterFile, from_data, read, to_json, to_yaml
from tests.rulesets.espionage.strategies import (
    LISTS,
    arbitrary_builds,
    imported,
    random_answers,
    random_edit,
    random_sales,
    randoms,
    versions,
)

# Later than any revision that the strategies make.
NEXT = 1000


def charged(version, edit, revision=NEXT):
    """The fall in points left when the edit is made, saved and loaded afresh."""
    saved = version.after(edit, revision).document
    return version.evaluation.points_left - Agent(version.ruleset.load(saved).build).points_left


def without_rows(character):
    unnumbered = {name: {"__all__": {"row"}} for name in LISTS}
    return character.profile, character.build.model_dump(exclude=unnumbered)


@given(versions)
def test_a_fix_costs_what_it_says_and_removes_its_finding(version):
    for finding in version.evaluation.findings:
        for fix in finding.fixes:
            assert charged(version, fix.edit) == fix.price, fix
            after = version.after(fix.edit, NEXT).evaluation
            left = [(found.code, found.place) for found in after.findings]
            assert (finding.code, finding.place) not in left, (finding.message, fix)


@given(versions, randoms)
def test_taking_a_package_costs_what_it_says_and_leaves_it_complete(version, rng):
    answers = random_answers(version.evaluation, rng)
    taking, edit = Taking(version.evaluation, answers), (act("take_package", **answers),)
    assert charged(version, edit) == taking.price
    assert charged(version, taking.bare) == taking.bare_price
    assert sum(price for _, price in taking.bill) - taking.credit == taking.price
    after = version.after(edit, NEXT).evaluation
    for entry in (*taking.new, taking.entry):
        assert after.package(entry.id).complete, (entry.name, answers)


@given(versions, randoms)
def test_dropping_a_package_costs_what_it_says(version, rng):
    assume(version.evaluation.packages)
    answers = random_sales(version.evaluation, rng)
    dropping = Dropping(version.evaluation, answers)
    assert charged(version, (act("drop_package", **answers),)) == dropping.price
    assert charged(version, dropping.bare) == dropping.bare_price
    without = version.after(dropping.bare, NEXT)
    for sale in dropping.sales:
        assert charged(without, (sale.op,), NEXT + 1) == dropping.price_of(sale), sale


@given(arbitrary_builds().map(imported))
def test_export_then_import_changes_no_text_however_odd(version):
    for write in (to_yaml, to_json):
        exported = write(CharacterFile(version.character))
        again = read(exported.encode())
        assert without_rows(again.character) == without_rows(version.character)
        assert write(again) == exported


@given(versions, randoms)
def test_totals_do_not_depend_on_the_order_of_a_list(version, rng):
    build = version.evaluation.build
    lists = {name: getattr(build, name) for name in LISTS}
    shuffled = {name: tuple(rng.sample(rows, len(rows))) for name, rows in lists.items()}
    one, other = (
        {key: value.text for key, value in agent.figures.items()}
        for agent in (version.evaluation, Agent(build.model_copy(update=shuffled)))
    )
    assert one == other


@given(versions, randoms)
def test_every_edit_that_changes_something_has_a_summary(version, rng):
    for revision in range(NEXT, NEXT + 5):
        # The site expands an edit's actions before it makes the edit.
        edit = version.evaluation.plain(random_edit(version.evaluation, rng))
        before, version = version, version.after(edit, revision)
        if version.document != before.document:
            assert summarize(before, version, edit)[:1].isupper(), edit


@given(arbitrary_builds())
def test_any_build_that_validates_can_be_evaluated(build):
    agent = Agent(build)
    assert agent.summary
    assert all(value.text for value in (*agent.values.values(), *agent.glance))
    assert agent.points_left == agent.points.budget.number - agent.points.spent.number
    for finding in agent.findings:
        assert finding.message
        for fix in finding.fixes:
            if fix.price is None:
                with pytest.raises(EditRefused):
                    agent.after(fix.edit)


# Cases that a run of the usual length seldom draws.


@pytest.mark.parametrize(
    "edit",
    [
        add("skills", name="Language", subject="german"),
        add("skills", name="Weapon Level", subject="Makarov"),
        add("gear", name="Knife", kept="boot"),
        act("take_package", package="basic", language="german"),
    ],
)
def test_what_is_typed_in_the_editor_is_spelt_as_an_import_would_spell_it(edit):
    character = imported(Build()).after((edit,), NEXT).character
    again = read(to_yaml(CharacterFile(character)).encode()).character
    assert without_rows(again) == without_rows(character)


@pytest.mark.parametrize(
    ("name", "repeats"),
    [
        ("disadvantages", [{"name": "Age", "options": [age]} for age in ("40+", "60+")]),
        ("disadvantages", [{"name": "Unluck", "levels": dice} for dice in (1, 3)]),
        (
            "disadvantages",
            [{"name": "Monitored", "subject": "CIA", "options": [o]} for o in ("small", "14-")],
        ),
        ("packages", [{"name": "Covert Action", "rival": rival} for rival in ("KGB", "CIA")]),
    ],
)
def test_totals_do_not_depend_on_the_order_of_entries_that_are_listed_twice(name, repeats):
    def totals(entries):
        data = {"format": 1, "system": "espionage", "name": "X", "characteristics": {"STR": 15}}
        data |= {"packages": ["Basic"], name: entries}
        return [value.number for value in from_data(data).evaluation.points]

    assert totals(repeats) == totals(repeats[::-1])


@pytest.mark.parametrize("answers", [{"pick0": "language"}, {"pick1": "bureaucratics"}])
def test_a_pick_is_not_swallowed_by_a_requirement_that_basic_still_lacks(answers):
    recruit = Agent(Build()).after((add("packages", name="Basic"),))
    assert Taking(recruit, {"package": "espionage", **answers}).after.package("espionage").complete
