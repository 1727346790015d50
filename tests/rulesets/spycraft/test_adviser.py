"""Finished agents are legal, fit for their roles, and keep what the player chose."""

from collections import Counter
from functools import cache
from random import Random
from typing import get_args

import pytest

from rulesets.core.adviser.adviser import Halted
from rulesets.core.adviser.brief import ROLES, Brief
from rulesets.core.adviser.finishing import no_dice
from rulesets.core.adviser.generating import any_brief, generated
from rulesets.core.character import Profile
from rulesets.core.editing import Version
from rulesets.core.rolling import rolled
from rulesets.spycraft.adviser.tables import the_tables
from rulesets.spycraft.book import the_book
from rulesets.spycraft.house_rules import HouseRules
from rulesets.spycraft.nations import the_nations
from rulesets.spycraft.ruleset import RULESET
from rulesets.spycraft.tables import ABILITIES
from sheets.character_files import CharacterFile, from_data, to_data
from tests.rulesets.spycraft.agents import agent_of, codes, ranks

BOOK, generate = the_book(), RULESET.generate
CUSTOM = {
    "feats": [
        {"name": "Polyglot", "category": "style", "bonuses": {"languages": 3, "class_skills": 1}},
        {"name": "Sapper", "category": "covert", "needs_ranks": {"Demolitions": 4, "Search": 1}},
        {"name": "Monk", "category": "melee combat", "bonuses": {"personal_budget": -20}},
    ],
    "weapons": [{"name": "Derringer", "cost": 5, "damage": "1d6", "increment": 5, "capacity": 2}],
    "protective_gear": [{"name": "Plate", "cost": 9, "weight": "heavy", "reduction": 9}],
    "gear": [{"name": "Flashlight", "cost": 1}, {"name": "Modem", "cost": 1, "fits": ["Laptop"]}],
}


def afresh(character):
    return Version.of(RULESET, character).evaluation


@cache
def characters():
    return [generate(seed) for seed in range(100)]


@cache
def agents():
    return [afresh(character) for character in characters()]


def faults(agent):
    return {finding.code for finding in agent.findings} - {"feat.none_open"}


def any_rules(rng):
    """Any value of every setting, so that a new one is tried as soon as it is added."""
    settings = {
        name: rng.choice(get_args(field.annotation) or (False, True))
        for name, field in HouseRules.model_fields.items()
        if isinstance(field.default, bool | str)
    }
    banned = {}
    for name in ("departments", "classes", "feats", "gear"):
        entries = [one.name for one in getattr(BOOK, name) if one.id != "unarmed"]
        banned[name] = rng.sample(entries, rng.randrange(len(entries)))
    points = rng.choice([0, 15, 25, 32, 96])
    return HouseRules(**settings, ability_points=points, banned=banned, custom=CUSTOM)


def test_every_agent_is_legal_and_leaves_nothing_to_choose():
    assert [faults(agent) for agent in agents()] == [set()] * 100
    assert sum(bool(agent.findings) for agent in agents()) <= 3


def test_every_department_and_class_is_drawn_and_the_sensible_pairs_more_often():
    pairs = Counter((one.department.id, one.agent_class.id) for one in agents())
    assert [len(set(side)) for side in zip(*pairs, strict=True)] == [8, 6]
    assert pairs["computer_espionage", "snoop"] > pairs["power_brokerage", "snoop"]


def test_the_tables_cover_every_department_class_and_ability():
    tables, departments = the_tables(), {one.id for one in BOOK.departments}
    assert set(tables.origins.pairs) == set(tables.portraits.recruitments) == departments
    paired = {kind for weights in tables.origins.pairs.values() for kind in weights}
    archetypes = [one for ones in tables.archetypes.values() for one in ones]
    assert set(tables.archetypes) == set(ROLES)
    assert {one.agent_class for one in archetypes} == paired == {one.id for one in BOOK.classes}
    orders = {tuple(sorted(one.abilities)) for one in archetypes}
    assert orders == {tuple(sorted(ABILITIES))} == {tuple(sorted(tables.portraits.looks))}


def test_an_agent_is_somebody_from_somewhere_with_no_mission():
    for character, agent in zip(characters(), agents(), strict=True):
        profile, nation = character.profile, the_nations()[agent.build.nationality]
        assert profile.description.startswith(profile.name)
        assert "{" not in profile.description
        assert profile.code_name
        assert profile.name not in profile.cover
        assert agent.languages[0] in nation.home
        assert "English" in agent.languages
        assert character.play is None
    assert len({agent.build.nationality for agent in agents()}) >= 18


def test_an_agent_is_armed_and_can_do_the_job_of_the_role():
    jobs = {
        "shooter": ("dex", "spot", "intimidate"),
        "face": ("cha", "bluff", "diplomacy", "disguise"),
        "infiltrator": ("dex", "hide"),
        "technician": ("int", "electronics", "demolitions"),
        "medic": ("wis", "first_aid"),
        "driver": ("dex", "driver"),
        "analyst": ("int", "knowledge"),
    }
    for seed, agent in enumerate(agents()):
        role = any_brief(seed).role
        ability, *skills = jobs[role]
        assert any(line.ammunition for line in agent.gear)
        assert agent.abilities.base[ability] == max(agent.abilities.base.values())
        assert max(agent.training.best(skill).ranks for skill in skills) == 4
        assert RULESET.adviser(agent).suited_role == role


def test_feats_vary_and_many_are_built_towards():
    feats = [line.entry for agent in agents() for line in agent.feats.lines]
    assert len({feat.id for feat in feats}) >= 30
    assert sum(bool(feat.needs.ranks) for feat in feats) >= 30


def test_scores_are_bought_or_rolled_and_the_log_vouches_for_every_die():
    assert {agent.build.method for agent in agents()} == {"point buy", "rolled"}
    for agent in (one for one in agents() if one.throws):
        assert all(map(agent.log.vouches_for, agent.throws))
        assert len(agent.log.rolled) == len(agent.throws)


def test_an_agent_is_the_same_when_read_back_from_a_file():
    for character in characters()[:10]:
        read = from_data(to_data(CharacterFile(character))).character
        assert (read.profile, read.build) == (character.profile, character.build)


def test_agents_keep_to_any_house_rules_and_use_the_gcs_own_entries():
    custom = set()
    for seed in range(12):
        rules = any_rules(Random(seed))
        for agent in (afresh(generate(seed * 4 + n, rules)) for n in range(4)):
            assert faults(agent) == set()
            lines = (*agent.feats.lines, *agent.gear)
            custom |= {line.entry.name for line in lines if line.entry.custom}
    assert {"Polyglot", "Derringer", "Flashlight"} <= custom


def dice(so_far, occasion):
    return rolled(so_far, occasion, lambda sides: sides - 1)


def finish(agent, role="shooter", roll=dice, name="", **brief):
    return RULESET.adviser(agent).finish(Brief(role, **brief), Profile(name=name), roll)


def skill(name, bought):
    return {"name": name, "ranks": bought}


def test_a_class_outranks_the_role_whose_skills_are_then_bought_at_twice_the_price():
    agent, _ = finish(agent_of("Wheelman"), "medic")
    assert (agent.build.class_name, ranks(agent)["First Aid"], codes(agent)) == (
        "Wheelman",
        2,
        set(),
    )


def test_the_ranks_and_scores_that_a_player_set_are_not_added_to():
    begun = agent_of(
        "Wheelman", method="point buy", abilities={"dex": 11}, skills=[skill("Driver", 1)]
    )
    agent, _ = finish(begun, "driver")
    assert (agent.build.abilities["dex"], ranks(agent)["Driver"], codes(agent)) == (11, 1, set())


@pytest.mark.parametrize("likes_dice", [False, True])
def test_an_origin_scores_and_ranks_are_found_for_the_feats_that_a_player_wants(likes_dice):
    begun = agent_of("", "", feats=["One Hand on the Wheel", "Mark"])
    agent, _ = finish(begun, "face", likes_dice=likes_dice)
    assert (agent.build.class_name, codes(agent)) == ("Wheelman", set())
    assert agent.abilities.scores["wis"] >= 13


def test_intelligence_is_bought_for_the_languages_that_a_player_named():
    spoken = [{"row": name, "name": name} for name in ("Polish", "Thai", "Urdu", "Czech")]
    agent, _ = finish(agent_of(languages=spoken))
    assert (agent.abilities.scores["int"], agent.build.nationality) == (16, "Polish")
    assert agent.legal


def test_training_pays_for_skills_that_cost_too_much():
    """A soldier of Int 10 has 16 points."""
    bought = [skill(name, 4) for name in ("Spot", "Climb", "Swim", "Jump", "Driver")]
    agent, _ = finish(agent_of(abilities=dict.fromkeys(ABILITIES, 10), skills=bought))
    assert (agent.build.feats[0].name, codes(agent)) == ("Training", set())


def test_an_agent_from_abroad_speaks_their_own_language_and_english():
    for seed, role in enumerate(ROLES):
        agent, _ = finish(agent_of("", ""), role, seed=seed, nationality="Polish")
        assert agent.languages[:2] == ["Polish", "English"]


def test_dice_never_replace_scores_that_a_player_gave():
    agent, _ = finish(agent_of(method="rolled", abilities={"str": 18}))
    assert (agent.build.abilities, agent.build.dice) == ({"str": 18}, {})


def test_a_name_with_braces_stays_text():
    _, profile = finish(agent_of(), name="{he} {0}")
    assert profile.description.startswith("{he} {0}, ")


def test_there_are_higher_powers_only_where_levels_are_a_house_rule():
    assert [power.id for power in RULESET.adviser(agent_of()).powers] == ["new"]
    rules = HouseRules(levels=True, feats_repeat=True)
    powers = RULESET.adviser(agent_of(rules=rules.data)).powers
    for seed, role in enumerate(("shooter", "face", "analyst")):
        team = [afresh(generated(RULESET, Brief(role, seed), rules, power)) for power in powers]
        assert [(one.level, faults(one)) for one in team] == [(n, set()) for n in (1, 5, 10)]


def test_a_soldier_with_only_toughness_left_takes_it_again():
    banned = [one.name for one in BOOK.feats if one.id != "toughness"]
    rules = {"levels": True, "feats_repeat": True, "banned": {"feats": banned}}
    agent, _ = finish(agent_of(rules=rules, experience=21_000))
    assert (agent.level, faults(agent)) == (7, set())


def test_a_level_still_to_take_is_chosen_before_its_die_and_nothing_else_changes():
    recruit, _ = finish(agent_of(rules={"levels": True}))
    veteran = recruit.having(experience=3000)
    with pytest.raises(Halted) as halt:
        finish(veteran, roll=no_dice, seed=1)
    shown = halt.value.evaluation
    agent, _ = finish(shown, seed=1)
    assert (halt.value.occasion, agent.build.advances) == ("level_2", shown.build.advances)
    assert (agent.build.vitality_dice, codes(agent)) == (
        {"level_2": (11,), "level_3": (11,)},
        set(),
    )
    assert agent.having(advances=(), vitality_dice={}).build == veteran.build


def test_a_level_that_was_begun_keeps_its_class_and_its_ranks():
    begun = [{"row": "a", "name": "Snoop", "skills": ["Computers +1"]}]
    agent, _ = finish(agent_of(rules={"levels": True}, experience=3000, advances=begun))
    assert (agent.career.classes, codes(agent)) == (["Soldier 1", "Snoop 2"], set())
    assert agent.build.advances[0].skills[0] == "Computers +1"
