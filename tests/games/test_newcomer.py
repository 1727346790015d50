"""From a concept to a legal character, on a phone."""

from playwright.sync_api import expect

from builder.characters.models import Character
from tests.browser.checks import check_page, use_screen


def test_a_concept_from_the_menus_is_a_legal_character_two_presses_later(game, site, page):
    use_screen(page, "phone")
    page.goto(f"{site}/new")
    form = page.locator(f"#{game.system}")
    form.locator("summary").click()
    check_page(page)
    form.get_by_label("Role").select_option("medic")
    form.get_by_label("Gender").select_option("female")
    form.get_by_role("button", name="Draft it for me").click()
    expect(page.get_by_label("Role")).to_have_value("medic")
    check_page(page)
    page.locator("#take").click()
    expect(page.locator("main > .notice.success")).to_be_visible()
    version = Character.objects.get().version()
    assert (version.legal, version.evaluation.finished) == (True, True)
    expect(page.locator("main")).to_contain_text(version.profile.name)
