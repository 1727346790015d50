"""The life path's data files, against the book's counts and against each other."""

from collections import Counter
from itertools import chain
from pathlib import Path

import pytest

from rulesets.core.catalogue import Catalogue, Entry, catalogue_of, load_yaml
from rulesets.twilight2000 import tables
from rulesets.twilight2000.tables import Needs

DATA = Path(tables.__file__).parent / "data"


def load(kind, name):
    return catalogue_of(kind, load_yaml(DATA / f"{name}.yaml"))


SKILLS = load(tables.SkillEntry, "skills")
LANGUAGES = load(tables.Language, "languages")
NATIONALITIES = load(tables.Nationality, "nationalities")
SCHOOLS = load(tables.Career, "schools")
CIVILIAN = load(tables.Career, "civilian_careers")
MILITARY = load(tables.Career, "military_careers")
CAREERS = Catalogue(chain(SCHOOLS, CIVILIAN, MILITARY))
SERVICES = load(tables.ServiceEntry, "services")
LADDERS = load(tables.Ladder, "ranks")
ARMIES = load(tables.Army, "armies")
GLOSSARY = load(Entry, "glossary")
LISTS = load_yaml(DATA / "lists.yaml")

SKILL_NAMES = {skill.name for skill in SKILLS} | {
    f"{skill.name} ({subskill})" for skill in SKILLS for subskill in skill.subskills
}
AMERICAN_SERVICES = ["army", "marines", "navy", "air_force"]

# Levels in the first-term package, and entries in the list for subsequent terms.
SUMS = {
    "attorney": (6, 5),
    "civil_engineer": (6, 11),
    "commercial_pilot": (6, 7),
    "computer_operator": (6, 3),
    "construction_worker": (6, 6),
    "criminal": (6, 12),
    "entertainer": (6, 9),
    "factory_worker": (4, 4),
    "farmer": (6, 10),
    "federal_law_enforcement": (6, 10),
    "government_agent": (6, 9),
    "idle_rich": (6, 11),
    "journalist": (6, 7),
    "manager": (6, 6),
    "mechanic": (5, 8),
    "medical_doctor": (4, 4),
    "registered_nurse": (5, 6),
    "paramedic": (4, 6),
    "politician": (4, 6),
    "prison": (0, 6),
    "private_investigator": (6, 10),
    "professor": (5, 6),
    "local_law_enforcement": (5, 10),
    "truck_driver": (5, 5),
    "armor_enlisted": (5, 10),
    "armor_officer": (6, 14),
    "artillery_enlisted": (4, 8),
    "artillery_officer": (6, 10),
    "aviation_enlisted": (5, 9),
    "aviation_officer": (7, 11),
    "engineer_enlisted": (4, 12),
    "engineer_officer": (5, 12),
    "airborne_enlisted": (6, 11),
    "airborne_officer": (6, 12),
    "infantry_enlisted": (4, 9),
    "infantry_officer": (4, 11),
    "mountain_enlisted": (5, 8),
    "mountain_officer": (5, 10),
    "ranger_enlisted": (7, 15),
    "ranger_officer": (8, 17),
    "medic": (5, 7),
    "nurse": (4, 7),
    "doctor": (4, 5),
    "intelligence_officer": (5, 11),
    "special_forces_enlisted": (8, 22),
    "support_enlisted": (4, 13),
    "support_officer": (3, 10),
    "force_recon_enlisted": (6, 15),
    "force_recon_officer": (7, 17),
    "sniper": (7, 9),
    "seaman": (5, 15),
    "naval_officer": (4, 12),
    "naval_aviator": (9, 10),
    "seal_enlisted": (8, 14),
    "seal_officer": (8, 15),
    "pilot": (7, 11),
}

BODY = "str+agl+con"
# Whatever is not here is open to all.
ENTRY_TESTS = {
    "undergraduate": Needs(scores={"edu": 5}),
    "academy": Needs(scores={"edu": 6}),
    "graduate": Needs(schooling=["degree"], scores={"edu": 7, "int": 7}),
    "law_school": Needs(schooling=["degree"], scores={"edu": 5, "int": 5}),
    "medical_school": Needs(schooling=["degree"], skills={"Biology": 3, "Chemistry": 2}),
    "attorney": Needs(schooling=["law"]),
    "civil_engineer": Needs(schooling=["masters"], skills={"Construction": 3}),
    "commercial_pilot": Needs(schooling=["technical"], skills={"Pilot": 3}),
    "computer_operator": Needs(schooling=["technical", "degree"], skills={"Computer": 2}),
    "construction_worker": Needs(scores={"str": 4}),
    "criminal": Needs(scores={"agl": 5}),
    "entertainer": Needs(scores={"chr": 8}),
    "federal_law_enforcement": Needs(schooling=["law", "masters"], no_record=True),
    "government_agent": Needs(schooling=["degree"], scores={"int": 6, "chr": 6}),
    "idle_rich": Needs(scores={"chr": 8}),
    "journalist": Needs(schooling=["degree"], or_scores={"chr": 7}),
    "manager": Needs(schooling=["degree"]),
    "medical_doctor": Needs(schooling=["medical"]),
    "registered_nurse": Needs(scores={"edu": 5}),
    "paramedic": Needs(schooling=["technical"], skills={"Medical": 2}),
    "politician": Needs(scores={"chr": 8}),
    "private_investigator": Needs(scores={"int": 5, "chr": 5}),
    "professor": Needs(schooling=["phd"]),
    "local_law_enforcement": Needs(no_record=True),
    "truck_driver": Needs(scores={"agl": 4}),
    "artillery_enlisted": Needs(scores={"str": 5}),
    "artillery_officer": Needs(scores={"int": 5}),
    "aviation_officer": Needs(scores={"agl": 6}),
    "engineer_officer": Needs(skills={"Construction": 2}),
    "airborne_enlisted": Needs(scores={BODY: 15}),
    "airborne_officer": Needs(scores={BODY: 14}),
    "mountain_enlisted": Needs(scores={"str+agl": 10}),
    "ranger_enlisted": Needs(scores={BODY: 17}),
    "ranger_officer": Needs(scores={BODY: 16}),
    "medic": Needs(scores={"edu": 6}),
    "nurse": Needs(schooling=["degree"], skills={"Medical": 3}),
    "doctor": Needs(schooling=["medical"]),
    "intelligence_officer": Needs(scores={"int": 7}),
    "special_forces_enlisted": Needs(scores={BODY: 18}, skills={"Language": 2}),
    "special_forces_officer": Needs(scores={BODY: 18}, skills={"Language": 2}),
    "force_recon_enlisted": Needs(scores={BODY: 17}),
    "force_recon_officer": Needs(scores={BODY: 17}),
    "sniper": Needs(scores={BODY: 19}),
    "naval_aviator": Needs(scores={"agl": 8}),
    "seal_enlisted": Needs(scores={BODY: 15}),
    "seal_officer": Needs(scores={BODY: 15}),
    "pilot": Needs(scores={"agl": 6}),
    "marines": Needs(scores={BODY: 15}, no_record=True),
}

# The services and careers that each army has no equivalent to.
LACKS = {
    "us": "",
    "albania": "mountain airborne ranger special_forces naval_aviator seal marines",
    "belgium": "mountain seal marines",
    "bulgaria": "ranger special_forces naval_aviator marines",
    "canada": "mountain special_forces seal marines",
    "czechoslovakia": "mountain ranger naval_aviator seal marines",
    "denmark": "mountain airborne ranger marines",
    "finland": "mountain airborne special_forces naval_aviator seal marines.infantry sniper",
    "france": "special_forces seal sniper",
    "germany": "special_forces seal marines",
    "greece": "mountain seal force_recon sniper",
    "hungary": "mountain ranger special_forces naval_aviator seal marines",
    "italy": "special_forces force_recon sniper",
    "yugoslavia": "ranger special_forces naval_aviator seal force_recon sniper",
    "lithuania": "mountain airborne ranger special_forces naval_aviator seal force_recon sniper",
    "netherlands": "mountain airborne ranger force_recon sniper",
    "norway": "airborne special_forces naval_aviator marines",
    "poland": "ranger seal force_recon sniper",
    "romania": "ranger special_forces naval_aviator force_recon sniper",
    "soviet_union": "force_recon sniper",
    "turkey": "mountain special_forces seal force_recon sniper",
    "uk": "mountain ranger force_recon sniper",
}


def ids(entries):
    return {entry.id for entry in entries}


def words(text):
    return set(text.split())


def unit(career_id):
    return career_id.removesuffix("_enlisted").removesuffix("_officer")


def postings(patch=None):
    """The American services' careers, or those of them that a patch applies to."""
    patch = patch or tables.Patch()
    return {
        (service, career)
        for service in AMERICAN_SERVICES
        for career in SERVICES[service].careers
        if service in (patch.services or [service])
        and career in (patch.careers or [career])
        and MILITARY[career].arm in (patch.arms or [MILITARY[career].arm])
    }


def lacked_by(army):
    return {posting for patch in army.patches if patch.lacking for posting in postings(patch)}


def armies_that(does):
    return ids(army for army in ARMIES if any(does(patch) for patch in army.patches))


def test_54_skills_make_59_sheet_lines_besides_languages():
    assert len(SKILLS) == 54
    assert sum(len(skill.subskills) or 1 for skill in SKILLS if skill.id != "language") == 59


def test_skills_by_controlling_attribute():
    counts = Counter(skill.attribute for skill in SKILLS)
    assert counts == {"str": 12, "agl": 12, "con": 7, "int": 7, "edu": 10, "chr": 6}


def test_the_four_cascades_list_their_default_first():
    assert {skill.name: skill.subskills for skill in SKILLS if skill.subskills} == {
        "Ground Vehicle": ("Wheeled", "Tracked", "Motorcycle"),
        "Medical": ("Trauma Aid", "Diagnosis", "Surgery"),
        "Pilot": ("Fixed Wing", "Rotary Wing"),
        "Small Arms": ("Rifle", "Pistol"),
    }


def test_the_short_lists():
    assert {name: len(set(items)) for name, items in LISTS.items()} == {
        "background": 11,
        "secondary": 21,
        "pastimes": 3,
        "raised": 3,
        "nco": 3,
        "contact_kinds": 12,
    }
    assert set(LISTS["pastimes"]) == {"str", "con", "edu"}
    assert {*LISTS["background"], *LISTS["secondary"], *LISTS["nco"]} <= SKILL_NAMES


def test_66_languages_fall_into_35_groups_and_20_families():
    assert len(LANGUAGES) == 66
    assert len({language.group for language in LANGUAGES}) == 35
    assert len({(language.group, language.family) for language in LANGUAGES}) == 35
    assert len({language.family for language in LANGUAGES}) == 20
    assert sum(language.eastern_bloc for language in LANGUAGES) == 21


def test_31_nationalities_are_printed_and_13_more_fill_the_other_armies():
    guessed = [entry for entry in NATIONALITIES if "native" in entry.unconfirmed]
    assert (len(NATIONALITIES), len(guessed)) == (31 + 13, 13)
    assert len({entry.army for entry in guessed}) == 13
    assert {entry.army for entry in NATIONALITIES} == ids(ARMIES)


def test_americans_come_first_and_roll_for_five_languages_in_order():
    first = next(iter(NATIONALITIES))
    assert (first.id, first.army, first.native) == ("american", "us", ("English",))
    assert list(first.second.items()) == [
        ("Spanish", 2),
        ("German", 1),
        ("Italian", 1),
        ("Polish", 1),
        ("Yiddish", 1),
    ]


def test_15_of_the_18_soviet_peoples_roll_for_russian():
    soviet = [entry for entry in NATIONALITIES if entry.army == "soviet_union"]
    rollers = ids(entry for entry in NATIONALITIES if entry.rolls_russian)
    assert (len(soviet), len(rollers)) == (18, 15)
    assert ids(soviet) - rollers == {"russian", "ukrainian", "byelorussian"}


def test_nationalities_speak_listed_languages():
    spoken = {name for entry in NATIONALITIES for name in (*entry.native, *entry.second)}
    assert spoken <= {language.name for language in LANGUAGES}


def test_6_schools_24_civilian_careers_and_32_printed_military_ones():
    assert Counter(career.kind for career in CAREERS if not career.shares) == {
        "school": 6,
        "civilian": 24,
        "military": 32,
    }
    assert SUMS.keys() == ids(CIVILIAN) | ids(entry for entry in MILITARY if not entry.shares)


@pytest.mark.parametrize("career_id", SUMS)
def test_career_sums(career_id):
    career = CAREERS[career_id]
    assert (sum(career.package.values()), len(career.picks)) == SUMS[career_id]
    assert len(set(career.picks)) == len(career.picks)


def test_what_each_school_teaches():
    assert {
        school.id: (school.gives, sum(school.package.values()), school.levels, len(school.picks))
        for school in SCHOOLS
    } == {
        "undergraduate": ("degree", 0, "edu", 11),
        "academy": ("degree", 0, "edu", 7),
        "graduate": ("masters", 0, 2, 4),
        "law_school": ("law", 6, 0, 0),
        "medical_school": ("medical", 8, 0, 0),
        "technical_school": ("technical", 0, 6, 9),
    }
    assert ids(school for school in SCHOOLS if school.most_in_one == 3) == {
        "undergraduate",
        "academy",
    }
    assert (SCHOOLS["graduate"].specialty_levels, len(SCHOOLS["graduate"].specialties)) == (4, 7)


def test_entry_tests():
    entries = chain(CAREERS, SERVICES)
    assert {entry.id: entry.needs for entry in entries if entry.needs != Needs()} == ENTRY_TESTS


def test_three_careers_repeat_the_entry_of_another():
    borrowers = [career for career in CAREERS if career.shares]
    assert {career.id: career.shares for career in borrowers} == {
        "intelligence_enlisted": "support_enlisted",
        "special_forces_officer": "special_forces_enlisted",
        "airman": "aviation_enlisted",
    }
    shared = {"needs", "package", "picks", "contacts", "promotion_dm", "initiative"}
    for career in borrowers:
        original = CAREERS[career.shares]
        assert career.model_dump(include=shared) == original.model_dump(include=shared)


def test_only_schools_and_prison_have_no_promotion():
    unpromoted = ids(career for career in CAREERS if career.promotion is None)
    assert unpromoted == ids(SCHOOLS) | {"prison"}


def test_soldiers_are_promoted_on_6_but_for_two_kinds_of_officer():
    assert {career.id: career.promotion for career in MILITARY if career.promotion != 6} == {
        "special_forces_officer": 7,
        "seal_officer": 7,
    }
    assert all(career.promotion_dm == {"int": 7} for career in MILITARY)


def test_the_academy_helps_all_officers_but_four():
    officers = ids(career for career in CAREERS if career.officer)
    unhelped = {"nurse", "doctor", "special_forces_officer", "seal_officer"}
    assert unhelped <= officers
    assert ids(career for career in CAREERS if career.academy_dm) == officers - unhelped


def test_initiative_modifiers():
    elite = {"airborne", "ranger", "special_forces", "force_recon", "sniper", "seal"}
    for career in CAREERS:
        rear = career.arm in {"support", "intelligence"}
        ground_crew = career.id in {"aviation_enlisted", "airman"}
        assert career.initiative == (unit(career.id) in elite) - (rear or ground_crew), career.id


@pytest.mark.parametrize(
    ("flag", "careers"),
    [
        ("risks_capture", {"criminal"}),
        ("prison", {"prison"}),
        ("draft_exempt", {"government_agent", "politician"}),
        ("doubles_allowance", {"idle_rich"}),
        ("streetwise", {"criminal", "federal_law_enforcement", "local_law_enforcement"}),
    ],
)
def test_special_rules(flag, careers):
    assert ids(career for career in CAREERS if getattr(career, flag)) == careers


def test_six_careers_allow_two_secondary_activities():
    assert {
        career.id: (career.first_secondaries, career.secondaries)
        for career in CAREERS
        if (career.first_secondaries, career.secondaries) != (None, 1)
    } == {
        "attorney": (None, 2),
        "factory_worker": (None, 2),
        "medical_doctor": (0, 2),
        "registered_nurse": (0, 2),
        "professor": (None, 2),
        "truck_driver": (None, 2),
    }


def test_direct_commissions():
    commissions = {career.id: career.commission for career in CAREERS if career.commission}
    ranks = LADDERS["us_army"].officer
    assert {
        career: (MILITARY[post.career].id, ranks[post.grade], post.for_life)
        for career, post in commissions.items()
    } == {
        "medical_school": ("doctor", "Captain", True),
        "medical_doctor": ("doctor", "Captain", True),
        "civil_engineer": ("engineer_officer", "1st lieutenant", False),
        "commercial_pilot": ("aviation_officer", "2nd lieutenant", False),
        "registered_nurse": ("nurse", "2nd lieutenant", False),
    }


def test_careers_teach_listed_skills():
    for career in CAREERS:
        named = {*career.package, *career.picks, *career.specialties, *career.needs.skills}
        assert named - SKILL_NAMES == ({"Specialty"} if career.id == "professor" else set())


def test_contacts_are_of_listed_kinds():
    specialists = {f"Specialist ({skill.name})" for skill in SKILLS}
    kinds = LISTS["contact_kinds"].keys() - {"Specialist"} | specialists
    for career in CAREERS:
        assert set(career.contacts.kinds) <= kinds, career.id
    assert {
        career.id: career.contacts.instead for career in CAREERS if career.contacts.instead
    } == {"entertainer": ("Government", 8)}


def test_the_american_services_offer_54_careers():
    assert Counter(service for service, _ in postings()) == {
        "army": 25,
        "marines": 22,
        "navy": 5,
        "air_force": 2,
    }
    assert {career for service in SERVICES for career in service.careers} == ids(MILITARY)


def test_marines_swap_three_of_the_armys_units_for_two_of_their_own():
    army, marines = ({unit(id_) for id_ in SERVICES[name].careers} for name in ("army", "marines"))
    assert army - marines == {"airborne", "ranger", "special_forces"}
    assert marines - army == {"force_recon", "sniper"}


def test_only_ground_forces_have_arms():
    for service in SERVICES:
        has_arm = {bool(MILITARY[career].arm) for career in service.careers}
        assert has_arm == {service.id not in {"navy", "air_force"}}
    assert len({MILITARY[career].arm for career in SERVICES["army"].careers}) == 9


def test_basic_training():
    packages = {entry.id: entry.basic for entry in chain(SERVICES, ARMIES) if entry.basic}
    assert set(chain(*packages.values())) <= SKILL_NAMES

    soviet, american = packages["soviet_union"], packages["army"]
    assert packages.pop("finland") == {**soviet, "Snow Skiing": 1}
    assert packages.pop("norway") == {**american, "Snow Skiing": 1}
    assert packages.pop("foreign_legion") == american
    followers = "albania bulgaria czechoslovakia hungary yugoslavia lithuania poland romania"
    for follower in words(followers):
        assert packages.pop(follower) == soviet
    assert {name: (sum(basic.values()), len(basic)) for name, basic in packages.items()} == {
        "army": (6, 9),
        "marines": (7, 9),
        "navy": (4, 5),
        "air_force": (4, 5),
        "germany": (6, 7),
        "soviet_union": (5, 6),
        "turkey": (6, 5),
        "uk": (7, 7),
    }


def test_4_american_and_9_foreign_ladders_have_13_grades_each():
    american = {SERVICES[name].ranks for name in AMERICAN_SERVICES}
    foreign = {army.ranks for army in ARMIES if army.ranks}
    assert (len(american), len(foreign)) == (4, 9)
    assert {service.ranks for service in SERVICES} | foreign == ids(LADDERS)
    assert {(len(ladder.enlisted), len(ladder.officer)) for ladder in LADDERS} == {(7, 6)}
    assert len({LADDERS[name].officer for name in american}) == 2


def test_22_armies_take_sides():
    assert len(ARMIES) == 22
    assert ids(army for army in ARMIES if not army.european) == {"us", "canada"}
    assert ids(army for army in ARMIES if army.side == "east") == words(
        "soviet_union poland czechoslovakia hungary bulgaria romania lithuania"
    )
    assert ids(army for army in ARMIES if army.marines_are_army) == {"poland"}


@pytest.mark.parametrize("army_id", LACKS)
def test_what_each_army_lacks(army_id):
    lacks = words(LACKS[army_id])
    assert lacked_by(ARMIES[army_id]) == {
        (service, career)
        for service, career in postings()
        if lacks & {service, unit(career), f"{service}.{unit(career)}"}
    }


def test_patches_name_real_things_that_the_army_has():
    for army in ARMIES:
        for patch in army.patches:
            assert set(patch.services) <= ids(SERVICES)
            assert set(patch.arms) <= {career.arm for career in MILITARY}
            assert {*patch.careers, patch.like} - {""} <= ids(MILITARY)
            assert {*patch.package, *patch.more_picks} <= SKILL_NAMES
            assert patch.lacking or postings(patch) - lacked_by(army), (army.id, patch)


def test_the_patches_that_several_armies_share():
    without_heavy_guns = ids(ARMIES) - armies_that(lambda patch: "Heavy Gun" in patch.more_picks)
    assert without_heavy_guns == words("us canada denmark finland germany netherlands uk")
    assert armies_that(lambda patch: patch.package == {"Pilot": 5}) == words(
        "canada france germany norway uk"
    )
    assert armies_that(lambda patch: patch.like == "pilot") == words(
        "belgium greece italy poland soviet_union turkey"
    )
    assert armies_that(lambda patch: "Climbing" in patch.more_picks) == {"albania", "greece", "uk"}


def test_everything_that_a_newcomer_chooses_is_explained():
    for entry in chain(SKILLS, CAREERS, SERVICES, GLOSSARY):
        assert entry.about.endswith("."), entry.id
    assert set(tables.ATTRIBUTES) <= ids(GLOSSARY)


def test_a_guess_is_marked_on_a_real_field():
    for entry in chain(CAREERS, NATIONALITIES, LADDERS, ARMIES):
        assert entry.unconfirmed <= type(entry).model_fields.keys(), entry.id
