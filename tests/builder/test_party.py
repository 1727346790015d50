"""The party sheet on the site: who may do what, and that no edit or item is lost."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder.campaigns import members
from builder.characters.models import Status
from builder.party import commands
from builder.party.models import PartySheet
from rulesets.core.edits import act, add, put, remove, roll, step
from sheets.character_files import read
from sheets.party_sheet import party_printout
from sheets.pdf import printout_pdf
from tests.builder.party_table import PartyTab, PartyTable
from tests.builder.site import logged_in
from tests.builder.snapshots import staged
from tests.builder.table import at_once
from tests.sheets.pdf_tools import misplaced, pdf_pages, pdf_text

KIT = "Basic Tool Kit"


@pytest.fixture
def squad(db):
    return staged(PartyTable)


@pytest.fixture
def kits(squad):
    """Dale's editor, in which he has bought three tool kits at $200."""
    editor = squad.editor("dale")
    editor.send(add("gear", name=KIT, quantity=3))
    return editor


def give(squad, by, quantity, owner="dale"):
    row = squad.character(owner).document["gear"][0]["row"]
    action = act("give", member=squad.ids[owner], item=f"gear.{row}", quantity=quantity)
    return squad.tabs[by].send(action)


def taking(squad, name, quantity):
    return act("take", member=squad.ids[name], pile=squad.pile(KIT).key, quantity=quantity)


def kits_held(squad):
    """By Dale, by Gabor and by the party."""
    gear = (squad.character(name).document["gear"] for name in ("dale", "gabor"))
    return (*(sum(row["quantity"] for row in rows) for rows in gear), squad.stock.get(KIT, 0))


def refusal(response):
    assert response.status_code == 422
    return response.json()["message"]


def test_only_a_game_with_a_party_has_the_sheet_and_the_link(squad):
    assert "Party sheet" in squad.tabs["dale"].client.get(squad.campaign.get_absolute_url()).text
    spies = members.found(squad.users["gm"], "Berlin Station", "espionage").campaign
    gm, home = squad.tabs["gm"].client, spies.get_absolute_url()
    assert "Party sheet" not in gm.get(home).text
    assert gm.get(f"{home}party/").status_code == 404


def test_a_larger_party_takes_no_more_queries(squad, django_assert_num_queries):
    dale = squad.tabs["dale"]
    dale.send(act("buy", name="Mule"))
    with CaptureQueriesContext(connection) as few:
        dale.send(put("notes", "Three of us"))
    counted = len(few)
    for _ in range(4):
        squad.tabs["gabor"].client.post(f"{squad.campaign.get_absolute_url()}new")
    with django_assert_num_queries(counted):
        assert "7 characters" in dale.send(put("notes", "Seven of us")).text


def test_players_edits_merge_and_the_history_says_who_did_what(squad):
    dale, gabor = squad.tabs["dale"], squad.tabs["gabor"]
    dale.send(act("pool", member=squad.ids["dale"], amount=2000))
    dale.send(act("buy", name="Ethanol", quantity=100))
    gabor.send(act("buy", name="ethanol", quantity=50))
    gabor.retry()
    place = squad.pile("Ethanol").purchases[0].place
    dale.send(step(f"{place}.quantity", 1))
    dale.undo()
    assert squad.stock == {"Ethanol": 150}
    assert squad.history == [
        ("dale", "Pooled $2,000 of Dale Kowalski's allowance"),
        ("dale", "Bought Ethanol, 100 liters, $800"),
        ("gabor", "Bought Ethanol, 50 liters, $400"),
        ("dale", "Bought Ethanol, 1 liter, $8"),
        ("dale", "Undid: Bought Ethanol, 1 liter, $8"),
    ]
    assert "Bought Ethanol, 50 liters" in squad.tabs["marisol"].page("edit/history")
    assert "changed again since" in refusal(dale.undo())


@pytest.mark.parametrize("base", [0, 50], ids=["behind", "from before a restore"])
def test_two_players_typing_in_one_field_get_a_conflict_with_both_texts(squad, base):
    squad.tabs["dale"].send(put("notes", "Head west"))
    reply = squad.tabs["gabor"].send(put("notes", "Head south"), base=base)
    clash = {"field": "The notes (changed by dale)", "theirs": "Head west", "yours": "Head south"}
    assert (reply.status_code, reply.json()["clashes"]) == (409, [clash])
    assert squad.party.build.notes == "Head west"


def test_an_edit_to_what_another_player_removed_is_a_conflict(squad):
    squad.tabs["dale"].send(act("buy", name="Mule"))
    place = squad.pile("Mule").purchases[0].place
    squad.tabs["dale"].send(remove(place))
    assert squad.tabs["gabor"].send(put(f"{place}.quantity", 2)).json()["removed"]


def test_undoing_or_regrouping_meets_the_same_faces_and_is_on_record(squad, monkeypatch):
    faces = iter([4, 6, 6])
    monkeypatch.setattr(commands, "fair_die", lambda sides: next(faces))
    dale = squad.tabs["dale"]
    dale.send(roll("vehicles"))
    dale.undo()
    dale.send(put("uses.die_1", "animals"))
    dale.send(roll("vehicles"))
    dale.send(put("dice.die_1", "6"))
    assert [summary for _, summary in squad.history] == [
        "Rolled 4: HMMWV",
        "Undid: Rolled 4: HMMWV",
        "Chose to throw die 1 for animals, with die 1 already known",
        "Rolled 4: 4 animals",
        "Typed in 6 for die 1",
    ]
    assert "typed in" in dale.page("edit/vehicles")


def test_a_roll_that_matches_what_was_typed_is_kept_as_the_servers(squad, monkeypatch):
    monkeypatch.setattr(commands, "fair_die", lambda sides: 3)
    squad.tabs["dale"].send(put("dice.die_1", 3))
    squad.tabs["dale"].send(put("dice.die_1", None), roll("vehicles"))
    assert squad.party.by_server(squad.party.throws[0])


def test_where_dice_are_locked_only_a_gm_can_go_back_on_them(squad):
    squad.change_rules(lock_terms=True)
    dale = squad.tabs["dale"]
    dale.send(roll("vehicles"))
    assert "locks dice" in refusal(dale.undo())
    for op in (put("uses.die_1", "animals"), put("dice.die_1", None)):
        assert "locks dice" in refusal(dale.send(op))
    assert squad.tabs["gm"].send(put("uses.die_1", "animals")).status_code == 200


def test_only_a_gm_substitutes_a_vehicle_changes_the_dice_or_sends_a_member_away(squad):
    squad.tabs["dale"].send(put("dice.die_1", "3"))
    away = put(f"away.{squad.ids['gabor']}", True)
    for op in (put("substitutes.die_1", "UAZ-469"), put("dice_allowed", 1), away):
        assert "Only a GM" in refusal(squad.tabs["dale"].send(op))
        assert squad.tabs["gm"].send(op).status_code == 200
    assert [one.label for one in squad.party.convoy] == ["UAZ-469"]


def test_a_move_is_for_the_owner_or_a_gm_and_a_retry_moves_nothing_more(squad, kits, owner):
    assert "Only Dale Kowalski's player or a GM" in refusal(give(squad, "gabor", 1))
    squad.tabs["stranger"] = PartyTab(logged_in(owner), squad.campaign)
    assert give(squad, "stranger", 1).status_code == 404
    assert "has only" in refusal(give(squad, "dale", 4))
    give(squad, "dale", 1)
    squad.tabs["dale"].retry()
    give(squad, "gm", 1)
    assert kits_held(squad) == (1, 0, 2)
    assert "Only Gábor" in refusal(squad.tabs["dale"].send(taking(squad, "gabor", 1)))
    dialog = squad.tabs["gabor"].client.get(
        f"{squad.tabs['gabor'].url}dialog/give?member={squad.ids['dale']}"
    )
    assert (dialog.status_code, KIT in dialog.text) == (422, False)
    assert kits.history[-1] == f"Moved {KIT} from Dale Kowalski to the party"


def test_a_move_leaves_an_approval_standing(squad, kits):
    squad.character("dale").set(status=Status.APPROVED)
    give(squad, "dale", 2)
    assert squad.character("dale").status == Status.APPROVED


def test_undo_redo_and_restore_on_either_sheet_move_both_sides(squad, kits):
    bought = squad.character("dale").revision
    give(squad, "dale", 2)
    party = squad.tabs["dale"]
    for back, forth in ((party.undo, party.redo), (kits.undo, kits.redo)):
        back()
        assert kits_held(squad) == (3, 0, 0)
        forth()
        assert kits_held(squad) == (1, 0, 2)
    assert kits.client.post(f"{kits.url}history/{bought}/restore").status_code == 302
    assert (kits_held(squad), squad.party.pool.left.amount) == ((3, 0, 0), 0)


def test_undoing_a_gift_that_somebody_else_has_taken_is_flagged(squad, kits):
    give(squad, "dale", 2)
    squad.tabs["gabor"].send(taking(squad, "gabor", 1))
    kits.undo()
    assert kits_held(squad) == (3, 1, -1)
    short = next(one for one in squad.party.findings if one.code == "stock.short")
    squad.tabs["gabor"].send(*short.fixes[0].edit)
    assert (kits_held(squad), squad.party.pool.left.amount) == ((3, 1, 0), -200)


def test_a_member_who_leaves_takes_their_gifts_along_and_their_file_keeps_them(squad, kits):
    give(squad, "dale", 2)
    [handover] = read(kits.export().encode()).character.build.handovers
    assert (handover.name, handover.quantity, handover.paid) == (KIT, 2, 400)
    members.remove(squad.member("gm"), squad.member("dale"))
    assert squad.stock == {}
    members.close(squad.member("gm"))
    assert not PartySheet.objects.exists()


def test_undo_says_so_when_a_handover_went_with_its_giver_and_then_goes_on(squad, kits):
    dale = squad.tabs["dale"]
    dale.send(put("notes", "Go west"))
    give(squad, "dale", 2)
    kits.client.post(f"{kits.url}delete")
    kits.client.post("/deleted/for-good", {"character": kits.character.pk})
    dale.undo()
    assert squad.history[-1][1].startswith("Nothing was left to undo of: ")
    dale.undo()
    assert not squad.party.document.get("notes")


def test_a_move_that_cannot_be_recorded_leaves_the_character_alone(squad, kits, monkeypatch):
    monkeypatch.setattr(PartySheet, "save", lambda sheet: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        give(squad, "dale", 2)
    assert kits_held(squad) == (3, 0, 0)


def test_of_two_players_who_take_the_last_one_at_once_one_gets_it(transactional_db):
    squad = PartyTable()
    squad.tabs["gm"].send(act("buy", name=KIT, free=True))
    jobs = [(squad.tabs[name], taking(squad, name, 1)) for name in ("dale", "gabor")]
    replies = at_once(*(lambda tab=tab, op=op: tab.send(op).status_code for tab, op in jobs))
    assert sorted(replies) == [200, 422]
    assert sorted(kits_held(squad)) == [0, 0, 1]


def test_teammates_figures_show_only_if_the_campaign_lets_them(squad):
    for name, amount in (("dale", 1234), ("marisol", 4000)):
        squad.tabs[name].send(act("pool", member=squad.ids[name], amount=amount))
    squad.tabs["gm"].client.post(f"{squad.campaign.get_absolute_url()}new?kind=npc")

    def seen_by(name):
        return squad.tabs[name].page("edit/members") + squad.tabs[name].page("explain/pooled")

    assert "$18,766" in seen_by("gm")
    assert "Unnamed" not in seen_by("gm")
    assert not [text for text in ("18,766", "1,234", "1234") if text in seen_by("gabor")]
    squad.campaign.teammates_see = "sheet"
    squad.campaign.save()
    assert "$18,766" in seen_by("gabor")


def test_a_gm_is_shown_what_was_not_paid_for_even_once_it_is_handed_over(squad, kits):
    def shown(to="gm"):
        client = squad.tabs[to].client
        roster = client.get(squad.campaign.get_absolute_url()).text
        review = client.get(f"{kits.url}review").text.partition('id="unpaid"')[2]
        return "1 item not paid for" in roster, review.partition("</ul>")[0]

    assert shown() == (False, "")
    kits.send(put(f"gear.{squad.character('dale').document['gear'][0]['row']}.free", True))
    on_roster, listed = shown()
    assert (on_roster, f"{KIT} ×3" in listed, "worth $600" in listed) == (True, True, True)
    give(squad, "dale", 3)
    squad.tabs["gabor"].send(taking(squad, "gabor", 1))
    on_roster, listed = shown()
    assert (on_roster, "worth $600, given to the party" in listed) == (True, True)
    assert (
        'id="unpaid"' not in squad.tabs["gm"].client.get(f"{squad.editor('gabor').url}review").text
    )
    assert shown("gabor") == (False, "")


def test_what_the_party_found_is_marked_wherever_it_is_listed(squad):
    dale = squad.tabs["dale"]
    dale.send(act("buy", name="HMMWV", free="on"))
    dale.send(act("buy", name=KIT, quantity=2, free="on"))
    dale.send(act("buy", name=KIT))
    assert ">not paid for<" in dale.page("edit/vehicles")
    assert ">2 not paid for<" in dale.page("edit/stores")


def test_bad_input_is_refused_with_a_reason_and_saves_nothing(squad):
    for edit in (
        [put("dice.die_99", 3)],
        [put("dice.die_1", "three")],
        [put("uses.die_1", "boat")],
        [put("tanks.die_1-hmmwv", -1)],
        [put("stores", "Mule")],
        [put("morale", 3)],
        [act("buy", name="Death ray")],
        [act("buy", name="Mule", quantity="0")],
        [act("buy", name="Piano", custom="on", weight="heavy")],
        [act("use", pile="nothing", quantity=1)],
        [act("give", member="nobody")],
        [["act", "give", "all"]],
        [act("pool", amount=1), put("notes", "x")],
        [act("mutiny")],
    ):
        assert refusal(squad.tabs["gm"].send(*edit)).endswith("."), edit
    assert not PartySheet.objects.exists()


def test_the_sheet_prints_on_one_page_of_either_paper_and_text_stays_text(squad):
    dale, markup = squad.tabs["dale"], "<b>Betsy</b>"
    dale.send(put("dice.die_1", 3), put("names.die_1-hmmwv", markup), put("notes", markup))
    dale.send(act("buy", name=markup, custom="on", weight="2.5", quantity=4, free="on"))
    for section in ("vehicles", "stores", "history"):
        assert markup not in dale.page(f"edit/{section}")
    for paper in ("a4", "letter"):
        pdf = printout_pdf(party_printout(squad.campaign.ruleset, markup, squad.party, paper))
        assert (len(pdf_pages(pdf)), misplaced(pdf)) == (1, [])
    for text in (
        f"HMMWV “{markup}”",
        "1,250 kg",
        "90 of 90 L",
        f"{markup} ×4 not paid for",
        "10 kg",
    ):
        assert text in pdf_text(pdf)
