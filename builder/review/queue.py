"""What waits for somebody: as a GM, to review; as a player, to answer."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from builder.accounts.models import User
from builder.campaigns.models import GM_ROLES
from builder.characters.models import Character, Status
from builder.review.models import Suggestion


def waiting_for(user: User) -> QuerySet[Character]:
    run = user.memberships.filter(role__in=GM_ROLES).values("campaign")
    suggested = Exists(Suggestion.objects.filter(character=OuterRef("pk")))
    out_of_date = Q(status=Status.APPROVED, drifted=True)
    to_review = Q(campaign__in=run) & (Q(status=Status.SUBMITTED) | out_of_date)
    to_answer = Q(owner=user) & (Q(status=Status.CHANGES_REQUESTED) | Q(suggested=True))
    return Character.objects.annotate(suggested=suggested).filter(
        to_review | to_answer, deleted=None
    )
