import json
from itertools import product

import pytest
from pydantic import ValidationError

from rulesets.core.edits import EditRefused, act
from rulesets.core.problems import problems
from rulesets.core.rule_changes import rule_changes
from rulesets.espionage.agent import Agent
from rulesets.espionage.book import book_data, the_book
from rulesets.espionage.build import Build
from rulesets.espionage.house_rules import HouseRules
from rulesets.espionage.overlay.corrections import corrected_data
from rulesets.espionage.package_drops import Dropping
from rulesets.espionage.package_plans import Taking
from rulesets.espionage.ruleset import RULESET
from sheets.character_files import read_path
from tests.house_rules import circus_data
from tests.rulesets.cases import fixes_that_fail
from tests.rulesets.espionage.agents import errors
from tests.support import EXAMPLES

BOOK = the_book()
GUESSES = HouseRules.guesses()


def newcomer(**rules):
    return Agent(Build(), HouseRules(**rules))


def everything(catalogue):
    (shelf,) = (shelf for shelf in HouseRules.shelves() if shelf.id == catalogue)
    return [entry.name for group in shelf.groups.values() for entry in group]


def package(**fields):
    return {"custom": {"packages": [{"name": "Circus", **fields}]}}


def test_one_build_is_legal_under_one_set_of_rules_and_illegal_under_another():
    build = read_path(EXAMPLES / "rick-striker.yaml").character.build
    assert RULESET.evaluate(build, HouseRules(base_points=60)).legal
    assert not RULESET.evaluate(build, HouseRules(base_points=49)).legal
    assert not RULESET.evaluate(build, HouseRules(banned={"skills": ["Stealth"]})).legal
    assert RULESET.evaluate(build).legal


def test_the_overlaid_book_is_built_once_and_leaves_the_printed_one_alone():
    printed = json.dumps(book_data())
    assert HouseRules(**circus_data()).book is HouseRules(**circus_data()).book
    assert HouseRules(base_points=75).book is BOOK
    assert json.dumps(book_data()) == printed
    assert (BOOK.skills.find("Tradecraft"), BOOK.skills["luck"].barred) == (None, "")


def test_a_copy_with_other_rules_does_not_keep_the_originals_book():
    rules = HouseRules(**circus_data())
    assert rules.book.skills["luck"].barred
    assert not rules.model_copy(update={"banned": {}}).book.skills["luck"].barred


def test_every_setting_has_a_title_an_explanation_and_bounds():
    for setting in HouseRules.settings():
        assert " " in setting.title
        assert setting.about.endswith(".")
        assert setting.is_switch or setting.choices or setting.least < setting.most


@pytest.mark.parametrize(
    ("catalogue", "query"),
    [
        ("skills", "Luck"),
        ("skills", "Language"),
        ("skills", "Language: German"),
        ("disadvantages", "Hunted"),
        ("gear", "Makarov"),
    ],
)
def test_a_catalogue_bars_what_is_banned_and_says_why(catalogue, query):
    banned = {"skills": ["Luck", "Language"], "disadvantages": ["Hunted"], "gear": ["Makarov"]}
    offer = RULESET.offers(catalogue, query, newcomer(banned=banned))[0]
    assert (offer.edit, offer.leads_to, offer.barred) == ((), "", "Banned by the house rules")


def test_a_banned_package_cannot_be_taken():
    with pytest.raises(EditRefused, match="It needs Basic"):
        newcomer(banned={"packages": ["Basic"]}).after((act("take_package", package="espionage"),))


def test_taking_a_package_buys_no_banned_pick_or_pistol():
    agent = newcomer(banned={"skills": ["Bribery", "Bugging"], "gear": ["Walther PPK S"]})
    taking = Taking(agent, {"package": "espionage", "pick0": "bribery"})
    assert errors(taking.after) == []
    offered = {value for ask in taking.asks.values() for value, _ in ask.choices}
    assert offered.isdisjoint({"bribery", "bugging", "Walther PPK S"})
    assert taking.asks["pistol"].answer in offered


def test_a_package_with_too_few_picks_left_is_barred():
    skills = [BOOK.skills[name].name for name in BOOK.packages["technical_services"].pick_list]
    book = HouseRules(banned={"skills": skills[1:]}).book
    assert "picks" in book.packages["technical_services"].barred


def accepted_packages():
    """Every skill as a requirement and as a pick, in each way that validation lets through."""
    subjects = ["", "RIVAL", "all pistols", "Karate", "German", "sight", "all INT skills"]
    own = [
        {"name": "Nerve", "kind": "levels", "per_level": 1, "most": 5},
        {"name": "Recall", "kind": "talent"},
        {"name": "Cheap", "cost": 1, "per_level": 1},
        {"name": "Dear", "cost": 9, "free": True},
    ]
    kinds = {(s.kind, bool(s.subject), s.free, s.cost, s.per_level): s for s in BOOK.skills}
    for name in [*(skill.name for skill in kinds.values()), *(skill["name"] for skill in own)]:
        takes = subjects if getattr(BOOK.skills.find(name), "subject", "") else [""]
        ways = [
            {"requires": [{"skill": name, "subject": subject, "levels": levels}]}
            for subject, levels in product(takes, (0, 2))
        ]
        ways += [
            {"picks": [points], "pick_list": [name], "pick_weapons": ["Martial Punch"]}
            for points in (1, 3, 5)
        ]
        for way in ways:
            try:
                yield HouseRules(custom={"skills": own, "packages": [{"name": "Circus", **way}]})
            except ValidationError:
                continue


def test_any_package_that_is_accepted_can_be_taken_mended_and_dropped():
    for rules in accepted_packages():
        taking = Taking(Agent(Build(), rules), {"package": "house_circus"})
        assert taking.after.package("house_circus").complete, rules.data["custom"]["packages"]
        assert fixes_that_fail(taking.before.after(taking.bare)) == []
        assert Dropping(taking.after, {"package": "house_circus"}).edit


def test_every_unconfirmed_figure_in_the_data_can_be_corrected():
    def doubts(node):
        if isinstance(node, dict):
            marks = node.get("unconfirmed")
            yield from marks if isinstance(marks, list) else ()
        for child in node.values() if isinstance(node, dict) else node:
            if isinstance(child, dict | list):
                yield from doubts(child)

    data = corrected_data({key: guess.ours for key, guess in GUESSES.items()})
    # A note on double barrels is words, and no figure.
    assert list(doubts(data)) == ["note"]
    assert data["equipment"]["better_equipment_unconfirmed"] == []
    assert len({guess.label for guess in GUESSES.values()}) == len(GUESSES)


@pytest.mark.parametrize("end", [0, -1])
def test_corrections_at_their_limits_leave_everything_workable(end):
    corrections = {key: (g.limits or g.choices or ["7"])[end] for key, g in GUESSES.items()}
    build = Build(
        gear=[{"name": item.name, "row": item.id, "kept": "coat"} for item in BOOK.gear],
        disadvantages=[{"name": entry.name, "row": entry.id} for entry in BOOK.disadvantages],
    )
    agent = Agent(build, HouseRules(corrections=corrections))
    for entry in BOOK.packages:
        agent = Taking(agent, {"package": entry.id}).after
        assert agent.package(entry.id).complete
    assert RULESET.blocks(agent)
    assert [value.label for value in agent.values.values() if value.unconfirmed] == []


REFUSED = [
    ({"base_points": 501}, "base_points", "too large"),
    ({"banned": {"skills": ["Stelth"]}}, "banned.skills.0", "Did you mean Stealth?"),
    ({"corrections": {"karate.divisor": 0}}, "corrections.karate.divisor", "from 1 to 10"),
    ({"corrections": {"karate.divisr": 2}}, "corrections.karate.divisr", "“karate.divisor”"),
    ({"custom": {"skills": [{"name": "stealth"}]}}, "custom.skills.0.name", "the book's Stealth"),
    ({"custom": {"skills": [{"name": "A: b"}]}}, "custom.skills.0.name", "colon"),
    ({"custom": {"skills": [{"name": "?"}]}}, "custom.skills.0.name", "one letter"),
    ({"custom": {"skills": [{"name": "A", "per_level": 0}]}}, "custom.skills.0.per_level", "small"),
    (
        {"custom": {"skills": [{"name": "A"}, {"name": "B", "id": "a"}]}},
        "custom.skills.1.id",
        "already has the id",
    ),
    (
        {"custom": {"guns": [{"name": "A"}], "armor": [{"name": "B", "aliases": ["a"]}]}},
        "custom.armor.0.aliases",
        "your A",
    ),
    ({"custom": {"guns": [{"name": "Punch"}]}}, "custom.guns.0.name", "the book's Punch"),
    ({"custom": {"guns": [{"name": "A", "damage": "9D6"}]}}, "custom.guns.0.damage", "shell chart"),
    ({"custom": {"armor": [{"name": "A", "covers_to": 3}]}}, "custom.armor.0", "higher than"),
    (
        {
            "custom": {
                "disadvantages": [{"name": "A", "questions": [{"label": "B", "options": []}]}]
            }
        },
        "custom.disadvantages.0",
        "at least one option",
    ),
    (package(needs="Circus"), "custom.packages.0.needs", "of itself"),
    (package(needs="Espionage"), "custom.packages.0.needs", "is a division"),
    (package(needs="MI6"), "custom.packages.0.needs", "no package called"),
    (package(requires=["Juggling"]), "custom.packages.0.requires.0.skill", "no skill called"),
    (
        package(requires=[{"skill": "Language", "levels": 5}]),
        "custom.packages.0.requires.0.levels",
        "4 levels at most",
    ),
    (package(picks=[5, 1], pick_list=["Bugging"]), "custom.packages.0.pick_list", "at least 2"),
    (package(picks=[5], pick_list=["Weapon Level"]), "custom.packages.0.pick_weapons.0", "say"),
    (
        package(requires=["Bugging"], picks=[3], pick_list=["Bugging"]),
        "custom.packages.0.pick_list",
        "already required",
    ),
]


@pytest.mark.parametrize(("rules", "place", "cause"), REFUSED)
def test_unworkable_rules_are_refused_with_the_place_and_the_cause(rules, place, cause):
    with pytest.raises(ValidationError) as refusal:
        HouseRules(**rules)
    (problem,) = problems(refusal.value, HouseRules)
    assert ".".join(map(str, problem.location)) == place
    assert cause in problem.cause


@pytest.mark.parametrize(
    "rules",
    [
        {"base_points": 25},
        {"base_points": 150},
        {"disadvantage_ceiling": 20, "half_points": "kept"},
        {"banned": {"packages": ["Basic"]}},
        {"banned": {"disadvantages": everything("disadvantages"), "gear": everything("gear")}},
        {"banned": {"skills": ["Stealth", "Martial Arts", "Scholar", "Conversation"]}},
        {"banned": {"skills": everything("skills")}},
        circus_data(),
    ],
    ids=lambda rules: str(rules)[:50],
)
def test_the_generator_keeps_to_the_house_rules(rules):
    for seed in range(3):
        character = RULESET.generate(seed, HouseRules(**rules))
        agent = RULESET.evaluate(character.build, character.house_rules)
        assert [f.message for f in agent.findings if f.severity == "error"] == []
        assert agent.points_left <= 10


@pytest.mark.parametrize("points", [0, 500])
def test_the_generator_gives_somebody_under_any_rules(points):
    rules = HouseRules(base_points=points, disadvantage_ceiling=points)
    assert RULESET.generate(1, rules).profile.name


def test_changes_between_two_sets_of_rules_are_put_in_words():
    before = HouseRules(
        banned={"skills": ["Luck"]}, custom={"skills": [{"name": "Old", "id": "a"}]}
    )
    after = HouseRules(
        base_points=60,
        custom={"skills": [{"name": "New", "id": "a"}]},
        corrections={"karate.divisor": 2},
    )
    assert [(change.label, change.text) for change in rule_changes(before, after)] == [
        ("Base points", "60, instead of 50"),
        ("Skills allowed again", "Luck"),
        ("Skill: New", "11- for 3 pts, +1 for 2"),
        ("Karate costs STR divided by", "confirmed as 2"),
    ]
