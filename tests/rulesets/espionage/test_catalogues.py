from collections import Counter

import pytest

from rulesets.core.catalogue import Catalogue
from rulesets.espionage.book import the_book
from rulesets.espionage.gear_tables import Armor, Gun, MeleeWeapon, Missile

BOOK = the_book()
CATALOGUES = {name: part for name, part in vars(BOOK).items() if isinstance(part, Catalogue)}


def names(entries):
    return {entry.name for entry in entries}


def gear(kind):
    return [entry for entry in BOOK.gear if isinstance(entry, kind)]


def test_there_are_eight_primary_characteristics_and_six_figured():
    assert Counter(entry.figured for entry in BOOK.characteristics) == {False: 8, True: 6}


def test_the_61_skills_fall_into_seven_groups():
    assert len(BOOK.skills) == 61
    assert Counter(entry.group for entry in BOOK.skills) == {
        "INT": 10,
        "DEX": 7,
        "PRE": 9,
        "General": 12,
        "Knowledge": 10,
        "Combat": 3,
        "Other": 10,
    }


def test_each_skill_of_a_characteristics_group_rolls_on_it():
    for entry in BOOK.skills:
        own = entry.group.lower() if entry.group.isupper() else None
        assert entry.characteristic == ("str" if entry.name == "Climbing" else own)


def test_seven_skills_are_free_at_8_or_less():
    assert names(entry for entry in BOOK.skills if entry.free) == {
        "Climbing",
        "Concealment",
        "Deduction",
        "Disguise",
        "Paramedic",
        "Shadowing",
        "Stealth",
    }


def test_four_skills_cost_5():
    dear = names(entry for entry in BOOK.skills if entry.cost == 5)
    assert dear == {"Acrobatics", "Deduction", "Inventor", "Stealth"}


def test_seven_arts_share_six_of_the_fourteen_maneuvers():
    martial = {entry.id for entry in BOOK.maneuvers if entry.martial}
    assert (len(BOOK.martial_arts), len(BOOK.maneuvers), len(martial)) == (7, 14, 6)
    assert {name for art in BOOK.martial_arts for name in art.maneuvers} == martial


def test_transport_is_four_groups_of_seven():
    singles = Counter(group for v in BOOK.transport if not v.whole for group in v.groups)
    assert singles == {"ground": 7, "air": 7, "water": 7, "recreational": 7}


def test_a_language_has_four_levels():
    assert len(BOOK.fluency) == BOOK.skills["language"].most == 4


def test_there_are_eight_disadvantages():
    assert len(BOOK.disadvantages) == 8


def test_four_of_the_six_packages_have_a_list_of_real_skills_to_pick_from():
    assert {package.name: len(package.pick_list) for package in BOOK.packages} == {
        "Basic": 0,
        "Area Assignment": 0,
        "Technical Services": 8,
        "Espionage": 11,
        "Counterespionage": 9,
        "Covert Action": 12,
    }
    listed = {name for package in BOOK.packages for name in package.pick_list}
    assert listed <= {entry.id for entry in BOOK.skills}


@pytest.mark.parametrize(
    ("name", "required", "monitored", "total"),
    [
        # Monitored is what the package adds to Basic's: a closer CIA watch, or half the KGB's.
        ("Basic", 14, 5, 2),
        ("Area Assignment", 8, 3, 3),
        ("Technical Services", 8, 3, 4),
        ("Espionage", 10, 3, 5),
        ("Counterespionage", 13, 5, 5),
        ("Covert Action", 25, 5 + 4, 9),
    ],
)
def test_a_packages_requirements_and_picks_less_its_credits_make_its_total(
    name, required, monitored, total
):
    package = BOOK.packages.find(name)
    assert sum(r.cost for r in package.requires.values()) + sum(package.picks) == required
    credits = package.minimums_credit + package.orders + package.bonus + monitored
    assert required - credits == package.total == total


def test_there_are_49_guns():
    kinds = Counter(gun.kind for gun in gear(Gun))
    assert kinds == {"revolver": 10, "automatic": 19, "submachine gun": 9, "rifle": 11}


def test_every_guns_damage_is_on_the_special_shell_chart():
    assert {gun.damage for gun in gear(Gun)} <= set(BOOK.shell_damage)


def test_the_other_weapons_and_the_equipment_are_all_there():
    kinds = Counter(entry.kind for entry in BOOK.gear)
    assert (kinds["shotgun"], kinds["grenade"], kinds["equipment"]) == (5, 2, 27)
    assert (len(gear(MeleeWeapon)), len(gear(Missile))) == (11, 2)


@pytest.mark.parametrize(
    ("question", "count"), [("action", 3), ("shells", 5), ("sights", 8), ("fuze", 2)]
)
def test_weapons_have_all_their_options(question, count):
    assert len(names(BOOK.gear_questions[question].options) - {""}) == count


@pytest.mark.parametrize(
    ("style", "covers", "lightest", "count"),
    [
        ("Partial Vest", (10, 13), 0, 6),
        ("Full Vest", (9, 13), 2, 6),
        ("Jacket", (8, 14), 4, 5),
        ("Body Suit", (7, 16), 6, 4),
    ],
)
def test_armor_grows_two_sizes_for_each_def(style, covers, lightest, count):
    pieces = [(a.defense, a.size, a.covers) for a in gear(Armor) if a.name.startswith(style)]
    assert pieces == [(2 + step, lightest + 2 * step, covers) for step in range(count)]


def test_there_are_21_kinds_of_armor_and_12_hiding_places():
    assert (len(gear(Armor)), len(BOOK.hiding_places)) == (21, 12)


def test_ten_hit_locations_cover_every_roll_once():
    spans = [range(entry.rolls[0], entry.rolls[1] + 1) for entry in BOOK.hit_locations]
    assert len(spans) == 10
    assert [roll for span in spans for roll in span] == list(range(3, 19))


def test_each_speed_has_as_many_phases():
    assert {speed: len(set(phases)) for speed, phases in BOOK.phases.items()} == {
        speed: speed for speed in range(1, 13)
    }


@pytest.mark.parametrize("name", sorted(CATALOGUES.keys() - {"hit_locations"}))
def test_every_entry_is_explained_in_one_line(name):
    unexplained = [
        entry.id
        for entry in CATALOGUES[name]
        if not (0 < len(entry.about) <= 140 and entry.about.endswith(".")) or "\n" in entry.about
    ]
    assert unexplained == []
