"""The same agent for fewer points. docs/savings.md says what is searched."""

from rulesets.core.adviser.savings import Breakpoint
from rulesets.core.findings import Finding
from rulesets.espionage.agent import Agent


def savings(agent: Agent) -> list[Finding]:
    # Imported here, so that a command that only edits or prints loads none of the search.
    from rulesets.espionage.savings import search

    return search.savings(agent)


def breakpoints(agent: Agent) -> list[Breakpoint]:
    from rulesets.espionage.savings import next_steps

    return next_steps.breakpoints(agent)
