"""The same Cast Member for fewer points. Expected figures are worked out from the price tables."""

import pytest

from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.ruleset import RULESET
from sheets.character_files import from_data
from tests.rulesets.exhaustive import taken, trials
from tests.rulesets.unisystem.agents import DANA, dana
from tests.rulesets.unisystem.savings_judge import SPACES, Judge


def member(**fields):
    return from_data({"format": 1, "system": "unisystem", "name": "T", **fields}).version.evaluation


def found(before):
    hints = RULESET.savings(before)
    for hint in hints:
        taken(Judge(), before, hint)
    return [(hint.code.removeprefix("saving."), hint.size) for hint in hints]


def advanced(*advances, **changes):
    return dana(experience=40, advances=list(advances), **changes).evaluation


def test_a_new_character_with_every_pool_spent_has_nothing_to_save():
    starters = [from_data(starter.file).version.evaluation for starter in RULESET.starters]
    assert [found(one) for one in (dana().evaluation, *starters)] == [[]] * (1 + len(starters))


def test_two_levels_of_willpower_give_what_nerves_of_steel_does():
    (hint,) = RULESET.savings(member(qualities=["Nerves of Steel"]))
    assert hint.fixes[0].caption == "Take Willpower 4 in place of Nerves of Steel · frees 1 pt"
    assert "attribute points that you have yet to spend" in hint.message


def test_a_quality_that_does_more_than_add_to_a_figure_is_kept():
    assert found(member(qualities=["Situational Awareness", "Fast Reaction Time"])) == []


def test_an_attribute_does_not_stand_in_for_levels_of_skill():
    assert found(member(skills=["Stealth 3", "Dodge 3", "Brawling 3"])) == []


def test_a_gms_cheaper_quality_is_offered():
    rules = {"custom": {"qualities": [{"name": "Stoic", "cost": 1, "fear": 4}]}}
    assert found(dana(house_rules=rules).evaluation) == [("quality", 2)]


def test_starting_points_go_on_the_dear_level_and_experience_on_a_cheap_one():
    # Notice 4 to 5 costs 5, and any skill from 1 to 2 costs 2.
    before = advanced("Notice")
    assert found(before) == [("experience", 3)]
    assert RULESET.savings(before)[0].fixes[0].caption.endswith("frees 3 XP")


def test_the_sixth_level_of_an_attribute_is_the_one_to_buy_with_experience():
    # It costs a new character 3 and the fourth 1, but in play each costs 5.
    attributes = {"str": 6, "dex": 3, "con": 3, "int": 2, "per": 2, "wil": 2}
    before = member(attributes=attributes, experience=5, advances=["Dexterity"])
    assert found(before) == [("experience", 2)]


def test_unspent_starting_points_buy_a_specialty_and_a_power_for_less():
    advances = [{"name": "Notice", "specialty": "faces"}, {"name": "Telepathy", "kind": "power"}]
    before = member(type="Talented", skills=["Notice 1"], experience=17, advances=advances)
    assert found(before) == [("experience", (6 - 1) + (11 - 5))]


def test_an_empty_place_in_the_core_takes_the_highest_move():
    assert found(dana(core_moves=["Punch", "Kick"]).evaluation) == [("core_move", 3)]


def test_a_move_bought_before_martial_arts_is_moved_after_it():
    arts = {"skills": ["Martial Arts 2"], "core_moves": DANA["core_moves"]}
    moves = {"Trip": 1, "Jab": 1, "Elbow": 1, "Disarm": 1, "Arm Lock": 1, "Choke": 1}
    before = member(**arts, moves=moves, experience=6, advances=["Trip", "Martial Arts"])
    assert found(before) == [("move_points", 2)]


def test_training_points_pay_before_experience():
    before = advanced("Computers", training=[{"name": "Computers", "points": 2}])
    assert ("training", 2) in found(before)


@pytest.mark.parametrize("space", SPACES)
def test_the_hints_reach_what_an_exhaustive_search_finds(space):
    judge, slots = SPACES[space]
    costs = [[*map(judge.cost, three)] for three in trials(judge, slots, 8, seed=1)]
    assert any(cheapest < start for start, cheapest, _ in costs)
    assert all(reached <= cheapest for _, cheapest, reached in costs)


def test_a_thousand_rows_take_one_trial_a_search(monkeypatch):
    skills = [{"name": "Language", "subject": str(n)} for n in range(1000)]
    big, edits = member(skills=skills, qualities=["Nerves of Steel", "Hard to Kill 5"]), []
    after = CastMember.after
    monkeypatch.setattr(CastMember, "after", lambda *given: edits.append(given) or after(*given))
    assert [hint.code for hint in RULESET.savings(big)] == ["saving.quality"]
    assert len(edits) == 1


def test_each_level_of_an_attribute_is_a_breakpoint():
    strength, *_ = RULESET.breakpoints(dana().evaluation)
    assert (strength.score, strength.next_score, strength.fix.price) == (3, 4, 1)
    assert {"Life Points 43 to 47", "Endurance 32 to 35", "Essence 20 to 21"} < {*strength.gains}
    assert RULESET.breakpoints(member(attributes={"str": 6}))[0].next_score is None


def test_in_play_an_attribute_rises_once_for_experience():
    strength, dexterity, *_ = RULESET.breakpoints(advanced("Strength"))
    assert (strength.score, strength.next_score) == (4, None)
    assert dexterity.fix.caption == "Raise Dexterity to 5 · 5 XP"
