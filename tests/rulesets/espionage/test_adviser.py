"""Finishing an agent whom a player has begun."""

import pytest

from rulesets.core.adviser.brief import Brief
from rulesets.core.character import Profile
from rulesets.espionage.house_rules import HouseRules
from rulesets.espionage.ruleset import RULESET
from tests.rulesets.espionage.agents import agent, character, skill

PARTS = frozenset(("packages", "skills", "characteristics", "disadvantages", "gear"))


def finish(begun, role="face", seed=0, name="", **brief):
    return RULESET.adviser(begun).finish(Brief(role, seed, **brief), Profile(name=name), None)


def finished(begun, *args, **brief):
    after = finish(begun, *args, **brief).evaluation
    assert [f.message for f in after.findings if f.severity == "error"] == []
    assert after.finished
    return after


def labels(agent):
    return {line.label for line in agent.skills}


@pytest.mark.parametrize("role", ["face", "medic", "driver"])
def test_a_division_that_was_chosen_is_completed_and_no_other_is_joined(role):
    after = finished(agent(packages=["Covert Action"]), role)
    assert {row.name for row in after.build.packages} == {"Basic", "Covert Action"}


def test_the_players_own_figures_stay_where_they_are():
    begun = agent(characteristics={"DEX": 12, "PRE": 11}, skills=["Persuasion", "Stealth +1"])
    after = finished(begun)
    assert (after.score("dex"), after.score("pre")) == (12, 11)
    assert after.build.skills[:2] == begun.build.skills


def test_a_city_a_degree_and_a_pistol_steer_the_rest():
    own = ["City Knowledge: Warsaw", "Science: Botany", "Weapon Level: Makarov PM +1"]
    after, profile = finish(agent(skills=own), "shooter")
    assert "Language: Polish" in labels(after)
    assert [line.row.subject for line in after.skills_of("science")] == ["Botany"]
    assert after.gear[0].name == "Makarov PM"
    assert profile.cover.endswith("in Warsaw")


def test_blank_subjects_are_filled_and_no_two_alike():
    blanks = ["Language", "Language", "Science", "Transport", "Skill Level", "Weapon Level"]
    after = finished(agent(skills=blanks, disadvantages=["Hunted", "Hunted", "Monitored"]))
    assert after.findings == ()


def test_an_agent_speaks_the_language_of_the_family():
    after, profile = finish(agent(), nationality="Hungarian")
    assert skill(after, "Language: Hungarian").levels >= 3
    assert after.build.native_language == "English"
    assert "Hungarian parents" in profile.description


def test_somebody_raised_in_another_language_learns_english_and_comes_from_there():
    after, profile = finish(agent(native_language="Russian"))
    assert "Language: English" in labels(after)
    assert "Language: Russian" not in labels(after)
    assert "Russian parents" in profile.description


def test_an_agent_over_budget_takes_as_many_disadvantages_as_that_needs():
    # 30 + 20 + 20 + 20 + 10 points, against a budget of 50.
    scores = {"DEX": 20, "CON": 20, "BODY": 20, "EGO": 20, "SPD": 4}
    assert len(finished(agent(characteristics=scores)).build.disadvantages) > 3


def test_an_agent_beyond_any_budget_is_sold_nothing_more():
    after = finish(agent(characteristics={"DEX": 200})).evaluation
    assert (after.build.skills, after.build.packages) == ((), ())
    assert len(after.build.disadvantages) <= 3


def test_with_only_disadvantages_open_they_earn_exactly_what_is_owed():
    for seed, dex in enumerate((17, 18, 19, 20)):
        # 3 a point of DEX and 40 for the rest, against a budget of 50.
        begun = agent(characteristics={"DEX": dex, "CON": 20, "BODY": 20})
        after = finished(begun, seed=seed, locked=PARTS - {"disadvantages"})
        assert after.points.disadvantages.amount == 3 * (dex - 10) - 10


@pytest.mark.parametrize("part", ["skills", "characteristics"])
def test_either_skills_or_characteristics_can_take_every_point(part):
    finished(agent(experience=41), locked=PARTS - {part})


def test_the_most_experience_that_there_can_be_is_spent():
    finished(agent(experience=9999))


def test_scientist_is_bought_once_it_pays_for_itself():
    sciences = [f"Science: {field}" for field in ("Botany", "Optics", "Geology", "Law")]
    assert "Scientist" in labels(finished(agent(skills=sciences)))


def test_a_kept_half_point_is_spent():
    build = character(characteristics={"COM": 11}).build
    finished(RULESET.evaluate(build, HouseRules(half_points="kept")))


def test_an_agent_with_a_gun_is_not_given_a_second_sidearm():
    after = finished(agent(gear=["UZI"]), "technician")
    assert [line.name for line in after.gear if line.attacks] == ["UZI"]
    assert "Electronics Tools" in [line.name for line in after.gear]


def test_a_new_identity_is_worked_out_from_the_build():
    whole, first = finish(agent(), "driver", nationality="Greek")
    again = finish(whole, "driver", seed=1, nationality="Greek", locked=PARTS).profile
    assert again.name != first.name
    assert again.cover.partition(", ")[2] == first.cover.partition(", ")[2]


def test_a_name_is_only_ever_text():
    assert finish(agent(), name="{city} {0}").profile.description.startswith("{city} {0}, ")


def test_the_role_is_told_from_the_skills_or_else_from_the_division():
    begun = agent(), agent(skills=["Paramedic"]), agent(packages=["Basic", "Technical Services"])
    assert [RULESET.adviser(one).suited_role for one in begun] == [None, "medic", "technician"]
