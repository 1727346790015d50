import pytest

from rulesets.core.edits import EditRefused, act, add, put
from rulesets.espionage.book import the_book
from rulesets.espionage.package_drops import Dropping
from rulesets.espionage.package_plans import Taking
from tests.rulesets.espionage.agents import agent, errors, skill

PACKAGES = list(the_book().packages)
DIVISIONS = [package.id for package in PACKAGES if package.needs]
SUBJECTS = {
    "language": "German",
    "degree": "Military History",
    "city": "Bonn",
    "culture": "Germanic",
    "area": "Central Europe",
}


def take(before, package, **answers):
    return before.after((act("take_package", package=package, **SUBJECTS | answers),))


def sales(before, package):
    return [sale.label for sale in Dropping(before, {"package": package}).sales]


def drop(before, package, **answers):
    return before.after((act("drop_package", package=package, **answers),))


def test_basic_costs_its_printed_2_points():
    assert take(agent(), "basic").points_left == 50 - 2


@pytest.mark.parametrize(
    ("package", "picks", "total", "minimums"),
    [
        ("area_assignment", {}, 3, 0),
        ("technical_services", {"pick0": "bugging", "pick1": "gunsmith"}, 4, 0),
        ("espionage", {"pick0": "bribery", "pick1": "bugging"}, 5, 6),
        ("counterespionage", {"pick0": "tracking", "pick1": "disguise"}, 5, 9),
        ("covert_action", {"pick0": "climbing", "pick1": "survival", "pick2": "breakfall"}, 9, 27),
    ],
)
def test_a_division_brings_basic_and_costs_its_printed_total(package, picks, total, minimums):
    after = take(agent(), package, **picks)
    assert [line.entry.id for line in after.packages] == ["basic", package]
    assert after.points.characteristics.amount == minimums
    assert after.points_left == 50 - 2 - total - minimums
    assert [finding.code for finding in after.findings] == ["points.unspent"]


@pytest.mark.parametrize(
    ("package", "index", "choice"),
    [(p.id, n, choice) for p in PACKAGES for n in range(len(p.picks)) for choice in p.pick_list],
)
def test_any_entry_of_a_list_can_fill_any_pick(package, index, choice):
    others = [name for name in the_book().packages[package].pick_list if name != choice]
    picks = {f"pick{n}": others[n] for n in range(3)} | {f"pick{index}": choice}
    after = take(agent(), package, **picks, **{f"pick{index}_language": "Russian"})
    assert errors(after) == []
    assert choice in [pick.line.skill for pick in after.package(package).picks]


@pytest.mark.parametrize("second", DIVISIONS)
@pytest.mark.parametrize("first", DIVISIONS)
def test_any_two_divisions_can_be_taken_and_either_dropped(first, second):
    both = take(take(agent(), first), second)
    assert errors(both) == []
    for package in {first, second}:
        assert errors(drop(both, package)) == ["package.no_division"] * (first == second)


def test_ricks_three_packages_and_a_few_extras_make_the_books_agent(rick):
    built = take(take(agent(), "basic"), "area_assignment")
    built = take(
        built,
        "covert_action",
        pick0="demolitions",
        pick1="streetwise",
        pick2="combat_vehicle_operation",
    )
    assert (built.points.skills.amount, built.points.disadvantages.amount) == (47, 30)
    curiosity = {"subject": "Terrific curiosity", "options": ["common", "irrational"]}
    built = built.after(
        (
            put(f"{skill(built, 'Demolitions').place}.levels", 2),
            put(f"{skill(built, 'City Knowledge: Bonn').place}.levels", 1),
            add("skills", name="Bribery"),
            put("characteristics.pd", 5),
            put("characteristics.spd", 3),
            add("disadvantages", name="Psychological Limitation", **curiosity),
        )
    )

    def skills(agent):
        return sorted((line.label, line.effect, line.cost.amount) for line in agent.skills)

    assert skills(built) == skills(rick.evaluation)
    assert built.build.characteristics == rick.character.build.characteristics
    assert (built.points.spent.amount, built.points.budget.amount) == (88, 88)


def test_the_bill_less_the_credit_is_the_price_that_is_charged(ilse):
    before = ilse.evaluation
    plan = Taking(before, {"package": "covert_action"})
    assert sum(cost for _, cost in plan.bill) - plan.credit == plan.price == before.quote(plan.edit)


def test_only_the_open_choices_are_asked():
    assert list(Taking(agent(), {"package": "basic"}).asks) == ["language", "degree"]
    recruit = take(agent(), "basic")
    assert list(Taking(recruit, {"package": "espionage"}).asks) == ["pistol", "pick0", "pick1"]


def test_what_the_agent_has_is_built_on_and_not_bought_again():
    before = agent(skills=["Language: Polish"], gear=["Colt Python"])
    after = Taking(before, {"package": "espionage"}).after
    assert [(s.row.subject, s.levels) for s in after.skills_of("language")] == [("Polish", 3)]
    assert [s.row.subject for s in after.skills_of("weapon_level")] == ["Colt Python"]


def test_a_minimum_keeps_the_points_in_a_figured_value():
    assert take(agent(characteristics={"PD": 4}), "covert_action").score("pd") == 5


def test_the_native_language_is_not_bought_as_the_foreign_one():
    plan = Taking(agent(), {"package": "area_assignment", "language": "english"})
    assert errors(plan.after) == []
    assert "native language" in plan.asks["language"].about


def test_a_second_division_suggests_the_first_ones_rival():
    after = take(take(agent(), "area_assignment", rival="Stasi"), "covert_action")
    assert [line.subject for line in after.disadvantages] == ["CIA", "Stasi"]


def test_an_answer_that_is_not_on_the_list_gives_way_to_the_usual_one():
    after = take(agent(), "covert_action", unarmed="Thumb wrestling", pick0="forgery")
    assert skill(after, "Martial Arts: Commando Training").cost.amount == 4
    assert errors(after) == []


def test_a_guessed_requirement_says_so():
    bare = agent(packages=["Basic", "Covert Action"])
    messages = {finding.place.rpartition(".")[2]: finding.message for finding in bare.findings}
    guessed = {name for name, message in messages.items() if "unconfirmed" in message}
    assert guessed == {"pistols", "unarmed", "picks"}


@pytest.mark.parametrize("package", DIVISIONS)
def test_dropping_a_division_returns_to_basic(package):
    recruit = take(agent(), "basic")
    after = drop(take(recruit, package), package)
    assert after.points_left == recruit.points_left
    assert [(s.label, s.effect) for s in after.skills] == [
        (s.label, s.effect) for s in recruit.skills
    ]


def test_dropping_lowers_what_basic_still_needs_and_sells_the_rest(rick):
    assert sales(rick.evaluation, "area_assignment") == [
        "Lower Language: German to what is still required",
        "Lower Knowledge: World Politics to what is still required",
        "Sell City Knowledge: Bonn",
        "Sell Culture Knowledge: Germanic",
        "Sell Area Knowledge: Central Europe",
    ]


def test_dropping_keeps_what_another_division_needs():
    both = take(agent(), "covert_action", pick0="shadowing", pick1="survival", pick2="breakfall")
    both = take(both, "counterespionage", pick1="tracking")
    assert sales(both, "covert_action") == [
        "Sell Weapon Familiarity: all knives",
        "Sell Martial Arts: Commando Training",
        "Sell Stealth",
        "Sell Survival",
        "Sell Breakfall",
        "Lower STR to 10",
        "Lower DEX to 11",
        "Lower EGO to 10",
    ]


def test_dropping_keeps_the_familiarity_that_a_remaining_level_needs(rick):
    assert "Sell Weapon Familiarity: all firearms" not in sales(rick.evaluation, "basic")


def test_an_unticked_sale_is_kept(rick):
    bonn = skill(rick.evaluation, "City Knowledge: Bonn").place
    after = drop(rick.evaluation, "area_assignment", shown="yes", **{bonn: "on"})
    assert after.points.skills.amount == 53 - 3


def test_a_package_that_is_unknown_or_not_held_is_refused():
    with pytest.raises(EditRefused, match="no such package"):
        take(agent(), "navy")
    with pytest.raises(EditRefused, match="already been dropped"):
        drop(agent(), "basic")
