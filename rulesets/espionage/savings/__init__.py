from collections.abc import Iterator

from rulesets.core.adviser.savings import Breakpoint
from rulesets.core.findings import Finding
from rulesets.espionage.agent import Agent


def savings(character: Agent) -> Iterator[Finding]:
    yield from ()


def breakpoints(character: Agent) -> list[Breakpoint]:
    return []
