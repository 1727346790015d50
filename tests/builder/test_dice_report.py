"""What a GM's review says about a character's dice."""

import re
from html import unescape

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from builder.campaigns import members
from rulesets.core.edits import add, put
from tests.builder.platoon import ARMOR, CHANGED, INFANTRY, PASSED_OVER
from tests.builder.site import character_at


def words(page, start, end):
    html = re.search(f"{start}[^>]*>(.*?){end}", page, re.DOTALL)[1]
    return " ".join(unescape(re.sub(r"<[^>]+>", "", html)).split())


def summary(platoon):
    return words(platoon.page(platoon.gm), 'id="dice-facts"', "</p>")


def report(platoon):
    return words(platoon.page(platoon.gm), 'id="dice-report"', "</section>")


def test_honest_dice_take_one_line_to_check(platoon):
    platoon.serve()
    assert summary(platoon) == (
        "Dice: 3 rolls, all by the server · no undo past a roll · owner's only character here"
    )
    rolls = "Promotion 9 promoted Contacts 3 none foreign War 10 peace holds"
    assert f"Term 1 server Army, {ARMOR} {rolls}" in report(platoon)
    assert "notable" not in platoon.page(platoon.gm)


def test_typed_dice_are_marked_with_what_the_server_had_rolled(platoon):
    platoon.serve(faces=PASSED_OVER)
    platoon.ok(put("dice.term_1_promotion", 10))
    platoon.ok(add("terms", name=ARMOR), put("dice.term_2_promotion", 7))
    assert "4 rolls, 2 of them typed in · 1 typed over the server's · 1 undo" in summary(platoon)
    assert "Promotion 10 promoted typed over the server's 2 Contacts" in report(platoon)
    assert f"Term 2 typed Army, {ARMOR} Promotion 7 promoted" in report(platoon)


def test_each_undo_has_its_revision_time_and_author_and_is_marked_in_the_history(platoon):
    platoon.serve()
    platoon.ok(put(f"{platoon.term(1)}.name", INFANTRY))
    made = platoon.character.revisions.get(number=5).created
    assert f"{CHANGED} Revision 5 · owner · {made.day} {made:%b %Y, %H:%M} UTC" in report(platoon)
    assert "Outside this campaign" not in report(platoon)
    history = platoon.page(platoon.gm, "history")
    assert (history.count("Undo past a roll"), CHANGED in history) == (1, True)


def test_what_a_guest_rolled_and_undid_is_flagged_as_before_joining(platoon):
    guest = Client()
    platoon.open(character_at(guest.post("/new/twilight2000")), guest)
    platoon.serve()
    platoon.tab.undo()
    platoon.tab.redo()
    guest.force_login(platoon.users["owner"])
    platoon.bring()
    assert "3 rolls, all by the server · 3 made before joining · 1 undo" in summary(platoon)
    assert "Outside this campaign" in report(platoon)


def test_going_out_to_make_changes_and_coming_back_shows(platoon):
    platoon.serve(secondary=["Swimming"])
    platoon.post(platoon.owner, "withdraw")
    platoon.bring()
    assert "out of the campaign" not in summary(platoon)
    platoon.post(platoon.owner, "withdraw")
    platoon.ok(put(f"{platoon.term(1)}.secondary", ["Climbing"]))
    platoon.bring()
    assert "changed while out of the campaign · owner's only character here" in summary(platoon)
    assert "at revision 4, and brought back at 5" in report(platoon)
    assert "Term 1 secondary activity: from Swimming to Climbing" in platoon.page(
        platoon.gm, "review?since=4"
    )


def test_no_character_drops_out_of_a_players_count(platoon):
    platoon.serve()
    platoon.post(platoon.owner, "delete")
    platoon.begin()
    platoon.post(platoon.owner, "withdraw")
    platoon.ok(put("profile.name", "Xylophone"))
    platoon.begin(platoon.gm, "reserved")
    platoon.post(platoon.gm, "offer")
    platoon.post(platoon.owner, "claim")
    platoon.owner.post(f"{platoon.home}leave")
    members.accept(platoon.invite, platoon.users["owner"])
    platoon.begin(platoon.teammate)
    platoon.bring_dale()

    assert summary(platoon).endswith("one of owner's 4 characters here")
    assert (
        report(platoon)
        .partition("4 characters in this campaign ")[2]
        .startswith(
            "Tom Taken out Started here · Began a new character · 3 dice rolled here "
            "Tom Taken out Started here · Began a new character · no dice rolled here "
            "Tom Taken out Claimed · Began a new character · no dice rolled here "
            "Dale Kowalski This one Brought in · Imported from dale-kowalski.yaml"
        )
    )
    assert "Xylophone" not in platoon.page(platoon.gm)


def test_a_deleted_character_is_listed_but_not_linked(platoon):
    deleted = platoon.url
    platoon.post(platoon.owner, "delete")
    platoon.begin()
    platoon.serve()
    assert "Tom Deleted Started here" in report(platoon)
    assert deleted not in platoon.page(platoon.gm)


def test_a_generated_life_is_the_servers_and_says_how_it_began(platoon):
    platoon.open(character_at(platoon.owner.post(f"{platoon.home}new", {"from": "random"})))
    assert "all by the server · no undo past a roll · one of owner's 2" in summary(platoon)
    assert "Generated" in report(platoon)


def test_a_game_with_no_dice_shows_none_of_it(table):
    assert "dice-" not in table.page(table.gm)


def test_more_undos_and_more_characters_take_no_more_queries(platoon):
    def queries_after(count):
        for _ in range(count):
            platoon.owner.post(f"{platoon.home}new")
            platoon.tab.undo()
            platoon.tab.redo()
        with CaptureQueriesContext(connection) as made:
            line = summary(platoon)
        return len(made), line.partition(" · ")[2]

    platoon.serve()
    few, _ = queries_after(1)
    assert queries_after(5) == (few, "6 undos past a roll · one of owner's 7 characters here")
