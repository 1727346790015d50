"""Agents to test with."""

from rulesets.espionage.ruleset import RULESET
from sheets.character_files import from_data


def character(**fields):
    return from_data({"format": 1, "system": "espionage", "name": "Test", **fields}).character


def agent(**fields):
    return RULESET.evaluate(character(**fields).build)


def skill(agent, label):
    (line,) = (line for line in agent.skills if line.label == label)
    return line


def errors(agent):
    """The codes of the rules that are broken, the budget aside."""
    return [f.code for f in agent.findings if f.severity == "error" and f.code != "points.over"]
