"""Deleting characters for good, with all their history."""

from django.db.models import QuerySet

from builder.characters.models import Character
from builder.database import writing
from builder.review.tries import keep_count_of

# Few enough that other people's edits need not wait long.
AT_A_TIME = 10


def purge(characters: QuerySet[Character]) -> int:
    """Their portraits may be shared, so builder.limits.expiry sees to those."""
    count = 0
    while characters.exists():
        with writing():
            # Held, so that no edit adds a revision on the way.
            held = list(characters.select_for_update(of=("self",))[:AT_A_TIME])
            for character in held:
                keep_count_of(character)
            Character.objects.filter(pk__in=[character.pk for character in held]).delete()
        count += len(held)
    return count
