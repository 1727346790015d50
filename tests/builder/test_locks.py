"""A campaign that locks finished terms, and one that calls for the server's dice."""

import random

import pytest

from builder.characters import commands
from rulesets.core.edits import add, put, remove, roll
from tests.builder.platoon import ARMOR, CHANGED, INFANTRY, PROMOTED, RANGER, WAR

STANDS = "In this campaign a roll stands, and this would go back on one. "
ASK = "Your GM can do it for you, with a suggestion."


def locked(part):
    return f"In this campaign what is finished is locked, and this would change {part}. {ASK}"


@pytest.fixture
def platoon(platoon):
    platoon.change_rules(lock_terms=True)
    return platoon


def excuses(platoon):
    went_back = platoon.character.revisions.filter(retractions__isnull=False)
    return list(went_back.order_by("number").values_list("excuse", flat=True))


def test_a_player_is_warned_before_rolling(platoon):
    assert "make your choices before you roll" in platoon.page(platoon.owner, "edit/life")


def test_a_roll_stands_on_every_route(platoon):
    platoon.serve()
    revision, term = platoon.character.revision, platoon.term(1)
    assert platoon.refused(put(f"{term}.name", INFANTRY)) == f"{STANDS}{CHANGED}. {ASK}"
    for edit in (remove(term), put("dice.term_1_war", 1), put(f"{term}.transfer", True)):
        assert platoon.refused(edit).startswith(STANDS)
    assert platoon.refused(command="undo").startswith(STANDS)
    assert f"Not restored. {STANDS}" in platoon.post(platoon.owner, "history/1/restore")
    script, got = platoon.api()
    reply = script.put(got, terms=[{"career": INFANTRY}])
    assert (reply.status_code, STANDS in reply.json()["detail"]) == (403, True)
    assert (platoon.character.revision, platoon.retractions) == (revision, [])


def test_the_preview_says_a_change_is_locked_just_when_it_would_be_refused(platoon):
    def warned(**answers):
        asked = {"term": platoon.soldier.chapters[0].row.row, **answers}
        preview = platoon.owner.get(f"{platoon.url}dialog/change_term", asked)
        assert 'class="hint verdict' in preview.text
        return "only your GM can make this change" in preview.text

    platoon.serve(secondary=["Swimming"])
    pastime = {f"{platoon.term(1)}.secondary.0": "Climbing"}
    infantry = f"army/{platoon.soldier.book.careers.find(INFANTRY).id}"
    assert (warned(post=infantry), warned(**pastime)) == (True, False)
    platoon.ok(add("terms", name=ARMOR))
    assert warned(**pastime)
    platoon.change_rules(lock_terms=True, banned={"careers": [ARMOR]})
    assert not warned(post=infantry)
    platoon.change_rules()
    assert not warned(post=infantry)
    platoon.change_rules(lock_terms=True)
    platoon.post(platoon.owner, "withdraw")
    assert platoon.soldier.locks_dice
    assert not warned(post=infantry)


def test_redo_cannot_go_back_on_a_roll(platoon):
    platoon.change_rules()
    platoon.serve()
    platoon.ok(put(f"{platoon.term(1)}.name", INFANTRY))
    platoon.tab.undo()
    platoon.change_rules(lock_terms=True)
    assert platoon.refused(command="redo").startswith(STANDS)


def test_a_term_is_open_until_the_next_begins_and_its_blanks_can_be_filled_after(platoon):
    platoon.serve(secondary=["Swimming"])
    term = platoon.term(1)
    platoon.ok(put(f"{term}.secondary", ["Climbing"]))
    platoon.ok(add("terms", name=ARMOR))
    assert platoon.refused(put(f"{term}.secondary", ["Swimming"])) == locked("term 1")
    platoon.roll("term_2", *PROMOTED)
    platoon.serve()
    platoon.ok(put(f"{platoon.term(2)}.picks", ["Autogun"]))
    platoon.ok(put(f"{platoon.term(2)}.picks", ["Autogun", "Mechanic"]))
    platoon.ok(put("profile.notes", "Still mine"), put("contact_names.term_1_contact_1", "Bob"))
    assert platoon.retractions == []


def test_the_youth_closes_with_the_first_terms_dice_but_its_spare_points_can_be_spent(platoon):
    platoon.ok(add("terms", name=ARMOR), put("attributes.chr", 4))
    platoon.roll("term_1", *PROMOTED)
    platoon.ok(put("attributes.str", 6), put("background", ["Swimming"]))
    assert platoon.refused(put("attributes.chr", 3)) == locked("the youth")
    assert platoon.refused(put("attributes.con", 9)) == locked("the youth")
    assert platoon.refused(put("nationality", "German")) == locked("the youth")


def test_typed_dice_can_be_corrected_until_their_term_is_finished(platoon):
    typed = (put(f"dice.term_1_{step}", 7) for step in ("promotion", "contacts", "war"))
    platoon.ok(add("terms", name=ARMOR), *typed)
    platoon.ok(put("dice.term_1_promotion", 2))
    platoon.ok(add("terms", name=ARMOR))
    assert platoon.refused(put("dice.term_1_promotion", 9)) == locked("term 1")
    platoon.dice.faces = [9]
    assert platoon.refused(put("dice.term_1_promotion", None), roll("term_1")) == locked("term 1")


def test_rolling_ahead_closes_the_terms_before_and_their_dice_fall_as_they_will(platoon):
    platoon.ok(add("terms", name=ARMOR))
    platoon.serve()
    assert platoon.refused(put(f"{platoon.term(1)}.name", INFANTRY)) == locked("term 1")
    # Term 2 becomes the war term, and loses its roll for war.
    platoon.roll("term_1", *WAR)
    assert (platoon.soldier.past.over, platoon.retractions) == (True, [])


def test_a_slip_made_on_purpose_opens_nothing(platoon):
    platoon.serve(secondary=["Swimming"])
    term = platoon.term(1)
    platoon.ok(put(f"{term}.secondary", ["Swimming", "Climbing"]))
    mended = put(f"{term}.secondary", ["Swimming"])
    assert platoon.refused(mended, put(f"{term}.name", INFANTRY)).startswith(STANDS)
    platoon.ok(mended)
    platoon.serve()
    assert platoon.refused(put(f"{term}.secondary", ["Swimming", "Climbing"])) == locked("term 1")


def test_a_closed_career_cannot_be_rolled_for_unless_the_gm_waives_it(platoon):
    platoon.ok(add("terms", name=RANGER))
    refusal = platoon.refused(roll("term_1"))
    assert "before you roll. Term 1: Ranger (enlisted) is not open to you" in refusal
    script, character = platoon.api()
    reply = script.call("POST", f"/characters/{character['id']}/roll", {"occasion": "term_1"})
    assert (reply.status_code, "before you roll" in reply.text) == (403, True)
    assert not platoon.character.dice

    for closed in platoon.soldier.bars_to_rolling("term_1"):
        about = {"code": closed.code, "place": closed.place, "size": closed.size}
        platoon.post(platoon.gm, "waive", reason="He lied about it", **about)
    platoon.roll("term_1", *PROMOTED)


def test_a_career_that_was_never_open_can_be_changed_and_the_gm_is_told(platoon):
    platoon.change_rules()
    platoon.serve(RANGER)
    platoon.serve(RANGER)
    platoon.change_rules(lock_terms=True)
    first, second = platoon.term(1), platoon.term(2)
    assert platoon.refused(put(f"{first}.name", ARMOR), put("dice.term_1_war", 1))
    platoon.ok(put(f"{second}.name", INFANTRY))
    platoon.ok(put(f"{first}.name", INFANTRY))
    assert (platoon.errors, excuses(platoon)) == (["life.unfinished"], ["forced"] * 2)
    assert platoon.refused(put(f"{first}.name", ARMOR)).startswith(STANDS)


def test_a_fix_in_an_earlier_term_can_be_taken(platoon):
    platoon.serve()
    platoon.ok(add("terms", name=INFANTRY))
    undeclared = next(f for f in platoon.soldier.findings if f.code == "transfer.undeclared")
    platoon.ok(*undeclared.fixes[0].edit)
    assert excuses(platoon) == ["forced"]


def test_an_error_in_a_finished_term_can_be_mended_and_the_gm_is_told(platoon):
    platoon.serve(secondary=["Swimming", "Climbing"])
    platoon.serve()
    platoon.ok(put(f"{platoon.term(1)}.secondary", ["Climbing"]))
    assert platoon.retractions == ["Changed term 1, which was finished"]


def test_a_gm_may_go_back_and_so_may_their_suggestion(platoon):
    platoon.serve()
    accept = f"{platoon.suggest(put(f'{platoon.term(1)}.name', INFANTRY))}/accept"
    platoon.post(platoon.owner, accept)
    assert (platoon.soldier.build.terms[0].name, excuses(platoon)) == (INFANTRY, ["gm"])
    platoon.begin(platoon.gm, "npc")
    platoon.serve()
    assert (platoon.tab.undo().status_code, excuses(platoon)) == (200, ["gm"])


def test_whoever_claims_a_character_is_held_to_its_dice(platoon):
    platoon.begin(platoon.gm, "reserved")
    platoon.serve()
    platoon.post(platoon.gm, "offer")
    platoon.post(platoon.owner, "claim")
    platoon.open(platoon.character)
    assert platoon.refused(remove(platoon.term(1))).startswith(STANDS)


def test_outside_the_campaign_nothing_is_refused_and_all_is_noted(platoon):
    platoon.serve(secondary=["Swimming"])
    platoon.serve()
    platoon.post(platoon.owner, "withdraw")
    platoon.ok(put(f"{platoon.term(1)}.secondary", ["Climbing"]))
    platoon.ok(remove(platoon.term(2)))
    assert excuses(platoon) == ["", ""]


@pytest.mark.parametrize("seed", range(3))
def test_a_life_from_a_file_can_always_be_rolled_again_and_made_legal(platoon, monkeypatch, seed):
    """By the fixes on offer, and by a new term or career where there is none."""
    chance = random.Random(seed)
    monkeypatch.setattr(commands, "fair_die", lambda sides: chance.randint(1, sides))
    platoon.change_rules(lock_terms=True, server_dice=True)
    platoon.bring_dale()
    assert set(platoon.errors) == {"dice.typed"}
    for _ in range(60):
        errors = [found for found in platoon.soldier.findings if found.severity == "error"]
        if not errors:
            return
        error = chance.choice([found for found in errors if found.fixes] or errors)
        if error.fixes:
            platoon.ok(*error.fixes[0].edit)
        elif error.code == "life.unfinished":
            platoon.ok(add("terms", name=platoon.soldier.build.terms[-1].name))
        else:
            platoon.ok(put(f"{error.place}.name", ARMOR))
    pytest.fail(f"Still illegal: {platoon.errors}")
