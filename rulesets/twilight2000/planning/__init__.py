from collections.abc import Mapping

from rulesets.twilight2000.soldier import Soldier


class Planning:
    def __init__(self, soldier: Soldier, answers: Mapping[str, str]) -> None: ...
