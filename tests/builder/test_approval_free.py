"""Shopping, and naming contacts, can wait until after approval."""

import io

import pytest
from pypdf import PdfReader

from builder.characters.approval_free import is_free
from builder.review.approvals import approved_figures
from rulesets.core.editing import Version
from rulesets.core.edits import add, put, remove
from rulesets.games import ruleset_for

# Dale's four military terms give him $20,000.
KAZOO = add("gear", name="Brass kazoo", custom=True, price=500)
TOO_DEAR = add("gear", name="Yacht", custom=True, price=30_000)
NAMED = put("contact_names.term_1_contact_1", "Sergeant Oakes")


@pytest.fixture
def platoon(platoon):
    platoon.bring_dale()
    platoon.submit()
    return platoon


@pytest.fixture
def approved(platoon):
    platoon.approve()
    assert platoon.character.status == "approved"
    return platoon


def approved_gear(platoon):
    file = platoon.gm.get(f"{platoon.url}approved/export/json").json()
    return [item["name"] for item in file.get("gear", ())]


def test_a_submitted_character_goes_on_waiting_and_the_gms_page_stays_good(platoon):
    seen = platoon.character.revision
    platoon.ok(KAZOO, NAMED)
    assert platoon.character.status == "submitted"
    platoon.approve(seen)
    assert platoon.character.status == "approved"
    assert "Added Brass kazoo" in platoon.page(platoon.gm)


def test_an_approved_character_stays_approved_and_is_not_out_of_date(approved):
    assert "Changes since" not in approved.page(approved.gm)
    approved.ok(KAZOO, NAMED, put("gold", 2000))
    approved.tab.undo()
    approved.tab.redo()
    script, got = approved.api()
    assert script.put(got, gold=1000).json()["status"] == "approved"
    for page in (approved.page(approved.gm, "sheet"), approved.gm.get(approved.home).text):
        assert ("Approved" in page, "Out of date" in page) == (True, False)
    review = approved.page(approved.gm)
    assert ("Changes since the approval" in review, "Added Brass kazoo" in review) == (True, True)
    assert "Added Foreign military contact (Sergeant Oakes)" in review


def test_the_approved_sheet_has_what_was_bought_since(approved):
    approved.ok(KAZOO)
    assert "Brass kazoo" in approved.page(approved.gm, "approved/sheet")
    pdf = PdfReader(io.BytesIO(approved.gm.get(f"{approved.url}approved/pdf").content))
    text = " ".join(page.extract_text() for page in pdf.pages)
    assert ("Brass kazoo" in text, "by gm on" in text) == (True, True)


def test_any_other_change_starts_a_draft_and_returning_keeps_the_shopping(approved):
    approved.ok(put("gender", "female"))
    assert approved.character.status == "draft"
    approved.ok(KAZOO)
    assert approved_gear(approved) == ["Brass kazoo"]
    approved.post(approved.owner, "return")
    build = approved.soldier.build
    assert (approved.character.status, build.gender, len(build.gear)) == ("approved", "male", 1)


def test_overspending_starts_a_draft_and_returning_loses_only_that(approved):
    approved.ok(KAZOO)
    approved.ok(TOO_DEAR)
    assert (approved.character.status, approved_gear(approved)) == ("draft", ["Brass kazoo"])
    approved.post(approved.owner, "return")
    assert (approved.character.status, approved.errors) == ("approved", [])
    assert [item.name for item in approved.soldier.build.gear] == ["Brass kazoo"]


def test_overspending_after_the_gm_has_looked_cannot_be_approved(platoon):
    seen = platoon.character.revision
    platoon.ok(TOO_DEAR)
    platoon.submit()
    assert "Look again before you decide" in platoon.approve(seen)


def test_a_waiver_covers_shopping_up_to_its_size(platoon):
    platoon.ok(TOO_DEAR, KAZOO)
    platoon.submit()
    (over,) = (found for found in platoon.soldier.findings if found.severity == "error")
    about = {"code": over.code, "place": over.place, "size": over.size}
    platoon.post(platoon.gm, "waive", reason="An heir", **about)
    platoon.approve()
    platoon.ok(remove(f"gear.{platoon.soldier.build.gear[1].row}"))
    platoon.ok(KAZOO)
    assert platoon.character.status == "approved"
    platoon.ok(KAZOO)
    assert platoon.character.status == "draft"


def test_rules_that_touch_only_the_equipment_leave_the_approval_alone(platoon):
    platoon.change_rules(ignore_rarity=True)
    platoon.ok(add("gear", name="M4A1 Igniter"))
    platoon.submit()
    platoon.approve()
    platoon.change_rules()
    assert (platoon.errors, platoon.character.drifted) == (["gear.rare"], False)
    platoon.ok(KAZOO)
    assert platoon.character.status == "approved"
    platoon.change_rules(server_dice=True)
    assert platoon.character.drifted


def test_asking_for_changes_ends_the_approval_whatever_has_been_bought(approved):
    approved.ok(KAZOO)
    approved.request_changes()
    assert (approved.character.status, approved.character.approval) == ("changes_requested", None)


def test_a_suggestion_is_priced_in_dollars_and_only_if_it_has_a_price(approved):
    approved.suggest(put("gender", "female"))
    assert "Net price" not in approved.page(approved.owner)
    accept = f"{approved.suggest(KAZOO)}/accept"
    review = approved.page(approved.owner)
    assert ("<b>Net price:</b> $500" in review, " pts" in review) == (True, False)
    approved.post(approved.owner, accept)
    assert approved.character.status == "approved"


@pytest.mark.parametrize("seed", range(3))
def test_nothing_that_is_approved_depends_on_the_free_parts(seed):
    game = ruleset_for("twilight2000")
    life = Version.of(game, game.generate(seed))
    excess = (TOO_DEAR, NAMED, put("gold", 99_999), put("pooled", 99_999), put("weapon", "Sling"))
    laden = life.after((*excess, add("gear", name="Anvil", custom=True, weight=500)), 2)
    errors = [found.place for found in laden.evaluation.findings if found.severity == "error"]
    assert errors
    assert all(is_free(game, place) for place in errors)
    assert approved_figures(laden) == approved_figures(life)
