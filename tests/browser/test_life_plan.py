"""Planning a Twilight: 2000 life in the browser."""

from django.test import Client
from playwright.sync_api import expect

from builder.characters import commands
from tests.browser.checks import check_on_each_screen
from tests.browser.test_life_path import Life
from tests.browser.visits import visit
from tests.builder.site import character_at


def test_a_player_follows_a_plan_from_the_career_chooser_to_medical_school(site, page, monkeypatch):
    monkeypatch.setattr(commands, "fair_die", lambda sides: sides)
    guest = Client()
    blank = character_at(guest.post("/new/twilight2000", {"from": "blank"}))
    life = Life(visit(page, guest, f"{site}/characters/{blank.pk}/edit/life"))
    page.locator("#choose").click()
    page.get_by_role("radio", name="School").check()
    page.locator("#career-medical_school summary").click()
    life.button("Plan a way there: Medical School").click()

    route = page.locator("#route-1")
    expect(route).to_contain_text("90% before the war")
    page.get_by_label("The career that you want").select_option("entertainer")
    expect(page.get_by_role("dialog")).to_contain_text("Out of reach. It needs CHR 8, you have 5")
    page.get_by_label("The career that you want").select_option("medical_doctor")
    expect(route).to_contain_text("72% before the war")
    route.get_by_text("How the chance is worked out").click()
    expect(route.get_by_role("row", name="All together")).to_contain_text("18/25")
    check_on_each_screen(page, "a plan")

    life.press("Begin term 1: Undergraduate University")
    expect(life.field("Picks in Biology")).to_have_value("3")
    assert not life.stored.evaluation.build.dice
    life.press("Roll for term 1")

    life.button("Plan a life").click()
    expect(route).to_contain_text("80% before the war")
    life.press("Begin term 2: Medical School")
    expect(page.locator("[data-arrives] h2")).to_have_text("Medical School")
