"""Every career that an army has can be entered in a legal life, given kind enough dice."""

import pytest

from rulesets.twilight2000 import entry
from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.build import Build, Term
from rulesets.twilight2000.soldier import Soldier

COLLEGE = Term(name="Undergraduate University", picks="Biology 3, Chemistry 2, Construction 3")
TRADE = Term(name="Technical School", picks="Medical 3, Pilot 3")
THESIS = Term(name="Graduate University", specialty="Geology")
LAW, MEDICINE = Term(name="Law School"), Term(name="Medical School")

# What the book's entry tests call for first. Any other career takes a gifted 17-year-old.
BEFORE = {
    "graduate": [COLLEGE],
    "law_school": [COLLEGE],
    "medical_school": [COLLEGE],
    "attorney": [COLLEGE, LAW],
    "civil_engineer": [COLLEGE, THESIS],
    "commercial_pilot": [TRADE],
    "computer_operator": [TRADE],
    "federal_law_enforcement": [COLLEGE, LAW],
    "government_agent": [COLLEGE],
    "manager": [COLLEGE],
    "medical_doctor": [COLLEGE, MEDICINE],
    "paramedic": [TRADE],
    "prison": [Term(name="Criminal")],
    "professor": [COLLEGE, THESIS, THESIS],
    "engineer_officer": [COLLEGE],
    "nurse": [COLLEGE, TRADE],
    "doctor": [COLLEGE, MEDICINE],
}

# With an INT of 10, no criminal would ever be caught.
GIFTED = dict.fromkeys(("str", "agl", "con", "edu", "chr"), (6, 6)) | {"int": (6, 5)}
OTHER_DICE = {"languages": (10,) * 5, "russian": (1,), "initiative": (2,), "rads": (1,) * 12}
TERM_DICE = {"promotion": (1,), "contacts": (1,) * 4, "capture": (10,), "aging_agl": (10,)}


def youth(army):
    nationality = next(one for one in the_book().nationalities if one.army == army)
    background = "Language (Korean), Computer, Swimming, Survival"
    return Build(nationality=nationality.name, rolled=True, background=background)


def term_in(post):
    return Term(name=post.career.name, service=post.service.name if post.service else "")


def lived(build, terms, dice):
    rows = tuple(term.model_copy(update={"row": f"t{n}"}) for n, term in enumerate(terms))
    return Soldier(build.model_copy(update={"terms": rows, "dice": dice}))


def life_through(build, post):
    """War breaks out after one term in it, and is spent wherever is open."""
    terms = [*BEFORE.get(post.career.id, ()), term_in(post)]
    dice = GIFTED | OTHER_DICE | {"rads_times": (1,)}
    for number in range(1, len(terms) + 2):
        dice |= {f"term_{number}_{step}": faces for step, faces in TERM_DICE.items()}
        dice[f"term_{number}_war"] = (1,) if number == len(terms) else (10,)
    past = lived(build, terms, dice).past
    posts = (post, *entry.posts(past))
    called_up = next(one for one in posts if not entry.obstacles(past, one))
    return lived(build, [*terms, term_in(called_up)], dice)


def posts_of(army):
    return [post for post in entry.posts(Soldier(youth(army)).past) if not post.career.barred]


def test_there_are_22_armies_and_an_american_has_the_books_84_careers_and_the_legions_10():
    assert len(the_book().armies) == 22
    assert len(posts_of("us")) == 6 + 24 + 54 + 10


@pytest.mark.parametrize("army", [army.id for army in the_book().armies])
def test_every_career_of_an_army_can_be_entered_in_each_service_that_has_it(army):
    build = youth(army)
    # Schools and civilian careers are the same for every nation.
    for post in (post for post in posts_of(army) if post.service or army in ("us", "poland")):
        soldier = life_through(build, post)
        errors = [found.message for found in soldier.findings if found.severity == "error"]
        assert (soldier.chapters[-2].post.id, soldier.past.over, errors) == (post.id, True, [])
