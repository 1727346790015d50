"""Suggestions for one step, and the adviser that finishes a Cast Member."""

from itertools import product

import pytest

from rulesets.core.adviser.brief import ROLES, Brief
from rulesets.core.adviser.finishing import finished
from rulesets.core.adviser.generating import generated
from rulesets.core.edits import EditRefused, act
from rulesets.unisystem.adviser.professions import anyone, professions
from rulesets.unisystem.book import the_book
from rulesets.unisystem.build import Build
from rulesets.unisystem.cast_member import CastMember
from rulesets.unisystem.file_form import parted
from rulesets.unisystem.house_rules import HouseRules
from rulesets.unisystem.martial_arts import steps_in
from rulesets.unisystem.ruleset import RULESET
from sheets.character_files import from_data

BOOK = the_book()
JOBS = {
    "shooter": ("Guns", "Martial Arts"),
    "face": ("Smooth Talking", "Questioning"),
    "infiltrator": ("Stealth",),
    "technician": ("Computer Hacking", "Mechanic"),
    "medic": ("Medicine",),
    "driver": ("Driving", "Piloting"),
    "analyst": ("Science", "Occult Knowledge"),
}


def finishing(role="face", nationality="", name="", **choices):
    begun = from_data({"format": 1, "system": "unisystem", "name": name, **choices}).version
    return finished(begun, Brief(role, 1, nationality)).version


def codes(member):
    return [found.code for found in member.findings]


def test_advice_names_only_what_the_catalogues_have():
    for source, field in product((*professions(), anyone()), ("qualities", "drawbacks", "skills")):
        assert all(getattr(BOOK, field).find(parted(one)[0]) for one in getattr(source, field))
    for names in (*(one.gear for one in professions()), *anyone().alike):
        assert all(map(BOOK.gear.find, names))
    for style in anyone().styles.values():
        steps = steps_in(BOOK, "-".join((*style.core, *style.moves, *style.combos)))
        assert all(step.entry for step in steps)


def test_finishing_keeps_what_was_chosen_and_suits_the_profession():
    member = finishing(profession="Medical examiner", attributes={"str": 5}).evaluation
    assert (member.findings, member.levels["strength"]) == ((), 5)
    assert member.skills.level_of("Medicine") >= 4
    with pytest.raises(EditRefused, match="nothing more"):
        member.after((act("suggest", what="skills"),))


@pytest.mark.parametrize("kind", list(BOOK.types), ids=lambda kind: kind.id)
def test_a_random_character_of_each_type_has_no_finding_and_is_good_at_something(kind):
    rules = HouseRules(banned={"types": [one.name for one in BOOK.types if one is not kind]})
    for seed in range(3):
        member = RULESET.evaluate(RULESET.generate(seed, rules).build, rules)
        assert (member.type.id, member.findings, member.points_left) == (kind.id, (), 0)
        assert max(task.value.amount for task in member.skills.tasks) >= 7


def test_random_characters_keep_to_harsh_house_rules():
    rules = HouseRules(
        highest_skill=2,
        own_entries=False,
        gear_beyond_means="error",
        unspent_points="error",
        banned={
            "types": [kind.name for kind in BOOK.types],
            "skills": ["Guns", "Notice", "Science"],
            "qualities": ["Influence", "Hard to Kill", "Contacts"],
            "moves": ["Punch", "Grab"],
        },
        custom={
            "types": [{"name": "Waif", "attributes": 9, "powers": 9}],
            "powers": [{"name": "Hex"}],
        },
        corrections={"drawback_rate": 2, "profession_cost": 3},
    )
    for seed in range(6):
        member = RULESET.evaluate(RULESET.generate(seed, rules).build, rules)
        assert (member.findings, member.build.powers[0].name) == ((), "Hex"), seed


@pytest.mark.parametrize("role", ROLES)
def test_each_role_is_good_at_its_job_and_two_seeds_differ(role):
    builds = [generated(RULESET, Brief(role, seed)).build for seed in range(4)]
    for build in builds:
        tasks = RULESET.evaluate(build).skills.tasks
        assert max(task.value.amount for task in tasks if task.line.name in JOBS[role]) >= 7
    assert len(set(map(repr, builds))) == len(builds)


def test_levels_that_the_player_set_stay_while_anything_else_can_take_the_points():
    member = finishing(
        attributes={"int": 2}, skills=["Smooth Talking 1"], qualities=["Charisma 1"]
    ).evaluation
    assert codes(member) == []
    assert member.levels["intelligence"] == 2
    assert (member.build.skills[0].level, member.build.qualities[0].level) == (1, 1)


def test_a_profession_stays_and_learns_the_role_that_was_asked_for():
    member = finishing("medic", profession="Burglar").evaluation
    assert member.build.profession == "Burglar"
    assert min(map(member.skills.level_of, ("Stealth", "Medicine", "First Aid"))) >= 3


def test_an_overspent_pool_gets_just_the_drawbacks_that_it_needs():
    # Heroic has 35 skill points, and these cost 40.
    names = "Notice", "Dodge", "Stealth", "Acting", "Climbing", "Mechanic", "Traps", "Brawling"
    member = finishing(skills=dict.fromkeys(names, 5), qualities=["Charisma 1"]).evaluation
    assert (codes(member), member.points.taken, len(member.build.skills)) == ([], 5, 8)


def test_blanks_are_filled_and_moves_get_the_skill_that_they_need():
    member = finishing(
        skills=["Guns 2", "Guns (Handgun) 1"],
        qualities=["Influence 1"],
        moves={"Arm Lock": 4},
        combos=["Grab-Arm Lock"],
    ).evaluation
    assert codes(member) == []
    assert member.build.skills[0].subject not in ("", "Handgun")
    assert member.martial_arts.level == 4


def test_one_error_is_not_traded_for_another():
    rules = {"banned": {"skills": ["Martial Arts"]}}
    assert codes(finishing(moves={"Jab": 1}, house_rules=rules).evaluation) == ["moves.no_skill"]


def test_a_nationality_gives_the_native_language_and_english_is_learned():
    member = finishing(nationality="Polish").evaluation
    assert member.build.native_language == "Polish"
    assert member.skills.level_of("Language (English)") >= 1
    chosen = finishing(nationality="Polish", native_language="Welsh").evaluation
    assert chosen.build.native_language == "Welsh"


@pytest.mark.parametrize(("name", "pronouns"), [("Mary Ott", {"she"}), ("Zork Ott", set())])
def test_the_description_guesses_a_pronoun_only_from_a_familiar_name(name, pronouns):
    words = set(finishing(name=name).profile.description.split())
    assert words & {"he", "she"} == pronouns


def test_experience_is_spent_to_the_last_point_and_makes_the_best_task_better():
    best = []
    for power in RULESET.adviser(CastMember(Build())).powers[:2]:
        member = RULESET.evaluate(generated(RULESET, Brief("driver", 3), None, power).build)
        assert (codes(member), member.advancement.left) == ([], 0)
        best.append(max(task.value.amount for task in member.today.skills.tasks))
    assert best[0] < best[1]


def test_a_finished_character_may_go_on_saving_experience():
    build = RULESET.generate(1).build.model_copy(update={"experience": 9})
    done, _ = RULESET.adviser(CastMember(build)).finish(
        Brief("face"), RULESET.blank().profile, None
    )
    assert done.build == build


def test_there_is_no_elite_where_veterans_are_banned():
    member = CastMember(Build(), HouseRules(banned={"types": ["Veteran"]}))
    assert [power.id for power in RULESET.adviser(member).powers] == ["new", "seasoned"]
