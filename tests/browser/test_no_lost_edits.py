from django.contrib.sessions.models import Session
from playwright.sync_api import expect

from tests.builder.site import PASSWORD, picture


def test_fast_typing_across_fields_on_a_slow_link(editor):
    typed = {
        "Code name": "Night  Owl",
        "Cover identity": "Wine merchant, of Mainz",
        "Player": "Zoë",
    }
    editor.slow_link()
    for label, text in typed.items():
        editor.field(label).press_sequentially(text, delay=35)
    editor.field("Code name").press("End")
    editor.page.keyboard.type(" II ")
    editor.saved()
    # The server has trimmed that space, but the field must not have.
    editor.page.keyboard.type("b")
    editor.saved()
    profile = editor.stored.profile
    assert (profile.code_name, profile.cover, profile.player) == (
        "Night Owl II b",
        typed["Cover identity"],
        "Zoë",
    )
    expect(editor.field("Code name")).to_be_focused()


def test_every_quick_click_counts_on_a_slow_link(editor):
    editor.open("characteristics")
    editor.slow_link()
    for name in ("Raise STR", "Raise STR", "Raise CON", "Raise STR", "Lower CON", "Raise STR"):
        editor.button(name).click()
    editor.saved()
    expect(editor.field("STR")).to_have_value("17")
    assert [editor.stored.evaluation.score(name) for name in ("str", "con")] == [17, 10]


def test_a_double_tap_on_a_fix_buys_once(editor):
    editor.open("skills")
    editor.button("Remove Stealth").click()
    editor.slow_link()
    editor.button("Buy Stealth").dblclick()
    editor.saved()
    assert len(editor.stored.evaluation.skills_of("stealth")) == 1


def test_next_waits_for_what_was_just_typed(editor):
    editor.slow_link()
    editor.field("Name").fill("Richard Striker")
    editor.next("Packages")
    expect(editor.page.get_by_role("heading", level=1)).to_have_text("Richard Striker")


def test_next_leads_on_though_the_edit_that_it_waits_for_adds_a_link_beside_it(editor):
    editor.open("characteristics")
    editor.slow_link()
    editor.button("Raise STR").click()
    editor.next("Disadvantages")
    assert editor.stored.evaluation.score("str") == 14


def test_focus_caret_and_scroll_stay_put(editor):
    editor.page.set_viewport_size({"width": 360, "height": 500})
    editor.open("skills")
    subject = editor.field("Area Knowledge: country or region")
    subject.press("Home")
    top = subject.bounding_box()["y"]
    editor.page.keyboard.type("East ")
    editor.saved()
    editor.page.keyboard.type("and ")
    editor.saved()
    expect(subject).to_have_value("East and Central Europe")
    assert editor.page.evaluate("scrollY") > 0
    assert subject.bounding_box()["y"] == top


def test_two_tabs_merge_different_fields(editor):
    other = editor.another_tab()
    other.field("Code name").fill("Falcon")
    other.saved()
    editor.field("Cover identity").fill("Salesman")
    editor.saved()
    expect(editor.field("Code name")).to_have_value("Falcon")
    assert (editor.stored.profile.code_name, editor.stored.profile.cover) == ("Falcon", "Salesman")


def test_two_tabs_on_one_field_show_both_texts_and_let_the_player_choose(editor):
    other = editor.another_tab()
    for choice, kept in (("Keep mine", "Owl 1"), ("Use the other", "Falcon 2")):
        other.page.reload()
        other.field("Code name").fill(f"Falcon {kept[-1]}")
        other.saved()
        editor.field("Code name").fill(f"Owl {kept[-1]}")
        expect(editor.trouble).to_contain_text(f"there: Falcon {kept[-1]}")
        expect(editor.trouble).to_contain_text(f"here: Owl {kept[-1]}")
        editor.button(choice).click()
        editor.saved()
        expect(editor.field("Code name")).to_have_value(kept)
        assert editor.stored.profile.code_name == kept


def test_a_dropped_connection_keeps_the_text_and_saves_it_later(editor):
    editor.page.context.set_offline(True)
    editor.field("Description").fill("Typed in a tunnel.")
    expect(editor.trouble).to_contain_text("The connection has dropped")
    editor.field("Code name").fill("Mole")
    expect(editor.field("Description")).to_have_value("Typed in a tunnel.")
    editor.page.context.set_offline(False)
    editor.saved()
    expect(editor.trouble).to_be_empty()
    assert (editor.stored.profile.description, editor.stored.profile.code_name) == (
        "Typed in a tunnel.",
        "Mole",
    )


def test_a_purchase_whose_reply_was_lost_is_made_once(editor):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    editor.open("skills")
    editor.page.route("**/save", lose_the_reply, times=1)
    editor.buy("Add a skill", "forgery")
    editor.shows_points(91, 88)


def test_unsaved_text_outlives_a_reload(editor):
    editor.page.route("**/save", lambda route: route.fulfill(status=502))
    editor.field("Description").fill("Worth keeping.")
    expect(editor.trouble).to_contain_text("The server has a problem")
    editor.page.once("dialog", lambda warning: warning.accept())
    editor.page.reload()
    expect(editor.field("Description")).to_have_value("Worth keeping.")
    editor.field("Description").fill("Worth keeping, and adding to.")
    editor.page.unroute("**/save")
    editor.saved()
    assert editor.stored.profile.description == "Worth keeping, and adding to."


def test_an_expired_log_in_keeps_the_text_until_the_player_is_back(editor):
    page, address = editor.page, editor.page.url
    page.get_by_role("link", name="Sign up").click()
    page.get_by_label("User name").fill("rick")
    for password in page.locator("[type=password]").all():
        password.fill(PASSWORD)
    page.get_by_role("button", name="Sign up").click()
    expect(page.get_by_text("Moved 1 character")).to_be_visible()
    page.goto(address)
    Session.objects.all().delete()

    editor.field("Description").fill("Written while logged out.")
    expect(editor.trouble).to_contain_text("You have been logged out")
    with page.context.expect_page() as opened:
        page.get_by_role("link", name="Log in again").click()
    opened.value.get_by_label("User name").fill("rick")
    opened.value.get_by_label("Password").fill(PASSWORD)
    opened.value.get_by_role("button", name="Log in").click()
    editor.saved()
    assert editor.stored.profile.description == "Written while logged out."


def test_refused_text_stays_on_screen_beside_the_reason(editor):
    editor.field("Cover identity").fill("x" * 201)
    expect(editor.trouble).to_contain_text("The limit is 200")
    editor.field("Code name").fill("Falcon")
    expect(editor.page.locator("#editor")).to_have_attribute("data-revision", "2")
    expect(editor.field("Cover identity")).to_have_value("x" * 201)
    expect(editor.field("Cover identity")).to_have_attribute("aria-invalid", "true")
    editor.field("Cover identity").fill("Short")
    editor.saved()
    expect(editor.trouble).to_be_empty()


def test_a_number_left_empty_goes_back_to_what_is_saved(editor):
    editor.open("characteristics")
    editor.field("STR").fill("")
    editor.field("STR").blur()
    expect(editor.field("STR")).to_have_value("13")


def test_a_step_counts_from_where_earlier_clicks_have_moved_the_number(editor):
    editor.open("characteristics")
    editor.slow_link()
    for name in ("Raise BODY", "Raise BODY", "Raise BODY", "Raise STUN"):
        editor.button(name).click()
    editor.saved()
    expect(editor.field("STUN")).to_have_value("26")


def test_a_double_tap_does_not_remove_the_entry_that_slides_under_it(editor):
    editor.open("skills")
    editor.button("Remove Stealth").hover()
    # A fixed clock, so that the taps are as close together on a busy machine as on a quick one.
    editor.page.evaluate("Object.defineProperty(Event.prototype, 'timeStamp', {value: 1})")
    for _ in range(2):
        editor.page.mouse.down()
        editor.page.mouse.up()
        editor.saved()
    editor.shows_points(83, 88)
    editor.page.locator("#toast").get_by_role("button", name="Undo").click()
    editor.shows_points(88, 88)


def test_next_waits_for_a_portrait_that_is_still_uploading(editor):
    editor.slow_link()
    upload = {"name": "me.png", "mimeType": "image/png", "buffer": picture((40, 50))}
    editor.page.locator("#portrait-upload").set_input_files(upload)
    editor.next("Packages")
    assert editor.stored.profile.portrait
