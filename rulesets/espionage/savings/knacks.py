"""Scholar, Scientist and Linguist: bought where they pay for themselves, dropped where not."""

from collections.abc import Iterator

from rulesets.core.edits import Op, add, put, remove
from rulesets.espionage.agent import Agent
from rulesets.espionage.savings.plans import Floors, Plan
from rulesets.espionage.skills import SkillLine

# What each makes cheaper, by 1 point a skill.
KNACKS = {"scholar": "Knowledge skill", "scientist": "Science", "linguist": "language"}


def discounted(agent: Agent, knack: str) -> list[SkillLine]:
    """The skills that cost 1 less with it, for the same roll or fluency."""
    held = bool(agent.skills_of(knack))
    lines = (line for line in agent.skills if _knack_for(agent, line) == knack)
    return [line for line in lines if held or line.cost.amount > 1]


def _knack_for(agent: Agent, line: SkillLine) -> str:
    if line.kind == "language":
        return "" if agent.is_native(line) else "linguist"
    if line.skill == "culture_knowledge" and agent.house_rules.scholar_covers_culture:
        return "scholar"
    return line.entry.discount if line.entry else ""


def lifting(agent: Agent) -> Iterator[Plan]:
    """Knacks that don't pay alone, but make a full skill of a familiarity, which can then take
    levels of its own in place of a Skill Level."""
    lifted = {_knack_for(agent, line) for line in agent.skills if line.familiar}
    for knack in KNACKS if agent.skills_of("skill_level") else ():
        if knack in lifted and (plan := knack_plan(agent, knack, {})) and plan.price >= 0:
            yield plan


def knack_plan(agent: Agent, knack: str, floors: Floors) -> Plan | None:
    entry, lines, held = agent.book.skills[knack], discounted(agent, knack), agent.skills_of(knack)
    if not held:
        buy = (add("skills", name=entry.name),)
        return None if entry.barred else Plan(entry.cost - len(lines), buy)
    if held[0].place in floors or held[1:]:
        return None
    made_up = filter(None, map(_making_up, lines))
    return Plan(len(lines) - entry.cost, (remove(held[0].place), *made_up))


def _making_up(line: SkillLine) -> Op | None:
    """Buys outright what the knack had lifted a 1-point skill to."""
    if line.kind == "language":
        return (
            put(f"{line.place}.levels", line.levels) if line.levels > line.bought_levels else None
        )
    return put(f"{line.place}.familiarity", False) if line.row.familiarity else None
