"""What waits for somebody: as a GM, to review; as a player, to answer."""

from django.db.models import Exists, OuterRef, Q, QuerySet

from builder.accounts.models import User
from builder.campaigns.models import GM_ROLES
from builder.characters.models import UNSETTLED, Character, Status
from builder.review.models import Suggestion


def waiting_for(user: User) -> QuerySet[Character]:
    run = user.memberships.filter(role__in=GM_ROLES).values("campaign")
    suggested = Exists(Suggestion.objects.filter(character=OuterRef("pk")))
    out_of_date = Q(status=Status.APPROVED, drifted=True)
    to_review = Q(campaign__in=run) & (Q(status=Status.SUBMITTED) | out_of_date)
    to_answer = Q(owner=user) & (Q(status=Status.CHANGES_REQUESTED) | Q(suggested=True))
    return (
        _candidates(user).annotate(suggested=suggested).filter(to_review | to_answer, deleted=None)
    )


def _candidates(user: User) -> QuerySet[Character]:
    """Found from indexes alone, however many characters the user's campaigns have."""
    joined = user.memberships.values("campaign")
    unsettled = Character.objects.filter(UNSETTLED, campaign__in=joined).values("pk")
    advised = Suggestion.objects.filter(campaign__in=joined).values("character")
    return Character.objects.filter(pk__in=unsettled.union(advised))
