"""No bans that a GM can save leave a life with no legal way on."""

from random import Random

import pytest
from pydantic import ValidationError

from rulesets.twilight2000 import entry
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.build import Build, Term
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.origin import Origin
from rulesets.twilight2000.tables import ATTRIBUTES
from rulesets.twilight2000.term import live, reserves
from tests.house_rules.kalisz import errors, example, refusal

BOOK = the_book()
ARMY = [BOOK.careers[id_] for id_ in BOOK.services["army"].careers]
ARMY_OFFICERS = [career.name for career in ARMY if career.officer]
ARMY_ENLISTED = [career.name for career in ARMY if not career.officer]


def ruled_out(**banned):
    return HouseRules(banned=banned).out_of_reach


def test_prison_and_the_careers_that_lead_there_go_together():
    smuggler = {"name": "Smuggler", "picks": "Stealth", "risks_capture": True}
    custom = {"civilian_careers": [smuggler]}
    rules = HouseRules(banned={"careers": ["Prison"]}, custom=custom)
    assert list(rules.out_of_reach) == ["Criminal", "Smuggler"]
    assert list(ruled_out(careers=["Criminal"])) == ["Prison"]
    assert HouseRules(banned={"careers": ["Criminal"]}, custom=custom).out_of_reach == {}


def test_a_profession_stays_open_without_its_banned_commission():
    rules = HouseRules(banned={"careers": ["Doctor (officer)"]})
    assert list(rules.out_of_reach) == [
        "Medical School's direct commission",
        "Medical Doctor's direct commission",
    ]
    school = rules.book.careers["medical_school"]
    assert (school.barred, school.commission) == ("", None)


def test_careers_go_with_the_schooling_that_they_need():
    assert list(ruled_out(careers=["Law School"])) == ["Attorney"]
    lost = ruled_out(careers=["Undergraduate University", "National Military Academy"])
    assert {"Law School", "Attorney", "Professor", "Manager", "Doctor (officer)"} <= set(lost)
    # One may be charming instead, and the other is reached by a nurse's direct commission.
    assert not {"Journalist", "Nurse (officer)"} & set(lost)


def test_without_an_army_only_those_who_can_be_drafted_elsewhere_are_left():
    book = HouseRules(banned={"careers": ARMY_ENLISTED}).book
    left = [one.name for one in book.nationalities if not one.barred]
    assert left == ["American", "Anglo-Canadian", "French-Canadian"]


def test_bans_that_leave_nobody_a_war_term_are_refused_until_a_career_is_added():
    banned = {"careers": ARMY_ENLISTED, "services": ["Navy", "Air Force"]}
    assert "the war would leave nobody a career" in refusal(banned=banned)
    partisan = {"name": "Partisan", "picks": "Stealth"}
    rules = HouseRules(banned=banned, custom={"military_careers": [partisan]})
    assert not any(one.barred for one in rules.book.nationalities)


def test_one_nationality_must_be_left():
    everyone = [one.name for one in BOOK.nationalities]
    assert "every one is banned" in refusal(banned={"nationalities": everyone})


def test_a_service_with_no_officers_careers_has_no_rotc():
    assert list(ruled_out(careers=["Pilot (officer)"])) == ["the Air Force's academy and ROTC"]
    assert "National Military Academy" in ruled_out(
        careers=ARMY_OFFICERS, services=["Navy", "Air Force"]
    )
    marisol = example("marisol-reyes", banned={"careers": ARMY_OFFICERS})
    assert errors(marisol)[0][0] == "service.barred"


def test_a_european_cannot_be_a_naval_officer_if_the_militia_could_not_recall_one():
    book = HouseRules(banned={"careers": ARMY_OFFICERS}).book
    polish, american = (book.forces(army)["navy"].careers for army in ("poland", "us"))
    assert "called up for the militia" in polish["naval_officer"].barred
    assert (polish["seaman"].barred, american["naval_officer"].barred) == ("", "")


class AnyDice(dict):
    """Whatever is asked for has been rolled."""

    def __init__(self, rng):
        self.rng = rng

    def get(self, purpose, default=None):
        return self.setdefault(purpose, tuple(self.rng.randint(1, 10) for _ in range(8)))


def wander(rules, rng):
    """A player who takes any open door, and is fond of commissions and of changing course."""
    nationality = rng.choice([one for one in rules.book.nationalities if not one.barred])
    scores = {name: rng.choice((1, 4, 6, 7, 8, 10)) for name in ATTRIBUTES}
    past = Origin(Build(nationality=nationality.name, attributes=scores), rules).past
    dice = AnyDice(rng)
    while not past.over:
        posts = entry.open_posts(past)
        assert posts, (rules.data, nationality.name, scores, [c.name for c in past.careers])
        officers = [post for post in posts if post.career.officer or post.career.officer_training]
        civilians = [post for post in posts if not post.service]
        career, service = rng.choice(rng.choice([officers, civilians, posts]) or posts)
        fields = {"name": career.name, "service": service.name if service else ""}
        if career.officer_training and past.army.officer_schools:
            field = "rotc" if career.officer_training == "rotc" else "service"
            fields[field] = past.forces[rng.choice(past.army.officer_schools)].name
        if not service and reserves.must_serve(past) and not past.at_war:
            fields["reserve"] = "active"
        past = live(past, Term(**fields), past.terms + 1, dice).past


@pytest.mark.parametrize("seed", range(8))
def test_whatever_a_player_chooses_some_career_is_open_next(seed):
    rng = Random(seed)
    while True:
        officers, others = rng.choice([(5, 5), (9, 2), (9, 6), (7, 8)])
        careers = [
            c for c in BOOK.careers if rng.randrange(10) < (officers if c.officer else others)
        ]
        services = [one for one in BOOK.services if rng.randrange(4) == 0]
        banned = {"careers": [c.name for c in careers], "services": [s.name for s in services]}
        try:
            rules = HouseRules(banned=banned)
            break
        except ValidationError:
            continue
    for _ in range(25):
        wander(rules, rng)
