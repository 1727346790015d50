"""Plan a life: the routes, their odds against real dice, and their length against brute force."""

from fractions import Fraction
from itertools import combinations_with_replacement, product
from random import Random

import pytest

from rulesets.core.edits import EditRefused
from rulesets.core.rolling import rolled
from rulesets.twilight2000 import entry
from rulesets.twilight2000.build import Build, Term
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.planning import Planning, trials
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES
from rulesets.twilight2000.term import live

PEACE = {"promotion": 1, "reserve": 1, "contacts": (1,) * 6, "capture": 1, "war": 10}
PEACE |= {f"aging_{attribute}": 10 for attribute in ("agl", "str", "con")}


def soldier(scores="5 5 5 5 6 6", lived=(), begun=(), dice=None, nationality="American", **rules):
    """The scores are STR AGL CON INT EDU CHR. Terms that are `lived` went by without event."""
    terms = [{"name": term} if isinstance(term, str) else term for term in (*lived, *begun)]
    faces = {
        f"term_{n + 1}_{step}": face for n in range(len(lived)) for step, face in PEACE.items()
    }
    build = Build(
        nationality=nationality,
        attributes=dict(zip(ATTRIBUTES, map(int, scores.split()), strict=True)),
        terms=[term | {"row": f"t{n}"} for n, term in enumerate(terms)],
        dice={"languages": (10,) * 12} | faces | (dice or {}),
    )
    return Soldier(build, HouseRules(**rules))


def plan(who, goal):
    return Planning(who, {"goal": goal}).found


def best(who, goal):
    return plan(who, goal).routes[0]


def titles(route):
    return [step.title for step in route.steps]


def chosen(step):
    return {label: text.replace("\u00a0", " ") for label, text in step.choices}


def custom(**career):
    return {"civilian_careers": [{"name": "Spy", "picks": "Stealth", **career}]}


FARMER = {"name": "Farmer", "secondary": "Archery"}
RIFLEMAN = {"name": "Infantry (enlisted)", "secondary": "Archery"}


def test_a_doctor_studies_biology_and_chemistry_and_must_outlast_two_war_rolls():
    route = best(soldier(), "medical_doctor")
    assert titles(route) == ["Undergraduate University", "Medical School", "Medical Doctor"]
    assert chosen(route.steps[0]) == {"Pick": "Biology +3, Chemistry +2"}
    assert [factor.chance for factor in route.odds.factors] == [Fraction(9, 10), Fraction(8, 10)]
    assert (route.at_war, route.odds.chance) == (False, Fraction(18, 25))


def test_night_school_comes_first_for_one_with_too_little_education():
    route = best(soldier("6 6 6 6 3 5"), "manager")
    assert titles(route) == ["Factory Worker", "Undergraduate University", "Manager"]
    assert chosen(route.steps[0]) == {"Spare time": "EDU +2"}


def test_a_professor_goes_to_graduate_school_twice():
    route = best(soldier("4 4 5 7 7 5"), "professor")
    assert titles(route)[1:] == ["Graduate University", "Graduate University", "Professor"]
    assert route.odds.chance == Fraction(9 * 8 * 7, 1000)


def test_a_commission_comes_from_ocs_at_once_or_from_a_college():
    assert best(soldier("5 5 4 7 7 4"), "navy/naval_officer").odds.chance == 1
    rotc, academy = sorted(plan(soldier(), "navy/naval_officer").routes, key=titles, reverse=True)
    assert chosen(rotc.steps[0]) == {"ROTC": "Navy"}
    assert chosen(academy.steps[0]) == {"Service": "Navy"}


def test_a_transfer_is_asked_for_only_while_the_term_is_unrolled():
    route = best(soldier(begun=[RIFLEMAN]), "army/armor_enlisted")
    assert (route.terms, list(chosen(route.steps[0]))) == (1, ["Transfer"])
    assert best(soldier(lived=[RIFLEMAN]), "army/armor_enlisted").terms == 2
    assert best(soldier(lived=[RIFLEMAN], transfer="free"), "army/armor_enlisted").terms == 1


def test_a_gamble_on_promotion_is_shown_beside_a_longer_route_that_is_likelier():
    who = soldier("6 6 6 5 4 5", begun=[{"name": "State/Local Law Enforcement"}])
    gamble, *_, longer = plan(who, "army/special_forces_enlisted").routes
    assert set(chosen(gamble.steps[0])) == {"Spare time", "If promoted"}
    assert (gamble.terms, gamble.odds.chance) == (1, Fraction(1, 2) * Fraction(9, 10))
    assert (longer.terms, longer.odds.chance) == (2, Fraction(9, 10) * Fraction(8, 10))


@pytest.mark.parametrize(("die", "caught"), [("1D10", Fraction(5, 10)), ("1D20", Fraction(15, 20))])
def test_prison_takes_being_caught_and_any_other_goal_takes_staying_free(die, caught):
    who = soldier(begun=["Criminal"], capture_die=die)
    assert best(who, "prison").odds.chance == caught * Fraction(9, 10)
    assert best(who, "farmer").odds.chance == (1 - caught) * Fraction(9, 10)


def test_aging_can_take_away_what_the_goal_asks_for():
    route = best(soldier("5 6 5 7 7 2", [FARMER] * 3, [FARMER]), "air_force/pilot")
    # AGL 6 holds on 6 or more, and peace on 5 or more.
    assert route.odds.chance == Fraction(5, 10) * Fraction(6, 10)
    assert route.odds.factors[-1].failures == (("it needs AGL 6 (you have 5).", Fraction(1, 2)),)


def test_a_fixed_war_leaves_nothing_to_chance_and_may_leave_only_the_war_term():
    early = best(soldier(terms_before_war=3), "attorney")
    assert (early.at_war, early.odds.chance) == (False, 1)
    late = best(soldier(terms_before_war=1), "navy/naval_officer")
    assert (late.at_war, late.odds.chance) == (True, 1)
    assert "no more than 2 terms" in plan(soldier(terms_before_war=2), "attorney").verdict


def test_at_war_the_goal_is_open_at_once_or_never():
    drafted = soldier(lived=[FARMER], dice={"term_1_war": 1})
    assert best(drafted, "navy/seaman").at_war
    assert "you are drafted" in plan(drafted, "mechanic").verdict
    over = soldier(lived=[FARMER, RIFLEMAN], dice={"term_1_war": 1})
    assert "has ended" in plan(over, "mechanic").verdict


def test_a_direct_commission_opens_what_no_term_of_peace_can():
    found = plan(soldier(), "army/aviation_officer")
    assert found.by_commission
    assert found.verdict.startswith("It needs AGL 6, you have 5")
    assert titles(found.routes[0]) == ["Technical School", "Commercial Pilot"]


@pytest.mark.parametrize(
    ("who", "goal", "words"),
    [
        ({}, "entertainer", "It needs CHR 8, you have 6, and nothing can add to that."),
        ({"scores": "4 4 4 7 7 6"}, "marines/sniper", "secondary activities can add only 4"),
        ({}, "professor", "Graduate University is closed to you: it needs INT 7"),
        ({"nationality": "Hungarian"}, "navy/seal_enlisted", "have none"),
        ({"banned": {"careers": ["Farmer"]}}, "farmer", "house rules"),
        ({"lived": ["Technical School", FARMER]}, "technical_school", "only once"),
        ({"lived": ["Academy"]}, "army/medic", "you owe a term as an officer"),
        ({"scores": "5 5 4 10 4 4"}, "prison", "you would never be caught"),
        (
            {"lived": ["Criminal", "Prison"], "dice": {"term_1_capture": 10}},
            "local_law_enforcement",
            "a clean record",
        ),
    ],
)
def test_a_goal_that_is_out_of_reach_says_why(who, goal, words):
    found = plan(soldier(**who), goal)
    assert found.out_of_reach
    assert words in found.verdict


def test_dice_that_decide_the_way_must_fall_before_there_is_a_plan():
    assert "Roll your attributes" in plan(Soldier(Build(rolled=True)), "farmer").verdict
    assert "languages first" in plan(Soldier(Build()), "army/special_forces_enlisted").verdict
    assert "Roll for term 1" in plan(soldier(begun=[FARMER, FARMER]), "mechanic").verdict


def test_bans_are_kept_to_and_a_gms_own_careers_are_goals_and_steps():
    school = {"name": "Night College", "levels": 2, "picks": "Forgery", "gives": "degree"}
    own = custom(needs_schooling="degree", needs_skills={"Forgery": 2}) | {"schools": [school]}
    who = soldier(custom=own, banned={"careers": ["Undergraduate University", "Farmer"]})
    goals = {title: id_ for _, pairs in Planning(who, {}).goals for id_, title in pairs}
    assert "Farmer" not in goals
    assert titles(best(who, goals["Spy"])) == ["Night College", "Spy"]
    assert plan(who, "no such career") is None


def test_dice_that_the_build_does_not_use_are_not_looked_at():
    who = soldier(lived=[FARMER])
    doomed = soldier(lived=[FARMER], dice={"term_2_war": 1, "term_3_war": 1})
    doomed.log = rolled(soldier(lived=[FARMER], begun=[FARMER]), "term_2", lambda _: 1).log
    assert doomed.log.rolled
    assert plan(doomed, "attorney") == plan(who, "attorney")
    assert best(doomed, "attorney").odds.chance == Fraction(8 * 7, 100)


def test_a_first_step_keeps_every_choice_rolls_nothing_and_passes_the_locks():
    college = {"name": "Undergraduate University", "picks": "Computer"}
    who = soldier(lived=[college], lock_terms=True)
    step = best(who, "medical_school").next
    after = who.after(step.edit)
    assert after.build.terms[0].picks == ("Computer", *["Biology"] * 3, *["Chemistry"] * 2)
    assert after.build.dice == who.build.dice
    assert not after.reopens(who)
    assert not after.retractions(who)


def test_a_first_step_from_a_page_that_is_behind_begins_no_second_term():
    who = soldier()
    edit = best(who, "medical_doctor").next.edit
    with pytest.raises(EditRefused, match="another tab"):
        who.after(edit).after(edit)


def test_a_search_that_reaches_its_bound_says_so(monkeypatch):
    monkeypatch.setattr(trials, "MOST_TRIALS", 2)
    found = plan(soldier(), "medical_doctor")
    assert (found.cut_short, found.routes, found.out_of_reach) == (True, (), False)


@pytest.mark.parametrize(
    ("chance", "shown"),
    [("18/25", "72%"), ("63/125", "50.4%"), ("1/5000", "under 0.1%"), ("1", "100%")],
)
def test_a_chance_is_shown_to_a_tenth(chance, shown):
    assert Planning.percent(Fraction(chance)) == shown


# Against the real dice


def rows_of(who, route):
    """The terms that its edits make, from the first that it tells of."""
    after = who.after(tuple(op for step in route.steps for op in step.edit))
    return after.build.terms[route.steps[0].number - 1 :]


def start_of(who, route):
    return who.chapters[-1].before if route.steps[0].begun else who.past


def enumerated(past, rows, dice):
    """The share of all the ways that the dice can fall in which the last term begins in peace."""
    row, number = rows[0], past.terms + 1
    chapter = live(past, row, number, dice)
    if past.at_war or chapter.has_errors:
        return Fraction(0)
    if len(rows) == 1:
        return Fraction(1)
    throws = [t for t in chapter.throws if t.lacking and t.label != "contacts"]
    falls = list(product(*(product(range(1, t.sides + 1), repeat=t.lacking) for t in throws)))
    alike = {}
    for fall in falls:
        faces = {t.purpose: t.faces + more for t, more in zip(throws, fall, strict=True)}
        lived = live(past, row, number, dice | faces)
        alike.setdefault(tuple(t.result for t in lived.throws), []).append(lived.past)
    ways = (len(pasts) * enumerated(pasts[0], rows[1:], dice) for pasts in alike.values())
    return sum(ways) / len(falls)


def arrives(past, rows, dice, chance):
    """One life along the route, with fresh dice."""
    for row in rows:
        number = past.terms + 1
        throws = [t for t in live(past, row, number, dice).throws if t.lacking]
        faces = {t.purpose: (*t.faces, *chance.choices(range(1, t.sides + 1), k=2)) for t in throws}
        chapter = live(past, row, number, dice | faces)
        if past.at_war or chapter.has_errors:
            return False
        past = chapter.past
    return True


def in_use(who):
    return {throw.purpose: throw.faces for throw in who.throws}


POLICE = {"name": "State/Local Law Enforcement"}
SPECIAL_FORCES = "army/special_forces_enlisted"


@pytest.mark.parametrize(
    ("who", "goal"),
    [
        ({"scores": "6 6 6 6 3 5"}, "attorney"),
        ({"begun": ["Criminal"]}, "manager"),
        ({"scores": "6 6 6 5 4 5", "begun": [POLICE], "promotion_dice": "2D6"}, SPECIAL_FORCES),
        (
            {
                "scores": "6 6 6 5 4 5",
                "begun": [POLICE],
                "promotion_dice": "2D6",
                "dice": {"term_1_promotion": 2},
            },
            SPECIAL_FORCES,
        ),
        ({"begun": [RIFLEMAN], "custom": custom(needs_skills={"Instruction": 1})}, "Spy"),
        ({"scores": "5 6 5 5 6 5", "lived": [FARMER] * 3}, "army/ranger_enlisted"),
    ],
)
def test_the_odds_are_those_of_every_way_that_the_dice_can_fall(who, goal):
    who = soldier(**who)
    route = best(who, who.book.careers.find(goal).id if goal == "Spy" else goal)
    assert 0 < route.odds.chance < 1
    assert route.odds.chance == enumerated(start_of(who, route), rows_of(who, route), in_use(who))


@pytest.mark.parametrize(
    ("who", "goal"),
    [
        ({"scores": "6 6 4 5 6 5", "lived": [FARMER] * 5, "terms_before_war": 9}, "marines/sniper"),
        ({"scores": "5 7 5 5 4 6", "lived": [FARMER] * 2, "begun": ["Criminal"]}, SPECIAL_FORCES),
    ],
)
def test_the_odds_agree_with_lives_lived_by_seeded_dice(who, goal):
    who, chance, lives = soldier(**who), Random(9), 800
    route = best(who, goal)
    life = start_of(who, route), rows_of(who, route), in_use(who)
    arrived, odds = sum(arrives(*life, chance) for _ in range(lives)), route.odds.chance
    assert lives * odds > 20
    # Within three standard deviations.
    assert (arrived - lives * odds) ** 2 < 9 * lives * odds * (1 - odds)


# Against brute force

SERVICES = ("army", "air_force")


def every_term(past, skills):
    """Any open career, with any choices among the attributes and these skills, and lucky dice."""
    number = past.terms + 1
    dice = {f"term_{number}_promotion": (10, 10), f"term_{number}_reserve": (10, 10)}
    for post in {post.career.id: post for post in reversed(entry.open_posts(past))}.values():
        career = post.career
        service = post.service.name if post.service else ""
        shapes = [{}, {"transfer": True}] if service else [{}]
        if career.officer_training:
            field = "rotc" if career.officer_training == "rotc" else "service"
            shapes += [{field: name} for name in ("Army", "Air Force")]
        shapes += [{"specialty": name} for name in career.specialties if name in skills]
        shapes += [{"reserve": "active"}] * bool(past.owed and not service)
        taught = [name for name in skills if {name, name.partition(" (")[0]} & {*career.picks}]
        for shape in shapes:
            row = Term(row="x", **{"name": career.name, "service": service} | shape)
            bare = live(past, row, number, dice)
            evenings = sum(slot.field == "secondary" for slot in bare.slots)
            hobbies = [n for n in skills if {n, n.partition(" (")[0]} & {*past.book.secondary}]
            count = min(bare.pool.levels if bare.pool else 0, 5, 3 * len(taught))
            for picks, secondary, promotion in product(
                combinations_with_replacement(taught, count),
                combinations_with_replacement(["STR", "CON", "EDU", *hobbies], evenings),
                [(name,) for name in taught if career.promotion] or [()],
            ):
                lists = {"picks": picks, "secondary": secondary, "promotion": promotion}
                chapter = live(past, row.model_copy(update=lists), number, dice)
                if not chapter.has_errors:
                    yield chapter.past


def test_no_choice_of_terms_gets_anywhere_sooner_than_the_plan():
    skills = ["Language (Polish)", "Construction", "Medical (Trauma Aid)", "Computer"]
    skills += ["Pilot (Fixed Wing)", "Biology", "Chemistry"]
    for who in (soldier("6 6 5 7 5 3"), soldier("5 6 4 5 4 8", [RIFLEMAN], nationality="German")):
        now = {post.id for post in entry.open_posts(who.past)}
        soon = set()
        goals = [p for p in entry.posts(who.past) if not p.service or p.service.id in SERVICES]
        closed = [post for post in goals if post.id not in now and not post.career.barred]
        for past in every_term(who.past, skills):
            soon |= {p.id for p in closed if p.id not in soon and not entry.obstacles(past, p)}
        assert len(soon) > 10
        for post in goals:
            if post.career.prison or post.career.id == "infantry_enlisted":
                continue
            found = plan(who, post.id)
            terms = found.routes[0].terms if found.routes and not found.by_commission else 3
            assert min(terms, 3) == (1 if post.id in now else 2 if post.id in soon else 3), post.id
