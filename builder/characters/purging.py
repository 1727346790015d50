"""Deleting characters for good, with all their history."""

from django.db.models import QuerySet

from builder.characters.models import Character
from builder.database import writing
from builder.review.tries import keep_count_of


def purge(characters: QuerySet[Character]) -> int:
    """Their portraits may be shared, so builder.limits.expiry sees to those."""
    with writing():
        # Held, so that no edit adds a revision on the way.
        held = list(characters.select_for_update().values_list("pk", flat=True))
        for character in Character.objects.filter(pk__in=held).iterator():
            keep_count_of(character)
            character.delete()
    return len(held)
