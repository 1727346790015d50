"""A Cast Member, built on a phone from nothing, submitted and printed."""

from playwright.sync_api import expect

from builder.accounts.models import User
from builder.campaigns import members
from builder.characters.models import Status
from tests.browser.editor import Editor
from tests.browser.visits import visit
from tests.builder.site import character_at, logged_in
from tests.sheets.pdf_tools import pdf_text


def test_a_player_builds_submits_and_prints(site, page):
    gm, player = (User.objects.create_user(name) for name in ("chronicler", "dana"))
    invite = members.found(gm, "Aegis", "unisystem")
    members.accept(invite, player)
    client = logged_in(player)
    member = character_at(client.post(f"{invite.campaign.get_absolute_url()}new?kind=player"))
    page.set_viewport_size({"width": 360, "height": 740})
    editor = Editor(visit(page, client, f"{site}/characters/{member.pk}/"))

    editor.field("Name").fill("Dana Voss")
    editor.button("Federal agent").click()
    editor.saved()
    editor.open("skills")
    editor.buy("Add a skill", "martial arts 3")
    expect(editor.field("Add a skill")).to_be_focused()

    editor.next("Martial Arts")
    editor.field("Core move: Grab").check()
    editor.field("Level of Arm Lock").fill("3")
    for step in ("Start with Block", "Then Grab", "Then Arm Lock"):
        page.get_by_role("button", name=step).press("Enter")
    expect(page.locator("#panel-toggle")).to_contain_text("6 of 9")

    page.goto(f"{editor.url}adviser?seed=1")
    page.click("#take")
    page.wait_for_selector(".notice.success")
    editor.open("record")
    with page.expect_navigation():
        editor.button("Submit to GM").click()
    member.refresh_from_db()
    assert (member.status, editor.stored.findings) == (Status.SUBMITTED, [])
    sheet = pdf_text(editor.download("A4"))
    packed = editor.stored.evaluation.build.gear[0].name
    assert all(text in sheet for text in ("Dana Voss", "Block-Grab-Arm Lock", packed))
