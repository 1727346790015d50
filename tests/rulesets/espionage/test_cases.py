import re

import pytest

from rulesets.espionage.agent import Agent
from rulesets.espionage.house_rules import HouseRules
from tests.rulesets.cases import check_case, fixes_that_fail, load_cases
from tests.support import ROOT

CASES = load_cases("espionage")
BALANCE = ("points.over", "points.unspent")


def agent_of(case):
    return Agent(case.build, HouseRules(**case.house_rules))


def facts(agent):
    for line in agent.skills:
        yield f"{line.label} gives", line.effect
        yield f"{line.label} serves", ", ".join(agent.services.get(line.place, ["nothing"]))
        yield f"Levels that help {line.label}", agent.levels_helping(line)
    for line in agent.disadvantages:
        yield f"{line.label} is", line.detail
        yield f"Full value of {line.label}", line.full
    for line in agent.maneuvers:
        yield f"Levels with {line.entry.name}", line.levels
    for item in agent.gear:
        for attack in item.attacks:
            name = f"{item.name} {attack.mode}".strip()
            yield f"{name} STR", attack.strength
            yield f"{name} shots", attack.shots
            yield f"{name} notes", "; ".join(attack.notes)


@pytest.mark.parametrize("case", CASES)
def test_the_rule_holds(case):
    agent = agent_of(case)
    check_case(case, agent, facts(agent), BALANCE)


@pytest.mark.parametrize("case", [case for case in CASES if case.values[0].findings])
def test_each_fix_removes_its_finding(case):
    assert fixes_that_fail(agent_of(case)) == []


def test_every_finding_has_a_case():
    source = "".join(path.read_text() for path in (ROOT / "rulesets/espionage").glob("*.py"))
    codes = set(
        re.findall(
            r'\b(?:error|warning|hint|stray_subject)\(\s*(?:agent,\s*)?f?"([\w{}]+\.\w+)"', source
        )
    )
    codes = {code.format(kind=kind) for code in codes for kind in ("disadvantage", "gear")}
    assert codes == {code for case in CASES for code in case.values[0].findings}


def test_every_house_rule_has_a_case():
    tried = {name for case in CASES for name in case.values[0].house_rules}
    assert tried == set(HouseRules.model_fields)
