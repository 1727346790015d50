"""What the party sheet's templates are given."""

from functools import cached_property
from itertools import groupby

from django.http import Http404
from django.urls import reverse

from builder.campaigns.models import Membership
from builder.characters.editor_page import EditorPage
from builder.characters.undo import Stacks
from builder.party.models import PartyRevision
from builder.party.reading import PartyReading
from rulesets.core.findings import Finding
from rulesets.core.ruleset import Section

HISTORY = Section("history", "History")
PAGE_SIZE = 100


def sections_for(reader: Membership) -> tuple[Section, ...]:
    kind = reader.campaign.ruleset.party
    assert kind
    return *kind.sections, HISTORY


def section_or_404(reader: Membership, section_id: str) -> Section:
    found = next((one for one in sections_for(reader) if one.id == section_id), None)
    if found is None:
        raise Http404
    return found


class PartyPage:
    meter = staticmethod(EditorPage.meter)

    def __init__(
        self, reader: Membership, section: Section, summary: str = "", newest: int = 0
    ) -> None:
        """`summary` is what the edit that led here did, and the history starts at `newest`."""
        reading = PartyReading(reader)
        self.campaign, self.is_gm, self.sheet = reader.campaign, reader.is_gm, reading.sheet
        # The shared components ask `ruleset` which section a finding belongs to.
        self.party = self.ruleset = reading.party
        self.url = reverse("party", args=[self.campaign.pk])
        self.sections, self.section, self.summary = sections_for(reader), section, summary
        self.stacks = Stacks.of(self.sheet.undo_stacks, reader.user_id)
        self.newest = min(newest or self.sheet.revision, self.sheet.revision)
        self.older = max(self.newest - PAGE_SIZE, 0)

    @cached_property
    def errors(self) -> list[Finding]:
        return [finding for finding in self.party.findings if finding.severity == "error"]

    def errors_in(self, section: Section) -> int:
        return sum(self.party.section_of(error.place) == section for error in self.errors)

    def findings_at(self, place: str) -> list[Finding]:
        return [f for f in self.party.findings if ".".join(f.place.split(".")[:2]) == place]

    @property
    def history(self) -> list[list[PartyRevision]]:
        """Newest first. One person's repeats, such as each save while typing, are gathered."""
        shown = self.sheet.revisions.filter(number__lte=self.newest, number__gt=self.older)
        shown = shown.select_related("author").defer("document", "paths").order_by("-number")
        return [list(run) for _, run in groupby(shown, lambda one: (one.author_id, one.summary))]
