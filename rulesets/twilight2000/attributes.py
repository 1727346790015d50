"""The six attributes at 17: rolled, or shared out from a pool."""

from rulesets.core.dice import Occasion, Throw
from rulesets.core.edits import put
from rulesets.core.findings import Fix
from rulesets.core.numbers import counted
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.stage import Stage
from rulesets.twilight2000.tables import ATTRIBUTES, Attribute

LEAST, AVERAGE, MOST = 1, 5, 10
# Poor rolls are brought up to this total.
ROLLED_TOTAL = 30
NAMES: dict[Attribute, str] = {
    "str": "Strength",
    "agl": "Agility",
    "con": "Constitution",
    "int": "Intelligence",
    "edu": "Education",
    "chr": "Charisma",
}
OCCASION = Occasion("attributes", "Attributes", "attributes")


def settle_attributes(youth: Stage, build: Build) -> int:
    """Returns the points that are left to share out."""
    rules = youth.past.rules
    left = _rolled(youth, build) if build.rolled else _allocated(youth, build)
    if rules.attribute_method == ("allocated" if build.rolled else "rolled"):
        message = f"the house rules call for {rules.attribute_method} attributes."
        label = "Share out points" if build.rolled else "Use dice"
        fix = youth.fix(label, "rolled", not build.rolled)
        youth.flag("error", "attributes.method", "attributes", message, fix)
    _check_range(youth, build)
    if left:
        _flag_total(youth, build, left)
    return left


def _allocated(youth: Stage, build: Build) -> int:
    for attribute in ATTRIBUTES:
        youth.shift(attribute, build.attributes.get(attribute, AVERAGE), "Allocated")
    return youth.past.rules.attribute_points - sum(youth.past.scores.values())


def _rolled(youth: Stage, build: Build) -> int:
    throws = [youth.throw(OCCASION, name, name.upper(), 6) for name in ATTRIBUTES]
    for attribute, throw in zip(ATTRIBUTES, throws, strict=True):
        score = _score(throw)
        youth.shift(attribute, score or AVERAGE, "Rolled, 2D6 − 2" if score else "Not yet rolled")
    if any(throw.lacking for throw in throws):
        return 0
    spare = max(ROLLED_TOTAL - sum(youth.past.scores.values()), 0)
    for attribute, points in build.top_up.items():
        if points:
            youth.shift(attribute, points, f"Bringing the total up to {ROLLED_TOTAL}")
    return spare - sum(build.top_up.values())


def _score(throw: Throw) -> int | None:
    throw.odds = "2D6 − 2. Double ones are rolled again"
    while (total := throw.total(2)) == 2:
        pass
    if total is None:
        return None
    throw.result = str(total - 2)
    return total - 2


def _check_range(youth: Stage, build: Build) -> None:
    field = "top_up" if build.rolled else "attributes"
    for attribute, score in youth.past.scores.items():
        if beyond := score - min(max(score, LEAST), MOST):
            name, chosen = attribute.upper(), getattr(build, field)[attribute]
            message = f"{name} is {score}, and must start between {LEAST} and {MOST}."
            fix = youth.fix(f"Make it {score - beyond}", f"{field}.{attribute}", chosen - beyond)
            place = f"attributes.{attribute}"
            youth.flag("error", "attributes.range", place, message, fix, size=abs(beyond))


def _flag_total(youth: Stage, build: Build, left: int) -> None:
    """The fix raises the lowest scores, or takes from the highest."""
    field = "top_up" if build.rolled else "attributes"
    scores = dict(youth.past.scores)
    chosen = {name: build.top_up.get(name, 0) for name in scores} if build.rolled else dict(scores)
    for _ in range(abs(left)):
        if left > 0:
            attribute, by = min(scores, key=scores.__getitem__), 1
        else:
            attribute, by = max(filter(chosen.get, scores), key=scores.__getitem__), -1
        scores[attribute] += by
        chosen[attribute] += by
    moved = (name for name, score in scores.items() if score != youth.past.scores[name])
    edit = tuple(put(f"{field}.{name}", chosen[name]) for name in moved)
    points = counted(abs(left), "point")
    if left > 0:
        message, fix = f"you have {points} left for attributes.", Fix("Raise the lowest", edit)
        youth.flag("warning", "attributes.unspent", "attributes", message, fix, size=left)
    else:
        message, fix = f"your attributes are {points} over.", Fix("Lower the highest", edit)
        youth.flag("error", "attributes.over", "attributes", message, fix, size=-left)
