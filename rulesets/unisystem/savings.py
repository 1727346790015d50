from collections.abc import Iterator

from rulesets.core.adviser.savings import Breakpoint
from rulesets.core.findings import Finding
from rulesets.unisystem.cast_member import CastMember


def savings(character: CastMember) -> Iterator[Finding]:
    yield from ()


def breakpoints(character: CastMember) -> list[Breakpoint]:
    return []
