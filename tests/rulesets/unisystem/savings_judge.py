"""What a Cast Member costs and is worth, read from the sheet's figures, and spaces to search."""

from rulesets.unisystem.build import Build
from rulesets.unisystem.house_rules import HouseRules
from rulesets.unisystem.ruleset import RULESET

# Prices, and what is better for being small.
UNCOUNTED = ("points", "experience", "advances", "skills.", "recovery.days", "gear.cost", "load")
SPOKEN_FOR = ("Hard to Kill", "Nerves of Steel", "Increased Essence Pool")


class Judge:
    ruleset = RULESET

    def __init__(self, rules=None, **fields):
        self.rules, self.fields = HouseRules(**rules or {}), fields

    def evaluate(self, choices):
        """Each choice is some of a build's fields, which add up."""
        fields = {"attributes": {}}
        for part in (self.fields, *choices):
            for name, value in part.items():
                if isinstance(value, dict):
                    fields[name] = fields[name] | value
                elif isinstance(value, list) and name != "core_moves":
                    rows = fields.setdefault(name, [])
                    rows += [one | {"row": f"r{n}"} for n, one in enumerate(value, len(rows))]
                else:
                    fields[name] = value
        return RULESET.evaluate(Build(**fields), self.rules)

    def cost(self, member):
        *pools, moves, _, experience, _ = member.budgets
        kept = member.points.kept
        return kept - sum(budget.left for budget in (*pools, moves, experience))

    def allows(self, before, after):
        return after.advancement.spent <= before.advancement.spent

    def worth(self, member):
        today = member.today
        worth = {
            key: value.number
            for key, value in member.values.items()
            if value.number is not None
            and not key.startswith(UNCOUNTED)
            and not key.endswith((".points", ".cost"))
        }
        for line in today.skills.lines:
            worth[line.label] = max(line.level, worth.get(line.label, 0))
            worth |= {(line.label, one): 1 for one in line.specialties}
        for line in today.traits.lines:
            if line.name not in SPOKEN_FOR:
                worth[line.field, line.label] = line.level * line.sign
        for line in today.powers:
            worth |= {(line.label, rating): level for rating, level in line.levels.items()}
        return worth | {line.label: 1 for line in today.martial_arts.combos}


def attribute(name, *levels):
    return [{"attributes": {name: level}} for level in levels]


def quality(name, *levels):
    return [{"qualities": [{"name": name, "level": n}] * bool(n)} for n in levels]


def shared(field, name, today, *starts):
    """A slot: the same level today, from each of these at the start."""
    kind = {"attributes": "attribute", "skills": "skill", "qualities": "quality", "moves": "move"}
    return [
        {
            field: {name: n} if field == "attributes" else [{"name": name, "level": n}] * bool(n),
            "advances": [{"name": name, "kind": kind[field]}] * (today - n),
        }
        for n in starts
    ]


def paid(name, *move_points):
    return [{"advances": [{"name": name, "kind": "move", "move_points": n}]} for n in move_points]


def filler(points):
    """Skills that use up so many points, at level 1 so that none could have started lower."""
    return [{"name": "Language", "subject": f"No. {n}", "level": 1} for n in range(points)]


FAULTS = [{"name": "Addiction", "level": 6}]
TRADES = [
    attribute("constitution", 2, 3, 4, 5),
    attribute("willpower", 1, 2, 3, 4, 5),
    quality("Hard to Kill", 0, 1, 2, 3),
    quality("Nerves of Steel", 0, 1),
    quality("Increased Essence Pool", 0, 1),
]
SKILLS = [
    shared("skills", "Notice", 6, 3, 4, 5, 6),
    shared("skills", "Stealth", 3, 0, 1, 2, 3),
    shared("skills", "Medicine", 3, 1, 2, 3),
]

SPACES = {
    "Qualities against attributes": (Judge(), TRADES),
    "the same, where points can move": (Judge({"points_move": True}, type="Norm"), TRADES),
    "skills against experience": (
        Judge(type="Neo-Talented", skills=filler(15), experience=40),
        SKILLS,
    ),
    "pools that share Drawback points": (
        Judge(type="Norm", skills=filler(26), drawbacks=FAULTS, experience=40),
        [
            shared("attributes", "strength", 4, 3, 4),
            shared("attributes", "dexterity", 3, 2, 3),
            shared("qualities", "Status", 7, 4, 5, 6, 7),
            *SKILLS[:2],
        ],
    ),
    "move points from play": (
        Judge(
            skills=[{"name": "Martial Arts", "level": 3}],
            core_moves=["Punch", "Kick", "Grab"],
            moves=[{"name": name, "level": 3} for name in ("Trip", "Disarm", "Jab")],
            advances=[{"name": "Martial Arts", "kind": "skill"}],
            experience=40,
        ),
        [paid("Elbow", 0, 1, 2, 3), paid("Elbow", 0, 1), paid("Trip", 0, 1), paid("Jab", 0, 1)],
    ),
}
