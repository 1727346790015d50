import re

import pytest
from django.core.exceptions import PermissionDenied
from django.http import Http404

from builder.accounts.models import User
from builder.addresses import qr_code
from builder.campaigns import members, placing
from builder.campaigns.models import Campaign
from builder.characters import commands
from builder.characters.access import to_edit, to_own, to_review
from builder.characters.models import Character
from builder.characters.writer import Stamp, write
from builder.house_rules.subject import RulesChanged
from builder.refusals import OutOfDate
from builder.review import workflow
from rulesets.core.edits import add, put
from tests.builder.site import Tab, begin, character_at, import_example, logged_in
from tests.builder.table import at_once


def roles(table):
    return dict(table.campaign.memberships.values_list("user__username", "role"))


def roster(table, client):
    listed = client.get(table.home).text.partition('class="roster">')[2].partition("</ul>")[0]
    return " ".join(re.sub("<[^>]*>", " ", listed).split())


def set_role(table, name, role):
    return table.gm.post(table.member_url(name, "role"), {"role": role}, follow=True).text


def stored(tab):
    return Character.objects.get(pk=tab.character.pk)


def budget(character):
    return character.version().evaluation.budgets[0].available.amount


def news(table, action):
    """What each member was told of it."""
    before = {name: len(table.told(name)) for name in table.users}
    action()
    told = {name: table.told(name)[before[name] :] for name in table.users}
    return {name: texts for name, texts in told.items() if texts}


# Founding, and settings


def test_whoever_founds_a_campaign_is_its_gm_and_has_an_invite_to_hand_out(owner):
    form = {"name": "  Rome \n Station ", "system": "espionage"}
    page = logged_in(owner).post("/campaigns/new", form, follow=True).text
    campaign = Campaign.objects.get()
    assert (campaign.name, campaign.memberships.get(role="gm").user) == ("Rome Station", owner)
    assert f"/join/{campaign.invites.get().code}" in page


@pytest.mark.parametrize(
    ("name", "system", "cause"),
    [
        (" ", "espionage", "cannot be empty"),
        ("x" * 201, "espionage", "at most 200 characters"),
        ("Rome", "chess", "is not a known game"),
    ],
)
def test_a_campaign_needs_a_name_and_a_known_game(owner, name, system, cause):
    form = {"name": name, "system": system}
    assert cause in logged_in(owner).post("/campaigns/new", form, follow=True).text
    assert not Campaign.objects.exists()


def test_a_guest_must_sign_up_to_found_or_join_a_campaign(table):
    begin(table.anonymous)
    table.anonymous.post("/campaigns/new", {"name": "Rome", "system": "espionage"})
    assert "Sign up to join" in table.anonymous.post(f"/join/{table.invite.code}").text
    assert (Campaign.objects.count(), len(roles(table))) == (1, 4)


def test_players_and_those_invited_read_the_brief(table):
    table.change_settings(brief="Berlin, 1983.\r\nTrust nobody.")
    assert "Berlin, 1983.\nTrust nobody." in table.teammate.get(table.home).text
    assert "Trust nobody." in table.anonymous.get(f"/join/{table.invite.code}").text


def test_two_gms_changing_different_settings_keep_both(table):
    form = table.settings_form()
    table.gm.post(f"{table.home}settings", form | {"teammates_see": "sheet"})
    table.co_gm.post(f"{table.home}settings", form | {"brief": "Trust nobody."})
    now = table.settings_form()
    assert (now["teammates_see"], now["brief"]) == ("sheet", "Trust nobody.")


def test_the_second_gm_to_change_the_brief_is_stopped_unless_they_agree(table):
    def save(client, brief):
        return client.post(f"{table.home}settings", form | {"brief": brief}, follow=True).text

    form = table.settings_form()
    save(table.gm, "Cold.")
    assert "changed elsewhere" in save(table.co_gm, "Hot.")
    assert "Saved." in save(table.co_gm, "Cold.")
    assert table.settings_form()["brief"] == "Cold."


# Invites


def test_accepting_an_invite_starts_a_character_under_the_campaigns_rules(table):
    table.change_rules(base_points=75)
    character = character_at(table.stranger.post(f"/join/{table.invite.code}"))
    assert (character.campaign, character.status) == (table.campaign, "draft")
    assert (budget(character), roles(table)["stranger"]) == (75, "player")


def test_somebody_with_a_character_already_can_just_join(table):
    table.stranger.post(f"/join/{table.invite.code}", {"only": ""})
    assert (roles(table)["stranger"], table.users["stranger"].characters.count()) == ("player", 0)


def test_accepting_again_starts_nothing_and_keeps_ones_role(table):
    for client in (table.stranger, table.stranger, table.co_gm, table.gm):
        client.post(f"/join/{table.invite.code}")
    assert (roles(table)["co_gm"], roles(table)["gm"]) == ("co_gm", "gm")
    assert table.campaign.characters.count() == 2
    assert table.told("gm").count("stranger joined.") == 1


@pytest.mark.django_db(transaction=True)
def test_accepting_twice_at_once_starts_one_character(table):
    user, code = table.users["stranger"], table.invite.code
    at_once(*[lambda: members.accept_and_start(members.invite_or_404(code), user)] * 2)
    assert user.characters.count() == 1


def test_a_revoked_invite_is_dead_and_those_who_used_it_stay(table):
    link = f"/join/{table.invite.code}"
    table.co_gm.post(f"{table.home}invites/{table.invite.code}/revoke")
    for response in (table.stranger.get(link), table.stranger.post(link)):
        assert (response.status_code, "Berlin" in response.text) == (410, False)
    with pytest.raises(Http404):
        members.accept(table.invite, table.users["stranger"])
    assert set(roles(table)) == {"gm", "co_gm", "owner", "teammate"}

    table.gm.post(f"{table.home}invites")
    table.stranger.post(f"/join/{table.campaign.invites.get().code}")
    assert "stranger" in roles(table)


def test_a_gm_cannot_revoke_another_campaigns_invite(table):
    vienna = table.second_campaign()
    table.gm.post(f"{table.home}invites/{vienna.invites.get().code}/revoke")
    assert vienna.invites.count() == 1


def test_players_are_not_shown_the_invite(table):
    assert table.invite.code not in table.owner.get(table.home).text


@pytest.mark.parametrize(
    ("public", "network", "host", "expected"),
    [
        ("https://dossier.example", "", "localhost", "https://dossier.example"),
        ("https://dossier.example", "http://10.0.0.7:8000", "localhost", "https://dossier.example"),
        ("", "http://10.0.0.7:8000", "127.0.0.1:8000", "http://10.0.0.7:8000"),
        ("", "http://10.0.0.7:8000", "[::1]:8000", "http://10.0.0.7:8000"),
        ("http://localhost:8000", "http://10.0.0.7:8000", "localhost", "http://10.0.0.7:8000"),
        ("", "http://10.0.0.7:8000", "laptop.local:8000", "http://laptop.local:8000"),
        ("", "", "localhost:8000", "http://localhost:8000"),
    ],
)
def test_the_invite_and_its_qr_code_have_an_address_that_phones_can_reach(
    table, settings, public, network, host, expected
):
    settings.PUBLIC_URL, settings.NETWORK_URL, settings.ALLOWED_HOSTS = public, network, ["*"]
    page, link = table.gm.get(table.home, HTTP_HOST=host).text, f"/join/{table.invite.code}"
    assert f'value="{expected}{link}"' in page
    assert qr_code(expected + link) in page
    assert ("Only this computer" in page) == ("localhost" in expected)


# Roles, leaving and closing


def test_a_player_made_a_co_gm_can_approve_and_one_demoted_cannot(table):
    set_role(table, "teammate", "co_gm")
    set_role(table, "co_gm", "player")
    assert table.co_gm.post(f"{table.url}approve", {"revision": 1}).status_code == 403
    table.post(table.teammate, "approve", revision=1)
    assert table.rick.approval.author.username == "teammate"


def test_handing_over_leaves_the_old_gm_a_co_gm_who_is_free_to_go(table):
    assert "must hand the campaign over" in table.gm.post(f"{table.home}leave", follow=True).text
    assert "hand the campaign over" in set_role(table, "gm", "player")
    set_role(table, "teammate", "gm")
    assert (roles(table)["teammate"], roles(table)["gm"]) == ("gm", "co_gm")
    table.gm.post(f"{table.home}leave")
    assert "gm" not in roles(table)


def test_a_request_that_was_waiting_during_a_handover_has_lost_its_power(table):
    old_gm, heir, owner = (table.member(name) for name in ("gm", "teammate", "owner"))
    set_role(table, "teammate", "gm")
    for overtaken in (
        lambda: members.set_role(old_gm, heir, "player"),
        lambda: members.set_role(old_gm, owner, "gm"),
        lambda: members.remove(old_gm, heir),
        lambda: members.close(old_gm),
    ):
        with pytest.raises(PermissionDenied):
            overtaken()
    assert roles(table)["teammate"] == "gm"


def test_a_request_that_was_waiting_during_a_demotion_has_lost_its_power(table):
    co_gm, access = table.member("co_gm"), to_review(table.users["co_gm"], table.rick.pk)
    set_role(table, "co_gm", "player")
    with pytest.raises(OutOfDate):
        workflow.approve(access, 1)
    with pytest.raises(PermissionDenied):
        placing.change_rules(co_gm, "", "other")
    assert table.rick.status == "submitted"


def test_removing_somebody_who_has_just_left_is_refused(table):
    gm, teammate = table.member("gm"), table.member("teammate")
    table.teammate.post(f"{table.home}leave")
    with pytest.raises(OutOfDate, match="teammate has left"):
        members.remove(gm, teammate)


def test_a_co_gm_removes_players_but_not_gms(table):
    set_role(table, "owner", "co_gm")
    for name in ("gm", "owner"):
        assert table.co_gm.post(table.member_url(name, "remove")).status_code == 403
    table.co_gm.post(table.member_url("teammate", "remove"))
    assert set(roles(table)) == {"gm", "co_gm", "owner"}


@pytest.mark.parametrize("how", ["leaves", "is removed", "the campaign closes"])
def test_a_player_who_goes_keeps_the_character_and_its_rules_but_not_its_approval(table, how):
    table.change_rules(base_points=47)
    table.waive(3)
    table.approve()
    table.suggest(put("experience", 30))
    table.draft(table.co_gm)
    assert table.rick.status == "approved"

    client, url = {
        "leaves": (table.owner, f"{table.home}leave"),
        "is removed": (table.gm, table.member_url("owner", "remove")),
        "the campaign closes": (table.gm, f"{table.home}close"),
    }[how]
    assert client.post(url, follow=True).status_code == 200
    rick = Character.objects.get()
    assert (rick.owner.username, rick.campaign, rick.status) == ("owner", None, "draft")
    assert (rick.approval, rick.waivers, rick.suggestions.count()) == (None, [], 0)
    assert "base_points: 47" in table.tab.export()
    assert table.tab.send(put("experience", 3)).status_code == 200
    for client, url in ((table.owner, table.home), (table.gm, f"{table.url}review")):
        assert client.get(url).status_code == 404


def test_closing_gives_npcs_and_deleted_characters_back_to_their_owners(table):
    npc = table.start(table.co_gm, "npc", "The Mole")
    table.post(table.owner, "delete")
    table.gm.post(f"{table.home}close")
    assert not Campaign.objects.exists()
    assert (stored(npc).owner.username, stored(npc).kind) == ("co_gm", "player")
    assert "Restored Rick Striker" in table.post(table.owner, "restore")
    assert table.stranger.get(f"/join/{table.invite.code}").status_code == 410


# NPCs, and characters for latecomers


def test_only_a_gm_makes_an_npc_or_a_character_for_a_latecomer(table):
    for kind, status in (("npc", 403), ("reserved", 403), ("offered", 404), ("suggestion", 404)):
        assert table.owner.post(f"{table.home}new?kind={kind}").status_code == status
    assert table.campaign.characters.count() == 1


def test_the_gms_all_work_on_an_npc_and_its_copy_is_an_npc_too(table):
    digest = table.change_rules(base_points=75)
    npc = table.start(table.gm, "npc", "The Mole")
    assert Tab(table.co_gm, npc.character).send(put("profile.cover", "Clerk")).status_code == 200
    table.gm.post(f"{npc.url}duplicate")
    assert table.campaign.characters.filter(kind="npc", rules=digest).count() == 2
    assert "The Mole (copy)" in roster(table, table.co_gm)
    assert "Mole" not in roster(table, table.owner)


@pytest.mark.parametrize("how", ["leaves", "is demoted"])
def test_a_gm_who_goes_leaves_their_npcs_behind_and_keeps_their_own_character(table, how):
    npc, late, own = (table.start(table.co_gm, k, k) for k in ("npc", "reserved", "player"))
    table.co_gm.post(f"{npc.url}share")
    link, draft = f"/shared/{stored(npc).share_code}/sheet", table.draft(table.co_gm)
    if how == "leaves":
        table.co_gm.post(f"{table.home}leave")
    else:
        set_role(table, "co_gm", "player")
    assert [stored(tab).owner.username for tab in (npc, late, own)] == ["gm", "gm", "co_gm"]
    assert {table.co_gm.get(url).status_code for url in (npc.url, late.url, draft.url, link)} == {
        404
    }


def test_an_npc_cannot_be_carried_into_another_campaign(table):
    npc, vienna = table.start(table.gm, "npc", "The Mole"), table.second_campaign()
    members.accept(vienna.invites.get(), table.users["co_gm"])
    page = table.co_gm.post(f"{npc.url}submit", {"campaign": vienna.pk}, follow=True).text
    assert "belongs to another campaign" in page
    assert stored(npc).campaign == table.campaign


def test_a_latecomers_character_is_private_until_offered_and_then_can_be_claimed(table):
    late = table.start(table.gm, "reserved", "Latecomer")
    assert table.teammate.post(f"{late.url}claim").status_code == 404
    assert "Latecomer" not in roster(table, table.teammate)

    table.co_gm.post(f"{late.url}offer")
    assert table.teammate.get(f"{late.url}sheet").status_code == 200
    for _ in range(2):
        assert "Latecomer is yours" in table.teammate.post(f"{late.url}claim", follow=True).text
    assert Tab(table.teammate, late.character).send(put("profile.cover", "Spy")).status_code == 200
    assert late.send(put("profile.cover", "Clerk")).status_code == 403
    assert "no longer on offer" in table.owner.post(f"{late.url}claim", follow=True).text
    assert "not waiting for a player" in table.gm.post(f"{late.url}offer", follow=True).text
    assert (stored(late).owner.username, stored(late).kind) == ("teammate", "player")


def test_an_offer_that_was_taken_back_cannot_be_claimed(table):
    late = table.offer()
    table.gm.post(f"{late.url}offer", {"back": ""})
    assert table.teammate.post(f"{late.url}claim").status_code == 404


@pytest.mark.django_db(transaction=True)
def test_of_two_players_who_claim_at_once_one_gets_the_character(table):
    def claim(name):
        return lambda: getattr(table, name).post(f"{late.url}claim", follow=True).text

    late, names = table.offer(), ("owner", "teammate")
    pages = dict(zip(names, at_once(*map(claim, names)), strict=True))
    assert "Latecomer is yours" in pages.pop(stored(late).owner.username)
    assert "no longer on offer" in pages.popitem()[1]


def test_what_a_gm_was_doing_at_the_moment_of_a_claim_does_not_land(table):
    late, gm = table.offer(), table.users["gm"]
    editing, taking = to_edit(gm, late.character.pk), to_own(gm, late.character.pk)
    table.teammate.post(f"{late.url}claim")
    with pytest.raises(PermissionDenied):
        write(editing.character, gm, Stamp(2), commands.edit((put("profile.name", "Mine"),)))
    with pytest.raises(OutOfDate):
        placing.take_out(taking)
    assert (stored(late).title, stored(late).campaign) == ("Latecomer", table.campaign)


# The roster, and characters coming and going


def test_the_roster_shows_status_and_points_to_those_who_may_see_the_sheet(table):
    table.tab.send(add("skills", name="Conversation"))
    for client in (table.gm, table.owner):
        assert re.search(
            "Rick Striker owner .* 91 of 88 points 1 error Draft", roster(table, client)
        )
    assert roster(table, table.teammate) == "Rick Striker owner Draft"
    table.waive(3)
    table.submit()
    table.change_settings(teammates_see="sheet")
    assert "91 of 88 points Submitted" in roster(table, table.teammate)


def test_a_character_that_moves_takes_the_new_rules_and_leaves_its_standing_behind(table):
    table.change_rules(base_points=47)
    table.waive(3)
    table.approve()
    vienna = table.second_campaign()
    table.post(table.owner, "submit", campaign=vienna.pk)
    rick = table.rick
    assert (rick.campaign, rick.status, budget(rick)) == (vienna, "submitted", 88)
    assert (rick.approval, rick.waivers) == (None, [])
    assert "Rick" not in roster(table, table.gm)
    assert table.told("gm")[-1] == "owner took Rick Striker out of the campaign."

    table.submit()
    assert "has no approved version" in table.post(table.owner, "return")


def test_a_characters_own_house_rules_do_not_count_in_a_campaign(table):
    table.change_rules(base_points=200)
    table.post(table.owner, "withdraw")
    table.change_rules()
    assert budget(table.rick) == 238
    table.owner.post(f"{table.home}bring", {"character": table.rick.pk})
    assert (budget(table.rick), table.rick.status) == (88, "draft")
    with pytest.raises(RulesChanged):
        placing.change_own_rules(table.rick, table.users["owner"], "", "other")


def test_a_character_goes_only_to_a_campaign_of_its_owners(table):
    theirs = import_example(table.stranger)
    form = {"campaign": table.campaign.pk}
    assert table.stranger.post(f"/characters/{theirs.pk}/submit", form).status_code == 404


def test_a_deleted_character_is_out_of_sight_and_comes_back_under_the_rules_of_the_day(table):
    draft, access = table.draft(table.gm), to_review(table.users["gm"], table.rick.pk)
    table.post(table.owner, "delete")
    assert "Rick" not in roster(table, table.gm)
    assert "Rick" not in table.gm.get("/inbox").text.partition("<h2>Activity")[0]
    assert {table.gm.get(url).status_code for url in (table.url, draft.url)} == {404}
    with pytest.raises(OutOfDate):
        workflow.approve(access, 1)

    table.change_rules(base_points=60)
    table.post(table.owner, "restore")
    assert "88 of 98 points Submitted" in roster(table, table.gm)


# House rules


def test_an_approval_from_a_page_loaded_before_new_house_rules_is_refused(table):
    table.change_rules(base_points=60)
    assert "house rules have changed since revision 1" in table.approve(revision=1)
    table.approve()
    assert (table.rick.status, table.rick.approval.rules) == ("approved", table.rick.rules)


def test_the_gms_and_the_player_are_told_once_when_approved_numbers_change(table):
    table.approve()
    moved = "The new house rules change Rick Striker from what was approved."
    told = news(table, lambda: table.change_rules(base_points=47))
    assert {name for name in told if moved in told[name]} == {"gm", "co_gm", "owner"}
    assert told["teammate"] == ["gm changed the house rules."]
    assert "Out of date" in roster(table, table.gm)
    assert "3 points over budget" in table.page(table.owner, "review")

    told = news(table, lambda: table.change_rules(base_points=47, banned={"skills": ["Forgery"]}))
    assert told["owner"] == ["gm changed the house rules."]


def test_rules_that_change_nothing_for_a_character_leave_its_approval(table):
    table.approve()
    told = news(table, lambda: table.change_rules(banned={"skills": ["Forgery"]}))
    assert told["owner"] == ["gm changed the house rules."]
    assert "Approved" in roster(table, table.gm)


def test_an_approval_that_is_out_of_date_can_be_renewed_but_not_by_returning_to_it(table):
    table.approve()
    table.change_rules(base_points=47)
    table.tab.send(add("gear", name="Rope"))
    table.post(table.owner, "return")
    assert "Out of date" in table.page(table.owner, "sheet")
    table.submit()
    table.waive(3)
    table.approve()
    assert "Approved" in roster(table, table.gm)


def test_one_build_is_legal_in_one_campaign_and_illegal_in_another(table):
    table.change_rules(banned={"skills": ["Bribery"]})
    twin = Tab(table.owner, import_example(table.owner))
    table.owner.post(f"{twin.url}submit", {"campaign": table.second_campaign().pk})
    assert twin.version.document == table.tab.version.document
    assert (twin.version.evaluation.legal, table.tab.version.evaluation.legal) == (True, False)
    assert "must be fixed or waived" in table.approve()


def test_the_second_gm_to_save_house_rules_is_stopped(table):
    co_gm, digest = table.member("co_gm"), table.change_rules(base_points=60)
    with pytest.raises(RulesChanged):
        placing.change_rules(co_gm, "", "")
    assert table.rick.rules == digest


@pytest.mark.parametrize("source", ["blank", "random"])
def test_a_character_can_be_started_however_harsh_the_rules(table, source):
    digest = table.change_rules(base_points=0, disadvantage_ceiling=0)
    assert character_at(table.owner.post(f"{table.home}new", {"from": source})).rules == digest


# Approvals that the GM did not give


def test_returning_to_the_approved_version_does_not_bring_back_a_revoked_waiver(table):
    table.tab.send(add("skills", name="Conversation"))
    table.submit()
    table.waive(3)
    table.approve()
    table.tab.send(add("gear", name="Rope"))
    table.post(table.gm, "unwaive", code="points.over", place="points")
    assert "has no approved version" in table.post(table.owner, "return")
    assert "approval rested on it" in table.told("owner")[-1]


def test_submitting_from_a_stale_page_does_not_throw_an_approval_away(table):
    table.approve()
    table.submit()
    assert table.rick.status == "approved"


def test_going_out_and_coming_back_does_not_unlock_experience(table):
    table.approve()
    table.post(table.owner, "withdraw")
    table.submit()
    assert "only a GM can change its experience" in table.tab.send(put("experience", 9)).text


def test_experience_typed_at_the_moment_of_approval_is_refused(table):
    table.request_changes()
    table.submit()
    stale = table.rick
    table.approve()
    with pytest.raises(PermissionDenied):
        write(stale, stale.owner, Stamp(1), commands.edit((put("experience", 9),)))


def test_a_demoted_gm_cannot_accept_what_they_suggested_to_themselves(table):
    table.approve()
    set_role(table, "owner", "co_gm")
    table.draft(table.owner, put("experience", 30))
    table.post(table.owner, "suggestions/send")
    suggestion = table.rick.suggestions.get()
    set_role(table, "owner", "player")
    table.post(table.owner, f"suggestions/{suggestion.pk}/accept")
    assert table.tab.version.evaluation.build.experience == 0


def test_a_copy_of_an_approved_character_is_not_approved(table):
    table.approve()
    table.post(table.owner, "duplicate")
    copy = Character.objects.exclude(pk=table.rick.pk).get()
    assert (copy.status, copy.approval, copy.campaign) == ("draft", None, None)


def test_a_gms_copy_for_a_suggestion_cannot_be_submitted_or_discussed(table):
    def meddle():
        table.gm.post(f"{draft.url}submit")
        table.gm.post(f"{draft.url}comment", {"text": "Hm"})

    draft = table.draft(table.gm)
    assert news(table, meddle) == {}
    assert stored(draft).status == "draft"


# Who is told what


def test_a_review_is_told_to_the_player_and_the_gms_but_not_to_whoever_acted(table):
    asked = ["gm asked for changes to Rick Striker."]
    assert news(table, table.request_changes) == {"owner": asked, "co_gm": asked}
    submitted = ["owner submitted Rick Striker for approval."]
    assert news(table, table.submit) == {"gm": submitted, "co_gm": submitted}
    assert news(table, table.submit) == {}
    approved = ["gm approved Rick Striker."]
    assert news(table, table.approve) == {"owner": approved, "co_gm": approved}


def test_an_offer_is_told_to_everyone_once_and_a_claim_to_the_gms(table):
    late = table.start(table.gm, "reserved", "Latecomer")
    offer, claim = f"{late.url}offer", f"{late.url}claim"
    assert set(news(table, lambda: table.gm.post(offer))) == {"co_gm", "owner", "teammate"}
    assert news(table, lambda: table.gm.post(offer)) == {}
    assert set(news(table, lambda: table.teammate.post(claim))) == {"gm", "co_gm"}


def test_comings_and_goings_are_told_to_those_whom_they_concern(table):
    assert news(table, lambda: set_role(table, "owner", "co_gm")) == {
        "owner": ["gm made you a co-GM."]
    }
    assert news(table, lambda: set_role(table, "owner", "co_gm")) == {}
    assert set(news(table, lambda: table.owner.post(f"{table.home}leave"))) == {"gm", "co_gm"}
    removal = table.member_url("teammate", "remove")
    assert set(news(table, lambda: table.gm.post(removal))) == {"teammate"}
    assert set(news(table, lambda: table.gm.post(f"{table.home}close"))) == {"co_gm"}
    assert "gm closed the campaign" in table.co_gm.get("/inbox").text


def test_news_is_new_until_the_inbox_has_shown_it(table):
    newest = re.search(r'name="newest" value="(\d+)"', table.gm.get("/inbox").text)[1]
    members.accept(table.invite, User.objects.create_user("newcomer"))
    table.gm.post("/inbox/seen", {"newest": newest})
    unseen = table.users["gm"].events.filter(seen=False)
    assert [event.text for event in unseen] == ["newcomer joined."]
    assert not table.users["co_gm"].events.filter(seen=True).exists()
