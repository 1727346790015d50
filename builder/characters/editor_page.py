"""What the editor's templates are given."""

from collections import Counter
from collections.abc import Iterable
from functools import cached_property, lru_cache
from typing import NamedTuple

from django.http import Http404
from django.urls import reverse

from builder.characters.models import Character
from builder.characters.undo import Stacks
from builder.review.approvals import waivers_of
from builder.review.models import Comment
from builder.review.rebuilds import build_findings
from rulesets.core.changes import overlaps
from rulesets.core.editing import Version
from rulesets.core.evaluation import Budget
from rulesets.core.findings import Finding, hint
from rulesets.core.ruleset import AnyRuleset, Section
from sheets.standing import waived

# How many of a section's findings say what their fixes cost.
MOST_PRICED = 15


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


@lru_cache(maxsize=1024)
def _url_of(character_id: str) -> str:
    return reverse("character", args=[character_id])


class EditorPage:
    def __init__(
        self,
        character: Character,
        version: Version,
        stacks: Stacks,
        section: Section,
        summary: str = "",
    ) -> None:
        self.character, self.version, self.revision = character, version, character.revision
        self.url = _url_of(character.pk)
        self.ruleset, self.profile, self.evaluation, _, self.play = version
        self.guide = self.ruleset.guide(self.evaluation)
        self.stacks, self.section = stacks, section
        # What the edit that led to this page did.
        self.summary = summary

    def step(self, offset: int) -> Section | None:
        index = self.ruleset.sections.index(self.section) + offset
        return self.ruleset.sections[index] if 0 <= index < len(self.ruleset.sections) else None

    @cached_property
    def findings(self) -> list[Finding]:
        """An error that the GM has waived is only a remark."""
        findings = self._with_few_prices(build_findings(self.character, self.version))
        if self.character.is_settled:
            findings = [self._with_open_fixes(finding) for finding in findings]
        if not self.character.waivers:
            return findings
        excused = waived(findings, waivers_of(self.character))
        remarks = [
            hint(
                finding.code,
                finding.place,
                f"{finding.message} Waived by {waiver.gm}: {waiver.reason}",
            )
            for finding, waiver in excused
        ]
        return [*(f for f in findings if not any(f is one.finding for one in excused)), *remarks]

    def _with_few_prices(self, findings: Iterable[Finding]) -> list[Finding]:
        """A price takes a whole evaluation, so one for each entry of a long list is too many."""
        shown, seen = [], Counter[str]()
        for finding in findings:
            seen[section := self.ruleset.section_of(finding.place).id] += 1
            shown.append(finding if seen[section] <= MOST_PRICED else finding.unpriced())
        return shown

    def _with_open_fixes(self, finding: Finding) -> Finding:
        """Without those that only a GM could make."""
        locked = *self.ruleset.balances, *self.ruleset.gm_only
        fixes = (f for f in finding.fixes if not any(overlaps(op.path, locked) for op in f.edit))
        return finding._replace(fixes=tuple(fixes))

    @property
    def keeps_a_ledger(self) -> bool:
        """Whether its balances move by awards, rather than being typed in."""
        return bool(self.character.awards or self.character.approval_id)

    @cached_property
    def play_findings(self) -> list[Finding]:
        """They stand apart, since they hold up no approval."""
        return self._with_few_prices(self.play.findings)

    @cached_property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.findings if finding.severity == "error"]

    @cached_property
    def comments(self) -> list[Comment]:
        """What has been said since the last approval."""
        if self.character.campaign_id is None:
            return []
        said = self.character.comments.filter(campaign=self.character.campaign_id, settled=False)
        return list(said.exclude(text="").select_related("author").order_by("created"))

    @cached_property
    def errors_in(self) -> Counter[str]:
        errors = (*self.errors, *(f for f in self.play_findings if f.severity == "error"))
        broken = (finding for finding in errors if not finding.is_next_step)
        return Counter(self.ruleset.section_of(finding.place).id for finding in broken)

    @cached_property
    def _by_entry(self) -> dict[str, list[Finding]]:
        found: dict[str, list[Finding]] = {}
        said = [
            hint(f"comment.{said.pk}", said.place, f"{said.author.username}: {said.text}")
            for said in self.comments
            if said.place
        ]
        for finding in (*self.findings, *self.play_findings, *said):
            found.setdefault(".".join(finding.place.split(".")[:2]), []).append(finding)
        return found

    def most_pressing(self, findings: Iterable[Finding], count: int) -> list[Finding]:
        """Errors, and then what is left to do on this page."""

        def rank(found: Finding) -> tuple[bool, bool]:
            return found.severity != "error", self.ruleset.section_of(found.place) != self.section

        return sorted(findings, key=rank)[:count]

    def findings_at(self, place: str) -> list[Finding]:
        """For one entry or characteristic with all that is in it, or for a list as a whole."""
        return self._by_entry.get(place, [])

    @property
    def ready(self) -> bool:
        return not self.errors and self.evaluation.finished and bool(self.profile.name)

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
