"""The worked wheelman, built on a phone from nothing, approved, geared up and printed."""

from playwright.sync_api import expect

from builder.accounts.models import User
from builder.campaigns import members
from builder.characters.models import Character, Status
from sheets.character_files import CharacterFile
from sheets.results import result
from tests.browser.editor import Editor
from tests.browser.visits import visit, visit_example
from tests.builder.site import character_at, logged_in
from tests.sheets.pdf_tools import pdf_text

PHONE = {"width": 360, "height": 740}
SCORES = {"Strength": 12, "Dexterity": 15, "Constitution": 14, "Intelligence": 13, "Wisdom": 8}


def test_a_player_builds_submits_gears_up_and_prints(site, page):
    gm, player = (User.objects.create_user(name) for name in ("control", "noor"))
    invite = members.found(gm, "Nightjar", "spycraft")
    members.accept(invite, player)
    client = logged_in(player)
    agent = character_at(client.post(f"{invite.campaign.get_absolute_url()}new?kind=player"))
    page.set_viewport_size(PHONE)
    editor = Editor(visit(page, client, f"{site}/characters/{agent.pk}/"))

    editor.field("Name").fill("Noor Haddad")
    editor.next("Department")
    editor.button("The Home Office").click()
    editor.next("Class")
    editor.button("Wheelman").click()
    editor.next("Abilities")
    for ability, score in SCORES.items():
        editor.field(ability).fill(str(score))
    expect(page.locator("#panel-toggle")).to_contain_text("25 of 25")

    editor.next("Skills")
    for skill in ("Electronics", "Hide"):
        editor.field(skill).check()
    expect(page.locator("#own-skills")).to_contain_text("Hide")
    editor.field("Ranks in Balance").focus()
    page.keyboard.type("\n2driv4\n4hide3pilot4spot4crypt.5")
    expect(page.locator("#panel-toggle")).to_contain_text("22 of 28")
    editor.next("Feats")
    editor.buy("Find a feat", "speed demon")
    page.get_by_role("link", name="Choose a covert or chase feat").click()
    editor.button("Instant Hotwire").click()
    expect(page.get_by_role("dialog")).to_contain_text("Price: 4 skill pts")
    editor.button("Do that, and take it").click()
    expect(page.locator("#feat-list")).to_contain_text("Instant Hotwire")
    editor.next("Gear")
    editor.buy("Add an item", ".357")
    with page.expect_navigation():
        editor.button("Submit to GM").click()
    agent.refresh_from_db()
    logged_in(gm).post(f"/characters/{agent.pk}/approve", {"revision": agent.revision})

    editor.open("mission")
    editor.button("Code Yellow").click()
    editor.button("Roll for the budgets").click()
    editor.buy("Draw a gadget or a vehicle", "sports car")
    values = result(CharacterFile(editor.stored.character))["values"]
    expected = {"vitality": 14, "defense": 13, "skill.driver": 8, "mission_budget": 17}
    assert {key: values[key] for key in expected} == expected
    sheet = pdf_text(editor.download("A4"))
    assert all(text in sheet for text in ("Noor Haddad", "APPROVED", "Sports car", "2d4+1"))

    editor.button("Hand it all back").click()
    expect(page.get_by_role("heading", name="Gearing up for mission 2")).to_be_visible()
    assert Character.objects.get(pk=agent.pk).status == Status.APPROVED


def test_nothing_typed_into_the_grid_is_lost_on_a_slow_link(site, page):
    editor = Editor(visit_example(page, site, "tomas-brandt", "skills"))
    editor.slow_link()
    editor.field("Ranks in Balance").focus()
    page.keyboard.type("++\n")
    page.keyboard.press("Delete")
    page.keyboard.type("\n3")
    editor.field("Craft: which trade").press_sequentially("gun smith")
    editor.saved()
    ranks = {row.name: (row.ranks, row.subject) for row in editor.stored.evaluation.build.skills}
    assert (ranks["Balance"], ranks["Craft"]) == ((2, ""), (3, "gun smith"))
    assert "Climb" not in ranks
    expect(editor.field("Craft: which trade")).to_be_focused()
