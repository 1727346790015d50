import pytest
from playwright.sync_api import expect

from tests.browser.checks import check_page
from tests.house_rules import CIRCUS
from tests.house_rules.site import fresh_table


@pytest.mark.urls("tests.house_rules.site")
def test_a_gm_writes_house_rules_on_a_phone_and_every_form_passes_axe(site, page):
    def press(name):
        page.get_by_role("button", name=name, exact=True).click()

    def follow(name):
        page.get_by_role("link", name=name, exact=True).click()

    def field(label, within=page):
        return within.get_by_label(label, exact=True)

    def row(name):
        return page.get_by_role("group", name=name, exact=True).first

    table = fresh_table()
    page.set_viewport_size({"width": 360, "height": 740})
    page.goto(f"{site}/rules?part=file")
    page.get_by_label("A file of house rules").set_input_files(CIRCUS)
    check_page(page)
    press("Import")
    follow("Keep editing")

    field("Base points").fill("45")
    field("Base points").press("Enter")
    expect(page.get_by_role("heading", name="Settings")).to_be_visible()
    check_page(page)
    press("Bans")
    field("Find an entry").fill("seduc")
    field("Seduction").check()
    field("Find an entry").fill("")
    check_page(page)
    press("Unconfirmed values")
    field("Cost of a familiarity with all rifles").fill("many")
    press("Custom entries")
    expect(page.get_by_role("alert")).to_contain_text("expected a whole number")
    check_page(page)
    field("Cost of a familiarity with all rifles").fill("3")
    press("Custom entries")

    follow("Add Disadvantage")
    field("Name").fill("W" * 40)
    press("Add a question")
    field("Question", row("Question 1")).fill("How bad")
    field("Option", row("Option 1")).fill("mild")
    field("Earns", row("Option 1")).fill("3")
    check_page(page)
    press("Add to the draft")
    check_page(page)
    for name in ("Tradecraft", "Welrod", "Lamplighters"):
        follow(f"Change {name}")
        check_page(page)
        if name == "Lamplighters":
            press("Remove requirement 1")
            press("Add a requirement")
            field("Skill", row("Requirement 4")).select_option("Stealth")
        press("Keep in the draft")

    press("Review and save")
    expect(page.get_by_role("heading", name="Rick Striker")).to_contain_text("No longer legal")
    check_page(page)
    press("Save these rules")
    expect(page.get_by_text("The house rules were saved.")).to_be_visible()
    rules = table.rules
    assert (rules.base_points, rules.banned.skills) == (45, ("Seduction", "Luck"))
    assert rules.corrections["familiarity.rifles.cost"] == 3
    assert rules.custom.disadvantages[-1].questions[0].options[0].points == 3
    required = [need.skill for need in rules.custom.packages[1].requires]
    assert required == ["Transport", "Weapon Level", "Stealth"]

    table.may_edit = False
    page.emulate_media(color_scheme="dark")
    page.reload()
    check_page(page)
