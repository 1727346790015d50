"""The adviser takes up a life at any point, and never goes back on its dice."""

from random import Random

import pytest

from rulesets.core.adviser.brief import ROLES, Brief
from rulesets.core.adviser.finishing import Consultation, finished
from rulesets.core.adviser.generating import generated
from rulesets.core.adviser.mustering import Muster, mustered
from rulesets.core.character import Character, Profile
from rulesets.core.dice_log import DiceLog
from rulesets.core.editing import Version
from rulesets.core.edits import act, add, put
from rulesets.core.findings import worse_than
from rulesets.core.rolling import rolled
from rulesets.games import ruleset_for
from rulesets.twilight2000.adviser.trials import faults
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.ruleset import RULESET
from sheets.character_files import from_data
from tests.rulesets.twilight2000.odd_lives import odd_life

STRICT = HouseRules(server_dice=True, lock_terms=True)
INFANTRY = add("terms", name="Infantry (enlisted)")


def begun(*ops, rules=STRICT):
    blank = Character("twilight2000", Profile(name=""), Build(), rules, DiceLog({}))
    return Version.of(RULESET, blank).after(ops, 1)


def dice(seed=0):
    chance = Random(seed)

    def roll(soldier, occasion):
        assert not (soldier.locks_dice and soldier.bars_to_rolling(occasion))
        return rolled(soldier, occasion, lambda sides: chance.randint(1, sides))

    return roll


def with_roll(version, occasion, face):
    soldier = rolled(version.evaluation, occasion, lambda sides: min(face, sides))
    return version.with_document(version._replace(evaluation=soldier).document, soldier.log)


def completed(version, role="shooter", seed=0, **brief):
    """Legal, with nothing left to choose, and as a campaign's locks allow."""
    before = version.evaluation
    after = finished(version, Brief(role, seed, **brief), dice(seed)).version.evaluation
    assert [found.message for found in after.findings if found.severity == "error"] == []
    assert after.finished
    assert (after.reopens(before), after.retractions(before)) == ("", [])
    return after


def careers(soldier):
    return [term.name for term in soldier.build.terms]


def test_a_preview_has_the_whole_youth_and_the_first_term():
    for seed, role in enumerate(ROLES):
        preview = finished(begun(), Brief(role, seed, "American"))
        soldier = preview.version.evaluation
        assert (preview.waits_for, soldier.build.dice) == ("languages", {})
        assert sum(soldier.build.attributes.values()) == 32
        assert (len(soldier.build.background), len(soldier.chapters)) == (4, 1)
        assert all(found.is_next_step for found in soldier.findings)


@pytest.mark.parametrize("nationality", ["American", "French-Canadian", "Estonian"])
def test_no_language_is_studied_that_a_roll_may_yet_give_from_birth(nationality):
    may_be_given = {
        "American": ("Spanish", "German", "Italian", "Polish", "Yiddish"),
        "French-Canadian": ("English",),
        "Estonian": ("Russian",),
    }[nationality]
    for seed in range(8):
        soldier = finished(begun(), Brief("analyst", seed, nationality)).version.evaluation
        assert not any(soldier.level(f"Language ({name})") for name in may_be_given)


def test_stopping_for_the_dice_gives_the_same_person_as_going_straight_on():
    for seed, role in enumerate(ROLES):
        brief = Brief(role, seed, likes_dice=seed % 2 == 0)
        straight = finished(begun(), brief, dice(seed)).version
        resumed = finished(finished(begun(), brief).version, brief, dice(seed)).version
        assert resumed.evaluation.build == straight.evaluation.build
        # A family name that is shown before the languages are rolled cannot follow from them.
        assert resumed.profile.name.split()[0] == straight.profile.name.split()[0]


def test_it_goes_on_from_just_before_and_just_after_every_roll_in_any_role():
    for seed, role in enumerate(("shooter", "medic", "face")):
        moments, roll = [], dice(seed)

        def watched(soldier, occasion, moments=moments, roll=roll):
            moments += [soldier, roll(soldier, occasion)]
            return moments[-1]

        finished(begun(), Brief(role, seed, likes_dice=seed == 1), watched)
        for turn, moment in enumerate(moments):
            after = completed(begun()._replace(evaluation=moment), [*ROLES][turn % 7], turn)
            assert careers(after)[: len(moment.chapters)] == careers(moment)
            assert moment.build.dice.items() <= after.build.dice.items()


def test_a_half_made_youth_keeps_what_it_has():
    soldier = completed(begun(put("attributes.chr", 6), put("background", ["Riding"])), "medic")
    assert soldier.build.attributes["chr"] == 6
    assert min(soldier.build.attributes.values()) >= 5
    assert (soldier.build.background[0], soldier.build.nationality) == ("Riding", "American")


def test_scores_that_were_left_out_give_way_to_one_that_was_set():
    assert completed(begun(put("attributes.str", 10))).build.attributes["str"] == 10


def test_attributes_are_shared_out_to_pass_the_test_of_the_players_career():
    soldier = completed(begun(add("terms", name="Entertainer")), "technician")
    assert soldier.build.attributes["chr"] >= 8


def test_the_players_own_career_is_kept_up_if_it_suits_the_role():
    rules = HouseRules(terms_before_war=2)
    soldier = completed(begun(add("terms", name="Factory Worker"), rules=rules), "technician")
    assert careers(soldier)[:2] == ["Factory Worker"] * 2


def test_picks_that_were_begun_keep_to_the_limit_of_three_in_one_skill():
    college = add("terms", name="Undergraduate University", picks=["Persuasion"] * 2)
    for seed in range(4):
        picks = completed(begun(college), "face", seed).build.terms[0].picks
        assert picks[:2] == ("Persuasion",) * 2
        assert picks.count("Persuasion") <= 3


def test_a_point_left_over_does_not_turn_a_promotion_that_was_missed():
    # STR 7 would add 1 to the roll of 5, which needs 6.
    version = with_roll(begun(put("attributes.str", 6), INFANTRY), "term_1", 5)
    assert version.evaluation.chapters[0].throws[0].result == "passed over"
    for seed in range(4):
        assert completed(version, seed=seed).chapters[0].throws[0].result == "passed over"


def test_a_transfer_that_the_players_next_term_needs_is_asked_for():
    rules = HouseRules(terms_before_war=2, lock_terms=True)
    soldier = completed(begun(INFANTRY, add("terms", name="Armor (enlisted)"), rules=rules))
    assert soldier.build.terms[0].transfer


def test_a_career_that_is_not_open_is_never_rolled_for():
    proposal = finished(begun(add("terms", name="Attorney")), Brief("face"), dice())
    assert proposal.version.evaluation.build.dice == {}
    assert "career.entry" in [error.code for error in proposal.errors]


def test_a_mistyped_die_is_left_for_the_player():
    version = begun(INFANTRY, put("dice.term_1_war", [11]), rules=None)
    after = finished(version, Brief("shooter"), dice()).version.evaluation
    assert after.build.dice == {"term_1_war": (11,)}


def test_gear_that_was_half_bought_is_added_to_and_not_bought_twice():
    version = begun(act("buy", item="personal_medical_kit"), put("weapon", "M16A2"))
    build = completed(version, "medic").build
    assert (build.gear[0], build.weapon) == (version.evaluation.build.gear[0], "M16A2")
    names = [row.name for row in build.gear]
    assert names.count("Personal Medical Kit") == 1
    assert "Doctor's Medical Kit" in names


def test_a_life_that_is_drawn_again_meets_the_same_dice():
    first = finished(begun(rules=None), Brief("driver", 1, likes_dice=True), dice(1)).version
    consulted = Consultation(first, {"life", "gear"})
    assert set(consulted.kept["dice"]) >= {"str", "agl", "con", "int", "edu", "chr"}
    assert not any(purpose.startswith("term") for purpose in consulted.kept["dice"])
    brief = Brief("face", 2, locked=frozenset({"youth"}))
    second = finished(consulted.draw(brief).version, brief, dice(2)).version.evaluation
    wars = [
        {purpose: faces for purpose, faces in one.build.dice.items() if purpose.endswith("war")}
        for one in (first.evaluation, second)
    ]
    assert wars[0] == wars[1] != {}
    assert careers(second) != careers(first.evaluation)


def test_a_youth_that_is_locked_in_a_preview_still_has_its_languages_rolled():
    preview = finished(begun(), Brief("medic", 1, "American")).version
    assert "languages" in completed(preview, "medic", 1, locked=frozenset({"youth"})).build.dice


@pytest.mark.parametrize("role", ["shooter", "medic", "analyst"])
def test_a_veteran_has_lived_the_same_life_and_spent_all_the_experience(role):
    powers = RULESET.adviser(begun().evaluation).powers
    made = [RULESET.evaluate(generated(RULESET, Brief(role, 3), None, p).build) for p in powers]
    assert [soldier.build.experience for soldier in made] == [0, 30, 90]
    assert [(soldier.legal, soldier.since.experience) for soldier in made] == [(True, 0)] * 3
    assert careers(made[0]) == careers(made[2])
    levels = [sum(line.level for line in soldier.skills) for soldier in made]
    assert levels[0] < levels[1] < levels[2]


def test_an_odd_life_loses_no_choice_and_no_die():
    for seed in range(40):
        version = Version.of(RULESET, from_data(odd_life(seed)).character)
        before = version.evaluation
        after = finished(version, Brief([*ROLES][seed % 7], seed), dice(seed)).version.evaluation
        for old, new in zip(before.build.terms, after.build.terms, strict=False):
            for field, chosen in vars(old).items():
                now = getattr(new, field)
                assert not chosen or chosen == now or chosen == now[: len(chosen)], (seed, field)
        assert len(after.build.terms) >= len(before.build.terms)
        for throw in before.throws:
            assert after.build.dice.get(throw.purpose, ())[: len(throw.faces)] == throw.faces
        if after.build.dice == before.build.dice:
            assert worse_than(faults(after), faults(before)) == [], seed


def test_a_party_has_a_language_in_common():
    party = mustered(ruleset_for("twilight2000"), Muster(4, count=4))
    assert set.intersection(*(set(one.version.evaluation.past.native) for one in party))
