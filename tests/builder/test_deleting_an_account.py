import pytest
from django.urls import reverse

from builder.accounts import erasure
from builder.accounts.erasure import erase
from builder.accounts.models import User
from builder.campaigns import members, placing
from builder.campaigns.models import Campaign, Role
from builder.characters.models import Character
from builder.limits.expiry import expire
from builder.play.models import Roll
from rulesets.core.edits import add, put
from tests.builder.calling import Script
from tests.builder.party_table import PartyTab, PartyTable
from tests.builder.site import PASSWORD, begin, logged_in
from tests.builder.snapshots import contents, staged
from tests.builder.test_accounts import log_in, sign_up
from tests.builder.test_expiry import portraits_after_expiry
from tests.builder.test_party import KIT, give, taking
from tests.builder.test_quotas import send_portrait

pytestmark = pytest.mark.django_db
PAGES = ("review", "history", "ledger", "play/", "sheet", "approved/sheet", "edit/skills")


def leave(table, name):
    return getattr(table, name).post("/accounts/delete/", {"proof": name}, follow=True).text


def state(character):
    fields = ("document", "revision", "rules", "status", "approval", "campaign", "owner")
    return Character.objects.values(*fields).get(pk=character.pk)


def test_it_offers_the_archive_asks_for_the_password_and_leaves_no_trace(tab, owner):
    User.objects.update(email="somebody@example.org")
    script, elsewhere = Script("owner"), logged_in(owner)
    assert "Download everything" in tab.client.get("/accounts/delete/").text
    assert "not your password" in tab.client.post("/accounts/delete/", {"proof": "owner"}).text
    page = tab.client.post("/accounts/delete/", {"proof": PASSWORD}, follow=True).text
    assert "has been deleted" in page
    assert not [word for word in ("Striker", "'owner'", "example.org") if word in repr(contents())]
    assert script.call("POST", "/campaigns").status_code == 401
    assert elsewhere.get("/accounts/").status_code == 302
    assert "not correct" in log_in(tab.client).text
    assert "Log out" in sign_up(tab.client, "owner").text


def test_a_co_gm_inherits_the_campaign_and_every_character_is_as_it_was(table):
    table.change_rules(base_points=40)
    npc, made = table.start(table.gm, "npc", "The Mole").character, table.offer()
    made.send(put("profile.portrait", portrait := send_portrait(made, 40).json()["portrait"]))
    table.teammate.post(f"{made.url}claim")
    table.tab.send(*[add("skills", name=name) for name in ("Conversation", "Forgery", "Disguise")])
    for error in table.rick.version().evaluation.findings:
        about = {"code": error.code, "place": error.place, "size": error.size}
        table.post(table.gm, "waive", reason="A veteran", **about)
    table.submit()
    table.post(table.gm, "comment", text="Why Bonn?")
    table.approve()
    award = {"title": "Bonn", f"{table.rick.pk}.took_part": 1}
    table.gm.post(f"{table.url}ledger", award | {f"{table.rick.pk}.free.experience": 1})
    table.suggest(put("characteristics.dex", 13))
    table.draft(table.gm, put("characteristics.str", 12))
    Roll.objects.create(campaign=table.campaign, character=table.rick, by="gm", label="Luck")
    before, own = [state(table.rick), state(made.character)], begin(table.gm)
    assert before[0]["status"] == "approved"
    assert "passes to co_gm" in table.gm.get("/accounts/delete/").text

    leave(table, "gm")
    assert [state(table.rick), state(made.character)] == before
    assert table.member("co_gm").role == Role.GM
    assert list(table.users["co_gm"].characters.all()) == [npc]
    assert not Character.objects.filter(pk=own.pk)
    assert portraits_after_expiry() == {portrait}
    rick = table.rick
    names = {rick.awards[0]["by"], rick.waivers[0][-1], rick.approval.waivers[0][-1]}
    assert names == {Roll.objects.get().by} == {f"Former member {table.users['gm'].pk}"}
    for page in PAGES:
        assert table.owner.get(table.url + page).status_code == 200, page
    for page in ("campaign", "table", "campaign_log", "debrief"):
        assert table.co_gm.get(reverse(page, args=[table.campaign.pk])).status_code == 200, page
    assert "Former member" in table.page(table.co_gm)


def test_a_campaign_with_no_other_gm_closes_and_its_players_keep_everything(table):
    rules = table.change_rules(base_points=60)
    table.start(table.gm, "npc", "The Mole")
    leave(table, "co_gm")
    document = table.rick.document
    assert "closes" in table.gm.get("/accounts/delete/").text
    leave(table, "gm")
    assert not Campaign.objects.exists()
    assert (Character.objects.get().document, table.rick.rules) == (document, rules)
    assert "closed the campaign" in table.told("owner")[-1]
    assert table.tab.send(put("profile.name", "Richard")).status_code == 200


def test_a_player_takes_only_their_own_and_a_co_gm_leaves_their_npcs(table):
    table.approve()
    table.draft(table.gm, put("characteristics.str", 12))
    npc = table.start(table.co_gm, "npc", "The Mole").character
    mate = table.start(table.teammate, "player", "Ilse").character
    for name in ("owner", "co_gm"):
        leave(table, name)
    erase(table.users["owner"])
    assert set(Character.objects.all()) == {npc, mate}
    assert "The Mole" in table.gm.get(table.home).text


def test_what_others_took_from_their_handover_stays_and_the_party_sheet_goes_on():
    squad = staged(PartyTable)
    squad.editor("dale").send(add("gear", name=KIT, quantity=3))
    give(squad, "gm", 3)
    assert squad.tabs["gabor"].send(taking(squad, "gabor", 1)).status_code == 200
    before, gm = state(squad.character("gabor")), squad.tabs["gm"]
    erase(squad.users["dale"])
    assert gm.undo().status_code < 500
    assert state(squad.character("gabor")) == before
    assert gm.client.get(gm.url, follow=True).status_code == 200
    assert KIT in gm.client.get(reverse("party_history", args=[squad.campaign.pk, 99])).text


def test_what_was_handed_to_a_party_that_closes_can_be_taken_back_in_the_next():
    squad = staged(PartyTable)
    squad.editor("dale").send(add("gear", name=KIT, quantity=3))
    left = squad.character("dale").version().evaluation.outfit.left
    give(squad, "dale", 3)
    before = {name: squad.character(name).document for name in squad.ids}
    erase(squad.users["gm"])
    assert {name: squad.character(name).document for name in squad.ids} == before
    dale = squad.editor("dale")
    for page in ("edit/gear", "sheet", "play/", "history", "export/yaml"):
        assert dale.client.get(dale.url + page).status_code == 200, page

    squad.users["gm"] = squad.users["marisol"]
    invite = members.found(squad.users["gm"], "On to Krakow", "twilight2000")
    squad.campaign = invite.campaign
    placing.enter(members.accept(invite, squad.users["dale"]), squad.character("dale"))
    PartyTab(dale.client, squad.campaign).send(taking(squad, "dale", 3))
    after = dale.version.evaluation
    assert (after.build.gear[0].quantity, after.build.handovers) == (3, ())
    assert after.outfit.left == left


def test_a_deletion_that_was_cut_short_is_finished_later(tab, owner, monkeypatch):
    monkeypatch.setattr(erasure, "purge", lambda characters: 0)
    tab.client.post(f"{tab.url}share")
    erase(owner)
    assert tab.client.get(f"/shared/{Character.objects.get().share_code}/sheet").status_code == 404
    expire()
    assert not Character.objects.exists()
