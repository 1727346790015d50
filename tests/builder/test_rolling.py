"""The server rolls each die once, and notes every time that a player goes back on one."""

from collections import Counter

import pytest

from builder.characters import commands
from builder.characters.models import Character
from builder.characters.writer import Stamp, write
from rulesets.core.edits import add, put, remove, roll
from rulesets.core.rolling import rolls
from tests.builder.platoon import ARMOR, CHANGED, INFANTRY, PASSED_OVER, PROMOTED, WAR, dale
from tests.builder.site import Tab

FIRST = {"term_1_promotion": (9,), "term_1_contacts": (3,), "term_1_war": (10,)}
AS_ARMOR = f"rolled as “Army, {ARMOR}”"
TOOK_BACK = f"Term 1: took back the dice for promotion (9), contacts (3) and war (10), {AS_ARMOR}"


def sources(platoon):
    return [one.source for one in rolls(platoon.soldier)]


def test_the_servers_die_shows_every_face_and_no_other():
    assert set(Counter(commands.fair_die(10) for _ in range(1000))) == set(range(1, 11))


def test_a_retry_rolls_once(platoon):
    platoon.serve()
    revision = platoon.character.revision
    assert platoon.tab.retry().status_code == 200
    assert (platoon.character.revision, platoon.soldier.build.dice) == (revision, FIRST)
    assert (sources(platoon), platoon.retractions) == (["server"] * 3, [])


def test_a_tab_that_is_behind_gets_the_faces_that_the_first_one_rolled(platoon):
    platoon.ok(add("terms", name=ARMOR))
    behind = Tab(platoon.owner, platoon.character, "life")
    platoon.roll("term_1", *PROMOTED)
    assert behind.send(roll("term_1")).status_code == 200
    assert (behind.base, platoon.soldier.build.dice) == (platoon.tab.base, FIRST)


def test_of_two_rolls_at_the_same_moment_the_loser_takes_the_winners_faces(platoon):
    platoon.ok(add("terms", name=ARMOR))
    slow = platoon.character
    platoon.roll("term_1", *PROMOTED)
    platoon.dice.faces = list(WAR)
    stamp = Stamp(slow.revision, "slow", 1)
    outcome = write(slow, platoon.users["owner"], stamp, commands.edit((roll("term_1"),)))
    assert outcome.version.evaluation.build.dice == platoon.soldier.build.dice == FIRST


def test_looking_never_rolls(platoon):
    platoon.ok(add("terms", name=ARMOR))
    row = platoon.term(1).removeprefix("terms.")
    pages = ("edit/life", "review", "sheet", "export/yaml", f"dialog/change_term?term={row}")
    assert [platoon.owner.get(platoon.url + page).status_code for page in pages] == [200] * 5
    platoon.api()
    assert platoon.soldier.after((roll("term_1"),)).build.dice == platoon.character.dice == {}


def test_a_gm_cannot_roll_for_the_player(platoon):
    platoon.ok(add("terms", name=ARMOR))
    copy = platoon.draft(platoon.gm)
    assert copy.send(roll("term_1")).json()["message"].startswith("A suggestion cannot roll")
    assert "Suggest: Roll" not in platoon.page(platoon.gm)
    form = {"place": platoon.term(1), "fix": "Roll", "revision": platoon.character.revision}
    assert "Only the player can roll" in platoon.post(platoon.gm, "suggestions/fix", **form)
    assert not platoon.character.suggestions.exists()


def test_undo_is_noted_and_meets_the_same_faces(platoon):
    platoon.serve()
    platoon.tab.undo()
    assert (platoon.soldier.build.dice, platoon.retractions) == ({}, [TOOK_BACK])
    platoon.roll("term_1")
    assert (platoon.soldier.build.dice, platoon.retractions) == (FIRST, [TOOK_BACK])


def test_a_change_of_career_is_noted_even_while_the_dice_are_off_the_table(platoon):
    platoon.serve()
    platoon.tab.undo()
    platoon.ok(put(f"{platoon.term(1)}.name", INFANTRY))
    platoon.roll("term_1")
    assert (platoon.soldier.build.dice, platoon.retractions) == (FIRST, [TOOK_BACK, CHANGED])


def test_a_term_that_is_removed_and_begun_again_meets_the_same_faces(platoon):
    platoon.serve()
    platoon.ok(remove(platoon.term(1)), *(put(f"dice.{purpose}", None) for purpose in FIRST))
    platoon.serve(INFANTRY, faces=())
    assert (platoon.soldier.build.dice, platoon.retractions) == (FIRST, [TOOK_BACK])


def test_restoring_and_a_put_are_noted(platoon):
    platoon.serve()
    platoon.post(platoon.owner, "history/3/restore")
    platoon.open(platoon.character)
    platoon.roll("term_1")
    script, got = platoon.api()
    assert script.put(got, dice={}).status_code == 200
    assert platoon.retractions == [TOOK_BACK] * 2


def test_typing_over_a_roll_is_noted_once_and_keeps_what_the_server_rolled(platoon):
    platoon.serve(faces=PASSED_OVER)
    for typed in ("1", "10"):
        platoon.ok(put("dice.term_1_promotion", typed), typing=True)
    assert platoon.retractions == ["Term 1: typed over the server's 2 for promotion"]
    assert (sources(platoon), rolls(platoon.soldier)[0].overruled) == (
        ["typed", "server", "server"],
        (2,),
    )


def test_a_choice_that_turns_a_roll_is_noted(platoon):
    # The infantry promotes on 6+, with +1 for INT 7 or more.
    platoon.serve(INFANTRY, faces=(5, 3, 10))
    platoon.ok(put("attributes.int", 7))
    turn = "Term 1: turned “passed over” into “promoted”, on the same 5 for promotion"
    assert platoon.retractions == [turn]


def test_other_choices_and_typed_dice_are_not_noted(platoon):
    platoon.serve()
    platoon.ok(put(f"{platoon.term(1)}.secondary", ["Swimming"]))
    platoon.ok(add("terms", name=ARMOR), put("dice.term_2_promotion", 4))
    platoon.ok(put("dice.term_2_promotion", 7))
    assert platoon.retractions == []


def test_faces_that_equal_the_typed_ones_are_kept_as_the_servers(platoon):
    """Or else typing a 1 and asking again would never give a 1."""
    platoon.ok(add("terms", name=ARMOR), *(put(f"dice.{key}", 1) for key in FIRST))
    platoon.dice.faces = [1, 1, 1]
    platoon.ok(*(put(f"dice.{key}", None) for key in FIRST), roll("term_1"))
    assert sources(platoon) == ["server"] * 3
    assert platoon.tab.history[-1] == "The server rolled the same faces that had been typed in"


def test_a_conflict_is_found_before_the_dice_fall(platoon):
    """Or else a tab that is behind could roll again and again until it met the typed face."""
    platoon.ok(add("terms", name=ARMOR))
    behind = Tab(platoon.owner, platoon.character, "life")
    platoon.ok(put("dice.term_1_promotion", 9))
    platoon.dice.faces = list(PROMOTED)
    assert behind.send(put("dice.term_1_promotion", None), roll("term_1")).status_code == 409
    assert platoon.character.dice == {}


def test_a_duplicate_meets_the_same_faces_which_count_as_rolled_before_joining(platoon):
    platoon.serve()
    platoon.tab.undo()
    platoon.owner.post(f"{platoon.url}duplicate")
    platoon.open(Character.objects.get(campaign=None))
    platoon.roll("term_1")
    platoon.bring()
    assert (platoon.soldier.build.dice, sources(platoon)) == (FIRST, ["server, before joining"] * 3)


def test_only_what_was_rolled_while_away_is_flagged(platoon):
    platoon.serve()
    platoon.post(platoon.owner, "withdraw")
    platoon.serve()
    platoon.bring()
    assert sources(platoon) == ["server"] * 3 + ["server, before joining"] * 3


def test_hiding_a_roll_under_house_rules_of_ones_own_is_noted_and_a_gms_rules_are_not(platoon):
    platoon.serve()
    platoon.change_rules(terms_before_war=3)
    platoon.change_rules()
    assert platoon.retractions == []
    platoon.post(platoon.owner, "withdraw")
    script, got = platoon.api()
    assert script.put(got, house_rules={"terms_before_war": 3}).status_code == 200
    assert platoon.retractions == [f"Term 1: took back the dice for war (10), {AS_ARMOR}"]


def test_dice_in_a_file_are_never_the_servers(platoon):
    platoon.serve()
    script, got = platoon.api()
    assert [one["by"] for one in got["rolls"]] == ["server"] * 3
    again = script.ok("POST", "/characters", got["character"])
    assert [one["by"] for one in again["rolls"]] == ["player"] * 3
    platoon.bring_dale()
    assert set(sources(platoon)) == {"typed"}


@pytest.mark.parametrize("key", ["log", "rolls"])
def test_a_body_cannot_bring_a_log_of_its_own(platoon, key):
    script, _ = platoon.api()
    forged = dale() | {key: {"term_1_promotion/d10": [[7, platoon.campaign.pk]]}}
    assert script.call("POST", "/characters", forged).status_code == 422


def test_a_roll_still_to_make_is_not_counted_as_something_to_fix(platoon):
    platoon.ok(put("attributes.chr", 7), add("terms", name=ARMOR))
    assert platoon.errors == ["dice.missing"]
    assert " to fix" not in platoon.page(platoon.owner, "edit/life")
    assert "1 error" not in platoon.gm.get(platoon.home).text


def test_a_script_rolls_what_is_lacking_once(platoon):
    script, got = platoon.api()
    got = script.put(got, terms=[{"career": ARMOR}], dice={"term_1_contacts": 8}).json()
    assert got["to_roll"] == ["term_1"]
    path, platoon.dice.faces = f"/characters/{got['id']}/roll", [9, 10]
    first, second = (script.ok("POST", path, {"occasion": "term_1"}) for _ in range(2))
    assert (first, first["to_roll"]) == (second, [])
    assert first["rolls"][0] == {
        "occasion": "term_1",
        "purpose": "term_1_promotion",
        "sides": 10,
        "faces": [9],
        "result": "promoted",
        "by": "server",
        "before_joining": False,
        "server_rolled": None,
    }
    assert [one["by"] for one in first["rolls"]] == ["server", "player", "server"]

    platoon.dice.faces = [3]
    got = script.ok("POST", path, {"occasion": "term_1", "replace_typed": True})
    assert [(one["by"], *one["faces"]) for one in got["rolls"]] == [("server", n) for n in PROMOTED]
    assert platoon.retractions == []


def test_a_script_is_told_which_occasions_there_are(platoon):
    platoon.serve()
    script, got = platoon.api()
    reply = script.call("POST", f"/characters/{got['id']}/roll", {"occasion": "term_9"})
    assert (reply.status_code, reply.json()["detail"]) == (
        422,
        "occasion: this character has no dice for “term_9”. Use term_1.",
    )


def test_a_teammates_script_is_not_told_who_rolled(platoon):
    platoon.serve()
    platoon.change_settings(teammates_see="sheet")
    assert platoon.api("teammate")[1]["rolls"] is None
