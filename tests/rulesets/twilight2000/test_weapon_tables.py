import re
from collections import Counter
from fractions import Fraction
from pathlib import Path

import pytest

from rulesets import twilight2000
from rulesets.core.catalogue import Catalogue, catalogue_of, load_yaml
from rulesets.twilight2000.equipment.weapon_tables import (
    Ammunition,
    Magazine,
    MeleeWeapon,
    RangedWeapon,
    Tripod,
)


def table(name):
    return load_yaml(Path(twilight2000.__file__).parent / "data" / "equipment" / f"{name}.yaml")


MELEE = catalogue_of(MeleeWeapon, table("weapons")["melee"])
RANGED = catalogue_of(RangedWeapon, table("weapons")["ranged"])
TRIPODS = catalogue_of(Tripod, table("tripods"))
AMMUNITION = catalogue_of(Ammunition, table("ammunition"))
MAGAZINES = catalogue_of(Magazine, table("magazines"))
ISSUED = table("personal_weapons")
STOCK = Catalogue([*MELEE, *RANGED, *TRIPODS, *AMMUNITION, *MAGAZINES])


def rarity(entry):
    return f"{entry.west}/{entry.east}"


def printed(row):
    cells = (row.rof, row.dam, row.pen, row.rld, row.blk, row.mag, row.ss, row.brst, row.rng)
    return " ".join(cell for cell in (*cells, row.ifr) if cell)


def test_the_price_list_has_118_weapons_and_6_tripods():
    assert (len(MELEE), len(RANGED), len(TRIPODS)) == (8, 110, 6)
    assert Counter(weapon.category for weapon in RANGED) == {
        "Bows": 2,
        "Revolvers and single-shot pistols": 6,
        "Automatic pistols": 11,
        "Battle rifles": 3,
        "Submachineguns": 14,
        "Assault rifles": 9,
        "Sporting rifles": 5,
        "Sniper rifles": 8,
        "Shotguns": 4,
        "Automatic rifles": 4,
        "Machineguns": 7,
        "Heavy machineguns": 3,
        "Grenade launchers": 5,
        "Rocket launchers": 11,
        "Antitank missile launchers": 10,
        "Large-caliber guns and howitzers": 2,
        "Mortars": 6,
    }


def test_the_131_ammunition_lines_are_there_with_the_chemical_grenade_as_two():
    assert len(AMMUNITION) == 131 + 1
    assert Counter(entry.category for entry in AMMUNITION) == {
        "Small arms ammunition": 29,
        "Hand grenades": 6 + 1,
        "Grenade launcher rounds": 8,
        "Rockets": 6,
        "Rifle grenades": 4,
        "Antitank missiles": 15,
        "Autocannon rounds": 8,
        "Large-caliber rounds": 18,
        "Howitzer rounds": 22,
        "Mortar rounds": 15,
    }


@pytest.mark.parametrize(
    ("typed", "price", "weight", "sides"),
    [
        ("knife", 5, "0.25", "V/V"),
        ("club", 0, "2", "V/V"),
        ("longbow", 300, "1", "C/C"),
        (".44 magnum revolver", 1250, "1", "R/-"),
        ("makarov", 150, "0.5", "S/V"),
        ("m16", 400, "3", "V/C"),
        ("ak74", 300, "4", "C/C"),
        ("L85 (IWS)", 1500, "5.5", "R/R"),
        ("ppsh", 300, "3.5", "-/S"),
        ("FR-F1", 900, "5", "R/-"),
        ("HK-CAW", 800, "4", "C/R"),
        ("M240", 1500, "12", "S/R"),
        ("PK", 2000, "9", "R/S"),
        ("M203", 500, "1.4", "C/S"),
        ("LRAC F1", 4500, "8", "R/-"),
        ("law", 180, "2", "S/R"),
        ("sagger", 6000, "15", "R/S"),
        ("D-30", 50000, "3000", "S/C"),
        ("wojo", 8000, "40", "C/C"),
        ("NHT", 350, "22", "C/S"),
        ("PHC", 1000, "100", "R/S"),
        ("5.56 nato", 100, "10", "V/C"),
        ("4.7mm caseless", 1300, "10", "S/R"),
        (".30-06", 80, "15", "S/R"),
        ("frag", 4, "0.5", "C/C"),
        ("smoke grenade", 3, "0.5", "C/S"),
        ("irritant grenade", 6, "0.5", "S/R"),
        ("40mm HVHEDP", 10, "0.4", "S/R"),
        ("40mm flechette", 5, "0.3", "R/-"),
        ("AT-7 missile", 1200, "7", "-/R"),
        ("AT-8", 2000, "50", "S/C"),
        ("100mm APHE", 650, "21", "-/S"),
        ("105mm APDU", 1000, "25", "R/R"),
        ("105mm Flech(LC)", 700, "25", "S/-"),
        ("122mm ICM", 2000, "25", "R/R"),
        ("152mm powder charge", 60, "25", "C/V"),
        ("155mm FASCAM", 5000, "50", "R/R"),
        ("82mm HEDP", 600, "50", "R/S"),
    ],
)
def test_a_line_is_found_as_people_type_it_and_has_the_books_figures(typed, price, weight, sides):
    entry = STOCK.find(typed)
    assert (entry.price, entry.weight, rarity(entry)) == (price, Fraction(weight), sides)


@pytest.mark.parametrize(
    ("id_", "label", "figures"),
    [
        ("crossbow", "", "SS 1 Nil 4 6 4 20"),
        ("zip_gun", "", "SS -1 Nil 1 1 1i 2 6"),
        ("automatic_22", "", "SA -1 Nil 0 6 2 10"),
        ("m1911a1", "10mm", "SA 2 1-Nil 1 6 3 15"),
        ("l1a1", "", "SA 4 2-3-Nil 5 20 4 65"),
        ("skorpion", "with stock", "5 1 Nil 3 10/20 1 4 12"),
        ("m16a2", "", "3 3 1-Nil 5 20/30 3 5 55"),
        ("m21", "bipod", "SA 4 2-3-Nil 6 20 2 75"),
        ("pump_shotgun", "buckshot, medium range", "5x10 1 Nil"),
        ("m249", "bipod", "10 2 1-Nil 5 30/200B 1 3 75"),
        ("mg3", "tripod", "5 4 2-3-Nil 6 100B 1 1 125"),
        ("pk", "", "5 4 2-3-Nil 6 50B 2 5 65"),
        ("m2hb", "tripod", "5 8 2-2-3 8 105B 2 6 150"),
        ("m203", "HEDP", "1 C:3, B:15 4C 100 400"),
        ("mk_19", "HVHEDP", "5 C:3, B:15 4C 200 3 km"),
        ("m12_smaw", "HE", "1 C:12, B:15 5C 2 125"),
        ("milan_2", "MILAN II-T", "C:12, B:15 110C 3 2000"),
        ("d_30", "HEAT", "C:10, B:25 100C 1 300 15 km"),
        ("wojo", "82mm ILLUM", "B:1255 Nil 3 km"),
        ("frag_grenade", "", "C:3, B:15 Nil"),
        ("antitank_grenade", "", "C:3, B:5 18C"),
        ("raw_heat", "", "C:8, B:25 75C 100 2000"),
    ],
)
def test_a_row_is_as_printed(id_, label, figures):
    assert [printed(row) for row in STOCK[id_].rows if row.label == label] == [figures]


@pytest.mark.parametrize(
    ("skill", "ids"),
    [
        ("Armed Martial Arts", ["axe", "bayonet"]),
        ("Archery", ["hunting_bow"]),
        ("Early Firearms", ["crossbow", "black_powder_pistol"]),
        ("Small Arms (Pistol)", ["zip_gun", "revolver_38", "m9"]),
        ("Small Arms (Rifle)", ["uzi", "m16a2", "svd", "hk_caw", "m249"]),
        ("Autogun", ["m60", "kpv", "mk_19", "ags_17"]),
        ("Grenade Launcher", ["m203", "m72_law", "mortar_60mm", "rifle_grenade_heat"]),
        ("Tac Missile", ["tow_2"]),
        ("Heavy Gun", ["rapira_3"]),
        ("Heavy Artillery", ["d_30"]),
        ("Thrown Weapon", ["frag_grenade"]),
    ],
)
def test_each_kind_of_weapon_has_its_skill(skill, ids):
    assert {STOCK[id_].skill for id_ in ids} == {skill}


def test_melee_damage_for_str_7_and_unarmed_damage_3():
    assert {
        weapon.id: [(row.range, row.hit_modifier, row.damage(7, 3)) for row in weapon.rows]
        for weapon in MELEE
    } == {
        "knife": [("S", 2, "1D6")],
        "hatchet": [("S", 0, "1D6+3")],
        "club": [("S", -1, "1D6+3")],
        "bayonet": [("L", 1, "1D6+3"), ("S", 2, "1D6")],
        "spear": [("L", 0, "1D6+3")],
        "axe": [("L", -2, "1D6+7")],
        "machete": [("L", 1, "1D6")],
        "garotte": [("S", 1, "6")],
    }


def test_six_loaded_m16_magazines_cost_and_weigh_less_than_a_case():
    rifle = RANGED["m16a2"]
    magazine, rounds = MAGAZINES[rifle.feeds[0].magazine], AMMUNITION[rifle.ammunition[0]]
    assert 6 * (magazine.price + rounds.price_of(magazine.size)) == 60 + Fraction(180 * 100, 840)
    assert 6 * magazine.loaded_weight == 3


def test_a_magazine_costs_a_dollar_for_three_rounds_but_the_big_drum_200():
    assert {m.price / m.size for m in MAGAZINES if m.kind == "box"} == {Fraction(1, 3)}
    assert MAGAZINES["drum_7_62_t_x71"].price == Fraction(71, 3)
    assert MAGAZINES["drum_5_56_n_x1000"].price == 200


@pytest.mark.parametrize(
    ("weapon_id", "price", "weight"),
    [
        ("m2hb", 35, 13),
        ("kpv", 30, 25),
        ("mk_19", 250, 20),
        ("ags_17", 75, 10),
        ("vasilek", 300, 50),
    ],
)
def test_what_is_sold_ready_to_load_costs_its_listed_price(weapon_id, price, weight):
    weapon = RANGED[weapon_id]
    magazine = MAGAZINES[weapon.feeds[0].magazine]
    assert magazine.price + AMMUNITION[weapon.ammunition[0]].price_of(magazine.size) == price
    assert magazine.loaded_weight == weight


@pytest.mark.parametrize(
    ("id_", "rounds", "price", "weight"),
    [
        ("ammo_5_56_n", 420, 50, 5),
        ("ammo_12_gauge", 60, 25, 4),
        ("ammo_8_m", 30, 3, 1),
        ("arrow", 24, 50, 3),
        ("frag_grenade", 6, 24, 3),
        ("frag_grenade", 32, 108, 16),
        ("mortar_60mm_he", 12, 300, 25),
    ],
)
def test_loose_rounds_are_priced_and_weighed_by_number(id_, rounds, price, weight):
    assert (AMMUNITION[id_].price_of(rounds), AMMUNITION[id_].weight_of(rounds)) == (price, weight)


def test_a_weapon_has_ammunition_unless_it_is_disposable():
    for weapon in RANGED:
        assert bool(weapon.ammunition) != weapon.disposable, weapon.name
        assert set(weapon.ammunition) <= {entry.id for entry in AMMUNITION}, weapon.name
        assert {row.round for row in weapon.rows} <= {"", *weapon.ammunition}, weapon.name


def test_a_weapons_magazines_hold_its_ammunition():
    for weapon in RANGED:
        for feed in weapon.feeds:
            assert bool(feed.magazine) != (feed.kind in ("revolver", "individual")), weapon.name
            if feed.magazine:
                magazine = MAGAZINES[feed.magazine]
                assert (magazine.size, magazine.kind) == (feed.size, feed.kind), weapon.name
                assert set(magazine.ammunition) <= set(weapon.ammunition), weapon.name


def test_a_magazine_is_as_rare_as_its_ammunition():
    for magazine in MAGAZINES:
        assert rarity(magazine) == rarity(AMMUNITION[magazine.ammunition[0]]), magazine.name


def test_each_tripod_takes_its_weapons():
    assert {tripod.id: {w.id for w in RANGED if w.tripod == tripod.id} for tripod in TRIPODS} == {
        "tripod_nlt": {"m60", "mg3", "aat_52"},
        "tripod_nmt": {"mag"},
        "tripod_nht": {"m214", "m2hb", "mk_19"},
        "tripod_plt": {"pk", "vz_59"},
        "tripod_pmt": {"ags_17"},
        "tripod_phc": {"dshk"},
    }
    for weapon in RANGED:
        if weapon.tripod or any(row.label == "tripod" for row in weapon.rows):
            assert weapon.tripod in {tripod.id for tripod in TRIPODS}, weapon.name


def test_feeds_are_unconfirmed_exactly_where_a_card_disagrees_with_its_rows():
    for weapon in RANGED:
        if sizes := {int(size) for row in weapon.rows for size in re.findall(r"\d+", row.mag)}:
            differ = sizes != {feed.size for feed in weapon.feeds}
            assert differ == ("feeds" in weapon.unconfirmed), weapon.name


@pytest.mark.parametrize("id_", ["mag", "mg3"])
def test_the_mag_and_mg3_show_belts_of_100_and_buy_belts_of_50(id_):
    assert {row.mag for row in RANGED[id_].rows} == {"100B"}
    assert [(feed.size, feed.kind) for feed in RANGED[id_].feeds] == [(50, "belt")]


def test_guesses_are_marked():
    assert RANGED["pk"].unconfirmed == {"ammunition", "weight"}
    assert RANGED["mauser"].unconfirmed == {"weight"}
    assert RANGED["law_80"].rows[0].unconfirmed == {"rng", "pen"}
    assert AMMUNITION["ammo_4_7_cls"].unconfirmed == {"price"}
    halved = {weapon.id for weapon in MELEE if "str_share" in weapon.rows[0].unconfirmed}
    assert halved == {"hatchet", "club", "bayonet", "spear"}


def test_only_real_fields_are_marked_unconfirmed():
    rows = [row for entry in (*MELEE, *RANGED, *AMMUNITION) for row in entry.rows]
    for part in (*STOCK, *rows):
        assert part.unconfirmed <= set(type(part).model_fields), part


def test_the_21_personal_weapon_lists_have_108_lines_of_which_three_offer_two_weapons():
    lists = [ids for army, ids in ISSUED.items() if army != "lithuania"]
    assert (len(lists), sum(len(set(ids)) for ids in lists)) == (21, 108 + 3)
    assert ISSUED["lithuania"] == ISSUED["soviet_union"]
    assert set(ISSUED["uk"]) == {"l2a3", "l85", "l42", "l86a1", "mag", "hp_35"}


@pytest.mark.parametrize("army", ISSUED)
def test_an_army_issues_a_rifle_first_and_a_pistol_last(army):
    rifle, *_, pistol = (RANGED[id_] for id_ in ISSUED[army])
    # The G11 is a rifle that the book lists with the submachineguns.
    assert rifle.category in ("Assault rifles", "Battle rifles") or rifle.id == "g11"
    assert pistol.category == "Automatic pistols"
