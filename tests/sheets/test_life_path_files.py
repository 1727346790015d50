"""A Twilight: 2000 life path, as people type one."""

import pytest

from rulesets.twilight2000.book import the_book
from sheets.character_files import Unreadable, read, read_path, to_json, to_yaml
from tests.support import EXAMPLES

HEADING = "format: 1\nsystem: Twilight 2000\nname: Monk\n"
RIFLE, POLISH = "Small Arms (Rifle)", "Language (Polish)"


def build_from(text):
    return read((HEADING + text).encode()).character.build


def term_from(text):
    return build_from(f"terms:\n  - {text}\n").terms[0]


@pytest.mark.parametrize(
    "typed",
    [
        "[Observation, Observation, Small Arms (Rifle)]",
        "[observation 2, RIFLE]",
        "Observation 2, Rifle",
        "Observation x2; small arms rifle",
        "[Observation +2, Rifle 1]",
        "[Observation (2), 'Small Arms: Rifle']",
        "{Observation: 2, Rifle: 1}",
        "{Observation: 2.0, Small Arms: {Rifle: 1}}",
        "[Observation: 2, Small Arms: Rifle]",
        "\n      - Observation: 2\n      - Rifle",
        "|\n      Observation 2\n      Rifle",
    ],
)
def test_picks_are_read_in_any_of_these_forms(typed):
    term = term_from(f"career: Ranger\n    picks: {typed}")
    assert term.picks == ("Observation", "Observation", RIFLE)


@pytest.mark.parametrize("typed", ["Polish 2", "{Language: Polish 2}", "'Language: 2 (Polish)'"])
def test_a_language_may_be_written_as_the_book_does(typed):
    assert term_from(f"{{career: Criminal, picks: {typed}}}").picks == (POLISH, POLISH)


@pytest.mark.parametrize("typed", ["STR", "str +1", "Strength", "weightlifting"])
def test_a_secondary_activity_that_raises_an_attribute_has_several_names(typed):
    assert term_from(f"{{career: Farmer, secondary: {typed}}}").secondary == ("STR",)


@pytest.mark.parametrize("typed", ["no", "None", "'-'", "[]", ""])
def test_a_choice_that_was_not_made_may_be_written_out(typed):
    assert term_from(f"career: Farmer\n    promotion: {typed}").promotion == ()


@pytest.mark.parametrize("typed", ["Swimming, Polish", "{Swimming: 2, Language: Polish}"])
def test_a_background_skills_level_is_not_a_second_pick(typed):
    assert build_from(f"background: {typed}").background == ("Swimming", POLISH)


@pytest.mark.parametrize(
    ("typed", "career", "service"),
    [
        ("Enlisted Ranger", "Ranger (enlisted)", ""),
        ("career: ARMOR OFFICER", "Armor (officer)", ""),
        ("name: college", "Undergraduate University", ""),
        ("Career: Army, Ranger (enlisted)", "Ranger (enlisted)", "Army"),
        ("Marine Infantry", "Infantry (enlisted)", "Marines"),
        ("Navy SEAL", "SEAL (enlisted)", "Navy"),
        ("Air Force Academy", "National Military Academy", "Air Force"),
        ("{career: Sniper, service: usmc}", "Sniper", "Marines"),
        ("Sniper:\n      service: usmc", "Sniper", "Marines"),
        ("{career: Marine Infantry, service: Army}", "Marine Infantry", "Army"),
        ("Navy Farmer", "Navy Farmer", ""),
    ],
)
def test_a_career_goes_by_its_natural_names(typed, career, service):
    term = term_from(typed)
    assert (term.name, term.service) == (career, service)


def test_a_country_stands_for_its_nationality():
    book = the_book()
    assert build_from("nationality: poland").nationality == "Polish"
    for army in book.armies:
        names = (
            build_from(f"nationality: {name}").nationality for name in (army.name, *army.aliases)
        )
        assert army.id in [one.army for one in map(book.nationalities.find, names) if one]


def test_dice_may_be_grouped_under_their_term():
    dice = build_from("dice:\n  languages: 2\n  Term 1: {promotion: 8, contacts: [9, 1]}").dice
    assert dice == {"languages": (2,), "term_1_promotion": (8,), "term_1_contacts": (9, 1)}


def test_a_total_in_place_of_its_dice_is_explained():
    soldier = read(f"{HEADING}rolled: true\ndice: {{str: 9, agl: 5}}".encode()).evaluation
    messages = " ".join(finding.message for finding in soldier.findings)
    assert "STR: a D6 cannot show 9. Give each die of the 2D6, not their total." in messages
    assert "still to roll for AGL (1 more die), CON," in messages


def test_every_military_career_can_be_named_with_its_rank_first_or_last():
    careers = the_book().careers
    for career in careers:
        unit, _, rank = career.name.removesuffix(")").partition(" (")
        names = {"enlisted": f"Enlisted {unit}", "officer": f"{unit} Officer"}
        assert not rank or careers.find(names[rank]) is career


@pytest.mark.parametrize(
    ("typed", "place", "cause"),
    [
        ("terms:\n- picks: Riding", "Line 5, terms, entry 1, career", "required"),
        ("terms:\n- career: Farmer\n  name: Pa", "Line 6, terms, entry 1, name", "only one"),
        ("terms:\n- career: Farmer\n  promotion: 7", "Line 6, terms, entry 1, promotion", "“dice”"),
        ("terms:\n- career: Farmer\n  picks: Riding 0", "Line 6, terms, entry 1, picks", "1 to 60"),
        ("terms:\n- Farmer:\n    pick: Riding", "Line 6, terms, entry 1, Farmer, pick", "“picks”?"),
        ("terms:\n- {career: A, picks: [B 40, C 40]}", "Line 5, terms, entry 1, picks", "too long"),
        ("background: [Swimming 3]", "Line 4, background", "needs no number"),
        ("dice:\n  languages: 1\n  term_1_wra: 3", "Line 6, dice, term_1_wra", "“term_1_war”?"),
        ("dice:\n  languages: 1\n  Term 1 War: six", "Line 6, dice, Term 1 War", "each die shows"),
        ("dice:\n  term 1:\n    wra: 3", "Line 6, dice, term 1, wra", "“term_1_war”?"),
        ("dice:\n  term_1_war: 2\n  term_1:\n    war: 3", "Line 7, dice, term_1, war", "twice"),
        ("attributes: {Strenth: 7}", "Line 4, attributes, Strenth", "“str”?"),
    ],
)
def test_what_cannot_be_understood_is_refused_with_its_line(typed, place, cause):
    with pytest.raises(Unreadable) as refusal:
        build_from(typed)
    assert str(refusal.value).startswith(f"{place}: ")
    assert cause in str(refusal.value)


@pytest.mark.parametrize("written", [to_yaml, to_json])
@pytest.mark.parametrize("name", ["dale-kowalski", "marisol-reyes", "gabor-lakatos"])
def test_a_worked_life_is_the_same_when_written_and_read_again(name, written):
    file = read_path(EXAMPLES / f"{name}.yaml")
    assert read(written(file).encode()).character == file.character


def test_so_are_repeated_names_that_look_as_if_they_had_levels():
    text = "background: [Riding, Riding]\nterms: [{career: A, picks: [M-16, M-16, Box x, Box x]}]"
    file = read((HEADING + text).encode())
    build = read(to_yaml(file).encode()).character.build
    assert build.background == ("Riding", "Riding")
    assert build.terms[0].picks == ("M-16", "M-16", "Box x", "Box x")


def test_the_manuals_example_is_a_legal_character():
    manual = (EXAMPLES.parents[1] / "docs/files.md").read_text()
    example = manual.split("## Twilight: 2000")[1].split("```yaml")[1].split("```")[0]
    soldier = read(example.encode()).evaluation
    assert (soldier.legal, soldier.finished) == (True, True)


def test_a_pick_is_judged_without_its_invisible_characters():
    assert term_from('{career: Farmer, picks: ["\\x01", "\\x01", "no\\x01ne"]}').picks == ()


@pytest.mark.parametrize("typed", ["+600", "+$600", "$600", "600.0"])
def test_a_price_in_house_rules_may_have_a_sign(typed):
    item = f"{{name: Lamp, category: Tools, price: {typed}, weight: +0.5}}"
    file = read(f"{HEADING}house_rules: {{custom: {{gear: [{item}]}}}}".encode())
    (lamp,) = file.character.house_rules.custom.gear
    assert (lamp.price, lamp.weight) == (600, "0.5")
