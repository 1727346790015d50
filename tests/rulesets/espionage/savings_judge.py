"""What an agent costs and is worth, read from the sheet's own figures, and spaces to search."""

import re
from fractions import Fraction

from rulesets.espionage.build import Build, Skill
from rulesets.espionage.house_rules import HouseRules
from rulesets.espionage.ruleset import RULESET

PRICES = ("points.", "cost.", "credit.", "skills.", "disadvantages.", "assigned_experience.")
DICE = re.compile(r"(\d*)(½?)D6([+-]\d+)?( N)?")


def pips(text):
    """The average of dice such as 2½D6+1, or None for other words."""
    if match := DICE.fullmatch(text):
        whole, half, plus = int(match[1] or 0), bool(match[2]), int(match[3] or 0)
        return Fraction(7, 2) * whole + 2 * half + plus
    return {"none": 0, "1 pip": 1}.get(text)


class Judge:
    ruleset = RULESET

    def __init__(self, packages=(), **rules):
        self.rules = HouseRules(base_points=500, division_required=False, **rules)
        self.packages = [{"name": name, "row": f"p{n}"} for n, name in enumerate(packages)]

    def evaluate(self, choices):
        scores = dict(one for one in choices if isinstance(one, tuple))
        rows = [one | {"row": f"s{n}"} for n, one in enumerate(choices) if isinstance(one, dict)]
        build = Build(characteristics=scores, skills=rows, packages=self.packages)
        return RULESET.evaluate(build, self.rules)

    def cost(self, agent):
        return -agent.points_left

    def allows(self, before, after):
        """Only a GM can say that two skills are related."""
        return all(n <= _pairs(before).get(pair, 0) for pair, n in _pairs(after).items())

    def worth(self, agent):
        worth = {
            key: amount
            for key, value in agent.values.items()
            if not key.startswith(PRICES)
            and (amount := pips(value.text) if value.number is None else value.number) is not None
        }
        for key, usual in (
            ("sight", "perception"),
            ("hearing", "perception"),
            ("resistance", "ego"),
        ):
            worth.setdefault(f"roll.{key}", worth[f"roll.{usual}"])
        sold = max(1 + worth["dex"] // 10 - worth["spd"], 0)
        worth["tenths"] = max(worth["spd"] * 10, 10 + worth["dex"] - 10 * sold)
        worth |= {("familiar", weapon): 1 for weapon in agent.familiar_weapons}
        for attack in (*agent.book.weapons, *agent.book.maneuvers):
            worth["levels", attack.id] = sum(line.levels for line in agent.levels_with(attack.id))
        for key, amount in (*_skills(agent), *_with_every_skill(agent)):
            worth[key] = max(worth.get(key, amount), amount)
        return worth


def _pairs(agent):
    return {
        ln.row.subject: ln.levels for ln in agent.skills_of("skill_level") if ln.scope.cost == 3
    }


def _skills(agent):
    yield f"Language: {agent.build.native_language}", 4
    for line in agent.skills:
        if line.roll:
            yield line.label, line.roll.number
            if line.skill == "acrobatics" and not line.familiar:
                yield "Breakfall", line.roll.number
        elif line.kind == "transport" and (held := agent.book.transport.find(line.row.subject)):
            for vehicle in agent.book.transport:
                if vehicle is held or (held.whole and set(vehicle.groups) <= set(held.groups)):
                    yield ("drives", vehicle.id), 1
        elif line.kind in ("language", "measured", "") and line.skill != "resistance":
            yield line.label, line.levels


def _with_every_skill(agent):
    """Each roll with its Skill Levels, were the agent to buy all the skills that they lack."""
    rows = [row.model_copy(update={"familiarity": False}) for row in agent.build.skills]
    for entry in (entry for entry in agent.book.skills if entry.kind == "rolled"):
        if entry.subject or not agent.skills_of(entry.id):
            rows.append(Skill(row=entry.id, name=entry.name, subject="new" * bool(entry.subject)))
    learned = agent.with_only(skills=tuple(rows))
    for line in (line for line in learned.skills if line.roll):
        for label in (line.label, *["Breakfall"] * (line.skill == "acrobatics")):
            yield ("helped", label), line.roll.number + learned.levels_helping(line)


def scores(name, *values):
    return [(name, value) for value in values]


def skill(name, subject="", *levels):
    """A slot. Among the levels, None leaves the skill out and 'familiar' buys it for 1 point."""
    row = {"name": name, "subject": subject}
    special = {None: None, "familiar": row | {"familiarity": True}}
    return [special.get(n, row | {"levels": n}) for n in levels or (None, 0)]


def familiar(*subjects):
    return [skill("Weapon Familiarity", subject) for subject in subjects]


def levels(most, *subjects):
    return [skill("Weapon Level", one, None, *range(1, most + 1)) for one in subjects]


def arts(*names):
    return [skill("Martial Arts", name) for name in names]


BASIC = [
    skill("Weapon Familiarity", "all firearms", 0),
    skill("Language", "German", 3),
    skill("Science", "History", 0),
    skill("Knowledge", "CIA", 1),
    skill("Knowledge", "World Politics", 0),
    skill("Bureaucratics", "", "familiar"),
    skill("Scholar"),
]
PPK, MAKAROV = "Walther PPK", "Makarov"

SPACES = {
    "STR and what it figures": (
        Judge(),
        [
            scores("str", 11, 12, 13, 14, 15),
            scores("pd", 2, 3, 4),
            scores("rec", 4, 5, 6),
            scores("stun", 21, 22, 23),
            skill("Climbing", "", 0, 1),
        ],
    ),
    "STR with CON": (
        Judge(half_points="kept"),
        [
            scores("str", 12, 13),
            scores("con", 11, 12, 13),
            scores("ed", 2, 3),
            scores("rec", 4, 5, 6),
            scores("end", 23, 24, 26),
            scores("stun", 22, 23, 24),
        ],
    ),
    "martial arts": (
        Judge(),
        [
            scores("str", 12, 13),
            scores("rec", 4, 5),
            *arts("", "Aikido", "Boxing", "Judo", "Savate"),
            skill("Martial Arts", "Karate", None, 0, 1),
        ],
    ),
    "INT and its levels": (
        Judge(),
        [
            scores("int", 10, 12, 13, 18),
            skill("Bugging", "", 0, 1),
            skill("Tracking", "", 0, 1),
            skill("Perception", "", None, 1),
            skill("Perception", "sight", None, 1),
            skill("Perception", "hearing", None, 1),
            skill("Skill Level", "all INT skills", None, 1),
        ],
    ),
    "DEX, SPD and Skill Levels": (
        Judge(),
        [
            scores("dex", 17, 18),
            scores("spd", 2, 3),
            skill("Acrobatics", "", 0, 1),
            skill("Breakfall", "", None, 0, 1),
            skill("Stealth", "", 0, 1),
            skill("Skill Level", "Stealth and Lockpicking", None, 1),
            skill("Skill Level", "Contortionist and Sleight of Hand", None, 1),
            skill("Skill Level", "all DEX skills", None, 1),
        ],
    ),
    "knowledge": (
        Judge(scholar_covers_culture=True),
        [
            skill("Scholar"),
            *(skill("Knowledge", topic, "familiar", 0, 1) for topic in ("Art", "Wine")),
            *(skill(name, "Rome") for name in ("City Knowledge", "Culture Knowledge")),
            skill("Skill Level", "Knowledge: Art and Knowledge: Wine", None, 1),
        ],
    ),
    "languages": (
        Judge(),
        [
            skill("Linguist"),
            *(skill("Language", name, None, 2) for name in ("French", "Greek", "Polish")),
            skill("Language", "Czech", 1, 3),
            skill("Language", "Korean", None, 1, 2),
        ],
    ),
    "guns": (
        Judge(),
        [
            *familiar(PPK, MAKAROV, "all pistols", "all rifles", "all firearms"),
            *levels(1, PPK, MAKAROV, "all pistols", "all rifles", "all guns"),
        ],
    ),
    "fists and knives at a GM's prices": (
        Judge(corrections={"familiarity.one_weapon.cost": 3}),
        [
            *familiar("Dagger", "all knives"),
            *levels(
                1, "Dagger", "all knives", "Punch", "Judo", "hand-to-hand combat", "all combat"
            ),
        ],
    ),
    "a package's picks": (
        Judge(["Basic", "Espionage"]),
        [
            *BASIC,
            *levels(1, PPK),
            skill("Electronics", "", "familiar"),
            scores("dex", 11),
            scores("int", 13),
            scores("pre", 12, 13, 18),
            *(skill(name, "", 0, 1, 2) for name in ("Bribery", "Persuasion")),
            skill("Seduction", "", 0, 1),
        ],
    ),
}
