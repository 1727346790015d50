"""Advice finishes what a player began, and takes nothing back."""

from itertools import product
from random import Random

import pytest

from rulesets.spycraft.advice.feats import suggested_feats
from rulesets.spycraft.advice.gear import suggested_gear
from rulesets.spycraft.advice.skills import suggested_skills
from rulesets.spycraft.adviser.tables import the_tables
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.book import the_book
from rulesets.spycraft.build import Build
from rulesets.spycraft.tables import ABILITIES
from rulesets.spycraft.tastes import the_tastes
from tests.rulesets.spycraft.agents import agent_of, codes, ranks

BOOK = the_book()
ADVICE = (suggested_skills, suggested_feats, suggested_gear)


def advised(agent, *advice):
    for one in advice:
        agent = agent.after(one(agent))
    return agent


def names(lines):
    return [line.label for line in lines]


def test_every_taste_names_things_that_exist():
    tastes = the_tastes()
    assert set(tastes.classes) == {one.id for one in BOOK.classes}
    assert set(tastes.departments) == {one.id for one in BOOK.departments}
    roles = [role for roles in the_tables().archetypes.values() for role in roles]
    common = (tastes.anyone.first, tastes.anyone.last)
    for taste in (*tastes.classes.values(), *tastes.departments.values(), *common, *roles):
        assert set(taste.skills) <= {one.id for one in BOOK.skills}
        assert set(taste.feats) <= {one.id for one in BOOK.feats}
        assert set(taste.subjects) <= {one.id for one in (*BOOK.skills, *BOOK.feats)}
        assert {item for items in taste.kit for item in items} <= {one.id for one in BOOK.gear}


def test_it_finishes_an_agent_of_every_department_and_class_and_then_has_nothing_to_add():
    for department, kind in product(BOOK.departments, BOOK.classes):
        agent = agent_of(kind.name, department.name, abilities=dict.fromkeys(ABILITIES, 14))
        agent = advised(agent, *ADVICE, suggested_skills)
        assert codes(agent) <= {"languages.unspent", "department.adjustment"}
        assert all(line.is_class and line.ranks % 1 == 0 for line in agent.training.bought)
        assert 0 <= agent.personal_budget.left <= 5
        assert [advice(agent) for advice in ADVICE] == [(), (), ()]


def test_skills_and_gear_wait_for_a_class():
    assert suggested_skills(Agent(Build())) == suggested_gear(Agent(Build())) == ()


def test_skills_meet_the_prerequisites_of_feats_even_across_classes():
    agent = advised(agent_of(feats=["Stealthy"]), suggested_skills)
    assert (ranks(agent)["Hide"], ranks(agent)["Move Silently"]) == (1, 1)
    assert agent.training.budget.left == 0


def test_extra_class_skills_go_first_to_what_a_feat_or_the_players_ranks_call_for():
    skills = [{"name": "Pilot", "ranks": 4}]
    agent = agent_of("Fixer", "Home Office", skills=skills, feats=["Instant Hotwire"])
    assert advised(agent, suggested_skills).build.class_skills == ("Mechanics", "Pilot")


def test_a_half_rank_is_made_whole_when_its_skill_is_picked():
    skills = [{"name": "Pilot", "ranks": 1.5}, {"name": "Spot", "ranks": 99}]
    agent = advised(agent_of("Fixer", "Home Office", skills=skills), suggested_skills)
    assert ranks(agent)["Pilot"] == 2


def test_a_subject_is_named_and_is_not_one_that_the_agent_has():
    skills = [{"name": "Sport", "subject": "Boxing", "ranks": 4}, {"name": "Sport", "ranks": 1}]
    agent = advised(agent_of(skills=skills), suggested_skills)
    assert (ranks(agent)["Sport (Boxing)"], ranks(agent)["Sport (fencing)"]) == (4, 1)


@pytest.mark.parametrize(("chosen", "favored"), [("", "Driver"), ("Swim", "Swim")])
def test_the_favored_skill_is_the_classs_best_unless_the_player_has_one(chosen, favored):
    agent = agent_of("Wheelman", "Military Operations", favored_skill=chosen)
    assert advised(agent, suggested_skills).build.favored_skill == favored


def test_a_feat_that_lacks_its_subject_gets_one_and_finesse_goes_to_the_weapon_carried():
    agent = agent_of(feats=["Toughness", "Weapon Finesse"], gear=["Switchblade"])
    assert names(advised(agent, suggested_feats).feats.lines) == [
        "Toughness (vitality)",
        "Weapon Finesse (Switchblade)",
        "Punching Basics",
    ]


def test_a_slot_that_no_feat_can_fill_stays_empty():
    assert suggested_feats(agent_of("Snoop", "Black Ops", feats=["Fortunate"])) == ()


def test_a_kit_adds_no_second_handgun_or_suit():
    agent = agent_of(gear=[".22 LR handgun", "Tuxedo liner"], abilities={"cha": 18})
    bought = advised(agent, suggested_gear).gear[2:]
    assert bought
    assert not {line.entry.group for line in bought} & {"Handguns", "Armor"}


def test_a_banned_handgun_has_a_stand_in_and_with_no_gun_there_is_no_sight():
    def kit(*banned):
        return names(advised(agent_of(rules={"banned": {"gear": banned}}), suggested_gear).gear)

    assert ".22 LR handgun" in kit("9mm handgun", ".38 Special handgun")
    unarmed = kit(*(item.name for item in BOOK.gear if item.group == "Handguns"))
    assert not {"Laser sight", "Silencer"} & set(unarmed)


def half_built(rng):
    def some(catalogue, most):
        return rng.choices([*(one.name for one in catalogue), "Nonsense"], k=rng.randint(0, most))

    def subject():
        return rng.choice(["", "", "chess", "Knife"])

    amounts = [0, 0.5, 1, 1.5, 2, 3, 4, 9]
    return agent_of(
        rng.choice(["", "Wizard", *(one.name for one in BOOK.classes)]),
        rng.choice(["", "Payroll", *(one.name for one in BOOK.departments)]),
        {"proficiencies": rng.random() < 0.5, "feats_repeat": rng.random() < 0.5},
        abilities={one: rng.choice([0, 8, 10, 13, 14, 18, 99]) for one in ABILITIES},
        class_skills=some(BOOK.skills, 3),
        favored_skill=rng.choice(["", "", "Sport (polo)", *some(BOOK.skills, 1)]),
        skills=[
            {"name": name, "subject": subject(), "ranks": rng.choice(amounts)}
            for name in some(BOOK.skills, 8)
        ],
        feats=[{"name": name, "subject": subject()} for name in some(BOOK.feats, 3)],
        gear=[{"name": name, "quantity": rng.randint(0, 2)} for name in some(BOOK.gear, 3)],
    )


def check_advice(before):
    for advice in ADVICE:
        after = advised(before, advice)
        old, new = before.build, after.build
        # A player's surplus add-ons are counted only once they have something to go on.
        assert codes(after, "error") <= codes(before, "error") | {"gear.add_ons"}
        assert set(old.class_skills) <= set(new.class_skills)
        assert old.favored_skill in ("", new.favored_skill)
        assert new.gear[: len(old.gear)] == old.gear
        for field in ("skills", "feats"):
            kept = getattr(new, field)[: len(getattr(old, field))]
            for was, now in zip(getattr(old, field), kept, strict=True):
                assert (was.name, was.subject or now.subject) == (now.name, now.subject)
                assert field == "feats" or now.ranks >= was.ranks
        assert advice(after) == ()


def test_whatever_is_half_built_or_illegal_is_kept_and_gains_no_error():
    for seed in range(80):
        check_advice(half_built(Random(seed)))
