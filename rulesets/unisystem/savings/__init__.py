"""The same Cast Member for fewer points. docs/savings.md says what is searched."""

from rulesets.core.adviser.savings import Breakpoint
from rulesets.core.findings import Finding
from rulesets.unisystem.cast_member import CastMember


def savings(member: CastMember) -> list[Finding]:
    # Imported here, so that a command that only edits or prints loads none of the search.
    from rulesets.unisystem.savings import search

    return search.savings(member)


def breakpoints(member: CastMember) -> list[Breakpoint]:
    from rulesets.unisystem.savings import next_levels

    return next_levels.breakpoints(member)
