import pytest
from playwright.sync_api import expect

from rulesets.core.edits import add, put
from tests.browser.checks import check_page
from tests.browser.editor import Editor
from tests.browser.visits import visit
from tests.builder.site import PASSWORD
from tests.builder.table import Table
from tests.sheets.pdf_tools import pdf_text

PHONE = {"width": 360, "height": 740}


def sign_up(page, name):
    page.get_by_label("User name").fill(name)
    for password in page.locator("[type=password]").all():
        password.fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_role("link", name="Inbox")).to_be_visible()


def press(page, name):
    """A button that sends a form, and the page that follows."""
    with page.expect_navigation():
        page.get_by_role("button", name=name).first.click()


def found_campaign(site, page):
    page.goto(f"{site}/accounts/signup/?next=/campaigns")
    sign_up(page, "control")
    page.get_by_label("Name of the campaign").fill("Berlin Station")
    press(page, "Create the campaign")
    return page


def join_and_submit(gm, page):
    """Follows the invite, builds the least that is legal, and submits it."""
    page.goto(gm.get_by_label("Invite link").input_value())
    check_page(page)
    page.get_by_role("link", name="Sign up to join").click()
    sign_up(page, "ilse")
    press(page, "Join and start my agent")
    editor = Editor(page)
    undo, submit = (editor.button(name).bounding_box() for name in ("Undo", "Submit to GM"))
    assert undo["y"] == submit["y"]
    editor.field("Name").fill("Ilse Varga")
    editor.next("Packages")
    editor.next("Skills")
    editor.buy("Add a skill", "forgery")
    editor.slow_link()
    editor.field("Native language").fill("Hungarian")
    press(page, "Submit to GM")
    expect(page.locator(".page-head .stamp")).to_have_text("Submitted")
    return editor


@pytest.fixture
def station(site):
    """Berlin Station, to which the same Ilse Varga has been submitted."""
    table = Table()
    table.ilse = table.start(table.teammate, "player", "Ilse Varga")
    table.ilse.send(add("skills", name="Forgery"), put("native_language", "Hungarian"))
    table.teammate.post(f"{table.ilse.url}submit", {"campaign": table.campaign.pk})
    return table


@pytest.fixture
def gm(site, station, page):
    return visit(page, station.gm, f"{site}{station.ilse.url}review")


@pytest.fixture
def player(site, station, new_context):
    phone = new_context(viewport=PHONE).new_page()
    return Editor(visit(phone, station.teammate, f"{site}{station.ilse.url}edit/identity"))


def open_review(gm):
    gm.reload()
    gm.get_by_role("link", name="Inbox 1 waiting").click()
    gm.locator("#waiting").get_by_role("link", name="Ilse Varga").click()
    gm.wait_for_url("**/review")


def test_a_gm_asks_for_changes_sees_just_those_and_approves(site, page, new_context):
    gm = found_campaign(site, page)
    player = join_and_submit(gm, new_context(viewport=PHONE).new_page())
    campaign = gm.url
    open_review(gm)
    expect(gm.get_by_text("Hungarian")).to_be_visible()
    gm.get_by_label("Message for the player").fill("Nearly there.")
    gm.get_by_label("Comment on Forgery", exact=True).click()
    gm.keyboard.type("A forger needs a better roll.")
    press(gm, "Add the comment")
    # Sending one form did not lose what was typed in the other.
    expect(gm.get_by_label("Message for the player")).to_have_value("Nearly there.")
    press(gm, "Ask for changes")

    player.open("skills")
    expect(player.page.locator("#standing")).to_contain_text("Nearly there.")
    expect(player.page.locator("li.skill")).to_contain_text("A forger needs a better roll.")
    check_page(player.page)
    player.button("Raise Forgery levels").click()
    press(player.page, "Submit to GM")
    check_page(player.page)

    open_review(gm)
    expect(gm.locator(".changes li")).to_have_text(["Forgery 11- to 12-: 2 pts"])
    expect(gm.get_by_label("Message for the player")).to_be_empty()
    check_page(gm)
    press(gm, "Approve revision")

    player.open("identity")
    sheet = " ".join(pdf_text(player.download("Sheet as PDF, A4")).split())
    assert "APPROVED by control" in sheet
    assert "for Berlin Station" in sheet

    stranger = new_context().new_page()
    stranger.goto(f"{site}/accounts/signup/")
    sign_up(stranger, "stranger")
    paths = ("", "review", "sheet", "history", "pdf", "approved/pdf", "export/yaml")
    for address in (campaign, f"{campaign}rules", *(player.url + path for path in paths)):
        assert stranger.goto(address).status == 404, address


def test_one_form_serves_every_line_and_each_line_keeps_its_own_draft(gm):
    def tap(line):
        gm.get_by_label(f"Comment on {line}", exact=True).click()
        return gm.get_by_label(f"Your comment on {line}", exact=True)

    expect(gm.locator("[name=place] ~ textarea")).to_have_count(1)
    tap("Forgery").fill("Not yet sent.")
    expect(tap("DEX")).to_be_empty()
    gm.keyboard.type("Too slow.")
    check_page(gm)
    press(gm, "Add the comment")

    expect(gm.locator(".line:has(.comments)")).to_contain_text(["DEX"])
    expect(gm.get_by_label("Your comment on Forgery")).to_have_value("Not yet sent.")
    expect(tap("DEX")).to_be_empty()
    gm.keyboard.press("Escape")
    expect(gm.get_by_role("button", name="Add the comment")).to_be_hidden()
    expect(gm.get_by_label("Comment on DEX", exact=True)).to_be_focused()
    expect(gm.locator(".remark.unsent")).to_have_accessible_name("Comment on Forgery")


def test_the_mark_of_an_unconfirmed_price_stays_clear_of_its_unit(gm):
    room = gm.locator(".line .cost .value").first.evaluate("""price => {
        price.classList.add("unconfirmed");
        const gap = price.nextElementSibling.getBoundingClientRect().left
            - price.getBoundingClientRect().right;
        return gap - parseFloat(getComputedStyle(price, "::after").width);
    }""")
    assert room >= 1


def test_a_player_returns_to_the_approved_version_from_the_editor(gm, player):
    press(gm, "Approve revision")
    player.open("characteristics")
    player.button("Raise DEX").click()
    expect(player.button("Return to the approved version")).to_be_visible()
    check_page(player.page)
    press(player.page, "Return to the approved version")
    expect(player.page.locator(".page-head .stamp")).to_have_text("Approved")
    assert player.stored.evaluation.score("dex") == 10


def test_a_gm_suggests_an_edit_in_the_editor_and_the_player_accepts_it(gm, player):
    press(gm, "Suggest an edit")
    draft = Editor(gm)
    draft.open("characteristics")
    check_page(gm)
    draft.field("Note for the player").fill("You will be shot at.")
    draft.button("Raise DEX").click()
    press(gm, "Send the suggestion")

    player.page.goto(f"{player.url}review")
    expect(player.page.locator(".alert")).to_contain_text("You will be shot at.")
    expect(player.page.locator(".alert")).to_contain_text("DEX 10 to 11: 3 pts")
    press(player.page, "Accept")
    assert player.stored.evaluation.score("dex") == 11


def test_the_campaigns_pages_fit_a_phone_in_the_dark_and_pass_axe(site, station, gm, player):
    campaign = site + station.home
    player.page.goto(f"{player.url}review")
    press(player.page, "Make a link")
    shared = player.field("Read-only link").input_value()
    gm.set_viewport_size(PHONE)
    gm.emulate_media(color_scheme="dark")
    paths = ("", "settings", "new?kind=npc")
    for address in (f"{site}/campaigns", f"{site}/inbox", *(campaign + p for p in paths), shared):
        gm.goto(address)
        check_page(gm)
    gm.get_by_role("button", name="Forgery: 11-").click()
    expect(gm.locator("#explanation")).to_contain_text("Fake passports")
