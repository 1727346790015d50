"""The Twilight: 2000 sheet. Dale's figures are those of his worked life path."""

import re
from dataclasses import replace
from functools import cache

import pytest

from rulesets.core.dice_log import DiceLog
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.paper.weapons import Tally
from sheets.character_files import CharacterFile
from sheets.pdf import blank_pdf, sheets_pdf
from sheets.record_sheet import sheet_html, standalone_html
from tests.sheets.pdf_tools import (
    misplaced,
    missing,
    pdf_fonts,
    pdf_pages,
    pdf_rows,
    pdf_text,
    printed_by_chromium,
)
from tests.sheets.soldiers import APPROVED, LANGUAGES, dale, drifter, fullest_life, hoarder

pytestmark = pytest.mark.usefixtures("no_complaints")


@cache
def dales_pdf():
    gear = [{"name": "Steel Helmet", "stowed": True, "notes": "For cooking"}]
    file = dale(contact_names={"term_4_contact_1": "Major Wójcik"}, gear=gear)
    return sheets_pdf([replace(file, standing=APPROVED)], "letter")


def words_of(file):
    """What the sheet says, without the time that it takes to lay it out."""
    return f" {' '.join(re.sub(r'<[^>]*>', ' ', sheet_html(file, 'a4')).split())} "


def tallies(file):
    lines = file.ruleset.paper(file.evaluation).firing_lines
    return {line.weapon.name: [tuple(tally) for tally in line.tallies] for line in lines}


def test_an_ordinary_character_takes_two_pages_and_the_service_record():
    first, second, third = (page.text for page in pdf_pages(dales_pdf()))
    assert "APPROVED by gm" in first
    assert "A tanker who became a ranger." in first
    assert "IN THE FIELD" in second
    assert "SERVICE RECORD" in third
    assert not misplaced(dales_pdf())
    assert all("IBM-Plex" in font for font in pdf_fonts(dales_pdf()))


def test_the_first_page_has_the_worked_figures():
    assert not missing(
        pdf_rows(dales_pdf()),
        "American Army Platoon sergeant",
        "Male 33",
        # Initiative, rads, weight, load, throw range and unarmed damage.
        "5 34 92 kg 45 kg 32 m 4",
        "Small Arms (Rifle) * 5/13",
        "Small Arms (Pistol) 3/11",
        "Ground Vehicle (Wheeled) * 3/8",
        "Observation 3/9",
        "Language: English 10/13",
        "Foreign military term 4 Major Wójcik",
    )
    assert not missing(words_of(dale()), "STR 8", "AGL 5", "CON 7", "INT 6", "EDU 4", "CHR 3")


def test_level_0_has_figures_and_no_skill_has_none():
    assert not missing(
        words_of(dale()), "Aircraft Mechanic Archery Armed Martial Arts 0/8 Autogun 2/10"
    )


def test_all_59_skills_are_listed():
    file = dale()
    groups = file.ruleset.paper(file.evaluation).skills.values()
    names = {skill.name for group in groups for skill in group.skills}
    assert len(names) == 59
    assert not missing(words_of(file), *names)


def test_the_difficulty_table_agrees_with_the_books_example():
    rows = pdf_rows(dales_pdf()).splitlines()
    names = ("Easy", "Average", "Difficult", "Formidable", "Impossible")
    table = [next(row for row in rows if row.startswith(f" {name} ")).split() for name in names]
    assert [row[-20:][12 - 1] for row in table] == ["48", "24", "12", "6", "3"]


def test_the_second_page_has_wounds_weapons_and_weights():
    assert not missing(
        pdf_text(dales_pdf()).replace("\n", " "),
        "1–7 8–14 15–28 29+",
        "1–22 23–45 46–90 91+",
        # Level and asset, the card, and an aimed shot at each range.
        "M16A2 5/13 3 3 1-Nil 5 20/30 3 5 55 26 13 6 3",
        "Fragmentation Grenade ×6 1/9 C:3, B:15 Nil 32",
        "Unarmed 6/14 4",
        "Steel Helmet For cooking 1 kg",
        "Stowed 1 kg",
        "Allowance $20,000",
    )
    assert not missing(words_of(dale()), "Chest 4 1 Kevlar Vest 45", "Left leg 9–10 30 1–15")


def test_a_guess_is_marked_and_has_its_footnote():
    rows = pdf_rows(dales_pdf())
    assert not missing(rows, "1D6+4†", "† Rests on a figure that we could not confirm in the book.")
    assert not missing(words_of(dale(nationality="Dutch")), "Language: Dutch 10/13†")


def test_there_is_a_box_for_each_round_reload_and_grenade():
    # Six magazines of 30 and 180 loose rounds are 12 loads.
    boxes = tallies(dale())
    assert boxes["M16A2"] == [("Loaded", 30, 1), ("Reloads", 11, 1)]
    assert boxes["Fragmentation Grenade"] == [("Left", 6, 1)]


@pytest.mark.parametrize(("rounds", "boxes", "each"), [(40, 40, 1), (41, 21, 2), (1000, 20, 50)])
def test_a_box_stands_for_more_when_there_would_be_too_many(rounds, boxes, each):
    assert Tally.of("Loaded", rounds) == ("Loaded", boxes, each)


def test_an_unskilled_shot_is_a_step_harder():
    # STR 7 alone: Difficult at short range, and nothing beyond Impossible but a lucky 1.
    assert re.search(r"M16A2 –/7 [^A-Z]+Nil [^A-Z]+ 55 7 3 1 0 ", words_of(dale(terms=[])))


def test_the_service_record_tells_the_youth_each_term_and_the_dice():
    assert not missing(
        words_of(dale()),
        "Allocated: STR 7, AGL 6, CON 6, INT 6, EDU 4, CHR 3",
        "Language 7 4 9 2 5 no second language",
        "1 17–21 Army, Armor (enlisted)",
        "Promotion 7 passed over",
        "Picks: Observation 2, Small Arms (Rifle) 1, Leadership 1",
        "War 3 breaks out",
        "4 29–33 Army, Ranger (enlisted) War term: regular.",
        "Aging AGL 4 falls",
        "Rads 3 5 1 6 2 4 4 2 6 1 → 34 rads",
    )


def test_only_a_server_can_say_which_dice_were_typed():
    assert "‡" not in words_of(dale())
    log = DiceLog({"term_1_promotion/d10": [[7, ""]], "term_2_promotion/d10": [[1, ""]]})
    words = words_of(CharacterFile(replace(dale().character, log=log)))
    assert not missing(
        words, "Promotion 7 passed over", "Promotion 6 ‡ promoted", "‡&nbsp;Typed in,"
    )


def test_the_service_record_names_the_settings_that_differ_from_the_book():
    assert "House rules" not in words_of(dale())
    character = replace(dale().character, house_rules=HouseRules(capture_die="1D20"))
    assert "roll to stay free: 1D20." in words_of(CharacterFile(character))


@pytest.mark.parametrize(
    ("life", "paper"), [(drifter, "a4"), (drifter, "letter"), (fullest_life, "letter")]
)
def test_eleven_terms_fit_one_page(life, paper):
    pdf = sheets_pdf([life()], paper)
    pages = pdf_pages(pdf)
    assert len(pages) == 3
    ages = [f"{age}–{age + 4}" for age in range(17, 61, 4)]
    assert not missing(pages[-1].text, "SERVICE RECORD", "Youth", *ages, "at 61")
    assert not misplaced(pdf)


def test_an_illegal_and_overfull_character_is_printed_whole():
    pdf = sheets_pdf([hoarder("Щ" * 200)], "letter")
    text = pdf_text(pdf)
    assert "BREAKS THE RULES" in text
    assert sorted(re.findall(r"Item(\d\d)", text)) == [f"{n:02}" for n in range(60)]
    assert re.findall(r"Job(\d\d)", text)[-26:] == [f"{n:02}" for n in range(26)]
    assert re.findall(r"word(\d+)", text) == [str(n) for n in range(400)]
    assert all(language in text for language in LANGUAGES)
    # The text is typed in 9 places, and two of them come again on the service record.
    assert text.count("Щ") >= 11 * 200
    assert not misplaced(pdf)


def test_the_blank_sheet_has_formulas_and_a_row_for_every_term_but_no_values():
    pdf = blank_pdf("twilight2000", "a4")
    first, second, third = (page.text for page in pdf_pages(pdf))
    assert not missing(first, "Early Firearms", "Load is 3 × (STR + CON) kg.")
    assert not missing(second, "(STR + CON) × 3", "Reloads")
    assert not missing(third, "17–21", "or 5 picks;", "War on 9 or less", "57–61")
    assert not re.search(r"American|English|Civilian|M16|Kevlar|\d/\d|\$|†", pdf_text(pdf))
    assert not misplaced(pdf)


def test_markup_in_a_players_text_stays_text():
    page = standalone_html(hoarder('<img src=x><section class="leaf">'))
    assert "<img" not in page
    assert page.count("<section") == 3


def test_chromium_prints_the_html_export_on_the_same_three_pages(tmp_path):
    pdf = printed_by_chromium(standalone_html(fullest_life(), "letter"), tmp_path)
    assert len(pdf_pages(pdf)) == 3
    assert not misplaced(pdf)
