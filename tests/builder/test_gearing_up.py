"""Play state beside the build, with a Spycraft Lite agent gearing up for a mission."""

import pytest
from django.test import Client

from builder.characters.models import Character
from builder.house_rules.impact import impacts
from builder.printing import service
from rulesets.core.edits import act, add, put, roll, step
from tests.builder.calling import Script
from tests.builder.mission import Mission, PlayTab, refusal
from tests.builder.platoon import LoadedDice
from tests.builder.site import PASSWORD, Tab, character_at, import_example
from tests.builder.snapshots import staged
from tests.builder.table import Table

GOGGLES, MICROPHONE, BINOCULARS = "Night vision goggles", "Parabolic microphone", "Binoculars"
# Celeste has 3 gadget points, and has spent them.
TOO_MUCH = add("gadgets", name="Helicopter")
DRAW = add("mission_gear", name=BINOCULARS)
REBUILD = put("nationality", "Belgian")


def hand_back(mission=1):
    return act("mission.hand_back", mission=mission)


def ok(reply):
    assert reply.status_code == 200, reply.text
    return reply


def state(tab):
    return tab.version.play.build


def drawn(tab):
    return [row.name for row in state(tab).mission_gear]


class Agency(Table):
    """Celeste is `owner`'s, submitted, and on a Code Red mission. `tab` is on her Notes page."""

    def __init__(self, dice):
        self.dice = dice
        self.seat_three("Geneva", "spycraft")
        self.tab = Tab(self.owner, import_example(self.owner, "celeste-marchand"), "notes")
        self.url = self.tab.url
        self.owner.post(f"{self.url}submit", {"campaign": self.campaign.pk})
        self.mission = Tab(self.owner, self.tab.character, "mission")

    celeste = Table.rick

    @property
    def standing(self):
        celeste = self.celeste
        return celeste.status, celeste.approval_id, celeste.build_revision, celeste.drifted

    def approve(self, revision=None):
        self.gm.post(f"{self.url}approve", {"revision": revision or self.celeste.revision})
        assert self.celeste.status == "approved"

    def draft(self, client, *ops):
        copy = character_at(client.post(f"{self.url}suggestions/draft"))
        tab = Tab(client, copy, "mission")
        ok(tab.send(*ops))
        return tab

    def next_mission(self, *faces):
        ok(self.mission.send(hand_back(state(self.mission).mission)))
        ok(self.mission.send(put("threat_code", "Red")))
        self.dice.faces = list(faces)
        ok(self.mission.send(roll("mission")))
        assert not self.dice.faces

    def api(self, name="owner"):
        script = Script(name)
        return script, script.get({"id": self.tab.character.pk})


@pytest.fixture
def agency(db, monkeypatch):
    return staged(Agency, LoadedDice(monkeypatch))


# Approval


def test_gearing_up_and_handing_back_leave_the_approval_and_the_build_alone(agency):
    agency.approve()
    standing, build = agency.standing, agency.tab.version.evaluation.build
    for op in (DRAW, TOO_MUCH, put("left_behind", ["Tuxedo liner"]), hand_back()):
        revision = agency.celeste.revision
        ok(agency.mission.send(op))
        assert (agency.celeste.revision, agency.standing) == (revision + 1, standing)
    assert (state(agency.tab).mission, drawn(agency.tab)) == (2, [])
    assert agency.tab.version.evaluation.build == build
    assert agency.tab.history[-1] == "Handed back the gear of mission 1"


def test_a_missions_error_is_shown_to_the_gm_and_stops_no_approval(agency):
    seen = agency.celeste.revision
    ok(agency.mission.send(TOO_MUCH))
    (error,) = agency.tab.version.play.findings
    of_the_build, _, in_play = agency.page(agency.gm).partition("no bar to approval")
    assert (error.code, error.severity) == ("gadget_points.overspent", "error")
    assert "No errors" in of_the_build
    assert error.message in in_play
    agency.approve(seen)


def test_the_gms_list_of_changes_leaves_the_mission_out(agency):
    agency.approve()
    ok(agency.mission.send(DRAW))
    ok(agency.tab.send(REBUILD))
    changes = agency.page(agency.gm).partition('id="changes"')[2].partition("</section>")[0]
    assert "Belgian" in changes
    assert BINOCULARS not in changes


def test_the_approved_sheet_and_pdf_have_the_approved_build_and_todays_mission(agency, monkeypatch):
    printed = []
    monkeypatch.setattr(service, "sheet_pdf", lambda job, *how: printed.append(job.file) or b"%PDF")
    agency.approve()
    ok(agency.tab.send(REBUILD))
    ok(agency.mission.send(DRAW))
    sheet = agency.page(agency.gm, "approved/sheet")
    assert (BINOCULARS in sheet, "Belgian" in sheet) == (True, False)
    ok(agency.gm.get(f"{agency.url}approved/pdf"))
    (file,) = printed
    assert (file.standing.mark, file.character.build.nationality) == ("Approved", "French")
    assert file.character.play == state(agency.tab)


def test_the_approved_sheet_knows_gear_that_house_rules_have_added_since(agency):
    agency.approve()
    agency.change_rules(custom={"gear": [{"name": "Umbrella", "cost": 3}]})
    ok(agency.mission.send(add("mission_gear", name="Umbrella")))
    approved = agency.gm.get(f"{agency.url}approved/explain/mission_budget.spent").text
    assert agency.tab.version.value("mission_budget.spent").amount == 12 + 5 + 3
    assert approved == agency.gm.get(f"{agency.url}explain/mission_budget.spent").text


def test_a_gm_who_bans_what_has_been_drawn_is_warned_and_the_approval_holds(agency):
    agency.approve()
    version, banned = agency.tab.version, {"gear": [GOGGLES]}
    (impact,) = impacts([("owner", version)], version.ruleset.house_rules_type(banned=banned))
    assert [GOGGLES in message for message in impact.broken] == [True]
    agency.change_rules(banned=banned)
    assert (agency.celeste.status, agency.celeste.drifted) == ("approved", False)


@pytest.mark.parametrize(("sees", "shown"), [("sheet", True), ("profile", False)])
def test_teammates_see_the_mission_only_with_the_sheet(agency, sees, shown):
    agency.change_settings(teammates_see=sees)
    assert (GOGGLES in ok(agency.teammate.get(f"{agency.url}sheet")).text) == shown
    explained = agency.teammate.get(f"{agency.url}explain/mission_budget")
    assert explained.status_code == (200 if shown else 404)
    assert Tab(agency.teammate, agency.celeste, "mission").send(DRAW).status_code == 403


# Going back


def test_the_build_and_the_mission_each_have_their_own_undo(agency):
    notes, mission = agency.tab, agency.mission
    ok(notes.send(REBUILD))
    ok(mission.send(DRAW))
    ok(notes.undo())
    assert (notes.version.evaluation.build.nationality, drawn(notes)[-1]) == ("French", BINOCULARS)
    ok(notes.redo())
    ok(mission.undo())
    assert (notes.version.evaluation.build.nationality, drawn(notes)[-1]) == ("Belgian", MICROPHONE)
    revision = agency.celeste.revision
    ok(mission.undo())
    assert agency.celeste.revision == revision
    ok(mission.redo())
    assert drawn(notes) == [GOGGLES, MICROPHONE, BINOCULARS]


def test_one_undo_brings_back_all_that_was_handed_back(agency):
    agency.approve()
    standing, before = agency.standing, state(agency.mission)
    ok(agency.mission.send(hand_back()))
    ok(agency.mission.undo())
    assert (state(agency.mission), agency.standing) == (before, standing)


@pytest.mark.parametrize("way", ["history/1/restore", "return"])
def test_going_back_to_an_earlier_build_keeps_todays_mission(agency, way):
    agency.approve()
    ok(agency.tab.send(REBUILD))
    agency.next_mission(1, 2, 3, 4)
    today = state(agency.tab)
    assert agency.owner.post(agency.url + way).status_code == 302
    assert (agency.tab.version.evaluation.build.nationality, state(agency.tab)) == ("French", today)


def test_going_back_past_nothing_but_gearing_up_says_why_nothing_changed(agency):
    ok(agency.mission.send(DRAW))
    revision = agency.celeste.revision
    said = agency.post(agency.owner, "history/1/restore")
    assert "as it was at revision 1, but for what happens in play" in said
    assert agency.celeste.revision == revision


def test_a_guests_two_undos_follow_them_into_their_account(owner):
    client = Client()
    celeste = import_example(client, "celeste-marchand")
    notes, mission = Tab(client, celeste, "notes"), Tab(client, celeste, "mission")
    before = notes.version.document
    ok(notes.send(REBUILD))
    ok(mission.send(DRAW))
    client.post("/accounts/login/", {"login": "owner", "password": PASSWORD})
    assert owner.characters.get() == celeste
    ok(notes.undo())
    assert drawn(notes)[-1] == BINOCULARS
    ok(mission.undo())
    assert notes.version.document == before


def test_a_duplicate_has_the_mission_and_goes_its_own_way(agency):
    agency.next_mission(1, 2, 3, 4)
    agency.owner.post(f"{agency.url}duplicate")
    copy = Tab(agency.owner, Character.objects.get(campaign=None), "mission")
    assert state(copy) == state(agency.tab)
    ok(copy.undo())
    ok(copy.send(hand_back(2)))
    assert (state(copy).mission, state(agency.tab).mission) == (3, 2)
    assert len(copy.history) == 2
    assert "Celeste Marchand (copy)" in ok(agency.owner.get("/")).text


# Dice


def test_the_servers_dice_come_back_after_undo_and_are_new_for_the_next_mission(agency):
    agency.approve()
    standing, rolled = agency.standing, {"budget": (1, 2), "expenses": (3, 4)}
    agency.next_mission(1, 2, 3, 4)
    assert state(agency.tab).mission_dice == rolled
    ok(agency.mission.undo())
    assert state(agency.tab).mission_dice == {}
    ok(agency.mission.send(roll("mission")))
    assert state(agency.tab).mission_dice == rolled
    agency.next_mission(4, 4, 2, 1)
    assert state(agency.tab).mission_dice == {"budget": (4, 4), "expenses": (2, 1)}
    assert agency.standing == standing


def test_the_gms_dice_report_says_who_rolled_for_the_mission(agency):
    assert "2 rolls, all typed in" in agency.page(agency.gm)
    agency.next_mission(1, 1, 1, 1)
    agency.next_mission(1, 2, 3, 4)
    page = agency.page(agency.gm)
    for fact in ("<b>Mission 3</b>", "2 rolls, all by the server", "no undo past a roll"):
        assert fact in page
    ok(agency.mission.send(put("mission_dice.budget", [4, 4])))
    page = agency.page(agency.gm)
    assert "typed over the server's 1 2" in page
    assert "1 undo past a roll" in page


def test_the_gm_is_told_of_a_return_to_an_earlier_missions_dice(agency):
    agency.next_mission(4, 4, 4, 4)
    ok(agency.mission.send(hand_back(2)))
    ok(agency.mission.undo())
    assert "no undo past a roll" in agency.page(agency.gm)
    agency.next_mission(1, 1, 1, 1)
    ok(agency.mission.send(put("mission", 2)))
    assert "Went back to mission 2, with the dice of mission 3 known" in agency.page(agency.gm)


def test_the_gm_is_told_of_other_missions_rolls_and_of_skipped_numbers(agency):
    agency.next_mission(1, 2, 4, 4)
    agency.next_mission(4, 4, 4, 4)
    assert "budgets of 1 other mission rolled 3" in agency.page(agency.gm)
    ok(agency.mission.send(put("mission", 40)))
    assert "Skipped from mission 3 to 40" in agency.page(agency.gm)


# What is on the player's word


def test_the_gm_is_shown_gifts_and_pooled_points(agency):
    gift = add("gadgets", name="Humvee", got="from control")
    ok(agency.mission.send(gift, put("pooled_bp", 200), TOO_MUCH))
    permissions = agency.page(agency.gm).partition("permission</h3>")[2].partition("</ul>")[0]
    assert "marked as given by Control" in permissions
    assert "200 BP from teammates" in permissions
    roster = agency.gm.get(agency.home).text
    assert "Mission 1, Code Red: 17 of 245 BP and 12 of 3 GP, 200 BP from teammates" in roster
    assert "1 error in play" in roster
    assert "200 BP from teammates" in agency.page(agency.gm, "export/html")


def test_handing_back_keeps_no_gadget_that_was_not_paid_for(agency):
    ok(agency.mission.send(add("gadgets", name="Hollow tooth", quantity=6)))
    ok(agency.mission.send(hand_back()))
    assert not state(agency.mission).gadgets


# Issuing the kit


@pytest.fixture
def briefed(db):
    return Mission("tomas-brandt")


def statuses(tab):
    return [line.status for line in tab.sheet.kit.lines]


def test_a_player_requests_the_kit_and_the_gm_issues_it_and_takes_it_back(briefed):
    player, gm = briefed.sheet(), briefed.sheet(briefed.gm)
    ok(player.make("request_kit"))
    assert "Requests 9x19mm SMG; Military helmet" in briefed.gm.get(f"{briefed.home}table").text
    kit = gm.sheet.kit
    ok(gm.make([*kit.decisions(kit.lines[1])][1].id))
    ok(gm.make(gm.sheet.kit.issue.id))
    assert (statuses(gm), gm.sheet.requests) == (["issued", "refused", "issued"], [])
    briefed.debrief(experience=100)
    assert (statuses(gm), gm.sheet.state.mission, briefed.character.status) == ([], 2, "approved")


def test_a_player_cannot_issue_kit_by_any_route(briefed):
    sheet, editor = briefed.sheet(), briefed.editor("mission")
    issuing = put(f"{sheet.sheet.kit.lines[0].place}.status", "issued")
    assert refusal(sheet.make(sheet.sheet.kit.issue.id)) == "Only a GM can do that."
    for tab in (sheet, editor):
        for op in (issuing, add("gadgets", name="Humvee", status="issued")):
            assert refusal(tab.send(op)) == "Only a GM can issue mission kit."
    script = Script("owner")
    tomas = script.get({"id": briefed.id})
    assert script.put(tomas, gadgets=[{"name": "Humvee", "status": "issued"}]).status_code == 403
    assert statuses(sheet) == ["drawn"] * 3


def test_nothing_is_added_unseen_before_or_after_the_gms_tap(briefed):
    gm, editor = briefed.sheet(briefed.gm), briefed.editor("mission")
    kit = gm.sheet.kit
    seen, more = kit.issue.id, step(f"{kit.lines[0].place}.quantity", 1)
    ok(editor.send(more))
    assert refusal(gm.make(seen)) == "That is no longer on the sheet."
    ok(gm.make(gm.sheet.kit.issue.id))
    ok(briefed.editor("mission").send(more, DRAW))
    assert statuses(gm) == ["requested", "issued", "drawn", "issued"]


def test_with_no_campaign_the_player_issues_the_kit(db):
    client = Client()
    tab = PlayTab(client, import_example(client, "tomas-brandt"))
    ok(tab.make(tab.sheet.kit.issue.id))
    assert statuses(tab) == ["issued"] * 3


# With levels


def test_every_page_opens_at_each_step_of_gaining_levels(db):
    mission = Mission("noor-haddad", levels=True)
    mission.debrief(experience=6000)
    editor, levels = mission.editor(), (add("advances", name=one) for one in ("Faceman", "Fixr"))
    assert "Wheelman 2" in ok(mission.owner.get(f"{mission.url}edit/advancement")).text
    page = ok(editor.send(*levels, add("advances", name="Wheelman", skills=["Craft (x) +1"]))).text
    assert all(text in page for text in ("New language", "Use Fixer", "New class skill"))
    for section in mission.campaign.ruleset.sections:
        ok(mission.owner.get(f"{mission.url}edit/{section.id}"))
    assert (
        "Craft (locks)"
        in mission.owner.get(f"{mission.url}offers/level_skills?q=Craft (locks)").text
    )


# Two tabs


def test_two_tabs_merge_what_they_draw_and_clash_over_one_field(agency):
    one, other = agency.mission, Tab(agency.owner, agency.celeste, "mission")
    ok(one.send(put("threat_code", "Black"), DRAW))
    clash = other.send(put("threat_code", "Yellow"))
    assert clash.status_code == 409
    assert clash.json()["clashes"] == [
        {"field": "The threat code", "theirs": "Black", "yours": "Yellow"}
    ]
    ok(other.send(DRAW))
    assert drawn(one) == [GOGGLES, MICROPHONE, BINOCULARS, BINOCULARS]


def test_a_tab_that_is_behind_can_neither_end_the_next_mission_nor_change_what_is_gone(agency):
    behind, goggles = Tab(agency.owner, agency.celeste, "mission"), agency.tab.version.play.gear[0]
    agency.next_mission(1, 2, 3, 4)
    today = state(behind)
    assert (
        behind.send(hand_back()).json()["message"] == "That mission has already been handed back."
    )
    assert behind.send(put(f"{goggles.place}.quantity", 2)).json()["removed"]
    assert behind.send(put("mission_dice.budget", [4, 4])).status_code == 409
    assert state(behind) == today


# A GM's suggestions


def test_a_suggestion_for_the_mission_keeps_the_approval_and_is_undone_on_its_page(agency):
    agency.approve()
    ok(agency.tab.send(put("profile.cover", "Singer")))
    standing, suggestion = agency.standing, agency.suggest(DRAW)
    assert BINOCULARS in agency.page(agency.owner)
    agency.post(agency.owner, f"{suggestion}/accept")
    assert (drawn(agency.tab)[-1], agency.standing) == (BINOCULARS, standing)
    ok(agency.tab.undo())
    assert (agency.tab.version.profile.cover, drawn(agency.tab)[-1]) == ("", BINOCULARS)
    ok(agency.mission.undo())
    assert drawn(agency.tab) == [GOGGLES, MICROPHONE]


def test_a_suggestion_can_neither_roll_nor_overwrite_the_next_mission(agency):
    copy = agency.draft(agency.gm, put("threat_code", "Black"))
    assert "cannot roll" in copy.send(roll("mission")).json()["message"]
    agency.post(agency.gm, "suggestions/send")
    ok(agency.mission.send(hand_back()))
    said = agency.post(agency.owner, f"suggestions/{agency.celeste.suggestions.get().pk}/accept")
    assert "Not applied. The threat code has been changed since" in said
    assert state(agency.tab).threat_code == ""


# The API


def test_put_gears_up_without_touching_the_approval_or_the_builds_undo(agency):
    agency.approve()
    ok(agency.tab.send(put("profile.cover", "Singer")))
    standing, (script, celeste) = agency.standing, agency.api()
    assert ok(script.put(celeste)).json()["revision"] == celeste["revision"]
    reply = ok(script.put(celeste, gadgets=["helicopter"])).json()
    assert (reply["status"], reply["legal"], agency.standing) == ("approved", False, standing)
    assert [finding["code"] for finding in reply["findings"]] == ["gadget_points.overspent"]
    ok(agency.tab.undo())
    assert agency.tab.version.profile.cover == ""
    assert [row.name for row in state(agency.tab).gadgets] == ["Helicopter"]


def test_put_from_an_earlier_revision_keeps_later_gearing_up_or_names_the_clash(agency):
    script, celeste = agency.api()
    ok(agency.mission.send(put("threat_code", "Black"), DRAW))
    clash = script.put(celeste, threat_code="Yellow")
    assert (clash.status_code, "The threat code" in clash.text) == (409, True)
    assert ok(script.put(celeste, nationality="Belgian")).json()["status"] == "draft"
    assert drawn(agency.tab) == [GOGGLES, MICROPHONE, BINOCULARS]


def test_the_dice_route_rolls_once_for_each_mission(agency):
    agency.approve()
    script, celeste = agency.api()
    celeste = ok(script.put(celeste, mission=2, mission_dice={})).json()
    assert celeste["to_roll"] == ["mission"]
    agency.dice.faces = [1, 2, 3, 4]
    route = f"/characters/{celeste['id']}/roll"
    first, again = (script.ok("POST", route, {"occasion": "mission"}) for _ in range(2))
    assert first == again
    assert [(one["purpose"], one["faces"], one["by"]) for one in first["rolls"]] == [
        ("budget", [1, 2], "server"),
        ("expenses", [3, 4], "server"),
    ]
    assert (first["status"], first["to_roll"]) == ("approved", [])
    # The same faces are the player's own on any other mission.
    moved = ok(script.put(first, mission=3)).json()
    assert {one["by"] for one in moved["rolls"]} == {"player"}
