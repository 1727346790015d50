"""What the editor's templates are given."""

from collections import Counter
from functools import cached_property
from typing import NamedTuple

from django.http import Http404
from django.urls import reverse

from builder.characters.models import Character
from builder.characters.undo import Stacks
from rulesets.core.editing import Version
from rulesets.core.evaluation import Budget
from rulesets.core.findings import Finding
from rulesets.core.ruleset import AnyRuleset, Section


class Bar(NamedTuple):
    """One stretch of a budget's meter, in hundredths of its width."""

    kind: str
    start: int
    width: int


def section_or_404(ruleset: AnyRuleset, section_id: str) -> Section:
    for section in ruleset.sections:
        if section.id == section_id:
            return section
    raise Http404


class EditorPage:
    def __init__(
        self,
        character: Character,
        version: Version,
        stacks: Stacks,
        section: Section,
        summary: str = "",
    ) -> None:
        self.revision = character.revision
        self.url = reverse("character", args=[character.pk])
        self.ruleset, self.profile, self.evaluation = version
        self.guide = self.ruleset.guide(self.evaluation)
        self.stacks, self.section = stacks, section
        # What the edit that led to this page did.
        self.summary = summary

    def step(self, offset: int) -> Section | None:
        index = self.ruleset.sections.index(self.section) + offset
        return self.ruleset.sections[index] if 0 <= index < len(self.ruleset.sections) else None

    @cached_property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.evaluation.findings if finding.severity == "error"]

    @cached_property
    def errors_in(self) -> Counter[str]:
        return Counter(self.ruleset.section_of(finding.place).id for finding in self.errors)

    @cached_property
    def _by_entry(self) -> dict[str, list[Finding]]:
        found: dict[str, list[Finding]] = {}
        for finding in self.evaluation.findings:
            found.setdefault(".".join(finding.place.split(".")[:2]), []).append(finding)
        return found

    def findings_at(self, place: str) -> list[Finding]:
        """For one entry or characteristic with all that is in it, or for a list as a whole."""
        return self._by_entry.get(place, [])

    @property
    def ready(self) -> bool:
        return not self.errors and not any(budget.left for budget in self.evaluation.budgets)

    @staticmethod
    def meter(budget: Budget) -> list[Bar]:
        spent, available = max(budget.spent.amount, 0), max(budget.available.amount, 0)
        whole = max(spent, available, 1)
        bars, start, so_far = [], 0, 0 * spent
        for index, part in enumerate(budget.parts):
            so_far += part.amount
            end = max(start, 100 * min(so_far, spent, available) // whole)
            bars.append(Bar(f"part-{index % 2}", start, end - start))
            start = end
        if spent > available:
            bars.append(Bar("over", start, 100 - start))
        return [bar for bar in bars if bar.width]
