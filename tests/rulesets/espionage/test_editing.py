import pytest

from rulesets.core.editing import Version, summarize
from rulesets.core.edits import EditRefused, act, add, put, remove
from rulesets.espionage.ruleset import RULESET
from tests.rulesets.espionage.agents import agent, character, skill


def with_score(before, name, score):
    return before.after((put(f"characteristics.{name}", score),))


def score_and_cost(agent, name):
    return agent.score(name), agent.characteristics[name].cost.amount


@pytest.mark.parametrize(
    ("primary", "figured", "bought", "becomes", "cost"),
    [
        ("str", "pd", 5, 6, 3),
        ("str", "rec", 6, 7, 4),
        ("str", "stun", 22, 25, 2),
        ("con", "ed", 3, 4, 1),
        ("con", "end", 24, 34, 2),
        ("con", "end", 16, 26, -2),
        ("body", "stun", 22, 27, 2),
    ],
)
def test_a_figured_value_keeps_its_points_as_a_primary_goes_up_and_down(
    primary, figured, bought, becomes, cost
):
    raised = with_score(agent(characteristics={figured: bought}), primary, 15)
    assert score_and_cost(raised, figured) == (becomes, cost)
    assert score_and_cost(with_score(raised, primary, 10), figured) == (bought, cost)


@pytest.mark.parametrize(
    ("speed", "dex", "becomes", "cost"),
    [(3, 17, 3, 3), (3, 12, 3, 8), (3, 20, 3, 0), (4, 20, 4, 10), (3, 30, 4, 0), (1, 20, 2, -10)],
)
def test_bought_speed_stays_while_dex_changes_its_price(speed, dex, becomes, cost):
    before = agent(characteristics={"DEX": 14, "SPD": speed})
    assert score_and_cost(with_score(before, "dex", dex), "spd") == (becomes, cost)


def test_bought_speed_survives_dex_going_past_20_and_back():
    before = agent(characteristics={"DEX": 19, "SPD": 3})
    assert score_and_cost(with_score(with_score(before, "dex", 20), "dex", 19), "spd") == (3, 1)


def test_a_figured_value_set_in_the_same_edit_is_taken_as_given():
    edit = put("characteristics.str", 15), put("characteristics.pd", 4)
    assert score_and_cost(agent(characteristics={"PD": 5}).after(edit), "pd") == (4, 1)


def test_a_value_put_back_to_its_base_leaves_the_build():
    assert with_score(agent(characteristics={"PD": 5}), "pd", 2).build.characteristics == {}


def test_more_strength_reprices_a_martial_art():
    assert agent(skills=["Martial Arts"]).quote((put("characteristics.str", 13),)) == 3 + 3


def test_a_familiaritys_point_counts_toward_the_skill():
    before = agent(skills=[{"name": "Bugging", "familiarity": True}])
    place = skill(before, "Bugging").place
    assert before.quote((act("set_familiarity", place=place, value=False),)) == 2


def test_a_question_that_an_entry_lacks_is_refused():
    before = agent(gear=["Dagger"])
    with pytest.raises(EditRefused, match="no choice of “shells”"):
        before.after((act("choose_option", place=before.gear[0].place, question="shells"),))


BEFORE = Version.of(
    RULESET,
    character(
        packages=["Area Assignment"],
        characteristics={"STR": 12, "PD": 5},
        skills=[
            {"name": "Forgery", "levels": 1},
            {"name": "Bugging", "familiarity": True},
            "Language: Thai",
            "Martial Arts: Judo",
            "Running",
            "Knowledge",
            "Stelth",
        ],
        disadvantages=["Hunted: Stasi", "Unluck"],
        gear=[{"name": "UZI", "kept": "coat"}, "Medical Kit", "Berreta"],
    ),
)
FORGERY, BUGGING, THAI, JUDO, RUNNING, TOPIC, TYPO = (s.place for s in BEFORE.evaluation.skills)
HUNTED, UNLUCK = (line.place for line in BEFORE.evaluation.disadvantages if line.row)
UZI, KIT, ODDMENT = (line.place for line in BEFORE.evaluation.gear)
AREA = BEFORE.evaluation.packages[0].place

HISTORY = {
    "Bought Stealth, 5 pts": add("skills", name="Stealth"),
    "Bought Bribery familiarity, 1 pt": add("skills", name="Bribery", familiarity=True),
    "Bought Science: Botany, 2 pts": add("skills", name="Science", subject="Botany"),
    "Sold Forgery, frees 5": remove(FORGERY),
    "Raised Forgery to 14-, 4 pts": put(f"{FORGERY}.levels", 3),
    "Lowered Forgery to 11-, frees 2": put(f"{FORGERY}.levels", None),
    "Lowered Forgery to a familiarity, frees 4": act("set_familiarity", place=FORGERY, value=True),
    "Raised Bugging to 11-, 2 pts": act("set_familiarity", place=BUGGING, value=False),
    "Raised Language: Thai to level 2 (fluent), 1 pt": put(f"{THAI}.levels", 2),
    "Marked Language: Thai as hard, 1 pt": put(f"{THAI}.hard", True),
    "Changed Language: Thai to Language: Lao": put(f"{THAI}.subject", "Lao"),
    "Cleared the subject of Language: Thai": put(f"{THAI}.subject", ""),
    "Named Knowledge: Chess": put(f"{TOPIC}.subject", "Chess"),
    "Changed Stelth to Stealth, 5 pts": put(f"{TYPO}.name", "Stealth"),
    "Raised Martial Arts: Judo to 1 damage multiple, 6 pts": put(f"{JUDO}.levels", 1),
    'Raised Running to +2", 2 pts': put(f"{RUNNING}.levels", 2),
    "Raised STR from 12 to 15, 4 pts": put("characteristics.str", 15),
    "Lowered PD from 5 to 2, frees 3": put("characteristics.pd", None),
    "Took Age, frees 3": add("disadvantages", name="Age"),
    "Dropped Hunted: Stasi, 1 pt": remove(HUNTED),
    "Chose “trained or well armed” for Hunted: Stasi, frees 3": act(
        "choose_option", place=HUNTED, question="training", value="trained"
    ),
    "Raised Unluck to 2D6, frees 5": put(f"{UNLUCK}.levels", 2),
    "Took Technical Services, frees 7": add("packages", name="Technical Services"),
    "Made Stasi the rival agency in Area Assignment": put(f"{AREA}.rival", "Stasi"),
    "Packed Dagger": add("gear", name="Dagger"),
    "Put back UZI": remove(UZI),
    "Chose “scope” for UZI": act("choose_option", place=UZI, question="sights", value="scope"),
    "Moved UZI to “briefcase”": put(f"{UZI}.kept", "briefcase"),
    "Took UZI out of hiding": put(f"{UZI}.kept", ""),
    "Set the quantity of UZI to 2": put(f"{UZI}.quantity", 2),
    "Edited the notes on UZI": put(f"{UZI}.notes", "Jams."),
    "Made Medical Kit better by +2": put(f"{KIT}.levels", 2),
    "Made Medical Kit 1 Size smaller": put(f"{KIT}.smaller", 1),
    "Kept Berreta as your own item": put(f"{ODDMENT}.custom", True),
    "Set the Size of Berreta to 3": put(f"{ODDMENT}.size", 3),
    "Set experience to 3, frees 3": put("experience", 3),
    "Set native language to Polish": put("native_language", "Polish"),
}


def history_line(before, op):
    edit = before.evaluation.plain((op,))
    return summarize(before, before.after(edit, 2), edit)


@pytest.mark.parametrize(("line", "op"), HISTORY.items(), ids=list(HISTORY))
def test_the_history_tells_an_edit_in_a_players_words(line, op):
    assert history_line(BEFORE, op) == line


def test_the_history_names_the_packages_taken_and_not_each_purchase():
    line = history_line(Version.of(RULESET, character()), act("take_package", package="basic"))
    assert line == "Took Basic; bought 6 skills, 2 pts"


def test_a_figured_value_that_an_edit_sets_is_not_carried_along_by_the_same_edit():
    # STR 13 raises STUN's base from 20 to 22.
    tough, stronger = agent(characteristics={"STUN": 25}), put("characteristics.str", 13)
    assert tough.after((stronger,)).score("stun") == 27
    assert tough.after((stronger, put("characteristics.stun", 25))).score("stun") == 25
