"""Living a Twilight: 2000 life in the browser."""

from itertools import chain, repeat

import pytest
from playwright.sync_api import expect

from builder.characters import commands
from sheets.character_files import read_path
from tests.browser.checks import check_on_each_screen
from tests.browser.editor import Editor
from tests.browser.visits import visit_example
from tests.sheets.pdf_tools import pdf_text
from tests.support import EXAMPLES

DALE = EXAMPLES / "dale-kowalski.yaml"
# In the order in which the worked life path has them.
DALES_DICE = (7, 4, 9, 2, 5, 7, 8, 6, 6, 3, 9, 2, 7, 3, 9, 10, 4, 4, 3, 5, 1, 6, 2, 4, 4, 2, 6, 1)


class Life(Editor):
    def press(self, name, times=1):
        revision = self.page.locator("#editor").get_attribute("data-revision")
        for _ in range(times):
            # By keyboard, since two quick taps on one spot are taken for a double tap.
            self.button(name).press("Enter")
        self.reaches(int(revision) + times)

    def choose(self, label, value):
        revision = self.page.locator("#editor").get_attribute("data-revision")
        self.field(label).select_option(value)
        self.reaches(int(revision) + 1)

    def reaches(self, revision):
        expect(self.page.locator("#editor")).to_have_attribute("data-revision", str(revision))

    def take_career(self, tab, title):
        self.page.locator("#choose").click()
        self.page.get_by_role("radio", name=tab).check()
        self.press(f"Choose: {title}")


@pytest.fixture
def dale(site, page):
    return Life(visit_example(page, site, "dale-kowalski", "life"))


def test_a_player_on_a_phone_lives_the_worked_life_from_nationality_to_a_printed_sheet(
    site, page, monkeypatch
):
    faces = chain(DALES_DICE, repeat(1))
    monkeypatch.setattr(commands, "fair_die", lambda sides: next(faces))
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(site)
    page.locator("#twilight2000 summary").click()
    page.get_by_role("button", name="Build my own").click()
    life = Life(page)
    life.press("Roll for languages")
    life.field("Name").fill("Dale Kowalski")
    life.next("Youth")

    for name, score in {"STR": 7, "AGL": 6, "CON": 6, "INT": 6, "EDU": 4, "CHR": 3}.items():
        life.field(name).fill(str(score))
    for name in ("Unarmed Martial Arts", "Survival", "Swimming", "Ground Vehicle (Wheeled)"):
        page.get_by_role("checkbox", name=name).check()
    life.next("Life path")

    life.take_career("Army", "Army, Armor (enlisted)")
    life.choose("Secondary activity", "STR")
    life.choose("Change arm or service next term?", "true")
    expect(page.locator(".throws")).to_contain_text("30%: 6+ on 1D10, -2 for the transfer")
    life.press("Roll for term 1")

    life.take_career("Army", "Army, Ranger (enlisted)")
    life.choose("Secondary activity", "Tracking")
    life.press("Roll for term 2")

    life.press("Stay on")
    expect(page.locator("[data-arrives] h2")).to_be_in_viewport()
    for name, picks in {"Observation": 2, "Small Arms (Rifle)": 1, "Leadership": 1}.items():
        life.field(f"Picks in {name}").fill(str(picks))
    expect(page.locator(".tally")).to_contain_text("4 of 4")
    life.choose("Secondary activity", "CON")
    life.press("Roll for term 3")

    expect(page.locator("#ahead")).to_contain_text("War has broken out")
    life.press("Serve")
    for name in ("Stealth", "Unarmed Martial Arts") * 2 + ("Small Arms (Pistol)", "Autogun"):
        life.press(f"Raise {name}")
    life.choose("Skill for the wartime promotion", "Navigation")
    life.press("Roll for term 4")
    life.choose("Skill for the promotion", "Observation")
    life.press("Roll Initiative and rads")
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    life.next("The result")
    expect(page.locator("#all-findings")).to_contain_text("All in order")
    lived, worked = life.stored.evaluation, read_path(DALE).evaluation
    assert {k: v.text for k, v in lived.values.items()} == {
        k: v.text for k, v in worked.values.items()
    }
    assert all(lived.log.vouches_for(throw) for throw in lived.throws)
    life.field("Name of contact 1 from term 1").fill("Uwe from Bamberg")
    life.saved()
    assert "Uwe from Bamberg" in pdf_text(life.download("A4"))


def test_changing_an_early_term_is_previewed_before_anything_is_saved(dale, page):
    before = dale.stored.evaluation.build
    dale.button("Change term 1").click()
    dale.button("Another career").click()
    page.get_by_role("radio", name="Civilian").check()
    dale.button("Choose: Farmer").click()
    expect(page.locator("#preview")).to_contain_text("Farming")
    page.locator("dialog").get_by_label("Secondary activity").select_option("Archery")
    expect(page.locator("#preview")).to_contain_text("STR 8 to 7")
    assert dale.stored.evaluation.build == before

    dale.press("Make the change")
    expect(page.locator(".lived").nth(1)).to_contain_text("Farmer")
    after = dale.stored.evaluation.build
    assert (after.terms[0].secondary, after.terms[1:]) == (("Archery",), before.terms[1:])
    dale.press("Undo")
    assert dale.stored.evaluation.build == before


def test_a_language_picked_in_the_dialog_is_picked_once(site, page):
    life = Life(visit_example(page, site, "marisol-reyes", "life"))
    life.button("Change term 1").click()
    dialog = page.locator("dialog")
    dialog.get_by_label("Put a pick into a language").select_option("Language (Polish)")
    expect(dialog.locator(".tally")).to_contain_text("5 of 4")
    dialog.get_by_role("button", name="Lower Computer").click()
    expect(dialog.locator(".tally")).to_contain_text("4 of 4")
    life.press("Make the change")
    picks = life.stored.evaluation.build.terms[0].picks
    assert picks == ("Computer", "Persuasion", "Language (Russian)", "Language (Polish)")


def test_real_dice_are_typed_in_and_a_face_that_no_die_has_is_flagged(dale, page):
    page.locator("#real-term_4 summary").click()
    dale.field("D10 for promotion").fill("11")
    expect(page.locator("[data-arrives]")).to_contain_text("a D10 cannot show 11")
    dale.field("D10 for promotion").fill("2")
    expect(page.locator("#dice-term_4")).to_contain_text("passed over")
    expect(page.locator("[data-arrives]")).to_contain_text("not earned Observation")


def test_the_life_paths_dialogs_fit_and_pass_axe(dale, page):
    dale.button("Change term 3").click()
    page.locator("dialog").get_by_role("button", name="Raise Stealth").click()
    expect(page.locator(".sequels")).to_be_visible()
    check_on_each_screen(page)
    dale.button("Another career").click()
    page.locator(".closed summary").first.click()
    check_on_each_screen(page)
