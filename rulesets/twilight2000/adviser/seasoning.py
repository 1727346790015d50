"""Experience since the war began: how much makes a veteran, and what it is spent on."""

from rulesets.core.adviser.brief import Power
from rulesets.core.edits import Edit, Op, add, put
from rulesets.twilight2000.advancement.build import INITIATIVE
from rulesets.twilight2000.advancement.since import price
from rulesets.twilight2000.adviser.tastes import Tastes
from rulesets.twilight2000.skills import SCUBA, USUAL_MOST
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import LANGUAGE

# Experience and Initiative points. The book gives a point or two of each for a session.
EARNED = {"new": (0, 0), "seasoned": (30, 6), "elite": (90, 15)}
POWERS = (
    Power("new", "New", "straight from the war term"),
    *(
        Power(id_, id_.title(), f"{points} experience points and {quick} Initiative points")
        for id_, (points, quick) in EARNED.items()
        if points
    ),
)
MOST_ADVANCES = 60
# The best that the Initiative die can show.
QUICKEST = 6


def earning(power: Power) -> Edit:
    experience, initiative = EARNED[power.id]
    return put("experience", experience), put("initiative_points", initiative)


def advances(soldier: Soldier, tastes: Tastes) -> Edit:
    """Mostly in the skills that are known. A new one costs 1, and so takes up what is left."""
    since, by_name = soldier.since, soldier.book.by_name
    past, left = since.past.copy(), since.experience
    ops: list[Op] = []

    level, points = since.initiative, since.initiative_points
    while 0 < level < QUICKEST and price(level) <= points:
        level, points = level + 1, points - price(level)
        ops.append(add("advances", name=INITIATIVE))

    names = [s.name for s in by_name.values() if not (s.choices or s.family in (LANGUAGE, SCUBA))]
    while left > 0 and len(ops) < MOST_ADVANCES:
        levels = {name: past.skills.level(name) for name in names}
        known = [n for n, at in levels.items() if at is not None and at < min(left, USUAL_MOST)]
        liked = [n for n, at in levels.items() if at is None and tastes.is_for_the_job(by_name[n])]
        options = known + liked or [name for name, at in levels.items() if at is None]
        if not options:
            break
        name = tastes.chance.draw(options, lambda n: tastes.appeal(past, by_name[n], 1) ** 2)
        left -= price(levels[name])
        # An advance gives nothing to the rest of a cascade.
        past.skills.halves[name] = past.skills.halves.get(name, 0) + 2
        ops.append(add("advances", name=name, how="taught" if levels[name] is None else "used"))
    return tuple(ops)
