import io
import random
import re
import subprocess

from PIL import Image
from playwright.sync_api import expect

from sheets.character_files import read, to_data


def sheet_text(editor):
    """In reading order, so that an entry that wraps stays in one piece."""
    pdf = editor.download("Sheet as PDF, A4")
    text = subprocess.run(
        ["pdftotext", "-raw", "-", "-"], input=pdf, capture_output=True, check=True
    )
    return " ".join(text.stdout.decode().split())


def take(editor, package, answers):
    editor.button(f"Take {package}").click()
    dialog = editor.page.get_by_role("dialog")
    for label, answer in answers.items():
        control = dialog.get_by_label(label, exact=True)
        if label.startswith("Pick"):
            control.select_option(answer)
        else:
            control.fill(answer)
    dialog.get_by_role("button", name="Take and buy it all").click()
    expect(editor.button(f"Drop {package}")).to_be_visible()


def test_a_newcomer_builds_rick_striker_and_downloads_his_sheet(blank, rick):
    editor, page = blank, blank.page
    editor.field("Name").fill("Rick Striker")

    editor.next("Packages")
    take(editor, "Basic", {"Foreign language": "German", "College degree": "Military History"})
    posting = {"City of your posting": "Bonn", "Its culture": "Germanic"}
    take(editor, "Area Assignment", {**posting, "Its country or region": "Central Europe"})
    picks = {"Pick a skill at +1": "demolitions", "Pick a full skill": "streetwise"}
    take(editor, "Covert Action", {**picks, "Pick a familiarity": "combat_vehicle_operation"})

    editor.next("Skills")
    editor.button("Raise Demolitions levels").click()
    editor.button("Raise City Knowledge: Bonn levels").click()
    editor.buy("Add a skill", "bribe")

    editor.next("Characteristics")
    editor.field("PD").fill("5")
    editor.button("Raise SPD").click()

    editor.next("Disadvantages")
    editor.field("Add a disadvantage").click()
    editor.button("Psychological Limitation").click()
    expect(page.get_by_placeholder("what drives or frightens you?")).to_be_focused()
    page.keyboard.type("Terrific curiosity")
    editor.field("Situation is").select_option("common")
    editor.field("Reaction").select_option("irrational")

    editor.next("Balance")
    editor.shows_points(88, 88)
    editor.next("Gear")
    editor.buy("Add an item", "beretta")

    built, book = to_data(read(editor.download("Character file, YAML"))), to_data(rick)
    assert sorted(map(str, built.pop("skills"))) == sorted(map(str, book.pop("skills")))
    assert built == book
    sheet = sheet_text(editor)
    assert all(words in sheet for words in ("Rick Striker", "Terrific curiosity", "Beretta Mod 92"))


def test_a_dialog_quotes_the_price_that_it_then_charges(blank):
    blank.open("packages")
    blank.button("Take Basic").click()
    expect(blank.page.locator("#confirm")).to_contain_text("2 pts")
    blank.field("Foreign language").press_sequentially("Japanese", delay=30)
    expect(blank.page.locator("#confirm")).to_contain_text("3 pts")
    blank.page.locator("#confirm").click()
    blank.shows_points(15, 62)


def test_dropping_a_package_sells_only_what_is_ticked(editor):
    editor.open("packages")
    editor.button("Drop Area Assignment").click()
    editor.page.get_by_label("Sell City Knowledge: Bonn").uncheck()
    editor.page.locator("#confirm").click()
    # Two knowledges at 2, a level of German and one of World Politics go, as does the bonus of 2.
    editor.shows_points(82, 86)


def test_a_fix_is_one_click_and_undo_takes_it_back(editor):
    editor.open("skills")
    editor.buy("Add a skill", "conversation")
    editor.shows_points(91, 88)
    editor.button("Drop Conversation · frees 3").click()
    editor.shows_points(88, 88)
    editor.button("Undo").click()
    editor.shows_points(91, 88)
    editor.page.keyboard.press("Control+Shift+Z")
    editor.shows_points(88, 88)


def test_a_tap_explains_a_value_or_a_term(editor):
    explanation = editor.page.locator("#explanation")
    editor.button("STUN: 22").click()
    expect(explanation).to_contain_text("STR 13 ÷ 2, rounded up")
    expect(explanation).to_be_in_viewport(ratio=1)
    editor.page.keyboard.press("Escape")
    expect(explanation).to_be_hidden()
    editor.button("Character Points").click()
    expect(explanation).to_contain_text("You start with 50")


def test_a_portrait_is_uploaded_and_a_bad_one_refused(editor):
    upload, picture = editor.page.locator("#portrait-upload"), io.BytesIO()
    upload.set_input_files({"name": "me.png", "mimeType": "image/png", "buffer": b"no picture"})
    expect(editor.trouble).to_contain_text("JPEG, PNG")
    Image.new("RGB", (40, 50), "teal").save(picture, "PNG")
    upload.set_input_files(
        {"name": "me.png", "mimeType": "image/png", "buffer": picture.getvalue()}
    )
    expect(editor.page.get_by_alt_text("Portrait of Rick Striker")).to_have_js_property(
        "naturalWidth", 40
    )
    expect(editor.trouble).to_be_empty()


# What a player sees: the text, and what stands in each control.
SEEN = """(root) => [
    root.innerText,
    [...root.querySelectorAll("input, select, textarea")].map((c) => [c.id, c.value, c.checked]),
]"""
CLICKABLE = "#editor :is([data-step], [data-edit], [data-command], .chip input):visible"


def test_after_50_random_edits_the_live_page_a_reload_and_the_pdf_agree(editor):
    page, rng = editor.page, random.Random(1983)
    searches = ["lock", "russian", "judo", "luck", "scholar", "helicopter", "forgery", "vienna"]
    for section in ("characteristics", "skills"):
        editor.open(section)
        goal = int(page.locator("#editor").get_attribute("data-revision")) + 25
        while int(page.locator("#editor").get_attribute("data-revision")) < goal:
            if section == "skills" and searches and rng.random() < 0.3:
                editor.buy("Add a skill", searches.pop())
            else:
                controls = page.locator(CLICKABLE)
                controls.nth(rng.randrange(controls.count())).click(force=True)
                editor.saved()
        live = page.locator("#editor").evaluate(SEEN)
        page.reload()
        assert page.locator("#editor").evaluate(SEEN) == live

    sheet = sheet_text(editor)
    for entry in page.locator("li.skill").all():
        label = entry.locator(".remove").get_attribute("aria-label").removeprefix("Remove ")
        cost, roll = (entry.locator(part).inner_text().strip() for part in (".cost", ".roll"))
        roll = roll if roll.endswith("-") else ""
        assert re.search(rf"{re.escape(label)}.{{0,25}}?{roll}\W+{cost}\b", sheet), label
    spent, budget = re.findall(r"\d+", page.locator(".total").inner_text())[:2]
    assert re.search(rf"Total points {budget}\W+Total cost {spent}\b", sheet)
