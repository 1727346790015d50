import json
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.db import connection

from builder.characters.models import Character
from rulesets.core.edits import act, add, put, remove, step
from tests.builder.site import Tab, logged_in


def test_an_edit_makes_a_revision_in_the_players_words(tab):
    reply = tab.send(add("skills", name="Acrobatics"))
    assert tab.history[-1] == "Bought Acrobatics, 5 pts"
    assert "5 points over budget" in reply.text


def test_a_retry_applies_once(tab):
    tab.send(add("skills", name="Acrobatics"))
    assert tab.retry().status_code == 200
    assert len(tab.history) == 2


def test_a_late_retry_does_not_take_back_what_came_after(tab):
    tab.send(put("profile.name", "First"))
    late = tab.last
    tab.send(put("profile.name", "Second"))
    tab.last = late
    tab.retry()
    assert tab.version.profile.name == "Second"


def test_an_edit_that_changes_nothing_makes_no_revision(tab):
    assert tab.send(put("profile.name", "Rick Striker")).status_code == 200
    assert len(tab.history) == 1


def test_a_tab_never_conflicts_with_itself(tab):
    for score in (14, 15, 16):
        assert tab.send(put("characteristics.str", score), base=1).status_code == 200
    assert tab.version.evaluation.score("str") == 16


def test_edits_to_different_fields_merge(tab, other_tab):
    other_tab.send(put("profile.cover", "Wine merchant"))
    assert tab.send(put("characteristics.dex", 15)).status_code == 200
    assert (tab.version.profile.cover, tab.version.evaluation.score("dex")) == ("Wine merchant", 15)


def test_edits_to_one_field_conflict_and_show_both_values(tab, other_tab):
    other_tab.send(put("characteristics.dex", 17))
    reply = tab.send(put("characteristics.dex", 15))
    assert reply.status_code == 409
    assert reply.json()["clashes"] == [{"field": "DEX", "theirs": "17", "yours": "15"}]
    assert tab.version.evaluation.score("dex") == 17

    tab.send(put("characteristics.dex", 15), base=reply.json()["revision"])
    assert tab.version.evaluation.score("dex") == 15


def test_a_tab_left_open_across_a_restore_overwrites_nothing_and_doubles_nothing(tab, other_tab):
    other_tab.send(put("characteristics.dex", 17))
    tab.base = 50
    assert tab.send(put("characteristics.dex", 15)).json()["clashes"][0]["theirs"] == "17"
    assert tab.send(add("gear", name="Umbrella")).status_code == 200
    assert tab.retry().status_code == 200
    assert len(tab.history) == 3


def test_two_tabs_that_agree_do_not_conflict(tab, other_tab):
    other_tab.send(put("characteristics.dex", 15))
    assert tab.send(put("characteristics.dex", 15)).status_code == 200


def test_what_an_edit_only_carries_along_does_not_conflict(tab, other_tab):
    other_tab.send(put("characteristics.pd", 6))
    assert tab.send(put("characteristics.str", 18)).status_code == 200
    # STR 18 gives a base of 4 where 13 gave 3, and the 3 bought stay bought.
    assert tab.version.evaluation.score("pd") == 7


def test_a_stale_tab_cannot_remove_the_wrong_row(tab, other_tab):
    stealth = tab.place_of("Stealth")
    other_tab.send(remove(stealth))
    other_tab.send(add("skills", name="Forgery"))
    assert tab.send(remove(stealth)).status_code == 200
    assert tab.place_of("Forgery")
    assert tab.place_of("Streetwise")


def test_removing_an_entry_that_another_tab_improved_conflicts(tab, other_tab):
    stealth = tab.place_of("Stealth")
    other_tab.send(put(f"{stealth}.levels", 2))
    assert tab.send(remove(stealth)).status_code == 409


def test_typing_in_a_removed_entry_gives_the_text_back(tab, other_tab):
    city = tab.place_of("City Knowledge: Bonn")
    other_tab.send(remove(city))
    reply = tab.send(put(f"{city}.subject", "Cologne")).json()
    assert reply["removed"]
    assert reply["clashes"][0]["yours"] == "Cologne"


@pytest.mark.django_db(transaction=True)
def test_simultaneous_edits_all_count(tab, owner):
    tabs = [Tab(logged_in(owner), tab.character) for _ in range(6)]

    def pack(one):
        try:
            return [one.send(add("gear", name=f"{one.id} {n}")).status_code for n in range(5)]
        finally:
            connection.close()

    with ThreadPoolExecutor(len(tabs)) as pool:
        assert {status for statuses in pool.map(pack, tabs) for status in statuses} == {200}
    gear = tab.version.evaluation.build.gear
    assert len({item.name for item in gear}) == len({item.row for item in gear}) == 1 + 30
    assert Character.objects.get().revision == 1 + 30


@pytest.mark.parametrize(
    ("op", "cause"),
    [
        (put("characteristics.str", "lots"), "expected a whole number"),
        (put("characteristics.str", 10**30), "too large"),
        (put("characteristics.luck", 3), "not a known key"),
        (put("profile.name", "x" * 201), "The limit is 200"),
        (put("profile.name", "\u0958" * 200), "this has 400 characters"),
        (put("profile.name", None), "required"),
        (put("profile.age", "40"), "not a known key"),
        (put("profile", "x"), "not a known key"),
        (put("skills", []), "nothing to put"),
        (put("skills.r1a3.row", "r1a4"), "nothing to put"),
        (put("", 1), "not a known key"),
        (add("profile.name", name="x"), "nothing to add"),
        (add("skills"), "required"),
        (remove("experience"), "nothing to remove"),
        (step("profile.name", 1), "expected text"),
        (["step", "experience", "one"], "nothing to step"),
        (act("defect"), "no action"),
        (act("take_package", package="mossad"), "no such package"),
        (["act", "take_package", 3], "named arguments"),
        (["act", "profile.name", {}], "no action"),
        (["shred", "skills"], "could not be understood"),
    ],
)
def test_an_edit_that_makes_no_sense_is_refused_with_its_cause(tab, op, cause):
    reply = tab.send(op)
    assert reply.status_code == 422
    assert cause in reply.json()["message"]
    assert len(tab.history) == 1


@pytest.mark.parametrize(
    "body", ["", "[]", "{", '{"base": -1}', "[" * 100_000, json.dumps("\ud800")]
)
def test_a_body_that_is_not_a_save_is_refused(tab, body):
    assert tab.client.post(f"{tab.url}save", body, "application/json").status_code == 422


def test_a_body_past_the_size_limit_is_refused(tab):
    assert tab.send(put("profile.notes", "x" * 3_000_000)).status_code == 413


def test_control_characters_from_a_paste_are_left_out(tab):
    tab.send(put("profile.notes", "one\x00\r\ntwo\x0bthree"))
    assert tab.version.profile.notes == "one\ntwo\nthree"


def test_an_edit_takes_as_many_queries_on_a_long_history_as_on_a_short_one(
    tab, django_assert_num_queries
):
    for _ in range(2):
        # The session, the user and the character; then a savepoint round two writes.
        with django_assert_num_queries(7):
            tab.send(add("gear", name="Dagger"))
        for n in range(20):
            tab.send(put("experience", n + 1))


def test_a_step_from_a_stale_tab_counts_from_the_present_value(tab, other_tab):
    other_tab.send(put("characteristics.con", 15))
    tab.send(step("characteristics.end", 1))
    assert tab.version.evaluation.score("end") == 31
