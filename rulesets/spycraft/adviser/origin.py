"""A department and a class that suit the concept, and have room for what is already chosen."""

from collections.abc import Callable, Iterator
from itertools import islice

from rulesets.core.numbers import Number
from rulesets.spycraft.adviser.concept import Concept
from rulesets.spycraft.adviser.tables import the_tables
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.skill_checks import picks_left
from rulesets.spycraft.tables import AgentClass, Department

UNLIKELY_PAIR = 2
# How much likelier a department is if it leaves the archetype's best ability alone.
UNHARMED = 8
# How many pairs are finished on trial, where the first will not do.
MAX_TRIALS = 6

# The fields that only some origins have room for.
_CHOICES = ["raised", "lowered", "skills", "class_skills", "favored_skill", "languages"]
_CHOICES += ["feats", "gear", "advances"]


def with_origin(agent: Agent, concept: Concept, finishing: Callable[[Agent], Agent]) -> Agent:
    """`finishing` makes the rest of the choices, with no dice."""
    if not concept.is_open("origin") or (agent.build.department and agent.build.class_name):
        return agent
    candidates = _candidates(agent, concept)
    if not (concept.brief.locked or any(getattr(agent.build, field) for field in _CHOICES)):
        return next(candidates)
    tried = []
    for recruit in islice(sorted(candidates, key=_misfit), MAX_TRIALS):
        candidate = recruit.having(advances=agent.build.advances)
        if not any(faults := _faults(finishing(candidate))):
            return candidate
        tried.append((faults, candidate))
    return min(tried, key=lambda trial: trial[0])[1]


def _candidates(agent: Agent, concept: Concept) -> Iterator[Agent]:
    """At level 1, in order of liking. They are not made by edits, which would drop choices."""
    build, chance, best = agent.build, concept.chance("origin"), concept.archetype.abilities[0]
    pairs = the_tables().origins.pairs

    def departments(kind: AgentClass | None) -> list[Department]:
        def weight(one: Department) -> int:
            usual = pairs.get(one.id, {}).get(kind.id if kind else "", UNLIKELY_PAIR)
            return usual * (UNHARMED if one.adjustments.get(best, 0) >= 0 else 1)

        allowed = [one for one in agent.book.departments if not one.barred]
        if not concept.is_open("gear"):
            allowed = [
                one for one in allowed if not one.issues or _has(agent, one.issues)
            ] or allowed
        return [] if build.department else list(chance.in_turn(allowed, weight))

    kinds: list[AgentClass | None] = [*_classes(agent, concept)]
    for kind in kinds or [agent.agent_class]:
        options: list[Department | None] = [*departments(kind)]
        for department in options or [None]:
            names = {
                "class": build.class_name or (kind.name if kind else ""),
                "department": department.name if department else build.department,
            }
            yield agent.recruit.having(**names)


def _classes(agent: Agent, concept: Concept) -> list[AgentClass]:
    """That of level 2, the archetype's own, and then those with the most of its skills."""
    archetype = concept.archetype
    next_taken = [agent.book.classes.find(row.name) for row in agent.build.advances[:1]]

    def rank(one: AgentClass) -> tuple[bool, bool, int]:
        shared = set(archetype.skills).intersection(one.class_skills)
        return one not in next_taken, one.id != archetype.agent_class, -len(shared)

    allowed = (one for one in agent.book.classes if not one.barred)
    return [] if agent.build.class_name else sorted(allowed, key=rank)


def _has(agent: Agent, item: str) -> bool:
    return any(line.entry and line.entry.id == item for line in agent.gear)


def _misfit(agent: Agent) -> int:
    """How many choices have no place with this department and class, whatever the scores."""
    build, department, kind, training = (
        agent.build,
        agent.department,
        agent.agent_class,
        agent.training,
    )
    picks = picks_left(agent)
    over_cap = sum(line.ranks > line.cap for line in training.bought if not line.is_class)
    misfit = max(over_cap - picks, 0) + len(build.class_skills) - len(training.picked)
    misfit += sum(line.is_class and line.ranks % 1 > 0 for line in training.bought)
    for line in agent.feats.in_force:
        misfit += line.slot is None
        if kind and line.entry:
            needs = line.entry.needs
            misfit += needs.attack > kind.base_attack(agent.house_rules.wheelman_attack)
            misfit += bool(needs.class_ability) and needs.class_ability not in kind.abilities
            dear = (n for skill, n in needs.ranks.items() if n > training.best(skill).cap)
            misfit += sum(1 for _ in dear) > picks
    if department:
        misfit += bool(build.raised or build.lowered) and not department.chosen_adjustment
        misfit += bool(build.favored_skill) and not department.chosen_skill_bonus
    return misfit


def _faults(agent: Agent) -> tuple[Number, bool]:
    findings = agent.findings
    errors = (one.size for one in findings if one.severity == "error" and not one.is_next_step)
    return sum(errors), not agent.recruit.finished
