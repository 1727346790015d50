from rulesets.core.character import Character
from rulesets.espionage.build import Build


def generate(seed: int) -> Character[Build]:
    raise NotImplementedError
