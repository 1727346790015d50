"""Vehicles, animals and boats against the book's cards, Price List and movement tables."""

from collections import Counter
from pathlib import Path

import pytest

from rulesets import twilight2000
from rulesets.core.catalogue import Catalogue, catalogue_of, load_yaml
from rulesets.twilight2000.equipment.gear_tables import Gear
from rulesets.twilight2000.equipment.vehicle_tables import Animal, Boat, Move, Vehicle

DATA = Path(twilight2000.__file__).parent / "data" / "equipment"
GEAR = catalogue_of(Gear, load_yaml(DATA / "gear.yaml"))
VEHICLES = catalogue_of(Vehicle, load_yaml(DATA / "vehicles.yaml"))
ANIMALS = catalogue_of(Animal, load_yaml(DATA / "animals.yaml"))
BOATS = catalogue_of(Boat, load_yaml(DATA / "boats.yaml"))
CARDS = Catalogue([*VEHICLES, *ANIMALS, *BOATS])


def test_every_card_is_there():
    assert (len(VEHICLES), len(ANIMALS), len(BOATS)) == (49, 6, 8)
    assert Counter(vehicle.category for vehicle in VEHICLES) == {
        "Unarmored Cargo Vehicles": 15,
        "Infantry Fighting Vehicles": 8,
        "Armored Personnel Carriers": 2,
        "Light Combat Vehicles": 4,
        "Main Battle Tanks": 14,
        "Self-Propelled Artillery": 4,
        "Hovercraft": 2,
    }
    assert [card.id for card in CARDS if not (card.price and card.about)] == []


def test_no_card_shares_an_id_or_a_name_with_gear():
    assert len(Catalogue([*GEAR, *CARDS])) == len(GEAR) + 63


@pytest.mark.parametrize(
    ("name", "price", "rarity", "weight", "load"),
    [
        ("2 1/2-ton truck", 15_000, "C/C", 6000, 2500),
        ("M2A2 Bradley", 200_000, "S/R", 33_000, 1500),
        ("AIFV", 80_000, "R/-", 13_600, 800),
        ("Challenger 2", 850_000, "R/-", 62_500, 500),
        ("Mule", 600, "S/S", 300, 80),
        ("Elephant", 20_000, "R/S", 3000, 600),
        # The figures stand above the card's heading, next to those of the card before.
        ("Bicycle", 100, "V/V", 15, 0),
        ("Motorcycle", 5000, "V/V", 156, 300),
        ("HMMWV", 20_000, "C/S", 2000, 1250),
        ("UAZ-469", 8000, "S/C", 1600, 500),
        ("Marder", 200_000, "S/R", 29_000, 600),
        ("OT-64", 80_000, "S/C", 14_000, 3000),
        ("M1A1", 650_000, "R/R", 63_000, 700),
        ("T-55", 300_000, "R/S", 36_000, 400),
        ("Very Small Open Boat", 100, "C/C", None, 100),
        ("River Tug", 200_000, "S/S", None, 20_000),
        ("Barge", 50_000, "C/C", None, 1_400_000),
        # Illegible, wrong or missing in the Price List.
        ("3/4-Ton Truck", 10_000, "S/S", 4000, 750),
        ("5-ton tank truck", 15_000, "C/C", 10_000, 0),
        ("ZSO-30-4", 100_000, "R/R", 34_000, 600),
        ("Horse (Unbroken)", 1000, "S/S", 350, 120),
        ("KvP-92", 300_000, "-/R", 11_000, 1000),
        ("SK-25", 112_000, "R/-", 9000, 400),
    ],
)
def test_price_rarity_weight_and_load(name, price, rarity, weight, load):
    card = CARDS.find(name)
    assert (card.price, f"{card.west}/{card.east}") == (price, rarity)
    assert (card.weight, card.load) == (weight, load)


@pytest.mark.parametrize(
    ("name", "move", "fuel", "maintenance"),
    [
        ("Wagon", (20, 5), (0, 0), 1),
        ("Civilian car", (215, 35), (80, 20), 2),
        ("UAZ-469", (215, 45), (60, 20), 2),
        ("5-ton truck", (175, 35), (280, 70), 4),
        ("BTR-80", (150, 65), (290, 80), 6),
        ("M8 Armored Gun System", (150, 130), (570, 170), 10),
        ("M1", (150, 130), (1900, 1100), 14),
        ("Leopard 2 (I)", (140, 110), (1200, 315), 14),
        ("M109A2/A3", (110, 70), (495, 165), 10),
        ("PBR", (24, 24), (500, 50), 6),
        ("River tugboat", (8, 8), (1000, 100), 15),
    ],
)
def test_the_travel_movement_table(name, move, fuel, maintenance):
    card = CARDS.find(name)
    assert (card.travel_move, card.maintenance) == (Move(*move), maintenance)
    assert (card.fuel_capacity, card.fuel_consumption) == fuel


def test_a_whole_card():
    lav = VEHICLES["lav_25"]
    assert (lav.crew, lav.passengers, lav.fuels) == (3, 6, ("diesel", "alcohol"))
    assert lav.combat_move == Move(road=45, off_road=20, water=6)
    assert (lav.fire_control, lav.stabilization, lav.radiological) == (1, "basic", "enclosed")
    assert lav.armament == "25mm autocannon, coaxial MAG"
    assert lav.ammo == "630 × 25mm, 1,620 × 7.62mm"


def test_the_books_bradley_burns_more_alcohol_than_gasoline():
    rate = VEHICLES["m2a2_bradley"].fuel_consumption
    burned = [rate * GEAR[fuel].fuel.multiplier for fuel in ("gasoline", "ethanol", "methanol")]
    assert burned == [220, 660, 770]


def test_an_engine_has_fuels_a_tank_and_a_consumption():
    for craft in (*VEHICLES, *BOATS):
        assert bool(craft.fuels) == bool(craft.fuel_capacity) == bool(craft.fuel_consumption)
    # Each starts with a tank of alcohol.
    assert all("alcohol" in vehicle.fuels for vehicle in VEHICLES if vehicle.fuels)
    assert BOATS["river_tug"].fuels == ("coal", "wood")


def test_tankers_and_drums():
    assert [it.bulk_liquid for it in VEHICLES if it.bulk_liquid] == [1000, 5000, 10_000]
    drums = {it.name: it.fuel_drums for it in VEHICLES if it.fuel_drums}
    assert drums == {"T-55": 380, "T-72": 400, "T-80": 400, "T-90": 400}


def test_what_cannot_move_by_itself():
    towed = [card.id for card in CARDS if card.travel_move is None]
    assert towed == ["cargo_trailer", "tank_trailer", "barge"]
    teams = {it.id: it.draft_animals for it in VEHICLES if it.draft_animals}
    assert teams == {"cart": 1, "wagon": 2}


@pytest.mark.parametrize(
    ("id_", "kilograms"),
    [("m113a3", 2000 + 1100), ("bmp_2", 1500 + 1430), ("hmmwv", 1250), ("mule", 80), ("pbr", 1000)],
)
def test_only_armored_vehicles_carry_a_tenth_of_their_weight_outside(id_, kilograms):
    assert CARDS[id_].capacity == kilograms


def test_animals():
    assert {it.id: (it.feed, it.hits, it.meat, it.combat_move, it.periods) for it in ANIMALS} == {
        "camel": (0, 65, 350, (10, 20, 40), 3),
        "elephant": (0, 120, 800, (10, 20, 30), 2),
        "horse": (12, 60, 90, (10, 30, 60), 2),
        "unbroken_horse": (12, 60, 90, (10, 30, 60), 2),
        "mule": (10, 40, 70, (10, 20, 40), 3),
        "ox": (0, 70, 250, (10, 20, 30), 2),
    }
    assert [it.id for it in ANIMALS if not it.can_be_burdened] == ["camel", "elephant"]


def test_boat_crews():
    assert {boat.id: (boat.crew, boat.optimum_crew) for boat in BOATS} == {
        "very_small_open_boat": (2, 4),
        "small_sailing_boat": (2, 4),
        "small_motorboat": (1, 2),
        "medium_motorboat": (2, 8),
        "pbr": (2, 8),
        "torpedo_boat": (3, 16),
        "river_tug": (4, 10),
        "barge": (1, 2),
    }


def test_only_the_doubtful_figures_are_unconfirmed():
    assert {card.id: card.unconfirmed for card in CARDS if card.unconfirmed} == {
        "tank_truck_5_ton": {"price"},
        "bmp_3": {"ammo"},
        "m8_ags": {"weight"},
        "m1_tank": {"maintenance"},
        "m1a1_tank": {"maintenance"},
        "t_80": {"maintenance"},
        "t_55": {"travel_move"},
        "so_152": {"fuel_consumption"},
        "kvp_92": {"armored"},
        "sk_25": {"armored"},
        "horse": {"feed"},
        "unbroken_horse": {"feed"},
    }


def test_the_vehicle_dice():
    printed = {
        "3/4-ton truck": [1, 2],
        "HMMWV": [3, 4, 5],
        "2 1/2-ton truck": [6, 7],
        "5-ton truck": [8],
        "5-ton tank truck": [9],
        "LAV-25": [10],
        "M113A3": [11],
        "M977 HEMTT": [12],
        "M2A2 Bradley": [13, 14],
        "M1": [15],
        "M8 AGS": [16],
        "M1A1": [17],
        "M1A2": [18],
    }
    table = load_yaml(DATA / "vehicle_dice.yaml")
    assert table == {roll: VEHICLES.find(name).id for name in printed for roll in printed[name]}
    assert (list(table), len(set(table.values()))) == (list(range(1, 19)), 13)
