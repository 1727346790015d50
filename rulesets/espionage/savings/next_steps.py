"""The next score of each characteristic that improves something else."""

from rulesets.core.adviser.savings import Breakpoint, gains
from rulesets.core.edits import put
from rulesets.core.values import Value, total
from rulesets.espionage.agent import Agent
from rulesets.espionage.characteristics import CharacteristicLine
from rulesets.espionage.rolls import characteristic_roll, or_less

# Every roll improves within so many points.
FARTHEST = 5
# These rise with every point of STR or CON, so they make no score special.
STEADY = ("lift", "end")
# And these only repeat the running jump.
ECHOES = ("jump.standing", "jump.up")


def breakpoints(agent: Agent) -> list[Breakpoint]:
    """Of the figured characteristics, only SPD has anything that follows from it."""
    lines = agent.characteristics.values()
    return [_next(agent, line) for line in lines if not line.entry.figured or line.id == "spd"]


def _next(agent: Agent, line: CharacteristicLine) -> Breakpoint:
    name, before = line.entry.name, _following(agent, line)
    stepping = [value for value in before if value.key not in STEADY]
    scores = range(line.score + 1, line.score + FARTHEST + 1) if line.score < line.maximum else ()
    for score in scores:
        op = put(line.place, score)
        after = _following(agent.after((op,)), line)
        if gains(stepping, after):
            fix = agent.fix(f"Raise {name} to {score}", op)
            return Breakpoint(name, line.score, score, tuple(gains(before, after)), fix)
    return Breakpoint(name, line.score, None)


def _following(agent: Agent, line: CharacteristicLine) -> list[Value]:
    """Each OCV and DCV follows CV, and each skill its base roll, so those are not listed."""
    values = [agent.cv, *agent.rolls]
    if line.id in ("dex", "int", "pre"):
        terms = characteristic_roll(line.entry.name, agent.score(line.id))
        values.append(total("skills", f"{line.entry.name} skills", terms, "", or_less))
    else:
        values += [one.roll for one in agent.skills if one.roll]
    values += [one.value for one in agent.characteristics.values() if one.id != line.id]
    values += [agent.phases, *(one.damage for one in agent.maneuvers if one.damage)]
    if line.id == "str":
        values += [value for item in agent.gear for value in item.values]
    return [value for value in (*values, *agent.movement, *agent.feats) if value.key not in ECHOES]
