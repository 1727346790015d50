"""Searches, the move grid, the combo builder, prices and the sheet."""

from itertools import product

import pytest

from rulesets.core.edits import EditRefused, act, put
from rulesets.unisystem.attributes import raisings
from rulesets.unisystem.ruleset import RULESET
from sheets.character_files import from_data, read_path
from sheets.record_sheet import sheet_html
from tests.support import EXAMPLES


@pytest.fixture(scope="module")
def dana():
    return read_path(EXAMPLES / "dana-voss.yaml").evaluation


@pytest.mark.parametrize(
    ("catalogue", "query", "name", "tag"),
    [
        ("skills", "guns rifle 3", "Guns (Rifle) 3", "3 pts"),
        ("skills", "Guns: Harpoon", "Guns (Harpoon)", "1 pt"),
        ("skills", "guns hand 5", "Guns (Handgun) 5", "1 pt"),
        ("skills", "science Geology 2", "Science (Geology) 2", "2 pts"),
        ("skills", "notice 6", "Notice 6", "4 pts"),
        ("skills", "medi", "Medicine", "2 pts"),
        ("skills", "Xenology 2", "Xenology", "2 pts"),
        ("qualities", "influence media 2", "Influence (Media) 2", "6 pts"),
        ("qualities", "Contacts (NASA) 2", "Contacts (NASA) 2", "2 pts"),
        ("drawbacks", "reckless", "Reckless", "gives 2 pts"),
        ("drawbacks", "physical 5", "Physical Disability 5", "gives 3 pts"),
        ("gear", "katana", "Katana", "$500"),
    ],
)
def test_a_search_can_name_a_subject_and_a_level(dana, catalogue, query, name, tag):
    first = RULESET.offers(catalogue, query, dana)[0]
    assert (first.name, first.tag) == (name, tag)


def test_a_move_that_joins_the_core_gives_back_its_points(dana):
    swapped = dana.after((act("core_move", move="kick", value=False),))
    arts = swapped.after((act("core_move", move="disarm", value=True),)).martial_arts
    assert (arts.left, arts.levels["disarm"], "kick" in arts.levels) == (2, 3, False)


def test_a_move_at_no_level_is_forgotten_and_a_bad_level_is_refused(dana):
    assert "trip" not in dana.after((act("move_level", move="trip", value=""),)).martial_arts.rows
    with pytest.raises(EditRefused, match="whole number"):
        dana.after((act("move_level", move="flip", value="1.5"),))


def test_a_combo_is_built_and_taken_apart_a_step_at_a_time(dana):
    place, member, names = dana.martial_arts.combos[0].place, dana, []
    for step in (None, "Punch", None, None, None):
        member = member.after((act("combo_step", place=place, step=step),))
        names += [row.name for row in member.build.combos]
    assert names == ["Block-Grab", "Block-Grab-Punch", "Block-Grab", "Block"]


@pytest.mark.parametrize("levels", [(6, 1, 2, 5, 3, 3), (2, 2, 6, 6, 4, 1)])
def test_no_way_of_paying_for_attribute_levels_is_cheaper_than_ours(levels):
    cost, cheapest = {1: 1, 2: 2, 3: 3, 4: 4, 5: 5, 6: 8}, {}
    for bases in product(*(range(1, level + 1) for level in levels)):
        pairs = list(zip(bases, levels, strict=True))
        saved = sum(cost[level] - cost[base] for base, level in pairs)
        price = sum(sum(range(base + 1, level + 1)) for base, level in pairs)
        cheapest[saved] = min(price, cheapest.get(saved, price))
    assert {saved: way.price for saved, way in raisings(levels).items()} == cheapest


def test_a_price_is_at_face_value_and_names_what_drawback_points_paid_for_an_attribute(dana):
    stronger = dana.after((put("attributes.strength", 4),))
    assert dana.price_words(stronger) == "1 pt, for 3 Drawback pts"
    assert RULESET.offers("drawbacks", "reckless", stronger)[0].tag == "gives 2 pts"


def test_a_change_of_type_has_no_price(dana):
    assert dana.price_words(dana.after((put("type", "Veteran"),))) == ""


@pytest.mark.parametrize(("raises", "boxes"), [(0, 0), (1, 6), (2, 12)])
def test_the_sheet_has_a_box_for_each_level_that_experience_can_add(raises, boxes):
    data = {"format": 1, "system": "unisystem", "name": "Kim"}
    file = from_data(data | {"house_rules": {"attribute_raises": raises}})
    assert sheet_html(file, "a4").count('class="tick"') == boxes
