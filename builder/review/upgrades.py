"""A new release may correct a table, and so move numbers that a GM has approved."""

from django.core.cache import cache

from builder.activity.feed import gms_of, tell
from builder.characters.models import Character, Status
from builder.database import writing
from builder.printing.version import renderer_version
from builder.review.approvals import note_drift

_CHECKED = "approvals:checked-against"


def tell_of_moved_approvals() -> None:
    """Once for each version of the rules' code and tables."""
    if cache.get(_CHECKED) == renderer_version():
        return
    approved = Character.objects.filter(status=Status.APPROVED)
    for character in approved.select_related("approval", "campaign", "owner"):
        # A deleted one is marked too, in case it is restored.
        moved = note_drift(character)
        if moved and character.campaign and character.approval and not character.deleted:
            text = f"After an update to Dossier, {character.title} differs from what was approved."
            url, since = character.review_url, character.approval.created
            said = character.owner.events.filter(text=text, url=url, created__gt=since)
            # Another server may be starting too.
            with writing():
                if not said.exists():
                    told = [character.owner, *gms_of(character.campaign)]
                    tell(told, None, character.campaign, text, url)
    cache.set(_CHECKED, renderer_version(), timeout=None)
