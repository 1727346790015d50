from functools import cached_property

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.views.decorators.http import require_safe

from builder.accounts.guests import player_of
from builder.campaigns.models import Campaign
from builder.characters.access import Access, to_discuss
from builder.characters.models import Status
from builder.characters.readings import reading_for
from builder.review import suggestions
from builder.review.approvals import drift, waivers_of
from builder.review.models import Comment
from rulesets.core.editing import compare_versions
from rulesets.core.lines import Comparison, Line
from sheets.standing import unwaived, waived


class ReviewPage:
    """The one page where a player and their GM meet over a character."""

    def __init__(self, access: Access, since_approval: bool) -> None:
        self.access, self.character, self.campaign = (
            access,
            access.character,
            access.character.campaign,
        )
        self.version = reading_for(access).whole
        self.blocks = self.version.ruleset.blocks(self.version.evaluation)
        findings, waivers = self.version.evaluation.findings, waivers_of(self.character)
        self.errors, self.waived = unwaived(findings, waivers), waived(findings, waivers)
        self.remarks = [finding for finding in findings if finding.severity != "error"]
        approval = self.character.approval
        # The revision that the changes are counted from, if a GM has decided on one.
        self.since = approval.revision if approval and since_approval else self.character.reviewed

    @cached_property
    def comparison(self) -> Comparison | None:
        """Both sides are under today's rules, so that only the player's doing shows."""
        if self.since is None or self.character.status == Status.APPROVED:
            return None
        earlier = self.character.version(self.character.revisions.get(number=self.since).document)
        return compare_versions(earlier, self.version)

    @cached_property
    def changed_places(self) -> set[str]:
        return {change.place for change in self.comparison.changes} if self.comparison else set()

    @cached_property
    def drift(self) -> list[str]:
        return drift(self.character)

    @cached_property
    def lines(self) -> list[Line]:
        return [line for block in self.blocks for line in block.lines]

    @cached_property
    def comments(self) -> list[Comment]:
        said = self.character.comments.filter(campaign=self.character.campaign_id or "")
        return list(said.select_related("author").order_by("created"))

    def comments_on(self, place: str) -> list[Comment]:
        return [said for said in self.comments if said.place == place and not said.settled]

    @cached_property
    def suggestions(self) -> list[suggestions.Preview]:
        waiting = self.character.suggestions.select_related("author").order_by("created")
        return [suggestions.preview(suggestion, self.version) for suggestion in waiting]

    @cached_property
    def gm_notes(self) -> str:
        notes = self.character.gmnotes.filter(campaign=self.character.campaign_id or "")
        note = notes.first() if self.access.is_gm else None
        return note.text if note else ""

    @cached_property
    def open_campaigns(self) -> list[Campaign]:
        """Those that a character with none could be submitted to."""
        joined = Campaign.objects.filter(memberships__user=self.access.user)
        return list(joined.filter(system=self.character.system).order_by("name"))


@require_safe
def review(request: HttpRequest, character_id: str) -> HttpResponse:
    access = to_discuss(player_of(request), character_id)
    if access.character.draft_of_id:
        return redirect("review", access.character.draft_of_id)
    page = ReviewPage(access, request.GET.get("since") == "approval")
    return render(
        request, "review/review.html" if page.campaign else "review/alone.html", {"page": page}
    )
