import re
from collections import Counter
from itertools import chain, islice

import pytest

from rulesets.core.adviser.brief import ROLES, Brief
from rulesets.core.adviser.generating import generated
from rulesets.core.chance import Chance
from rulesets.core.character import Profile
from rulesets.core.edits import add, row_ids
from rulesets.espionage.adviser.clues import Clues
from rulesets.espionage.adviser.concept import draw_concept
from rulesets.espionage.adviser.tables import the_tables
from rulesets.espionage.agent import Agent
from rulesets.espionage.book import the_book
from rulesets.espionage.build import CHARACTERISTICS, Build
from rulesets.espionage.ruleset import RULESET

BRIEFS = [Brief(role, seed) for role in ROLES for seed in range(10)]


@pytest.fixture(scope="module")
def characters():
    return [generated(RULESET, brief) for brief in BRIEFS]


@pytest.fixture(scope="module")
def agents(characters):
    return [Agent(character.build) for character in characters]


def subjects(agent, skill):
    return [line.row.subject for line in agent.skills_of(skill)]


def test_every_agent_spends_every_point_and_has_no_finding(agents):
    for agent in agents:
        assert (agent.points_left, agent.findings) == (0, ())


def test_every_agent_has_basic_and_one_of_the_five_divisions(agents):
    assert {tuple(row.name for row in agent.build.packages) for agent in agents} == {
        ("Basic", "Area Assignment"),
        ("Basic", "Technical Services"),
        ("Basic", "Espionage"),
        ("Basic", "Counterespionage"),
        ("Basic", "Covert Action"),
    }


def test_rows_are_those_of_a_first_revision(agents):
    for build in (agent.build for agent in agents):
        entries = (*build.packages, *build.skills, *build.disadvantages, *build.gear)
        assert {entry.row for entry in entries} == set(islice(row_ids(1), len(entries)))


def test_language_city_culture_area_and_cover_agree(characters, agents):
    stations = {station.city: station for station in the_tables().stations}
    for character, agent in zip(characters, agents, strict=True):
        station = stations[character.profile.cover.rpartition(" in ")[2]]
        assert station.city in character.profile.description
        assert station.language in subjects(agent, "language")
        assert subjects(agent, "city_knowledge") in ([], [station.city])
        assert subjects(agent, "culture_knowledge") in ([], [station.culture])
        assert subjects(agent, "area_knowledge") in ([], [station.area])


def test_characteristics_stop_where_they_pay(agents):
    for agent in agents:
        # CV is DEX / 3, a roll is 9 + score / 5, and each 5 of STR or PRE is a die.
        assert agent.score("dex") in (11, 14, 17, 20)
        for name in ("str", "con", "int", "ego", "pre"):
            assert agent.score(name) in (10, 13, 15, 18)
        # These cost half a point each.
        assert agent.score("com") % 2 == agent.score("end") % 2 == 0


@pytest.mark.parametrize(
    ("role", "least_rolls"),
    [
        ("face", {"persuasion": 12}),
        ("infiltrator", {"stealth": 12, "lockpicking": 12}),
        ("technician", {"electronics": 11}),
        ("driver", {"combat_vehicle_operation": 13}),
        ("medic", {"paramedic": 13}),
        ("analyst", {"deduction": 13}),
    ],
)
def test_an_agent_is_good_at_the_role(agents, role, least_rolls):
    for agent in (one for one, brief in zip(agents, BRIEFS, strict=True) if brief.role == role):
        for skill, least in least_rolls.items():
            assert agent.skills_of(skill)[0].roll.number >= least


def test_a_shooter_has_cv_and_levels_of_7_with_the_sidearm_and_acts_three_times(agents):
    for agent in (one for one, b in zip(agents, BRIEFS, strict=True) if b.role == "shooter"):
        levels = sum(line.levels for line in agent.levels_with(agent.gear[0].entry.id))
        assert agent.cv.number + levels >= 7
        assert agent.score("spd") >= 3


def test_no_knack_that_would_pay_for_itself_is_left_unbought(agents):
    for agent in agents:
        for knack in ("Scholar", "Scientist", "Linguist"):
            assert agent.quote((add("skills", name=knack),)) >= 0


def test_levels_with_two_groups_of_guns_are_bought_as_one_with_all_guns(agents):
    # 5 + 5 points, against 8.
    groups = {"all pistols", "all rifles", "all submachine guns"}
    held = [set(subjects(agent, "weapon_level")) for agent in agents]
    assert all(len(levels & groups) <= 1 for levels in held)
    assert any("all guns" in levels for levels in held)


def test_covert_action_agents_have_speed_3(agents):
    assert {agent.score("spd") for agent in agents if agent.package("covert_action")} == {3}


def test_there_are_two_or_three_named_disadvantages_that_each_earn_points(agents):
    for agent in agents:
        own = [line for line in agent.disadvantages if line.row]
        assert len(own) in (2, 3)
        assert all(line.value.amount > 0 for line in own)
        assert all(line.subject for line in own if line.name not in ("Age", "Unluck"))


@pytest.mark.parametrize(
    ("disadvantage", "contradictions"),
    [
        ("Unluck", {"Luck"}),
        ("Fear of heights", {"Climbing", "parachuting", "all air vehicles"}),
        ("Code against killing", {"all rifles", "Demolitions", "Short temper"}),
        ("Bad knee", {"Running", "Acrobatics", "Martial Arts"}),
        ("Trusts nobody", {"Overconfidence", "Falls in love too easily"}),
    ],
)
def test_no_disadvantage_contradicts_the_rest_of_the_agent(agents, disadvantage, contradictions):
    rows = (agent.build.skills + agent.build.disadvantages for agent in agents)
    words = [{word for row in held for word in (row.name, row.subject)} for held in rows]
    assert not [held for held in words if disadvantage in held and held & contradictions]


def test_the_sidearm_is_one_that_the_agent_can_use(agents):
    for agent in agents:
        gun = agent.gear[0]
        assert gun.entry.kind in ("revolver", "automatic")
        assert gun.entry.strength <= agent.score("str")
        assert gun.entry.id in agent.familiar_weapons
        assert gun.hiding_place


def test_nothing_that_is_hidden_shows(agents):
    for item in (item for agent in agents for item in agent.gear if item.hiding_place):
        assert item.size is None or item.size.number <= item.hiding_place.size


@pytest.mark.parametrize(
    ("skill", "tool"),
    [
        ("lockpicking", "Lockpicks"),
        ("electronics", "Electronics Tools"),
        ("mechanic", "Mechanical Tools"),
        ("paramedic", "Medical Kit"),
        ("disguise", "Disguise Kit"),
        ("climbing", "Climbing Gear"),
    ],
)
def test_a_skill_comes_with_its_tools(agents, skill, tool):
    kits = [[item.name for item in agent.gear] for agent in agents if agent.skills_of(skill)]
    assert {kit.count(tool) for kit in kits} == {1}


def test_the_profile_is_filled_in_and_agrees_with_the_build(characters, agents):
    for character, agent in zip(characters, agents, strict=True):
        profile = character.profile
        assert profile.code_name
        assert not profile.cover.startswith(profile.name)
        sentences = re.fullmatch(
            rf"{profile.name}, (\d\d), [^.{{]+\. [A-Z][^.{{]+\.", profile.description
        )
        assert (int(sentences[1]) >= 40) == bool(agent.age)


def test_agents_differ(characters, agents):
    assert len({character.profile.name for character in characters}) > 0.95 * len(BRIEFS)
    skill_lists = {tuple(line.label for line in agent.skills) for agent in agents}
    assert len(skill_lists) == len(BRIEFS)


def test_nearly_every_skill_turns_up(agents):
    seen = Counter(line.skill for agent in agents for line in agent.skills)
    kinds = "linguist scholar transport martial_arts skill_level weapon_level luck"
    assert [kind for kind in kinds.split() if not seen[kind]] == []
    assert len(seen) >= 55


def all_specialties():
    return [one for division in the_tables().specialties.values() for one in division.values()]


def all_wishes():
    tables = the_tables()
    lists = [tables.training.needs, tables.training.likes, tables.training.small_change]
    lists += [wishes for one in all_specialties() for wishes in (one.needs, one.likes)]
    lists += [wishes for job in tables.roles.values() for wishes in (job.needs, job.mastery)]
    yield from (wish for wishes in lists for either in wishes for wish in either)
    yield from (entry.skill for entry in (*tables.covers.values(), *tables.pastimes))


def test_every_wish_in_the_tables_can_be_granted():
    """The generator passes over a wish that causes a finding, which would hide a misspelling."""
    nobody = Clues(Agent(Build()), Profile(name=""))
    concept = draw_concept(nobody, Brief("face"), the_tables().origins[0], Chance(0))
    scores = {name.upper() for name in CHARACTERISTICS}
    for wish in {wish for wish in all_wishes() if wish.name not in scores}:
        row = {"name": wish.name, "subject": concept.filled(wish.subject), "row": "wish"}
        row |= {"levels": wish.levels or None, "familiarity": wish.familiarity}
        firearms = {"name": "Weapon Familiarity", "subject": "all firearms", "row": "guns"}
        agent = Agent(Build(skills=[firearms] * (wish.name == "Weapon Level") + [row]))
        assert [f.message for f in agent.findings if f.place == "skills.wish"] == []
        assert agent.skills[-1].entry.name == wish.name


def test_whatever_is_ruled_out_is_something_that_an_agent_could_have():
    tables = the_tables()
    known = {word for wish in all_wishes() for word in (wish.name, wish.subject)}
    known |= {flaw.theme for flaw in tables.flaws} | {"all knives"}
    jobs = tables.roles.values()
    ruled_out = chain(*(one.rules_out for one in (*tables.flaws, *jobs, *all_specialties())))
    signs = chain(*(job.signs for job in jobs))
    assert {*ruled_out, *signs, *tables.tools} - known == set()


def test_every_sidearm_in_the_tables_suits_the_strength_that_its_specialty_is_sure_of():
    for role in all_specialties():
        needed = [min(w.levels for w in either) for either in role.needs if either[0].name == "STR"]
        heaviest = max(the_book().weapons.find(name).strength for name in role.sidearms)
        assert heaviest <= max([10, *needed])
