import pytest
import yaml

from rulesets.core.editing import summarize
from rulesets.core.edits import EditRefused, act, add, put, remove
from rulesets.twilight2000.equipment.kits import Packing, kits_for
from rulesets.twilight2000.equipment.stores import the_stores
from sheets.character_files.reading import read
from sheets.character_files.writing import to_data, to_json, to_yaml
from tests.rulesets.twilight2000.outfitting import (
    DALE,
    GABOR,
    MARISOL,
    file_of,
    found,
    labels,
    recruit,
    soldier,
    version,
)
from tests.support import ROOT

KITS = [kit.name for kit in the_stores().kits]


def offer(evaluation, query, catalogue="gear"):
    return evaluation.outfit.offers(catalogue, query)[0]


def bought(evaluation, edit):
    return labels(evaluation.after(edit).outfit.bought)


@pytest.mark.parametrize(
    ("query", "items", "price"),
    [
        # $300, six magazines at $10, and 180 rounds at $100 for 840.
        ("ak74", ["AK-74", "5.45mm B 30-round magazine ×6"], 382),
        ("m9", ["M9", "9mm P 15-round magazine ×3"], 172),
        ("m60", ["M60", "7.62mm N 100-round belt ×3"], 1533),
        ("pump", ["Pump-Action Shotgun", "12 Gauge, 48 rounds"], 320),
        ("m203", ["M203", "40mm HE Grenade ×12"], 548),
        ("m2hb", ["M2HB", ".50 BMG 105-round belt", "NATO Heavy Tripod"], 1985),
        ("m72", ["M72A1 LAW"], 180),
        ("9mm P", ["9mm P, 1,500 rounds"], 225),
        ("clamore", ["Mine, Directional"], 250),
    ],
)
def test_one_tap_buys_a_thing_ready_for_use(query, items, price):
    dale = soldier()
    first = offer(dale, query)
    assert (bought(dale, first.edit), first.price) == (items, price)


def test_a_search_for_a_kind_of_thing_lists_that_kind_first():
    stock = the_stores().stock
    for kind in ("rifle", "pistols", "mortar"):
        assert (
            stock.find(offer(soldier(), kind).name).category.lower().endswith(kind.strip("s") + "s")
        )


def test_a_weapon_can_be_had_alone():
    dale = soldier()
    alone = dale.outfit.offers("gear", "m60")[1]
    assert (bought(dale, alone.edit), alone.price) == (["M60"], 1500)


@pytest.mark.parametrize("who", [MARISOL, GABOR])
def test_everything_on_the_shelves_costs_what_it_says_or_says_why_not(who):
    shopper = soldier(who, gear=["7 x 9mm P 15-round magazine"])
    shelves = shopper.outfit.offers("gear", "")
    offers = [one for shelf in shelves for one in shopper.outfit.offers("gear", shelf.leads_to)]
    # All but the basic load.
    assert len(offers) == len(the_stores().stock) - 1
    for one in offers:
        assert bool(one.barred) != bool(one.edit)
        if one.edit:
            after = shopper.after(one.edit)
            assert shopper.price_of(after) == one.price
            assert all(finding.severity != "error" for finding in after.outfit.check())


def test_an_offer_out_of_reach_says_why():
    gabor = soldier(GABOR)
    assert offer(gabor, "m60").barred == "Rare in East"
    assert offer(gabor, "FA-MAS").barred == "None in East"
    assert offer(gabor, "civilian car").barred == "$1,000 short"
    assert offer(recruit("Infantry (enlisted)"), "civilian car").price == 6000
    assert "ammunition is rare in the West" in offer(soldier(), ".357 revolver").about


def test_what_is_found_costs_nothing_however_rare():
    gabor = soldier(GABOR)
    after = gabor.after(offer(gabor, "thermal sight", "found").edit)
    assert (labels(after.outfit.bought), after.outfit.spent.amount) == (["Thermal Sight"], 0)
    assert found(after) == {}


def test_more_ammunition_joins_the_row_that_is_there():
    dale = soldier()
    magazines, case = dale.outfit.shop.restocks(dale.outfit.weapons[0])
    assert (magazines.caption, case.caption) == ("6 full magazines · $82", "Case of 840 · $100")
    after = dale.after(magazines.edit).after(magazines.edit).after(case.edit)
    assert [(line.label, line.where) for line in after.outfit.bought] == [
        ("5.56mm N 30-round magazine ×12", "carried"),
        ("5.56mm N, 840 rounds", "stowed"),
    ]


def test_what_would_burden_the_buyer_is_stowed():
    places = [
        one.after(offer(one, "parka").edit).outfit.bought[0].where
        for one in (soldier(DALE), soldier(MARISOL))
    ]
    assert places == ["carried", "stowed"]


def test_one_tap_stows_enough_to_end_a_burden_and_keeps_the_weapons_to_hand():
    marisol = soldier(MARISOL)
    assert marisol.outfit.burden == "burdened"
    (fix,) = marisol.outfit.lightenings
    after = marisol.after(fix.edit)
    assert after.outfit.burden == "unburdened"
    assert after.build.issue == {"frag_grenades": "stowed", "spare_rounds": "stowed"}


@pytest.mark.parametrize(
    ("typed", "kept"), [("2,5", "2.5"), (".5 kg", "0.5"), (".", ""), ("100", "100")]
)
def test_a_weight_as_people_type_it(typed, kept):
    after = soldier().after((add("gear", name="Rock", custom=True, weight=typed),))
    assert after.outfit.bought[0].typed("weight") == kept


@pytest.mark.parametrize("kit", KITS)
def test_a_kit_is_legal_and_affordable_on_either_side(kit):
    for shopper in (soldier(DALE), soldier(GABOR), soldier(GABOR, pooled=4700)):
        packing = Packing(shopper.outfit, {"kit": kit})
        after = shopper.after(packing.edit)
        assert after.outfit.bought
        assert found(after) == {}
        assert shopper.price_of(after) == sum(line.price for line in packing.lines if line.ticked)
        assert after.outfit.burden == "unburdened"
        assert after.outfit.carried.amount == packing.basket.carried


def test_a_kit_fits_the_side_and_skips_what_is_held():
    def ticked(who):
        lines = Packing(soldier(who).outfit, {"kit": "machinegunner"}).lines
        return {line.entry.name for line in lines if line.ticked}

    assert {"M60", "7.62mm N 100-round belt"} <= ticked(DALE)
    assert {"PK", "7.62mm L 50-round belt", "Kevlar Vest"} <= ticked(GABOR)
    assert "Kevlar Vest" not in ticked(DALE)


def test_a_kit_says_what_it_will_stow_and_keeps_first_aid_at_hand():
    gabor = soldier(GABOR)
    packing = Packing(gabor.outfit, {"kit": "Rifleman"})
    said = {line.entry.name: line.stowed for line in packing.lines if line.ticked}
    assert said == {row.name: row.stowed for row in gabor.after(packing.edit).build.gear}
    assert (said["Personal Medical Kit"], said["RPG-18"]) == (False, True)


def test_a_kit_is_bought_as_it_was_edited():
    dale = soldier()
    lines = {line.entry.name: line.id for line in Packing(dale.outfit, {"kit": "Medic"}).lines}
    assert "Surgical Instruments" not in lines
    answers = {f"take-{lines['Plasma']}": "on", f"count-{lines['Plasma']}": "3"}
    assert bought(dale, (act("kit", kit="Medic", shown="1", **answers),)) == ["Plasma ×3"]


def test_the_kit_that_suits_the_character_comes_first():
    assert kits_for(soldier(DALE))[0].name == "Rifleman"
    assert kits_for(recruit("Medic"))[0].name == "Medic"


@pytest.mark.parametrize(
    ("op", "cause"),
    [
        (act("kit", kit="Wizard"), "no kit called “Wizard”"),
        (act("buy", item="wand"), "“wand” is not on sale"),
        (act("buy", item="knife", quantity="-1"), "number of Knife must be from 1"),
        (put("gold", "lots"), "Gold"),
        (put("issue.weapon", "lost"), "stowed"),
        (add("gear", name="Rock", weight="heavy"), "Weight"),
    ],
)
def test_bad_input_is_refused_with_its_cause(op, cause):
    with pytest.raises(EditRefused, match=cause):
        soldier().after((op,))


@pytest.mark.parametrize(
    ("op", "phrase"),
    [
        (act("buy", item="binoculars"), "Bought Binoculars, 4x, $100"),
        (act("buy", item="knife", quantity=2), "Bought Knife ×2, $10"),
        (remove("gear.KNIFE"), "Put back Knife, frees $5"),
        (put("gear.KNIFE.stowed", True), "Stowed Knife"),
        (put("gear.KNIFE.free", True), "Marked Knife as not paid for, frees $5"),
        (put("gear.KNIFE.notes", "Dad's"), "Edited the notes on Knife"),
        (put("weapon", "m60"), "Chose the M60 as personal weapon"),
        (put("issue.frag_grenades", "stowed"), "Stowed Fragmentation Grenade ×6"),
        (put("gold", "1,500"), "Took gold, $1,500"),
        (add("handovers", name="Knife", quantity=-2), "Took Knife ×2 from the party"),
    ],
)
def test_history_says_what_happened(op, phrase):
    before = version(gear=["Knife"])
    edit = (op._replace(path=op.path.replace("KNIFE", before.evaluation.build.gear[0].row)),)
    assert summarize(before, before.after(edit, 9), before.evaluation.plain(edit)) == phrase


@pytest.mark.parametrize(
    ("typed", "name", "quantity"),
    [
        ("6 x frag grenade", "Fragmentation Grenade", 6),
        ("6x Frag Grenade", "Fragmentation Grenade", 6),
        ("smoke grenade ×2", "Smoke Grenade", 2),
        ("3 flashlights", "Flashlight", 3),
        ("240 x 12 gauge", "12 Gauge", 240),
        ("12 Gauge", "12 Gauge", 1),
        ("4x Binoculars", "Binoculars, 4x", 1),
        ("7.62x39", "7.62mm S", 1),
        ("2 x Wand", "Wand", 2),
        ("0 x Knife", "0 x Knife", 1),
    ],
)
def test_names_and_counts_as_people_type_them(typed, name, quantity):
    (row,) = soldier(gear=[typed]).build.gear
    assert (row.name, row.quantity) == (name, quantity)


@pytest.mark.parametrize("write", [to_yaml, to_json])
def test_belongings_survive_a_file(write):
    belongings = {
        "weapon": "M21",
        "pistol": "M1911A1",
        "issue": {"spare_rounds": "stowed"},
        "gold": 300,
        "pooled": 1000,
        "gear": [
            "Knife",
            {"name": "Diesel", "quantity": 20, "stowed": True, "free": True},
            {"name": "2 x 4", "custom": True, "price": 3, "weight": 0.35, "notes": "Pine"},
        ],
        "handovers": [{"name": "Parka", "quantity": -1}],
    }
    again = to_data(read(write(file_of(MARISOL, **belongings)).encode()))
    assert {field: again[field] for field in belongings} == belongings


def test_the_example_in_the_manual_is_legal():
    manual = (ROOT / "docs" / "twilight2000-equipment.md").read_text()
    example = yaml.safe_load(manual.split("```yaml")[1].split("```")[0])
    marisol = soldier(MARISOL, **example)
    assert found(marisol) == {}
    assert marisol.outfit.spent.amount == 1500 + 5000 + 100 + 24 + 65 + 120


def test_history_counts_a_kits_purchases():
    before = version()
    edit = tuple(add("gear", name=name) for name in ("Knife", "Hatchet", "Parka", "Flashlight"))
    assert summarize(before, before.after(edit, 9), edit).startswith("Bought 4 pieces of gear, $")
