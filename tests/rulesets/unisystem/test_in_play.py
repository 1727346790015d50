"""The book's own examples of play, and its improvement table."""

from rulesets.unisystem import improvement, in_play
from rulesets.unisystem.book import the_book
from rulesets.unisystem.build import Build
from rulesets.unisystem.cast_member import CastMember


def blow(name, strength):
    return the_book().gear[name].attacks[0].damage.dice(strength)


def test_success_levels_follow_the_outcome_table():
    levels = {8: 0, 9: 1, 10: 1, 11: 2, 14: 3, 15: 4, 20: 5, 21: 6, 23: 6, 24: 7, 26: 7, 27: 8}
    assert {total: in_play.success_levels(total) for total in levels} == levels


def test_luigis_17_makes_his_punch_9_to_18():
    punch = in_play.with_bonus(blow("punch", 3), 17)
    assert (in_play.success_levels(17), punch.result(1), punch.result(4)) == (5, 9, 18)


def test_edge_kicks_a_lock_for_25():
    damage = in_play.with_bonus(blow("kick", 4), 17).result(3)
    assert damage == 25


def test_milo_survives_on_a_3_and_is_28_days_in_bed():
    milo = CastMember(Build(attributes={"str": 4, "con": 5, "wil": 3})).derived
    bonus = milo.survival.amount + in_play.survival_penalty(-24)
    assert (milo.life.amount, bonus, in_play.face_needed(bonus)) == (46, 6, 3)
    assert in_play.days_to_heal(-24, 46, 5) == (5, 23)


def test_36_hours_awake_cost_19_endurance():
    assert [in_play.endurance_lost_awake(hours) for hours in (17, 19, 24, 36)] == [0, 2, 7, 19]


def test_improvements_cost_what_the_table_says():
    skill = improvement.to_raise_skill
    assert (skill(0), skill(3), skill(0, "special"), skill(3, "special")) == (6, 4, 8, 5)
    assert skill(5, "special") == 7
    assert [improvement.to_raise_attribute(level) for level in (5, 6)] == [5, 10]
    assert [improvement.to_raise_strength(level) for level in (4, 5)] == [6, 10]
    assert [improvement.to_raise_art(level) for level in (4, 5)] == [5, 8]
