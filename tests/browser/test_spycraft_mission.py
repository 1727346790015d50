"""An approved soldier's mission: kitted out, wounded, awarded, advanced, approved and printed."""

import re

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.mission import Outing


def test_a_mission_from_the_kit_to_the_next_level(site, page):
    outing = Outing(page, site, "tomas-brandt", levels=True)
    outing.sit_down()
    outing.tap("Request the kit")
    expect(page.locator("#kit")).to_contain_text("requested")
    gm = outing.mission.sheet(outing.mission.gm)
    gm.make(gm.sheet.kit.issue.id)

    outing.sit_down()
    outing.make("take_a_hit", {"Damage": 20})
    expect(outing.track("wounds")).to_contain_text("12/15")
    expect(page.locator("#effects")).to_contain_text("Fatigued")
    page.locator("#move-attack_9x19mm_smg").click()
    page.get_by_label("Target's Defense", exact=True).fill("15")
    # +5, -1 for fatigue, and +1 for Point Blank Shot.
    expect(page.locator("#forecast")).to_contain_text("55%")
    page.locator("#confirm").click()
    expect(page.locator("#result")).to_contain_text("It needed 15")
    expect(outing.track("ammo_9x19mm_smg")).to_contain_text("29")
    check_page(page)

    outing.end_mission(experience=1000, comes_to=re.compile(r"\+1,?000 Experience"))
    editor = outing.spend()
    editor.button("Soldier 2").click()
    editor.button("Roll for vitality").click()
    editor.field("Ranks added to Spot at level 2").fill("1")
    editor.buy("Begin a new skill", "swim")
    expect(page.locator(".lessons-head")).to_contain_text("2 of 4")
    page.locator(".level").get_by_role("button", name="Spend them for me").click()
    expect(page.locator(".lessons-head")).to_contain_text("4 of 4")
    editor.saved()
    outing.approve_again("Level 2", "Swim +", "1,000 XP", "Base attack +1 to +2")

    sheet = outing.printed()
    assert all(text in sheet for text in ("Soldier 2", "1,000", "Damage reduction 1", "APPROVED"))
