from rulesets.core.ruleset import Starter


def load_starters() -> tuple[Starter, ...]:
    return ()
