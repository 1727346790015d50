import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.house_rules.site import fresh_table


@pytest.mark.urls("tests.house_rules.site")
def test_a_gm_on_a_phone_bans_a_group_and_adapts_a_career(site, page):
    def press(name):
        page.get_by_role("button", name=name).click()

    def field(label, within=page):
        return within.get_by_label(label, exact=True)

    table = fresh_table(system="twilight2000", names=["gabor-lakatos"])
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{site}/rules")
    field("Server dice only").check()
    press("Bans")
    field("Find an entry").fill("eastern")
    press("Ban all : Eastern")
    field("Polish").uncheck()
    press("Custom entries")

    page.get_by_role("link", name="Add Military career").click()
    field("Start from one of the book's").select_option("Sniper")
    press("Copy")
    field("Name").fill("Hunter")
    field("STR+AGL+CON").fill("16")
    field("Army").check()
    check_page(page)
    press("Add to the draft")
    press("Review and save")
    expect(page.get_by_role("heading", name="Gábor Lakatos")).to_contain_text("No longer legal")
    press("Save these rules")
    expect(page.get_by_text("The house rules were saved.")).to_be_visible()

    rules = table.rules
    assert rules.server_dice
    assert {"Hungarian", "Polish", "German"} & set(rules.banned.nationalities) == {"Hungarian"}
    hunter = rules.book.forces("poland")["army"].careers["house_hunter"]
    assert (hunter.needs.scores, hunter.initiative) == ({"str+agl+con": 16}, 1)
