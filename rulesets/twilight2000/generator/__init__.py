from rulesets.core.character import Character
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.house_rules import HouseRules


def generate(seed: int, rules: HouseRules) -> Character[Build]:
    raise NotImplementedError
