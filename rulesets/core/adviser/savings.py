"""What a point-buy game can tell a player about getting the same for less."""

from typing import NamedTuple

from rulesets.core.findings import Fix

# The code of every hint about a cheaper build begins with this.
SAVING = "saving."


class Breakpoint(NamedTuple):
    """The next score of one characteristic at which something else improves."""

    label: str
    score: int
    # None at the characteristic's maximum.
    next_score: int | None
    # What improves there: "CV 5 to 6".
    gains: tuple[str, ...] = ()
    # The edit that raises it so far.
    fix: Fix | None = None
