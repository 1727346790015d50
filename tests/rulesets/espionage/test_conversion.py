"""Character Conversions, from summaries of no particular game."""

from typing import get_args

import pytest

from rulesets.core.character import Profile
from rulesets.core.play import Belonging
from rulesets.core.summary import (
    Activity,
    Dice,
    Hardiness,
    Language,
    Statistic,
    Summary,
    Training,
)
from rulesets.espionage.book import the_book
from rulesets.espionage.conversion.tables import skill_tables, stand_ins
from rulesets.espionage.house_rules import HouseRules
from rulesets.espionage.ruleset import RULESET

AVERAGE = dict.fromkeys(("strength", "agility", "health", "wits", "will", "charm"), 10)


def stats(**scores):
    return tuple(Statistic(quality, quality, score) for quality, score in scores.items())


def converted(rules=None, **changes):
    hardiness = Hardiness("Hits", 8, 8)
    summary = Summary(
        "X", Profile(name="X"), Dice(3, 6), stats(**AVERAGE), hardiness, 4, (), (), ()
    )
    character, parts = RULESET.convert(summary._replace(**changes), rules)
    return RULESET.evaluate(character.build, rules), {part.title: part.rows for part in parts}


def trained(level, *activities, name="Skill"):
    return Training(f"{name} {level}", name, activities, level)


def skills(*training, **changes):
    agent, _ = converted(training=training, **changes)
    assert not [one for one in agent.findings if one.code.startswith("skill.")]
    return {line.label: line.effect for line in agent.skills}


@pytest.mark.parametrize(
    ("dice", "statistic", "score"),
    [
        (Dice(3, 6), 14, 14),
        (Dice(3, 6), 0, 1),
        (Dice(2, 6), 7, 11),
        (Dice(2, 6), 12, 18),
        (Dice(2, 6, -2), 5, 11),
        (Dice(1, 100), 62, 12),
    ],
)
def test_a_statistic_goes_by_its_dice(dice, statistic, score):
    agent, _ = converted(dice=dice, statistics=stats(agility=statistic))
    assert agent.score("dex") == score


def test_two_statistics_are_averaged_and_a_missing_one_is_borrowed_or_middling():
    agent, _ = converted(dice=Dice(2, 6), statistics=stats(strength=9, wits=5, learning=10))
    scores = {name: agent.score(name) for name in ("str", "con", "int", "ego", "pre", "com")}
    assert scores == {"str": 14, "con": 14, "int": 12, "ego": 12, "pre": 10, "com": 10}


def test_a_statistic_that_was_topped_up_loses_one():
    agent, _ = converted(statistics=(Statistic("Might", "strength", 12, topped_up=True),))
    assert agent.score("str") == 11


@pytest.mark.parametrize(
    ("hits", "con", "body"), [(8, 10, 10), (30, 18, 12), (9, 9, 10), (7, 10, 9), (1, 3, 8)]
)
def test_body_moves_by_one_for_damage_and_by_one_for_con(hits, con, body):
    agent, _ = converted(statistics=stats(health=con), hardiness=Hardiness("Hits", hits, 8))
    assert agent.score("body") == body


def test_figured_fractions_round_up_but_for_speed():
    agent, _ = converted(statistics=stats(strength=11, health=12, agility=19))
    figured = [agent.score(name) for name in ("pd", "ed", "spd", "rec", "end", "stun")]
    assert figured == [3, 3, 2, 5, 24, 23]


@pytest.mark.parametrize(
    ("good_level", "levels"), [(4, (1, 3, 4, 7, 8, 14)), (2, (0, 1, 2, 3, 4, 5))]
)
def test_the_chart_gives_rolls_and_weapon_levels(good_level, levels):
    found = [skills(trained(n, "forgery", "pistols"), good_level=good_level) for n in levels]
    assert [one["Forgery"] for one in found] == ["8-", "11-", "12-", "13-", "14-", "15-"]
    assert ["Weapon Familiarity: all pistols" in one for one in found] == [False] + [True] * 5
    pistols = [one.get("Weapon Level: all pistols") for one in found]
    assert pistols == [None, None, "+1", "+2", "+3", "+4"]


def test_only_the_charts_legible_cells_are_confirmed():
    _, table = converted(training=tuple(trained(n, "forgery") for n in (1, 2, 4, 6, 8, 10)))
    assert [row.unconfirmed for row in table["Skills"]] == [False, True, True, False, True, True]


def test_a_characteristic_counts_toward_the_charts_roll_and_is_not_added_to_it():
    nimble = stats(**AVERAGE | {"agility": 18})
    assert skills(trained(2, "locks"), statistics=nimble) == {"Lockpicking": "13-"}
    assert skills(trained(8, "locks"), statistics=nimble) == {"Lockpicking": "14-"}


def test_the_higher_of_two_skills_counts_and_both_have_a_row():
    both = trained(2, "sneaking", name="Hide"), trained(6, "sneaking", name="Creep")
    assert skills(*both) == {"Stealth": "13-"}
    hide, creep = converted(training=both)[1]["Skills"]
    assert (hide.now, creep.now) == ("Stealth 13-", "Stealth 13-")
    assert "Creep 6" in hide.rule


def test_what_has_no_counterpart_or_no_roll_becomes_knowledge():
    found = skills(trained(6, name="Warhead"), trained(4, "parachuting", name="Jumping"))
    assert found == {
        "Knowledge: Warhead": "13-",
        "Transport: parachuting": "",
        "Knowledge: Jumping": "12-",
    }


def test_weapon_levels_that_overlap_come_to_the_charts_figure_with_each_weapon():
    training = (
        *(trained(4, "pistols"), trained(8, "long guns", "submachine guns")),
        *(trained(4, "hand weapons"), trained(6, "throwing weapons")),
    )
    agent, _ = converted(training=training)
    weapons = ("makarov", "uzi", "akm", "dagger", "knife")
    assert [sum(one.levels for one in agent.levels_with(w)) for w in weapons] == [1, 3, 3, 1, 2]
    assert not agent.findings


@pytest.mark.parametrize("level", [0, 2, 10])
def test_every_activity_leads_to_lawful_skills(level):
    assert set(skill_tables().counterparts) == set(get_args(Activity))
    found = skills(*(trained(level, activity) for activity in get_args(Activity)))
    # Only "a topic" is meant to end there.
    assert [label for label in found if label.startswith("Knowledge")] == ["Knowledge: Skill"]
    named = (label for labels in skill_tables().counterparts.values() for label in labels)
    assert all(the_book().skills.find(label.partition(":")[0]) for label in named)


def test_languages_keep_their_fluency():
    spoken = (
        *(Language("Welsh", 10, True), Language("English", 10, True), Language("German", 4)),
        *(Language("Chinese"), Language("Mandarin"), Language("Polish", 0)),
    )
    agent, table = converted(languages=spoken)
    assert agent.build.native_language == "Welsh"
    levels = {row.subject: row.levels for row in agent.build.skills}
    assert levels == {"English": 4, "German": 2, "Mandarin": 3, "Polish": 1}
    assert len(table["Languages"]) == len(spoken)


def test_gear_is_the_same_the_nearest_or_custom():
    held = Belonging("Uzi"), Belonging("M9", notes="stowed"), Belonging("Diesel", 20_000)
    agent, _ = converted(belongings=held)
    assert [(row.name, row.quantity, row.custom, row.notes) for row in agent.build.gear] == [
        ("UZI", 1, False, ""),
        ("Beretta Mod 92", 1, False, "was M9; stowed"),
        ("Diesel", 9999, True, "20,000 in all"),
    ]
    assert all(map(the_book().gear.find, stand_ins().values()))


def test_experience_pays_for_what_the_base_points_do_not():
    # STR 18 costs 8, DEX 18 costs 24, CON 18 costs 16, BODY 11 costs 2 and Forgery 13- costs 7.
    strong = stats(**AVERAGE | dict.fromkeys(("strength", "agility", "health"), 18))
    agent, _ = converted(statistics=strong, training=(trained(6, "forgery"),))
    assert (agent.build.experience, agent.points_left) == (7, 0)
    assert converted()[0].build.experience == 0


def test_house_rules_move_the_balance_and_what_they_ban_is_kept_another_way():
    rules = HouseRules(base_points=0, banned={"skills": ["Forgery"], "gear": ["UZI"]})
    training, held = (trained(2, "forgery", name="Faking"),), (Belonging("Uzi"),)
    agent, _ = converted(rules, training=training, belongings=held)
    assert [line.label for line in agent.skills] == ["Knowledge: Faking"]
    assert (agent.build.experience, agent.build.gear[0].custom) == (2, True)


def test_an_art_that_another_covers_is_not_bought_and_its_row_says_so():
    feats = Training("Grip", "Grip", ("holding",)), Training("Duck", "Duck", ("dodging",))
    assert skills(*feats) == {"Martial Arts: Aikido": ""}
    assert converted(training=feats)[1]["Skills"][0].now.startswith("Martial Arts: Aikido")
