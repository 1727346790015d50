"""Finished agents suit their roles, and keep what the player chose."""

from rulesets.core.adviser.brief import ROLES, Brief
from rulesets.core.adviser.finishing import no_dice
from rulesets.core.adviser.generating import generated
from rulesets.core.character import Profile
from rulesets.topsecret.agent import Agent
from rulesets.topsecret.build import Build
from rulesets.topsecret.house_rules import HouseRules
from rulesets.topsecret.ruleset import RULESET
from tests.rulesets.topsecret.agents import marlow

SIX_SKILLS = ["Filch", "Handling", "PsyOps", "Hacking", "Forgery", "Driving"]


def begun(rules=None, **fields):
    for name in {"skills", "languages"} & fields.keys():
        rows = (row if isinstance(row, dict) else {"name": row} for row in fields[name])
        fields[name] = [row | {"row": f"{name}{n}"} for n, row in enumerate(rows)]
    return Agent(Build.model_validate(fields), HouseRules(**rules or {}))


def finish(agent, role="shooter", **brief):
    return RULESET.adviser(agent).finish(Brief(role, **brief), Profile(name=""), no_dice).evaluation


def codes(agent):
    return {found.code for found in agent.findings}


def test_each_role_has_its_chief_skill_and_is_never_weak_in_its_tradecraft():
    chief = {"shooter": "Firearms", "face": "Handling", "infiltrator": "Lock Picking"}
    chief |= {"technician": "Hacking", "medic": "First Aid", "driver": "Driving"}
    chief |= {"analyst": "Electronic Surveillance"}
    for role in ROLES:
        agents = [finish(begun(), role, seed=seed) for seed in range(6)]
        for agent in agents:
            first = agent.skills[0]
            assert (first.name, first.tradecraft.is_weak, codes(agent)) == (
                chief[role],
                False,
                set(),
            )
            assert first.tradecraft.die >= 8
        assert len({repr(agent.build) for agent in agents}) == 6


def test_a_die_already_placed_decides_the_array():
    agent = finish(begun(attributes={"pulse": "d12"}), "analyst")
    assert (agent.build.method, agent.attributes["pulse"].die) == ("array two", 12)
    assert (agent.attributes["intellect"].die, codes(agent)) == (10, set())


def test_dice_that_fit_no_array_are_not_passed_off_as_free_entry():
    agent = finish(begun(attributes={"pulse": "d12", "nerve": "d12"}))
    assert codes(agent) == {"array.mismatch"}


def test_the_weak_tradecraft_that_a_player_chose_gets_a_die_above_d4():
    for seed in range(6):
        assert codes(finish(begun(weak_tradecraft="combat"), "face", seed=seed)) == set()


def test_some_tradecraft_without_skills_is_left_to_be_weak_where_it_can_have_none():
    for seed in range(6):
        agent = begun({"weak_skills": False}, skills=["Cryptography", "Hacking", "Handling"])
        assert codes(finish(agent, "analyst", seed=seed)) == set()


def test_a_missing_style_and_a_missing_native_language_are_filled_in():
    french = {"name": "French", "die": "d6"}
    agent = finish(begun(skills=["Hand-to-Hand"], languages=[french]), nationality="Polish")
    assert agent.skills[0].style
    assert [line.label for line in agent.languages if line.is_native] == ["Polish"]
    assert codes(agent) == set()


def test_a_sixth_skill_is_paid_for_with_an_impairment_or_mission_points():
    flawed = finish(begun({"impairment_slots": 1}, skills=SIX_SKILLS))
    assert (len(flawed.impairments), codes(flawed)) == (1, set())
    veteran = finish(begun(skills=SIX_SKILLS, experience=6))
    assert (veteran.build.skills[-1].learned, codes(veteran)) == (True, set())


def test_a_finished_agent_keeps_mission_points_for_later():
    saver = marlow(experience=30, assets=[{"name": "Pen", "die": "d4"}])
    assert finish(saver).build == saver.build


def test_a_veteran_spends_until_nothing_is_affordable():
    for follow in (False, True):
        rules = HouseRules(tradecrafts_follow=follow)
        _, *powers = RULESET.adviser(begun()).powers
        for seed, role in enumerate(ROLES):
            team = [generated(RULESET, Brief(role, seed), rules, power) for power in powers]
            agents = [Agent(one.build, rules) for one in team]
            assert [(one.build.experience, codes(one)) for one in agents] == [
                (36, set()),
                (108, set()),
            ]
            # A new skill costs 6.
            assert all(0 <= one.mission_points.left < 6 for one in agents)


def test_there_are_no_veterans_where_missions_earn_nothing():
    agent = begun({"mission_award": 0, "success_award": 0})
    assert [power.id for power in RULESET.adviser(agent).powers] == ["new"]
