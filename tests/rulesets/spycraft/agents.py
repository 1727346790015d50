"""The example agents, changed to suit a test."""

from rulesets.core.catalogue import load_yaml
from rulesets.spycraft.agent import Agent
from rulesets.spycraft.build import Build
from rulesets.spycraft.house_rules import HouseRules
from sheets.character_files import from_data
from tests.support import EXAMPLES


def example(name="tomas-brandt", **fields):
    return from_data(load_yaml(EXAMPLES / f"{name}.yaml") | fields).version


def plain(**fields):
    """With 10 in every ability."""
    file = {"format": 1, "system": "spycraft", "name": "Doe", "method": "typed"}
    return from_data(file | fields).version


def agent_of(kind="Soldier", department="Wetworks", rules=None, **fields):
    for name in {"skills", "feats", "gear"} & fields.keys():
        rows = (row if isinstance(row, dict) else {"name": row} for row in fields[name])
        fields[name] = [row | {"row": f"{name}{n}"} for n, row in enumerate(rows)]
    build = Build.model_validate({"class": kind, "department": department, **fields})
    return Agent(build, HouseRules(**rules or {}))


def ranks(agent):
    return {line.label: line.ranks for line in agent.training.bought}


def codes(agent, severity=None):
    return {found.code for found in agent.findings if severity in (None, found.severity)}
