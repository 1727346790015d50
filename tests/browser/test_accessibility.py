import pytest
from playwright.sync_api import expect

from rulesets.games import ruleset_for
from tests.browser.checks import check_page

SCREENS = {"phone": (360, 740, "light"), "desktop in the dark": (1400, 900, "dark")}


@pytest.fixture(params=SCREENS.values(), ids=SCREENS)
def screen(request, page):
    width, height, scheme = request.param
    page.set_viewport_size({"width": width, "height": height})
    page.emulate_media(color_scheme=scheme, reduced_motion="reduce")


def test_every_step_of_the_editor_fits_and_passes_axe(screen, editor):
    editor.field("Name").fill("Żaneta Łęcka / Жанна " + "W" * 60)
    editor.saved()
    editor.open("gear")
    for search in ("uzi", "shotgun", "portable radio", "body suit", "W" * 60):
        editor.buy("Add an item", search)
    editor.open("skills")
    editor.button("Remove Stealth").click()
    editor.buy("Add a skill", "Knowledge: " + "W" * 60)
    for section in ruleset_for("espionage").sections:
        editor.open(section.id)
        editor.page.locator(".entry details").evaluate_all(
            "all => all.forEach(one => one.open = true)"
        )
        check_page(editor.page)


def test_what_opens_over_the_editor_fits_and_passes_axe(screen, blank):
    page = blank.page
    blank.open("skills")
    blank.field("Add a skill").click()
    expect(blank.button("Bugging")).to_be_visible()
    if page.locator("#panel-toggle").is_visible():
        page.locator("#panel-toggle").click()
    blank.button("STUN: 20").click()
    expect(page.locator("#explanation")).to_contain_text("BODY 10")
    check_page(page)

    blank.open("packages")
    blank.button("Take Covert Action").click()
    expect(page.get_by_role("dialog")).to_be_visible()
    check_page(page)
    page.context.set_offline(True)
    page.locator("#confirm").click()
    expect(blank.trouble).to_contain_text("Not saved yet")
    check_page(page)


def test_the_other_pages_fit_and_pass_axe(screen, editor, site):
    paths = ("/", "/new", "/deleted", "/accounts/login/", "/accounts/signup/", "/nowhere")
    for address in (
        f"{editor.url}history",
        f"{editor.url}review",
        *(site + path for path in paths),
    ):
        editor.page.goto(address)
        check_page(editor.page)


def tab_to(page, target):
    for _ in range(80):
        page.keyboard.press("Tab")
        if target.evaluate("node => node === document.activeElement"):
            return
    pytest.fail(f"The Tab key never reaches {target}")


def test_an_agent_can_be_built_by_keyboard_alone(blank):
    page, keys = blank.page, blank.page.keyboard

    def go_on(title):
        tab_to(page, page.get_by_role("link", name=f"Next: {title}"))
        keys.press("Enter")
        page.wait_for_url(f"**/{title.lower()}")

    go_on("Packages")
    tab_to(page, blank.button("Take Basic"))
    keys.press("Enter")
    expect(blank.field("Foreign language")).to_be_focused()
    keys.type("Polish\tPhysics\n")
    blank.shows_points(14, 62)

    go_on("Skills")
    tab_to(page, blank.field("Add a skill"))
    keys.type("martial arts:")
    expect(blank.button("Martial Arts: Aikido")).to_be_visible()
    for key in ("ArrowDown", "ArrowDown", "Enter"):
        keys.press(key)
    blank.shows_points(19, 62)
    expect(blank.field("Add a skill")).to_be_focused()
    keys.press("Shift+Tab")
    keys.press("Enter")
    blank.shows_points(14, 62)
    expect(blank.field("Add a skill")).to_be_focused()

    go_on("Characteristics")
    tab_to(page, blank.field("DEX"))
    keys.press("ArrowUp")
    blank.shows_points(17, 62)
