from decimal import Decimal

from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.browser.editor import Editor
from tests.support import EXAMPLES


def test_a_player_shops_on_a_phone(site, page):
    page.set_viewport_size({"width": 390, "height": 844})
    page.goto(site)
    page.locator("#import summary").click()
    page.get_by_label("Files from Dossier").set_input_files(EXAMPLES / "dale-kowalski.yaml")
    page.get_by_role("button", name="Preview").click()
    page.get_by_role("button", name="Import").click()
    editor = Editor(page)
    editor.open("gear")
    left = page.locator("[data-explain=unspent]")

    editor.field("Personal weapon, issued free").select_option("M21")
    expect(page.locator("#weapon-m21")).to_contain_text("300 rounds, 6 magazines")

    # A doctor's kit, eight personal ones, six units of plasma, a Geiger counter and a radio.
    editor.button("Medic").click()
    expect(page.locator("#confirm")).to_contain_text("$2,610")
    page.get_by_role("checkbox", name="Geiger Counter").uncheck()
    editor.field("Quantity: Plasma").fill("2")
    expect(page.locator("#confirm")).to_contain_text("$2,070")
    page.locator("#confirm").click()
    expect(left).to_have_text("$17,930")

    editor.buy("Buy anything", "m9")
    expect(page.locator("#weapon-m9")).to_contain_text("45 rounds, 3 magazines")
    editor.button("Case of 1500").click()
    expect(page.locator("#weapon-m9")).to_contain_text("1,545 rounds")
    expect(left).to_have_text("$17,533")

    editor.buy("Buy anything", "<b>Lucky</b> horseshoe")
    for key in "0.5":
        editor.field("Weight of one, kg").press(key)
        editor.saved()
    editor.field("Stowed: M9").check()
    editor.field("Where: Bayonet").select_option("gone")
    editor.button("Take $2,000").click()
    expect(left).to_have_text("$15,533")

    check_page(page)
    build = editor.stored.evaluation.build
    assert (build.weapon, build.gold, build.issue) == ("M21", 2000, {"bayonet": "gone"})
    assert (build.gear[-1].name, build.gear[-1].weight) == (
        "<b>Lucky</b> horseshoe",
        Decimal("0.5"),
    )
    assert [row.name for row in build.gear if row.stowed] == ["Plasma", "M9", "9mm P"]
