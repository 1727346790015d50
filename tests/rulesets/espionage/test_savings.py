"""The same agent for fewer points. Each expected figure is worked out from the book's prices."""

import pytest

from rulesets.core.edits import put
from rulesets.espionage.agent import Agent
from rulesets.espionage.house_rules import HouseRules
from rulesets.espionage.ruleset import RULESET
from rulesets.espionage.savings import checking
from sheets.character_files import from_data, read_path
from tests.rulesets.espionage.agents import agent, character
from tests.rulesets.espionage.savings_judge import SPACES, Judge
from tests.rulesets.exhaustive import after_every_hint, taken, trials
from tests.support import EXAMPLES

RICK = read_path(EXAMPLES / "rick-striker.yaml").version.evaluation


def several(name, *subjects, **fields):
    return [{"name": name, "subject": subject, **fields} for subject in subjects]


def raised(*names, levels=1):
    return [{"name": name, "levels": levels} for name in names]


def found(skills=(), scores=None, rules=None, **fields):
    build = character(skills=list(skills), characteristics=scores or {}, **fields).build
    before = RULESET.evaluate(build, HouseRules(base_points=300, **rules or {}))
    hints = RULESET.savings(before)
    for hint in hints:
        taken(Judge(), before, hint)
    return [(hint.code.removeprefix("saving."), hint.size) for hint in hints]


TOPICS = several("Knowledge", "Art", "Wine", "Opera")
FOUR_LANGUAGES = ("French", "Greek", "Polish", "Czech")
PISTOLS = ("Walther PPK", "Makarov")
TWO_PISTOLS = several("Weapon Familiarity", *PISTOLS) + several("Weapon Level", *PISTOLS)
CASES = {
    "three topics only break even": ([], TOPICS),
    "a fourth pays for Scholar": ([("scholar", 1)], [*TOPICS, "City Knowledge: Rome"]),
    "a culture does not count": ([], [*TOPICS, "Culture Knowledge: Arab"]),
    "unless the GM says so": (
        [("scholar", 1)],
        [*TOPICS, "Culture Knowledge: Arab"],
        {},
        {"scholar_covers_culture": True},
    ),
    "a banned knack is not offered": (
        [],
        [*TOPICS, "Knowledge: Chess"],
        {},
        {"banned": {"skills": ["Scholar"]}},
    ),
    # Scholar breaks even, and makes Art a full skill. Two levels at 1 then replace one at 3.
    "Scholar only together with another change": (
        [("group", 1)],
        [
            *several("Knowledge", "Art", familiarity=True),
            *several("Knowledge", "Wine", "Opera", "Chess"),
            *several("Skill Level", "Knowledge: Art and Knowledge: Wine"),
        ],
    ),
    # 1 to buy Art in full and 2 for each skill's levels, against 6.
    "a familiarity bought in full to take levels": (
        [("group", 1)],
        [
            *several("Knowledge", "Art", familiarity=True),
            "Knowledge: Wine",
            *several("Skill Level", "Knowledge: Art and Knowledge: Wine", levels=2),
        ],
    ),
    "five Sciences": ([("scientist", 2)], several("Science", *"ABCDE")),
    "four fluent languages": ([("linguist", 1)], several("Language", *FOUR_LANGUAGES, levels=2)),
    "no language costs less than 1": ([], several("Language", *FOUR_LANGUAGES, levels=1)),
    "a Linguist with one language stays fluent": (
        [("linguist", 2)],
        ["Linguist", "Language: Greek"],
    ),
    "the native language": ([("free", 3)], several("Language", "English", levels=3)),
    "Acrobatics includes Breakfall": ([("covered", 3)], ["Acrobatics", "Breakfall"]),
    # 3 STR for 1 PD, 1 REC and 2 STUN, which cost 1 + 2 + 2.
    "STR for its figures": ([("characteristic", 2)], [], {"PD": 3, "REC": 5, "STUN": 22}),
    "what STR does not give stays bought": (
        [("characteristic", 2)],
        [],
        {"PD": 4, "REC": 5, "STUN": 22},
    ),
    # A point of CON, at 2, for 1 ED, 1 REC, 2 END and 1 STUN.
    "CON for its figures": (
        [("characteristic", 3)],
        [],
        {"CON": 12, "ED": 3, "REC": 5, "END": 26, "STUN": 22},
    ),
    "the REC that STR 13 brings can be sold": ([("characteristic", 1)], [], {"STR": 12}),
    "but not if another figure is sold": ([], [], {"STR": 12, "ED": 1, "END": 14}),
    "SPD is not sold, which would lose its tenths": ([], [], {"DEX": 19}),
    "INT 13 for two levels": ([("characteristic", 1)], raised("Bugging", "Tracking")),
    "INT above its maximum costs double": ([], raised("Bugging", "Tracking"), {"INT": 20}),
    # 3 for the DEX, less 1 off SPD and 4 for the levels.
    "DEX for levels and SPD at once": (
        [("characteristic", 2)],
        raised("Stealth", "Lockpicking"),
        {"DEX": 12, "SPD": 3},
    ),
    "sight and hearing": ([("group", 1)], several("Perception", "sight", "hearing"), {"INT": 13}),
    "two pairs for a group": (
        [("group", 1)],
        several("Skill Level", "Forgery and Gambling", "Mechanic and Electronics"),
    ),
    "the printed roll may not fall": ([], raised("Forgery", "Gambling", "Mechanic")),
    "two groups of guns": ([("group", 1)], several("Weapon Familiarity", "pistols", "rifles")),
    "a level with a group brings its familiarity": ([("group", 1)], TWO_PISTOLS),
    "unless the GM has made that dear": (
        [],
        TWO_PISTOLS,
        {},
        {"corrections": {"familiarity.pistols.cost": 5}},
    ),
    "a pistol among all firearms": (
        [("covered", 1)],
        several("Weapon Familiarity", "all firearms", "Makarov"),
    ),
    # At STR 15: 7 + 5 + 5 for the three, and 7 + 7 for Aikido with Karate.
    "two arts for three": (
        [("group", 3)],
        several("Martial Arts", "Aikido", "Boxing", "Savate"),
        {"STR": 15},
    ),
    "vehicles are charged as a group already": (
        [],
        several("Transport", "trains", "motorcycles", "hovercraft", "heavy trucks"),
    ),
}


@pytest.mark.parametrize("case", CASES)
def test_what_the_books_prices_allow(case):
    expected, *build = CASES[case]
    assert found(*build) == expected


def test_age_moves_the_point_at_which_a_characteristic_stops_paying():
    aged = [{"name": "Age", "options": ["40+"]}]
    skills = raised("Bugging", "Tracking")
    assert found(skills, {"INT": 20}, disadvantages=aged) == [("characteristic", 1)]


def test_a_level_that_assigned_experience_pays_for_is_no_saving():
    assigned = [{"name": "Bugging", "points": 2, "above": 3}]
    assert found(raised("Bugging", "Tracking"), assigned_experience=assigned) == []


def test_rick_is_told_of_scholar_in_plain_words():
    (hint,) = RULESET.savings(RICK)
    assert hint.message == (
        "Scholar costs 3 points and takes 1 off the price of each of 4 Knowledge skills, "
        "so it pays for itself. That saves 1 point, and nothing gets worse."
    )
    assert hint.fixes[0].caption == "Buy Scholar · frees 1"


@pytest.mark.parametrize("space", SPACES)
def test_the_hints_reach_what_an_exhaustive_search_finds(space):
    judge, slots = SPACES[space]
    costs = [[*map(judge.cost, three)] for three in trials(judge, slots, 4, seed=1)]
    assert any(cheapest < start for start, cheapest, _ in costs)
    assert all(reached <= cheapest for _, cheapest, reached in costs)


def test_the_starters_stay_legal_and_as_good():
    for starter in RULESET.starters:
        assert after_every_hint(Judge(), from_data(starter.file).version.evaluation).legal


@pytest.mark.parametrize(
    ("label", "levels"),
    [("Demolitions", 1), ("Language: German", 3), ("Weapon Level: all pistols", 0)],
)
def test_the_check_refuses_a_build_that_is_only_cheaper(label, levels):
    bare = RICK.with_only(packages=())
    (line,) = (line for line in bare.skills if line.label == label)
    assert not checking.is_sound(bare, bare.after((put(f"{line.place}.levels", levels),)))


def test_a_thousand_rows_take_only_a_few_trials(monkeypatch):
    big, edits = agent(skills=several("Knowledge", *map(str, range(999)), levels=2)), []
    assert big.findings
    after = Agent.after
    monkeypatch.setattr(Agent, "after", lambda *given: edits.append(given) or after(*given))
    monkeypatch.setattr("rulesets.espionage.points._ways_to_save", lambda *_: [])
    assert [hint.size for hint in RULESET.savings(big)] == [999 - 3]
    assert len(edits) == 1


def test_breakpoints_follow_the_books_rounding():
    steps = {one.label: one for one in RULESET.breakpoints(RICK)}
    assert {label: one.next_score for label, one in steps.items()} == {
        **{"STR": 15, "DEX": 17, "CON": 11, "BODY": 11, "INT": 18},
        **{"EGO": 18, "PRE": 15, "COM": 13, "SPD": 4},
    }
    # 3 DEX at 3 each, and SPD 3 is 3 tenths nearer.
    assert (steps["DEX"].gains, steps["DEX"].fix.price) == (("CV 5 to 6",), 6)
    assert "Punch damage 2½D6 to 3D6" in steps["STR"].gains


def test_a_characteristic_at_its_maximum_has_no_breakpoint():
    assert RULESET.breakpoints(agent(characteristics={"STR": 20}))[0] == ("STR", 20, None, (), None)
