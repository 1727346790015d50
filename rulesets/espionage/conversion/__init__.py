from rulesets.core.summary import Conversion, Summary
from rulesets.espionage.house_rules import HouseRules


def convert(summary: Summary, rules: HouseRules) -> Conversion:
    raise NotImplementedError
