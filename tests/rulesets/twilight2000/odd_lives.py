"""Seeded character files that no careful player would write: part sense, part nonsense."""

from random import Random

from rulesets.twilight2000.book import the_book
from rulesets.twilight2000.build import AGING, TERM_DICE
from rulesets.twilight2000.tables import ATTRIBUTES

BOOK = the_book()
SERVICES = [service.name for service in BOOK.services]
CAREERS = list(BOOK.careers)
# Those with rules of their own come up more often.
TRICKY = [
    career
    for career in CAREERS
    if career.kind == "school" or career.commission or career.draft_exempt or career.risks_capture
]
SKILLS = [skill.name for skill in BOOK.skills if not skill.subject or skill.siblings]
NONSENSE = [
    *("Stelth", "STELTH", "?", "!", "M-16", "Box x", "a, b", "Q: r", "No", "<b>", "é" * 60),
    *("Language", "English", "Polish", "Specialty", "STR", "EDU", "AGL"),
]
SETTINGS = {
    "attribute_method": ["rolled", "allocated"],
    "attribute_points": [6, 60],
    "terms_before_war": [0, 1, 3, 10],
    "promotion_dice": ["2D6"],
    "transfer": ["free", "bonus"],
    "cascades": ["half the best"],
    "skill_cap": [True],
    "capture_die": ["1D20"],
    "later_ocs": [True],
    "draftees_get_picks": [True],
    "initiative_from": ["any career"],
}


def house_rules(rng):
    return {name: rng.choice(values) for name, values in SETTINGS.items() if rng.random() < 0.1}


def odd_life(seed):
    rng = Random(seed)
    terms = []
    for _ in range(rng.choice([0, 1, 2, 3, 3, 4, 4, 5, 6, 13])):
        again = terms and rng.random() < 0.35
        terms.append(_term(rng, terms[-1]["career"] if again else _career(rng)))
    return {
        "format": 1,
        "system": "twilight2000",
        "name": f"Odd life {seed}",
        "nationality": rng.choice(["Martian", *(one.name for one in BOOK.nationalities)]),
        "native_language": rng.choice(["", "", "", "", "Flemish", "Klingon"]),
        "rolled": rng.random() < 0.3,
        "attributes": {a: rng.choice([0, 1, 5, 7, 7, 8, 8, 9, 10, 99]) for a in ATTRIBUTES},
        "top_up": {a: rng.choice([0, 1, 9]) for a in rng.sample(ATTRIBUTES, rng.randrange(3))},
        "background": _names(rng, BOOK.background, 5),
        "terms": terms,
        "dice": _dice(rng, len(terms)),
        "contact_names": {"term_1_contact_1": rng.choice(NONSENSE)},
        "house_rules": house_rules(rng),
    }


def _career(rng):
    if rng.random() < 0.05:
        return rng.choice(NONSENSE)
    return rng.choice(rng.choice([CAREERS, CAREERS, TRICKY])).name


def _term(rng, name):
    career = BOOK.careers.find(name)
    listed = career.picks if career and career.picks else SKILLS
    fields = {
        "service": rng.choice([*SERVICES, "Coast Guard"]),
        "rotc": rng.choice([*SERVICES, "Scouts"]),
        "specialty": rng.choice(["Biology", "Construction", "Small Arms", *NONSENSE]),
        "package": _names(rng, ["Rifle", "Pistol", "Surgery", "French", "Rotary Wing"], 3),
        "picks": _names(rng, [*listed, *BOOK.nco_skills], 7),
        "secondary": _names(rng, [*BOOK.secondary, *["STR", "CON"] * 5], 3),
        "transfer": True,
        "promotion": _names(rng, listed, 3),
        "reserve": rng.choice(["active", "active", "inactive"]),
        "reserve_career": _career(rng),
        "reserve_skill": _names(rng, SKILLS, 2),
        "reserve_promotion": _names(rng, SKILLS, 2),
        "contacts": _names(rng, list(BOOK.contact_kinds), 3),
    }
    given = [key for key in fields if rng.random() < (0.5 if key in ("picks", "rotc") else 0.25)]
    return {"career": name} | {key: fields[key] for key in given}


def _names(rng, likely, most):
    names = []
    while len(names) < rng.randint(1, most):
        names += [rng.choice(rng.choice([likely] * 6 + [SKILLS, NONSENSE]))] * rng.choice(
            [1, 1, 2, 4]
        )
    return names


def _dice(rng, terms):
    steps = (*TERM_DICE, *(f"aging_{name}" for name in AGING))
    tens = [f"term_{number}_{step}" for number in range(1, terms + 1) for step in steps]
    sides = dict.fromkeys(["languages", "russian", "rads_times", *tens], 10)
    sides |= dict.fromkeys([*ATTRIBUTES, "initiative", "rads"], 6)

    def faces(purpose):
        if rng.random() < 0.02:
            return rng.choice([0, -1, 11, 21])
        return [rng.randint(1, sides[purpose]) for _ in range(22 if purpose == "rads" else 3)]

    return {purpose: faces(purpose) for purpose in sides if rng.random() < 0.95}
