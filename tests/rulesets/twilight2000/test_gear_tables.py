"""Gear, fuel and free issue against the book's Price List and Equipment List."""

from collections import Counter
from fractions import Fraction
from pathlib import Path
from typing import get_args

import pytest

from rulesets import twilight2000
from rulesets.core.catalogue import catalogue_of, load_yaml
from rulesets.twilight2000.equipment.gear_tables import FuelKind, Gear, Issue

DATA = Path(twilight2000.__file__).parent / "data" / "equipment"
GEAR = catalogue_of(Gear, load_yaml(DATA / "gear.yaml"))
ISSUE = catalogue_of(Issue, load_yaml(DATA / "issue.yaml"))


def contents_weight(issue):
    return sum(GEAR[id_].weight * count for id_, count in issue.contents.items())


def test_every_line_of_the_price_list_is_there():
    unlisted = {"doctors_medical_kit", *ISSUE["demolitions_kit"].contents}
    second_prices = {"oral_antibiotic", *(gear.id for gear in GEAR if gear.case_of)}
    lines = Counter(gear.category for gear in GEAR if gear.id not in unlisted | second_prices)
    assert lines == {
        "Explosives": 6,
        "Generators": 6,
        "Stills": 3,
        "Heaters and Coolers": 7,
        "Hand Tools": 14,
        "Radios": 5,
        "Vision Devices": 8,
        "Radars": 3,
        "Laser Designators": 2,
        "NBC Equipment": 7,
        "Medical Supplies": 13,
        "Body Armor": 4,
        "Personal Gear": 9,
        "Other Equipment": 16,
        "Fuel": 7,
    }
    assert (lines.total(), len(second_prices), len(unlisted), len(GEAR)) == (110, 6, 12, 128)


@pytest.mark.parametrize(
    ("name", "price", "weight", "rarity"),
    [
        ("Dynamite Stick", 10, "0.25", "C/C"),
        ("Plastic Explosive, Case", 650, "30", "S/R"),
        ("Mine, Antitank", 100, "35", "S/S"),
        ("Fuse, Time", 75, "3", "V/V"),
        ("Igniter, M4A1", 10, "0", "R/R"),
        ("60 Kilowatt Generator", 8000, "600", "S/S"),
        ("Large Still", 200_000, "83000", "C/C"),
        ("Refrigerator, small", 100, "20", "C/C"),
        ("Portable Machine Shop", 75_000, "1750", "R/R"),
        ("Electronic Repair", 1000, "3", "S/S"),
        ("0.5km Hand Radio", 250, "0.5", "C/C"),
        ("Starlight Scope", 1000, "2", "R/R"),
        ("Chemical Defense Suit", 1000, "8", "S/C"),
        ("Liquid Antibiotic", 500, "0.2", "R/R"),
        ("Oral Antibiotic", 750, "0.2", "R/R"),
        ("Atropine (Autoinjector)", 75, "0.5", "R/R"),
        ("Kevlar (Ballistic Nylon) Vest", 800, "4", "C/S"),
        ("Thermal Fatigues", 100, "6", "S/S"),
        ("Tent, 10-man", 250, "35", "S/S"),
        ("Diesel", 40, "1", "R/R"),
        ("Coal", 18, "1", "S/S"),
        # Illegible, wrong or missing in the Price List, and taken from the Equipment List.
        ("Mortar Counterbattery Radar", 100_000, "7", "S/R"),
        ("Anesthetic, Total", 1000, "0.1", "R/R"),
        ("Aircraft Tools", 2000, "22", "R/R"),
        ("25x Image Intensifier", 2500, "1", "S/S"),
        ("Secure Manpack Radio", 2000, "10", "S/S"),
        ("Personal Medical Kit", 100, "0.2", "C/C"),
        ("Doctor's Medical Kit", 1000, "5", "S/S"),
    ],
)
def test_price_weight_and_rarity(name, price, weight, rarity):
    gear = GEAR.find(name)
    assert (gear.price, gear.weight) == (price, Fraction(weight))
    assert f"{gear.west}/{gear.east}" == rarity


def test_everything_is_weighed_and_described_and_all_but_the_basic_load_is_for_sale():
    assert [gear.id for gear in GEAR if gear.weight is None or not gear.about] == []
    assert [gear.id for gear in GEAR if not gear.price] == ["basic_load"]
    assert [gear.id for gear in GEAR if gear.issue_only] == ["basic_load"]


def test_a_case_holds_singles_of_the_same_rarity():
    cases = [gear for gear in GEAR if gear.case_of]
    assert [case.case_of[1] for case in cases] == [100, 20, 4, 2, 6]
    for case in cases:
        single, count = GEAR[case.case_of[0]], case.case_of[1]
        assert case.unit == f"case of {count}"
        assert (case.west, case.east) == (single.west, single.east)
        assert case.weight >= single.weight * count


def test_fuel_energy():
    fuels = {gear.id: (gear.fuel.kind, gear.fuel.multiplier) for gear in GEAR if gear.fuel}
    assert fuels == {
        "avgas": ("avgas", 1),
        "gasoline": ("gasoline", 1),
        "diesel": ("diesel", 1),
        "ethanol": ("alcohol", 3),
        "methanol": ("alcohol", 3.5),
        "coal": ("coal", 2),
        "wood": ("wood", 5),
    }
    assert {kind for kind, _ in fuels.values()} == set(get_args(FuelKind))


def test_a_days_food():
    kilograms = {gear.id: gear.weight / gear.person_days for gear in GEAR if gear.person_days}
    assert kilograms == {"mre": 1.5, "domestic_food": 2, "wild_food": 3}


def test_body_armor_protection():
    armors = {gear.id: gear.armor for gear in GEAR if gear.armor}
    assert {id_: (it.value, it.locations, it.covers_on) for id_, it in armors.items()} == {
        "flak_jacket": (1, ("chest", "abdomen"), 6),
        "kevlar_vest": (1, ("chest", "abdomen"), 6),
        "steel_helmet": (1, ("head",), 3),
        "kevlar_helmet": (1, ("head",), 4),
    }


def test_alcohol_output():
    stills = [(gear.still.kilograms_in, gear.still.liters_out) for gear in GEAR if gear.still]
    assert stills == [(30, 5), (80, 35), (3000, 2400)]


def test_generators_burn_fuel():
    liters = {gear.power_output: gear.fuel_consumption for gear in GEAR if gear.power_output}
    assert liters == {1.5: 2, 5: 5, 10: 7, 60: 40, 100: 55, 500: 170}


def test_only_the_doubtful_figures_are_unconfirmed():
    liquids = ("avgas", "gasoline", "diesel", "ethanol", "methanol")
    assert {it.id: it.unconfirmed for it in (*GEAR, *ISSUE) if it.unconfirmed} == {
        "electrical_wire": {"price"},
        "water_heater": {"power_consumption"},
        "secure_manpack_radio": {"price"},
        **{liquid: {"weight"} for liquid in liquids},
    }


def test_the_basic_load():
    load = ISSUE["basic_load"]
    kit = ("fatigues", "steel_helmet", "pack", "shelter_half", "gas_mask", "combat_webbing")
    assert (load.weight, load.contents) == (12, dict.fromkeys(kit, 1))
    assert load.arms.model_dump(exclude={"unconfirmed"}) == {
        "bayonets": 1,
        "magazines": 6,
        "spare_rounds": 180,
        "frag_grenades": 6,
        "smoke_grenades": 2,
        "sidearm_magazines": 3,
    }


def test_americans_get_more():
    usual, american = ISSUE["basic_load"], ISSUE["american_basic_load"]
    assert (american.weight, american.arms) == (15, usual.arms)
    assert usual.contents.keys() - american.contents.keys() == {"steel_helmet"}
    assert american.contents.keys() - usual.contents.keys() == {
        "kevlar_helmet",
        "kevlar_vest",
        "sleeping_bag",
        "flashlight",
        "personal_medical_kit",
        "thermal_fatigues",
    }


def test_the_demolitions_kit_weighs_what_its_parts_do():
    kit = ISSUE["demolitions_kit"]
    assert list(kit.contents.values()) == [1, 50, 50, 2, 1, 1, 2, 2, 50, 5, 5]
    assert round(contents_weight(kit)) == kit.weight == 30


def test_issue_agrees_with_the_price_list():
    assert {id_ for issue in ISSUE for id_ in issue.contents} <= {gear.id for gear in GEAR}
    for id_ in ("basic_load", "demolitions_kit"):
        assert (ISSUE[id_].name, ISSUE[id_].weight) == (GEAR[id_].name, GEAR[id_].weight)
    assert ISSUE.find("green beret").weight is None
