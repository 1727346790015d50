"""A saving in a newcomer's words, read from the agent before and after it."""

from rulesets.core.adviser.savings import a_few, saving
from rulesets.core.edits import Edit
from rulesets.core.findings import Finding
from rulesets.core.numbers import counted
from rulesets.core.wording import capitalized, clipped
from rulesets.espionage.agent import Agent
from rulesets.espionage.savings.knacks import KNACKS, discounted
from rulesets.espionage.skills import SkillLine


def told(before: Agent, after: Agent, edit: Edit) -> Finding:
    swap = _Swap(before, after)
    knack = next((k for k in KNACKS if bool(before.skills_of(k)) != bool(after.skills_of(k))), "")
    is_alone = len(swap.gone + swap.new + swap.lowered) == 1
    kind, why = (knack, _of_knack(before, knack)) if knack and is_alone else swap.reason()
    if any(line.cost.unconfirmed for line in (*swap.gone, *swap.new, *swap.built_up)):
        why += " One of these prices is unconfirmed."
    fix = before.fix(capitalized(a_few(swap.steps(), "more changes")), *edit)
    return saving(kind, swap.place, why, after.points_left - before.points_left, fix)


def _of_knack(agent: Agent, knack: str) -> str:
    entry, count = agent.book.skills[knack], len(discounted(agent, knack))
    costs, skills = f"{entry.name} costs {entry.cost} points", counted(count, KNACKS[knack])
    if not agent.skills_of(knack):
        return f"{costs} and takes 1 off the price of each of {skills}, so it pays for itself."
    return f"{costs} and is only a discount. You have {skills} for it, so you could do without it."


def _name(line: SkillLine) -> str:
    return clipped(line.label)


def _with_levels(line: SkillLine) -> str:
    return _name(line) + f" +{line.levels}" * (line.levels > 0 and line.kind != "martial_arts")


class _Swap:
    def __init__(self, before: Agent, after: Agent) -> None:
        self.before = before
        old, now = ({line.place: line for line in one.skills} for one in (before, after))
        self.gone = [line for place, line in old.items() if place not in now]
        self.new = [line for place, line in now.items() if place not in old]
        changed = [
            line for place, line in now.items() if place in old and line.row != old[place].row
        ]
        self.lowered = [line for line in changed if line.levels < old[line.place].levels]
        self.built_up = [line for line in changed if line.levels > old[line.place].levels]
        was, lines = before.characteristics, after.characteristics.values()
        self.raised = [ln for ln in lines if not ln.entry.figured and ln.score > was[ln.id].score]
        cheaper = [line for line in lines if line.cost.amount < was[line.id].cost.amount]
        self.refunded = [line for line in cheaper if was[line.id].cost.amount > 0]
        self.sold = [line for line in cheaper if line.score < line.free_score]

    @property
    def place(self) -> str:
        places = [line.place for line in self.raised]
        places += [line.place for line in (*self.gone, *self.lowered)]
        return places[0] if places else "skills"

    def reason(self) -> tuple[str, str]:
        less = [line.entry.name for line in self.refunded]
        less += [_name(line) for line in self.gone]
        less += [f"levels in {_name(line)}" for line in self.lowered]
        more = [f"{line.entry.name} {line.score}" for line in self.raised]
        more += map(_with_levels, (*self.new, *self.built_up))
        if not more:
            if any(self.before.is_native(line) for line in self.gone if line.kind == "language"):
                return "free", f"you pay for {a_few(less)}, but your native language is free."
            return "covered", f"you pay for {a_few(less)}, which your other skills already cover."
        why = f"{a_few(more)} would give you "
        why += f"what you now pay for as {a_few(less)}." if less else "more than it costs."
        for line in self.sold:
            why += (
                f" {line.entry.name} could rise to {line.free_score} with it; holding it at "
                f"{line.score} sells the rest back, as the book allows for one figured value."
            )
        return "characteristic" if self.raised else "group", why

    def steps(self) -> list[str]:
        steps = [f"raise {line.entry.name} to {line.score}" for line in self.raised]
        steps += [f"buy {_with_levels(line)}" for line in self.new]
        steps += [f"raise {_name(line)} to {line.effect}" for line in self.built_up]
        steps += [
            f"pay less for {line.entry.name}" for line in self.refunded if line not in self.sold
        ]
        steps += [f"hold {line.entry.name} at {line.score}" for line in self.sold]
        steps += [f"drop {_name(line)}" for line in self.gone]
        return steps + [f"buy fewer levels in {_name(line)}" for line in self.lowered]
