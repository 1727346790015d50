"""What is wrong with a build, and the edits that would put it right."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, field
from functools import cached_property
from typing import Literal, NamedTuple

from rulesets.core.edits import Edit, EditRefused
from rulesets.core.numbers import Number, price_tag

Severity = Literal["error", "warning", "hint"]
SEVERITIES: tuple[Severity, ...] = ("error", "warning", "hint")


@dataclass(frozen=True)
class Fix:
    label: str
    edit: Edit
    # None for a fix that has no price.
    quote: Callable[[Edit], Number] | None = field(default=None, repr=False, compare=False)
    tag: Callable[[Number], str] = field(default=price_tag, repr=False, compare=False)

    @cached_property
    def price(self) -> Number | None:
        """Found by trying the edit, so only when shown. None if a limit refuses the edit."""
        try:
            return self.quote(self.edit) if self.quote else 0
        except EditRefused:
            return None

    @property
    def caption(self) -> str:
        tag = self.tag(self.price or 0) if self.quote else ""
        return f"{self.label} · {tag}" if tag else self.label

    @property
    def rolls(self) -> bool:
        """Only the player can take such a fix, so a GM cannot suggest it."""
        return any(op.verb == "roll" for op in self.edit)


class Finding(NamedTuple):
    severity: Severity
    code: str
    place: str
    message: str
    fixes: tuple[Fix, ...] = ()
    size: Number = 1
    # An error that breaks no rule: it only says what has yet to be done.
    is_next_step: bool = False

    def unpriced(self) -> "Finding":
        return self._replace(fixes=tuple(Fix(fix.label, fix.edit) for fix in self.fixes))


def error(code: str, place: str, message: str, *fixes: Fix, size: Number = 1) -> Finding:
    return Finding("error", code, place, message, fixes, size)


def next_step(code: str, place: str, message: str, *fixes: Fix, size: Number = 1) -> Finding:
    return Finding("error", code, place, message, fixes, size, is_next_step=True)


def warning(code: str, place: str, message: str, *fixes: Fix, size: Number = 1) -> Finding:
    return Finding("warning", code, place, message, fixes, size)


def hint(code: str, place: str, message: str, *fixes: Fix) -> Finding:
    return Finding("hint", code, place, message, fixes)


def by_severity(findings: Iterable[Finding]) -> list[Finding]:
    return sorted(findings, key=lambda found: SEVERITIES.index(found.severity))


def worse_than(findings: Iterable[Finding], others: Iterable[Finding]) -> list[Finding]:
    """The errors among `findings` that `others` lack, or have in a smaller size."""
    sizes = {(other.code, other.place): other.size for other in others if other.severity == "error"}
    errors = (finding for finding in findings if finding.severity == "error")
    return [found for found in errors if found.size > sizes.get((found.code, found.place), 0)]
