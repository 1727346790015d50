"""Random characters are honest, fit to play and the same everywhere."""

from itertools import chain

import pytest

from rulesets.core.adviser.brief import ROLES
from rulesets.core.adviser.generating import any_brief
from rulesets.core.chance import Chance
from rulesets.core.rolling import rolls
from rulesets.twilight2000.adviser.identity import homes_of
from rulesets.twilight2000.adviser.tables import the_tables
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.equipment.stores import the_stores
from rulesets.twilight2000.ruleset import RULESET
from tests.rulesets.twilight2000.lives import characters, soldiers

# In one worker, which then makes the 500 lives once.
pytestmark = pytest.mark.xdist_group("lives")


def share(wanted, among=None):
    """In percent."""
    among = among or soldiers()
    return 100 * sum(bool(wanted(soldier)) for soldier in among) // len(among)


def test_each_of_500_lives_is_legal_and_leaves_nothing_to_choose():
    assert len(soldiers()) == 500
    for soldier in soldiers():
        assert soldier.legal
        assert soldier.finished
        # A package can take a skill past 10, and nobody may refuse one.
        assert {finding.code for finding in soldier.findings} <= {"skill.over_ten"}
    assert share(lambda soldier: soldier.findings) <= 3


def test_the_log_vouches_for_every_die_and_has_no_other():
    for character, soldier in zip(characters(), soldiers(), strict=True):
        assert all(roll.by_server for roll in rolls(soldier))
        logged = sum(map(len, character.log.rolled.values()))
        assert logged == sum(len(throw.faces) for throw in soldier.throws)


def test_lives_are_as_long_as_fair_dice_make_them():
    # War comes after term n with chance n/10, which is after 3.66 on average, give or take 1.7.
    assert 340 <= sum(soldier.past.terms - 1 for soldier in soldiers()) // 5 <= 390


def test_most_are_americans_and_every_other_army_turns_up():
    assert 50 < share(lambda soldier: soldier.past.army.id == "us") < 70
    assert len({soldier.past.army.id for soldier in soldiers()}) == 22


def test_lives_take_every_kind_of_turn():
    terms = [term for soldier in soldiers() for term in soldier.build.terms]
    assert len({soldier.duty.title for soldier in soldiers()}) == 7
    assert len({term.name for term in terms}) >= 58
    assert {term.reserve for term in terms} == {"", "active", "inactive"}
    assert any(term.transfer for term in terms)
    assert any(term.rotc for term in terms)
    assert 40 < share(lambda soldier: soldier.build.rolled) < 60
    assert 15 < share(lambda soldier: soldier.past.officer) < 40


@pytest.mark.parametrize(
    ("career", "skill", "attribute"),
    [
        ("Medic", "Medical (Trauma Aid)", "edu"),
        ("Armor (enlisted)", "Heavy Gun", "str"),
        ("Infantry (officer)", "Leadership", "chr"),
    ],
)
def test_a_veteran_is_good_at_the_job(career, skill, attribute):
    veterans = [s for s in soldiers() if [term.name for term in s.build.terms].count(career) >= 3]
    assert len(veterans) >= 5
    assert share(lambda s: s.level(skill) + s.score(attribute) >= 10, veterans) >= 75


@pytest.mark.parametrize(
    ("role", "skills"),
    [
        ("shooter", ["Small Arms (Rifle)"]),
        ("face", ["Persuasion"]),
        ("infiltrator", ["Stealth", "Intrusion"]),
        ("technician", ["Mechanic", "Combat Engineer"]),
        ("medic", ["Medical (Trauma Aid)", "Medical (Surgery)", "Medical (Diagnosis)"]),
        ("driver", ["Ground Vehicle (Wheeled)", "Ground Vehicle (Tracked)"]),
        ("analyst", ["Observation"]),
    ],
)
def test_most_are_good_at_their_role_and_are_known_for_it(role, skills):
    def passes_half_of_difficult_tasks(soldier):
        known = (the_book().by_name[name] for name in skills if soldier.level(name))
        return any(soldier.level(s.name) + soldier.score(s.attribute) >= 10 for s in known)

    cast = [soldier for seed, soldier in enumerate(soldiers()) if any_brief(seed).role == role]
    assert share(passes_half_of_difficult_tasks, cast) >= 75
    assert share(lambda soldier: RULESET.adviser(soldier).suited_role == role, cast) >= 75


def test_everyone_is_armed_and_equipped_and_can_still_run():
    for soldier in soldiers():
        outfit = soldier.outfit
        assert outfit.issued[0].carried
        assert outfit.issued[0].entry in outfit.weapon_choices
        assert 0 < outfit.spent.amount <= soldier.allowance.amount
        assert outfit.burden == "unburdened"


def test_a_personal_weapon_goes_with_the_skill_to_use_it():
    for soldier in soldiers():
        if soldier.outfit.weapon.skill == "Autogun":
            assert soldier.level("Autogun") >= (soldier.level("Small Arms (Rifle)") or 0)
    assert len({s.outfit.weapon.name for s in soldiers() if s.past.army.id == "us"}) >= 4


def test_names_and_descriptions_fit_the_person():
    for character, soldier in zip(characters(), soldiers(), strict=True):
        profile, female = character.profile, soldier.build.gender == "female"
        given, family = profile.name.split(" ", 1)
        if soldier.past.nationality.id == "polish":
            assert not family.endswith("ki" if female else "ka")
            assert given.endswith("a") == female
        assert (", she " if female else ", he ") in profile.description
        assert "{" not in profile.description
        named = soldier.build.contact_names
        assert named
        assert named.keys() <= {contact.id for contact in soldier.contacts}


def test_every_nationality_has_homes_and_every_career_a_calling():
    for nationality in the_book().nationalities:
        for language in nationality.native:
            assert homes_of(nationality, language)
    assert {career.id for career in the_book().careers} <= the_tables().portraits.callings.keys()


def test_the_tables_name_only_what_the_book_has():
    book, stores, tables = the_book(), the_stores(), the_tables()
    assert tables.jobs.keys() == ROLES.keys()
    for job in tables.jobs.values():
        assert set(job.skills) <= book.by_name.keys()
        assert all(stores.kits[id_] for id_ in job.kits)
        assert all(stores.stock[id_].price for id_ in job.extras)
    for skill, ids in tables.portraits.belongings.items():
        assert skill in book.by_name
        assert all(stores.stock[id_].price for id_ in ids)
    for ambition in tables.ambitions.values():
        assert set(ambition.skills) <= book.by_name.keys()
        assert set(ambition.war) <= book.forces("us")["army"].careers.keys()
        for step in chain(*ambition.roads):
            assert book.careers[step.partition(">")[0].rpartition("/")[2]]


def test_a_draw_goes_by_weight_and_leaves_the_weightless_for_last():
    chance, weights = Chance(1), {"never": 0, "rare": 1, "usual": 9}
    orders = [list(chance.in_turn(weights, weights.get)) for _ in range(1000)]
    assert {order[2] for order in orders} == {"never"}
    assert 860 < sum(order[0] == "usual" for order in orders) < 940
