from fractions import Fraction

import pytest

from rulesets.twilight2000.equipment import outfit as outfit_module
from rulesets.twilight2000.equipment.build import Belongings
from rulesets.twilight2000.ruleset import RULESET
from tests.rulesets.twilight2000.outfitting import (
    DALE,
    GABOR,
    MARISOL,
    found,
    labels,
    recruit,
    soldier,
)


def slots(evaluation):
    return {line.slot: line for line in evaluation.outfit.issued}


def weapon(evaluation, name):
    return next(line for line in evaluation.outfit.weapons if line.name == name)


def test_an_american_is_issued_the_basic_load_and_an_m16():
    outfit = soldier(DALE).outfit
    assert {line.label: line.weight.text for line in outfit.items} == {
        "M16A2": "3 kg",
        "5.56mm N 30-round magazine ×6": "3 kg",
        "5.56mm N, 180 rounds": "2.14 kg",
        "Bayonet": "0.25 kg",
        "Fragmentation Grenade ×6": "3 kg",
        "Smoke Grenade ×2": "1 kg",
        "Basic Load (US)": "15 kg",
    }
    assert (outfit.carried.text, outfit.burden, outfit.spent.amount) == (
        "27.39 kg",
        "unburdened",
        0,
    )


def test_other_armies_get_a_steel_helmet_and_no_vest():
    hungarian, american = soldier(GABOR), soldier(DALE)
    assert slots(hungarian)["basic_load"].weight.amount == 12
    assert hungarian.outfit.weapon.name == "AKMR"
    covers = [
        {place: (cover.value.amount, cover.covers_on) for place, cover in one.outfit.armor.items()}
        for one in (hungarian, american)
    ]
    assert covers == [{"Head": (1, 3)}, {"Head": (1, 4), "Chest": (1, 6), "Abdomen": (1, 6)}]


def test_only_carried_armor_protects_and_the_best_piece_counts():
    gear = ["Kevlar Helmet", {"name": "Flak Jacket", "stowed": True}]
    armor = soldier(GABOR, gear=gear).outfit.armor
    assert [(cover.location, cover.name) for cover in armor.values()] == [("Head", "Kevlar Helmet")]


def test_officers_and_the_armor_arm_get_a_pistol_with_three_magazines():
    for entitled in (soldier(MARISOL), recruit("Armor (enlisted)")):
        assert slots(entitled)["pistol"].name == "M9"
        assert slots(entitled)["pistol_magazines"].rounds == 45
    assert [gun.name for gun in soldier(MARISOL).outfit.pistol_choices] == ["M9", "M1911A1"]
    # He left the tanks for the rangers.
    assert "pistol" not in slots(soldier(DALE))


def test_engineers_get_a_demolitions_kit_and_special_forces_a_beret():
    kit = slots(recruit("Engineer (enlisted)"))["demolitions_kit"]
    assert (kit.weight.amount, kit.where, kit.price.amount) == (30, "stowed", 0)
    assert "beret" in slots(recruit("Special Forces (enlisted)"))
    assert not {"beret", "demolitions_kit"} & set(slots(soldier(DALE)))


def test_the_foreign_legion_issues_french_arms():
    legionnaire = recruit("Infantry (enlisted)", service="Foreign Legion")
    assert legionnaire.outfit.weapon.name == "FA-MAS"
    assert slots(legionnaire)["basic_load"].weight.amount == 12


@pytest.mark.parametrize(
    ("nationality", "name", "supply"),
    [
        ("American", "M16A2", "360 rounds, 6 magazines"),
        ("American", "M60", "780 rounds, 6 belts"),
        ("Czech", "Vz-54", "210 rounds"),
    ],
)
def test_the_personal_weapon_comes_with_six_loads_and_180_rounds(nationality, name, supply):
    issued = recruit("Infantry (enlisted)", nationality, weapon=name)
    assert weapon(issued, name).supply == supply
    assert set(found(issued)) <= {"load.over"}


def test_every_army_can_issue_every_weapon_on_its_list_whatever_its_rarity():
    blank = RULESET.build_type()
    armies = {one.army: one.name for one in soldier().book.nationalities}
    assert len(armies) == 22
    for nationality in armies.values():
        build = blank.model_copy(update={"nationality": nationality})
        for gun in RULESET.evaluate(build).outfit.weapon_choices:
            armed = RULESET.evaluate(build.model_copy(update={"weapon": gun.name}))
            assert set(found(armed)) <= {"load.over"}
            assert weapon(armed, gun.name).rounds.amount > 180


@pytest.mark.parametrize(
    ("item", "price", "weight"),
    [
        ("2 x Binoculars", 200, "1 kg"),
        ("840 x 5.56mm N", 100, "10 kg"),
        # A part of a case is its share, rounded up from $11.90.
        ("100 x 5.56mm N", 12, "1.19 kg"),
        # $10 each, and 180 rounds.
        ("6 x M16 magazine", 82, "3 kg"),
        ({"name": "M16 magazine", "quantity": 6, "empty": True}, 60, "0 kg"),
        # A case of 30, and two at $4.
        ("32 x Frag grenade", 108, "16 kg"),
        ({"name": "Guitar", "quantity": 2, "price": "$1,200", "weight": 2.5}, 2400, "5 kg"),
        ({"name": "Kevlar Vest", "free": True}, 0, "4 kg"),
    ],
)
def test_prices_and_weights(item, price, weight):
    outfit = soldier(gear=[item]).outfit
    assert (outfit.spent.amount, outfit.bought[0].weight.text) == (price, weight)


def test_gold_and_pooled_money_come_out_of_the_allowance():
    outfit = soldier(gear=["Knife"], gold=2000, pooled=5000).outfit
    assert [term.amount for term in outfit.spent.terms] == [5, 2000, 5000]
    assert outfit.unspent.amount == 12_995


def test_what_is_stowed_or_gone_and_what_is_ridden_are_not_carried():
    issue = {"Spare rounds": "Stowed", "frag_grenades": "gone"}
    outfit = soldier(issue=issue, gear=["Horse", {"name": "Parka", "stowed": True}]).outfit
    assert (outfit.carried.text, outfit.stowed.text) == ("22.25 kg", "5.14 kg")
    assert labels(outfit.transport) == ["Horse (Broken)"]
    assert "Fragmentation Grenade" not in [line.name for line in outfit.weapons]


@pytest.mark.parametrize(
    ("total", "burden"),
    [("45", "unburdened"), ("45.01", "burdened"), ("90", "burdened"), ("90.01", "overloaded")],
)
def test_burden_begins_over_the_load_and_ends_at_twice_it(total, burden):
    extra = Fraction(total) - Fraction("27.39")
    dale = soldier(gear=[{"name": "Rocks", "weight": f"{float(extra):.2f}"}])
    assert dale.outfit.burden == burden
    assert ("load.over" in found(dale)) == (burden == "overloaded")


def test_a_weapon_line_has_the_card_and_the_characters_asset():
    dale = soldier(gear=["M60", "Hunting Bow"])
    rifle, gun, bow = (weapon(dale, name) for name in ("M16A2", "M60", "Hunting Bow"))
    assert (rifle.skill, rifle.asset.amount, rifle.targets["Average"]) == (
        "Small Arms (Rifle)",
        13,
        26,
    )
    assert (gun.asset.amount, len(gun.shots)) == (10, len(gun.entry.rows))
    # With no skill, STR alone and one step harder.
    assert (bow.level, bow.asset.amount, bow.targets["Average"]) == (None, 8, 8)
    assert weapon(dale, "Fragmentation Grenade").shots[0].rng == "32"


def test_melee_damage_is_worked_out():
    dale = soldier(gear=["Axe", "Garotte"])
    damage = {
        w.name: [blow.damage.text for blow in w.blows] for w in dale.outfit.weapons if w.blows
    }
    assert damage == {"Bayonet": ["1D6+4", "1D6"], "Axe": ["1D6+8"], "Garotte": ["8"]}


def test_issued_and_bought_supplies_are_counted_together():
    dale = soldier(gear=["2 x M16 magazine", "4 x Frag grenade", "600 x 7.62mm N"])
    assert weapon(dale, "M16A2").supply == "420 rounds, 8 magazines"
    assert weapon(dale, "Fragmentation Grenade").quantity == 10


@pytest.mark.parametrize(
    ("who", "fields", "code", "size"),
    [
        (GABOR, {"gear": ["Motorcycle", "Knife"]}, "allowance.over", 5),
        (GABOR, {"gear": ["Motorcycle"], "gold": 100}, "allowance.over", 100),
        (GABOR, {"pooled": 5001}, "allowance.over", 1),
        (GABOR, {"gold": 501}, "gold.over", 1),
        (GABOR, {"gear": ["Plastic Explosive"]}, "gear.rare", 1),
        (DALE, {"gear": ["Starlight Scope"]}, "gear.rare", 1),
        (DALE, {"gear": ["PPSh-41"]}, "gear.rare", 1),
        (DALE, {"gear": ["Basic Load"]}, "gear.not_sold", 1),
        (DALE, {"gear": ["Binocculars"]}, "gear.unknown", 1),
        (DALE, {"gear": [{"name": "Knife", "price": 50}]}, "gear.figures", 1),
        (DALE, {"gear": ["Pump-Action Shotgun"]}, "gear.unfed", 1),
        (DALE, {"gear": [{"name": "Mk-19", "stowed": True}, "40mm HE"]}, "gear.unmounted", 1),
        (DALE, {"gear": ["70 x MRE"]}, "load.over", Fraction("7.39")),
        (DALE, {"weapon": "AK-74"}, "weapon.not_issued", 1),
        (DALE, {"weapon": "M2499"}, "weapon.unknown", 1),
        (DALE, {"pistol": "M9"}, "pistol.not_due", 1),
        (MARISOL, {"pistol": "M231"}, "pistol.not_issued", 1),
    ],
)
def test_each_fault_has_one_finding_and_every_fix_cures_it(who, fields, code, size):
    faulty = soldier(who, **fields)
    assert list(found(faulty)) == [code]
    finding = found(faulty)[code]
    assert finding.size == size
    assert finding.fixes
    for fix in finding.fixes:
        fixed = faulty.after(fix.edit)
        assert found(fixed) == {}
        assert fix.price == fixed.outfit.spent.amount - faulty.outfit.spent.amount


def test_the_limits_themselves_are_legal():
    assert found(soldier(GABOR, gold=500, pooled=4500)) == {}
    assert found(soldier(DALE, gear=["Plastic Explosive"])) == {}


def test_rarity_is_waived_by_the_house_rule_and_for_what_was_found():
    assert found(soldier(gear=["Starlight Scope"], rules={"ignore_rarity": True})) == {}
    assert found(soldier(gear=[{"name": "Starlight Scope", "free": True}])) == {}


def test_what_is_banned_cannot_be_issued_bought_or_found():
    rules = {"banned": {"equipment": ["M16A2", "Knife", "Smoke Grenade"]}}
    dale = soldier(rules=rules)
    assert dale.outfit.weapon.name == "M231"
    assert "smoke_grenades" not in slots(dale)
    assert dale.outfit.offers("found", "knife")[0].barred == "Banned"
    stubborn = soldier(rules=rules, weapon="M16A2", gear=[{"name": "Knife", "free": True}])
    assert list(found(stubborn)) == ["weapon.banned", "gear.banned"]


def test_overspending_is_only_a_warning_until_the_war_term_is_lived():
    finding = found(recruit("Infantry (enlisted)", gear=["HMMWV"]))["allowance.over"]
    assert finding.severity == "warning"
    assert "$5,000 so far" in finding.message


def test_a_misspelt_name_gets_a_suggestion():
    assert (
        "Did you mean Kevlar Vest?" in found(soldier(gear=["kevlar vets"]))["gear.unknown"].message
    )
    assert "Did you mean M249?" in found(soldier(weapon="M2499"))["weapon.unknown"].message


def test_a_character_with_no_gear_is_checked_without_the_price_list(monkeypatch):
    monkeypatch.delattr(outfit_module, "stores_for")
    dale = soldier(gold=100)
    assert (found(dale), dale.outfit.spent.amount) == ({}, 100)


def test_the_same_belongings_are_worked_out_once():
    first, second = (soldier(gear=["Knife", "M9"]) for _ in range(2))
    assert first.outfit.holdings is second.outfit.holdings
    assert first.outfit.spent is second.outfit.spent


def test_the_review_has_every_line_under_a_field_that_needs_no_approval():
    dale = soldier(gear=[{"name": "Knife", "free": True}, {"name": "Dog", "price": 9}], gold=5)
    lines = [line for block in dale.outfit.blocks() for line in block.lines]
    assert {line.place.partition(".")[0] for line in lines} <= set(Belongings.model_fields)
    assert len({line.place for line in lines}) == len(lines)
    assert all(dale.values[line.value.key] == line.value for line in lines if line.value)
    assert "Knife, not paid for" in labels(lines)
    assert [line.label for line in lines if line.custom] == ["Dog"]


def test_a_card_doubts_its_magazine_where_the_book_gives_two_sizes():
    dale = soldier(gear=[".22 Automatic"])
    assert [shot.unconfirmed for shot in weapon(dale, ".22 Automatic").shots] == [{"mag"}]
    assert [shot.unconfirmed for shot in weapon(dale, "M16A2").shots] == [set()]


def test_a_weapons_asset_is_unconfirmed_with_the_level_that_it_is_made_from():
    # The book gives no number of picks for a term in prison.
    terms = ["Criminal", {"career": "Prison", "picks": ["Armed Martial Arts"]}]
    convict = soldier(GABOR, terms=terms, dice={"term_1_capture": 10}, contact_names={})
    assert convict.values["asset.armed_martial_arts"].unconfirmed
    doubted = [line.name for line in convict.outfit.weapons if line.asset.unconfirmed]
    assert doubted == ["Bayonet"]
