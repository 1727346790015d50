"""Custom entries, bans and corrections, as a character meets them."""

import re
import subprocess
import sys
from fractions import Fraction

import pytest

from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.equipment.stores import the_stores
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.ruleset import RULESET
from sheets.character_files import from_data, read, read_rules, to_yaml
from sheets.record_sheet import sheet_html
from tests.house_rules.kalisz import (
    errors,
    evaluated,
    example,
    kalisz_data,
    pathfinder_file,
    refusal,
)
from tests.support import ROOT

KALISZ = HouseRules(**kalisz_data())
NEW = {"name": "New"}
CAREER = NEW | {"picks": ["Stealth"]}
ITEM = NEW | {"price": 1, "weight": 1}
GUN = ITEM | {"dam": 3}


def test_importing_the_game_loads_no_tables():
    script = (
        "from rulesets.twilight2000 import book, house_rules, ruleset\n"
        "from rulesets.twilight2000.equipment import stores\n"
        "house_rules.HouseRules(skill_cap=True)\n"
        "print(book.book_data.cache_info().currsize, stores.stores_data.cache_info().currsize)"
    )
    assert subprocess.check_output([sys.executable, "-c", script], text=True) == "0 0\n"


@pytest.mark.parametrize(
    ("rules", "book", "stores"),
    [
        ({"promotion_dice": "2D6", "ignore_rarity": True}, True, True),
        ({"banned": {"equipment": ["M60"]}, "corrections": {"pk.weight": 8}}, True, False),
        ({"banned": {"careers": ["Farmer"]}, "corrections": {"prison.levels": 2}}, False, True),
    ],
)
def test_tables_that_the_rules_leave_alone_are_shared(rules, book, stores):
    rules = HouseRules(**rules)
    assert (rules.book is the_book(), rules.stores is the_stores()) == (book, stores)


def test_the_books_own_tables_are_untouched():
    assert KALISZ.stores.stock.find("M60").barred
    fresh = HouseRules(corrections={"pk.weight": 9, "prison.levels": 1})
    for book, stores in ((the_book(), the_stores()), (fresh.book, fresh.stores)):
        assert not any(one.barred or one.custom for one in (*book.careers, *stores.stock))
        assert len(stores.personal_weapons["us"]) == 9


def test_custom_careers_are_lived_like_the_books():
    ruth = evaluated(pathfinder_file())
    assert errors(ruth) == []
    # Persuasion and Instruction each gain 1 when she makes sergeant. Basic training adds Rifle 2.
    expected = {"Persuasion": 3, "Instruction": 4, "Climbing": 2, "Medical (Trauma Aid)": 2}
    expected |= {"Excavation": 1, "Navigation": 3, "Stealth": 6, "Small Arms (Rifle)": 3}
    assert {name: ruth.level(name) for name in expected} == expected
    assert "degree" in ruth.past.schooling
    assert (ruth.initiative.amount, ruth.past.rank_title) == (3, "Sergeant")
    met = [(one.kind, one.foreign) for chapter in ruth.chapters for one in chapter.contacts]
    assert met == [("Academic", False), ("Government", True), *[("Military", False)] * 4]


def test_custom_items_are_issued_bought_and_weighed():
    outfit = evaluated(pathfinder_file()).outfit
    weights = {line.name: line.weight.amount for line in outfit.items}
    assert weights["Grendel Carbine"] == Fraction("3.1")
    # A round is 12 kg / 600. Six magazines of 24 are issued, and 180 loose rounds.
    assert weights["6.5mm Grendel 24-round magazine"] == Fraction("2.88")
    assert weights["6.5mm Grendel"] == Fraction("3.6")
    assert sum(line.price.amount for line in outfit.bought) == 15 + 900 + 4000 + 2 * 5
    weapons = {line.name: line for line in outfit.weapons}
    assert weapons["Grendel Carbine"].rounds.amount == 6 * 24 + 180
    assert (weapons["Grendel Carbine"].shots[0].mag, weapons["Molotov Cocktail"].shots[0].rng) == (
        "24",
        "28",
    )
    assert weapons["Entrenching Spade"].blows[0].damage.text == "1D6+3"
    assert outfit.armor["Chest"].value.amount == 2


def test_the_chooser_and_the_shop_offer_custom_entries():
    ruth = evaluated(pathfinder_file(terms=[], dice={}))
    for tab, name in {
        "civilian": "Firefighter",
        "school": "Seminary",
        "army": "Pathfinder",
    }.items():
        prospects = RULESET.dialog("choose_career", {"tab": tab}, ruth).prospects
        assert [p.reasons for p in prospects if p.post.career.name == name] == [[]]
    ruth = evaluated(pathfinder_file())
    offers = repr([RULESET.offers("gear", query, ruth) for query in ("grendel", "ursus")])
    assert all(name in offers for name in ("Grendel Carbine", "24-round magazine", "Ursus Tractor"))


def test_a_file_carries_its_rules_out_and_back():
    file = from_data(pathfinder_file())
    again = read(to_yaml(file).encode()).character
    assert again.house_rules == KALISZ
    assert RULESET.file_fields(again.build) == RULESET.file_fields(file.character.build)


@pytest.mark.parametrize(
    ("career", "has_it", "lacks_it"),
    [
        ({"nations": "Polish"}, "poland", "us"),
        ({"arm": "special forces"}, "us", "germany"),
        ({"arm": "special forces", "nations": "Germany"}, "germany", "us"),
        ({"services": "Marines"}, "uk", "hungary"),
    ],
)
def test_a_military_career_is_for_the_nations_named_or_those_with_its_arm(career, has_it, lacks_it):
    book = HouseRules(custom={"military_careers": [CAREER | career]}).book
    service = career.get("services", "army").lower()
    assert not book.forces(has_it)[service].careers["house_new"].barred
    assert "have none" in book.forces(lacks_it)[service].careers["house_new"].barred


def test_a_named_language_in_an_entry_test_is_met_by_its_natives():
    custom = {"civilian_careers": [CAREER | {"needs_skills": ["English 3"]}]}
    for nationality, codes in {"American": [], "Polish": ["career.entry"]}.items():
        file = pathfinder_file(nationality=nationality, terms=[{"career": "New"}], dice={})
        file |= {
            "house_rules": {"custom": custom, "attribute_points": 34},
            "gear": [],
            "weapon": "",
        }
        assert [code for code, _ in errors(evaluated(file)) if code != "dice.missing"] == codes


def test_a_weapon_uses_the_books_magazine_and_new_rounds_fit_the_books_weapons():
    gun = GUN | {"ammunition": "5.56mm N", "capacity": 30}
    slug = ITEM | {"name": "Slug", "fits": "Pump-Action Shotgun"}
    stores = HouseRules(custom={"ranged_weapons": [gun], "ammunition": [slug]}).stores
    assert stores.ranged["house_new"].feeds[0].magazine == "magazine_5_56_n_x30"
    assert stores.ranged["pump_shotgun"].ammunition[-1] == "house_slug"


def test_magazines_follow_renamed_ammunition():
    rounds = ITEM | {"name": "6.8mm", "aliases": ["6.5mm Grendel"]}
    gun = GUN | {"ammunition": "6.5mm Grendel", "capacity": 24}
    stores = HouseRules(custom={"ranged_weapons": [gun], "ammunition": [rounds]}).stores
    magazine = stores.stock.find("6.5mm Grendel 24-round magazine")
    assert (magazine.name, magazine.price) == ("6.8mm 24-round magazine", 8)


@pytest.mark.parametrize("kind", HouseRules.kinds())
def test_a_copy_of_any_entry_in_the_book_is_a_valid_custom_one(kind):
    copies = [
        one | {"name": f"Copy {n}"} for n, one in enumerate(HouseRules.patterns(kind).values())
    ]
    for start in range(0, len(copies), 50):
        rules = HouseRules(custom={kind: copies[start : start + 50]})
        assert all(entry.outline for entry in rules.entries(kind))


def test_a_copied_career_is_the_same_career():
    ranger = the_book().careers["ranger_officer"]
    copy = HouseRules.patterns("military_careers")[ranger.name] | NEW
    career = HouseRules(custom={"military_careers": [copy]}).book.careers["house_new"]
    naming = {"id", "name", "aliases", "about", "custom"}
    assert career.model_dump(exclude=naming) == ranger.model_dump(exclude=naming)


@pytest.mark.parametrize(
    ("kind", "entry", "words"),
    [
        ("civilian_careers", CAREER | {"name": "farmer"}, "already names the book's Farmer"),
        ("civilian_careers", CAREER | {"package": ["Climing 2"]}, "Did you mean Climbing?"),
        ("civilian_careers", CAREER | {"package": ["Rifle", "Small Arms (Rifle)"]}, "twice"),
        ("civilian_careers", CAREER | {"package": ["Stealth 11"]}, "The limit is 10"),
        ("civilian_careers", CAREER | {"picks": "Language"}, "besides Language"),
        ("civilian_careers", CAREER | {"minimums": {"Agility": 4}}, "Did you mean AGL?"),
        ("civilian_careers", CAREER | {"minimums": {"STR": 11}}, "STR starts at 10 or less"),
        ("civilian_careers", CAREER | {"contact_kinds": "Specialist"}, "say in what"),
        ("civilian_careers", CAREER | {"contact_kinds": "Goverment"}, "Did you mean Government?"),
        ("civilian_careers", CAREER | {"promoton": 6}, "Did you mean “promotion”?"),
        ("military_careers", CAREER | {"services": "Navvy"}, "Did you mean Navy?"),
        ("military_careers", CAREER | {"services": []}, "name at least one service"),
        ("military_careers", CAREER | {"nations": "Polland"}, "Did you mean Poland?"),
        ("schools", NEW, "it teaches nothing"),
        ("schools", CAREER, "no levels to spend"),
        ("gear", ITEM | {"name": "m16a2"}, "already names the book's M16A2"),
        ("gear", ITEM | {"price": "1e9"}, "expected a number such as 12 or 0.25"),
        ("gear", ITEM | {"weight": -1}, "expected a number such as 12 or 0.25"),
        ("gear", ITEM | {"west": "often"}, "expected V, C, S, R or -"),
        ("gear", ITEM | {"armor": 2}, "say what the armor covers"),
        ("ranged_weapons", GUN | {"skill": "Small Arms"}, "say which"),
        ("ranged_weapons", GUN | {"ammunition": "5.56 Natto"}, "Did you mean 5.56mm N?"),
        ("ranged_weapons", GUN | {"tripod": "Stick"}, "there is no tripod called “Stick”"),
        ("ammunition", ITEM | {"fits": "LAW 80"}, "cannot be reloaded"),
        ("vehicles", ITEM | {"load": 5, "travel_move": "fast"}, "such as 175/35"),
        ("vehicles", ITEM | {"load": 5, "fuels": "diesel"}, "burns fuel needs this"),
    ],
)
def test_an_entry_that_could_not_work_is_refused_with_its_place(kind, entry, words):
    found = refusal(custom={kind: [entry]})
    assert found.startswith(f"custom.{kind}.0.")
    assert words in found


def test_a_made_magazine_cannot_take_another_items_name():
    gun, pouch = GUN | {"ammunition": "5.56mm N", "capacity": 7}, "5.56mm N 7-round magazine"
    custom = {"ranged_weapons": [gun], "gear": [ITEM | {"name": pouch}]}
    assert f"a magazine called “{pouch}”" in refusal(custom=custom)


@pytest.mark.parametrize(
    ("name", "banned", "code"),
    [
        ("gabor-lakatos", {"nationalities": ["Hungarian"]}, "nationality.barred"),
        ("gabor-lakatos", {"careers": ["Prison"]}, "career.barred"),
        ("dale-kowalski", {"services": ["Army"]}, "career.barred"),
        ("marisol-reyes", {"careers": ["Manager"]}, "career.barred"),
    ],
)
def test_whoever_has_what_is_banned_keeps_it_with_an_error(name, banned, code):
    before, after = example(name), example(name, banned=banned)
    assert {code for code, _ in errors(after)} == {code}
    assert after.past.skills.halves == before.past.skills.halves


def test_banned_equipment_is_neither_sold_nor_issued():
    ruth = evaluated(pathfinder_file(weapon="M60", gear=["G11"]))
    assert [code for code, _ in errors(ruth)] == ["weapon.banned", "gear.banned"]
    assert "Chest" not in ruth.outfit.armor
    outfit = example("dale-kowalski", banned={"equipment": ["5.56mm N"]}).outfit
    assert outfit.items[0].name == "M21"


def test_the_vehicle_dice_give_the_nearest_row_for_a_banned_vehicle():
    table = HouseRules(banned={"equipment": ["HMMWV"]}).stores.vehicle_dice
    assert [table[n].name for n in (3, 4, 5)] == ["3/4-Ton Truck", "3/4-Ton Truck", "2½-Ton Truck"]


def test_the_example_in_the_manual_loads():
    text = (ROOT / "docs/house-rules.md").read_text().split("```yaml\n")[2].split("```")[0]
    assert read_rules(text.encode(), RULESET).stores.stock.find("5.56mm N 35-round magazine")


def test_everything_in_the_shop_can_be_banned_at_once():
    shelf = HouseRules.shelves()[-1]
    names = [entry.name for group in shelf.groups.values() for entry in group]
    dale = example("dale-kowalski", banned={"equipment": names})
    assert [line.name for line in dale.outfit.items] == ["Basic Load (US)"]


def test_a_ban_of_something_unknown_is_refused():
    assert refusal(banned={"careers": ["Crimnal"]}) == (
        "banned.careers.0: “Crimnal” is not among the book's careers. Did you mean Criminal?"
    )


def _doubts(table):
    """Every unconfirmed mark in a table, however deep."""
    if isinstance(table, list | tuple):
        return [doubt for part in table for doubt in _doubts(part)]
    if isinstance(table, dict):
        return [*table.get("unconfirmed", ()), *_doubts(list(table.values()))]
    return []


def _tables(rules):
    book, stores = rules.book, rules.stores
    catalogues = book.nationalities, book.careers, book.services, book.armies, book.ladders
    catalogues += book.languages, book.skill_list, stores.stock, stores.issue
    return [entry for catalogue in catalogues for entry in catalogue]


def test_confirming_every_guess_leaves_the_figures_and_no_mark():
    guesses = HouseRules.guesses()
    confirmed = HouseRules(corrections={key: guess.ours for key, guess in guesses.items()})

    def marks(rules):
        return _doubts([entry.model_dump() for entry in _tables(rules)])

    def figures(rules):
        return [re.sub(r"unconfirmed=frozenset\(.*?\)", "", repr(one)) for one in _tables(rules)]

    assert (len(marks(HouseRules())), marks(confirmed)) == (len(guesses), [])
    assert figures(confirmed) == figures(HouseRules())


def test_prisons_picks_and_the_nurses_grade_can_be_corrected():
    gabor = example("gabor-lakatos", corrections={"prison.levels": 3})
    assert [code for code, _ in errors(gabor)] == ["picks.too_many"]
    assert not any(award.unconfirmed for award in gabor.chapters[2].awards)
    assert any(award.unconfirmed for award in example("gabor-lakatos").chapters[2].awards)
    assert KALISZ.book.careers["registered_nurse"].commission.grade == 1


def test_a_corrected_second_language_is_rolled_for_unless_it_is_native():
    def languages(nationality, faces):
        rules = kalisz_data()
        rules["corrections"]["belgian.second"] = "french 9, Flemish 5"
        file = pathfinder_file(nationality=nationality, terms=[], dice={"languages": faces})
        return evaluated(file | {"house_rules": rules}).past.native

    assert languages("German", [5, 1]) == ("Language (German)", "Language (French)")
    assert languages("Belgian", [5]) == ("Language (French)", "Language (Flemish)")


def test_a_weapons_magazines_follow_its_corrected_figures():
    stores = HouseRules(corrections={"mag.feeds": "100B", "pk.ammunition": "7.62mm N"}).stores
    belts = [stores.magazines[stores.ranged[id_].feeds[0].magazine] for id_ in ("mag", "pk")]
    assert [belt.name for belt in belts] == ["7.62mm N 100-round belt", "7.62mm N 50-round belt"]


@pytest.mark.parametrize(
    ("key", "value", "words"),
    [
        ("german.second", "Englsh 3", "Did you mean English?"),
        ("german.second", "English 11", "its chance in 10"),
        ("dutch.native", "none", "there is no language called “none”"),
        ("pk.weight", "heavy", "expected a number"),
        ("m12.feeds", "0", "expected sizes"),
        ("prison.levls", 2, "Did you mean “prison.levels”?"),
    ],
)
def test_a_correction_that_cannot_be_read_is_refused(key, value, words):
    assert words in refusal(corrections={key: value})


@pytest.mark.parametrize("figure", [0, "0.001", 10_000_000])
def test_items_with_extreme_figures_can_be_found_held_and_printed(figure):
    def item(name, **fields):
        return {"name": f"Odd {name}", "price": figure, "weight": figure, **fields}

    fed = {"dam": "lots", "rng": "far", "ammunition": "Odd Round", "issued_by": "US"}
    custom = {
        "ammunition": [item("Round", rounds=7), item("Bomb", dam="big", category="Oddities")],
        "ranged_weapons": [
            item("Gun", **fed, capacity=2000, tripod="NHT", skill="Farming"),
            item("Musket", **fed, feed="by hand", capacity=1),
            item("Tube", dam=1, rof="", pen=""),
        ],
        "melee_weapons": [item("Stick")],
        "gear": [item("Snack", days_of_food=figure)],
        "vehicles": [item("Sled", load=0, crew=0)],
    }
    names = [one["name"] for kind in custom.values() for one in kind]
    rules = kalisz_data()
    rules["custom"] |= custom
    for weapon in ("Odd Gun", "Odd Musket"):
        file = pathfinder_file(house_rules=rules, weapon=weapon, gear=names)
        ruth, sheet = evaluated(file), sheet_html(from_data(file), "a4")
        assert {code for code, _ in errors(ruth)} <= {"allowance.over"}
        for name in names:
            assert name in sheet
            assert name in repr(RULESET.blocks(ruth))
            assert name in RULESET.offers("gear", name, ruth)[0].name
