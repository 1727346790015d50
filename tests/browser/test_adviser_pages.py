from playwright.sync_api import expect

from builder.characters.models import Character, Kind
from tests.browser.checks import check_on_each_screen
from tests.browser.visits import visit
from tests.builder.site import begin
from tests.builder.table import Table


def test_locks_and_rerolls_in_quick_succession_end_in_saving_what_is_shown(site, page, client):
    character = begin(client)
    visit(page, client, f"{site}/characters/{character.pk}/adviser?role=driver&seed=1")
    name, scores = page.locator(".part .name"), page.locator("#part-characteristics ul")
    first_name, first_scores = name.inner_text(), scores.inner_text()
    page.get_by_label("Lock Characteristics").check()
    page.get_by_role("button", name="Try another").click()
    page.get_by_label("Gender").select_option("female")
    page.get_by_role("button", name="Reroll Identity").click()
    expect(page.locator("#proposal")).to_have_attribute("aria-busy", "false")
    assert (name.inner_text() != first_name, scores.inner_text()) == (True, first_scores)
    expect(page.get_by_label("Gender")).to_have_value("female")
    shown = name.inner_text()
    page.get_by_role("button", name="Take this agent").click()
    expect(page.get_by_role("heading", level=1)).to_have_text(shown)
    page.get_by_role("link", name="Look for savings").click()
    check_on_each_screen(page)


def test_a_gm_musters_three_and_offers_those_that_were_shown(site, page):
    table = Table()
    visit(page, table.gm, site + table.home)
    page.get_by_role("link", name="Muster a party").click()
    page.get_by_label("How many").select_option("3")
    expect(shown := page.locator(".recruits h2")).to_have_count(3)
    names = shown.all_inner_texts()
    check_on_each_screen(page)
    page.get_by_role("button", name="Offer to the players").click()
    expect(page.locator("main > .notice.success")).to_contain_text("Offered 3 characters")
    assert {one.title for one in Character.objects.filter(kind=Kind.OFFERED)} == set(names)
