"""The balance of points, and ways back under budget."""

from __future__ import annotations

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from functools import partial
from itertools import islice
from typing import TYPE_CHECKING, NamedTuple

from rulesets.core.edits import Op, put, remove
from rulesets.core.findings import Finding, Fix, error, warning
from rulesets.core.numbers import Number, counted, show
from rulesets.core.values import Term, Value, total
from rulesets.core.wording import listed
from rulesets.espionage.book import cite
from rulesets.espionage.characteristics import saved_by_lowering

if TYPE_CHECKING:
    from rulesets.espionage.agent import Agent

SOURCE = cite("Creating A Character")
MOST_FIXES = 2
# How much more than the excess to cut, when less turned out not to be enough.
MARGINS = (0, 1, 3, 10)
MOST_CUTS_IN_A_FIX = 4


class Points(NamedTuple):
    characteristics: Value
    skills: Value
    spent: Value
    disadvantages: Value
    budget: Value


def spent_on_characteristics(agent: Agent) -> Value:
    bought = (line for line in agent.characteristics.values() if line.cost.number)
    terms = (
        Term(f"{line.entry.name} {line.score}", line.cost.amount, line.cost.unconfirmed)
        for line in bought
    )
    return total("points.characteristics", "Characteristics", terms, SOURCE)


def earned(agent: Agent) -> Value:
    values = (*agent.credits, *(line.value for line in agent.disadvantages))
    terms = (Term(value.label, value.amount, value.unconfirmed) for value in values)
    return total("points.disadvantages", "Disadvantages", terms, cite("Character Disadvantages"))


def count_points(agent: Agent) -> Points:
    characteristics, disadvantages = agent.spent_on_characteristics, agent.earned
    skills = total("points.skills", "Skills", [line.charge for line in agent.skills], SOURCE)
    parts = (Term(part.label, part.amount, part.unconfirmed) for part in (characteristics, skills))
    spent = total("points.spent", "Points spent", parts, SOURCE)
    terms = [
        Term("Every agent starts with", agent.house_rules.base_points),
        Term("Disadvantages and packages", disadvantages.amount, disadvantages.unconfirmed),
    ]
    if agent.build.experience:
        terms.append(Term("Experience", agent.build.experience))
    spent_on = (line for line in agent.assigned if line.spent.amount)
    terms += [Term(f"Assigned to {line.label}", line.spent.amount) for line in spent_on]
    budget = total("points.budget", "Budget", terms, SOURCE)
    return Points(characteristics, skills, spent, disadvantages, budget)


def check_points(agent: Agent) -> Iterator[Finding]:
    left = agent.points_left
    if left < 0:
        message = f"{counted(-left, 'point')} over budget."
        yield error("points.over", "points", message, *_ways_to_save(agent, -left), size=-left)
    elif left > 0:
        message = f"{counted(left, 'point')} left to spend."
        yield warning("points.unspent", "points", message, size=left)

    ceiling, taken = agent.house_rules.disadvantage_ceiling, agent.earned.amount
    if ceiling is not None and taken > ceiling:
        message = f"Disadvantages come to {show(taken)} points. This game allows {ceiling}."
        yield error("points.disadvantages", "disadvantages", message, size=taken - ceiling)


class _Cut(NamedTuple):
    label: str
    op: Op
    saves: Number


def _ways_to_save(agent: Agent, over: Number) -> list[Fix]:
    """Single cuts that are just enough, or else one fix of the fewest cuts that will do."""
    cuts = list(_cuts(agent, over))
    enough = sorted((cut for cut in cuts if cut.saves >= over), key=lambda cut: cut.saves)

    def working(plans: Iterable[list[_Cut]]) -> Iterator[Fix]:
        # A cut can move other prices, as less DEX makes SPD dearer, so each is tried.
        fixes = (agent.fix(_label(plan), *(cut.op for cut in plan)) for plan in plans if plan)
        return (fix for fix in fixes if fix.price is not None and -fix.price >= over)

    singles = list(islice(working([cut] for cut in enough), MOST_FIXES))
    with_margins = (_several(cuts, over + margin) for margin in MARGINS)
    return singles or list(islice(working(with_margins), 1))


def _several(cuts: list[_Cut], over: Number) -> list[_Cut]:
    """The biggest cuts, until a single one will do for the rest."""
    plan: dict[str, _Cut] = {}
    for biggest in sorted(cuts, key=lambda cut: -cut.saves):
        if _target(biggest) in plan:
            continue
        if biggest.saves >= over:
            enough = (cut for cut in cuts if cut.saves >= over and _target(cut) not in plan)
            return [*plan.values(), min(enough, key=lambda cut: cut.saves)]
        plan[_target(biggest)] = biggest
        over -= biggest.saves
    return []


def _target(cut: _Cut) -> str:
    return cut.op.path.removesuffix(".levels")


def _label(plan: list[_Cut]) -> str:
    labels = [cut.label for cut in plan]
    if len(labels) > MOST_CUTS_IN_A_FIX:
        labels[2:] = [f"{len(labels) - 2} more cuts"]
    text = listed(labels)
    return text[0].upper() + text[1:]


def _cuts(agent: Agent, over: Number) -> Iterator[_Cut]:
    """What could go without breaking a package, newest skills first."""
    has_weapon_levels = bool(agent.skills_of("weapon_level"))
    for skill in reversed(agent.skills):
        entry, cost = skill.entry, skill.cost.amount
        if entry is None or cost <= 0 or skill.place in agent.services:
            continue
        if entry.kind == "knack" or (entry.kind == "weapon_familiarity" and has_weapon_levels):
            continue
        if entry.kind == "rolled" and skill.levels:
            fewer = min(skill.levels, -(-over // entry.per_level))
            op = put(f"{skill.place}.levels", skill.levels - fewer or None)
            yield _Cut(f"lower {skill.label} by {fewer}", op, fewer * entry.per_level)
        yield _Cut(f"drop {skill.label}", remove(skill.place), cost)

    required = agent.minimums
    for line in reversed(agent.characteristics.values()):
        floor = max(line.free_score, required.get(line.id, (0, ""))[0])
        if line.score > floor and line.cost.amount > 0:
            saving = partial(saved_by_lowering, agent, line.id)
            # The fewest points that are enough, or else all that may go.
            fewer = 1 + bisect_left(range(1, line.score - floor), over, key=saving)
            op = put(line.place, line.score - fewer)
            if (saves := saving(fewer)) > 0:
                yield _Cut(f"lower {line.entry.name} to {line.score - fewer}", op, saves)
