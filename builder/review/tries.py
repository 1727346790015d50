"""Every character that one player has had in a campaign, since each is a fresh set of dice."""

from typing import NamedTuple

from django.db.models import OuterRef, Subquery

from builder.characters.models import Character, Revision, Status
from builder.review.models import Stay


class Try(NamedTuple):
    id: str
    title: str
    how: str
    # The first line of its history: blank, generated, copied or imported.
    began: str
    fate: str
    # Whether it is still in the campaign, to be looked at.
    present: bool
    # How many the server rolled for it in this campaign.
    dice: int


def tries_of(character: Character) -> list[Try]:
    """Its player's, itself included, in the order in which they first came."""
    first_line = Revision.objects.filter(character=OuterRef("character"), number=1)
    stays = (
        Stay.objects.filter(campaign=character.campaign_id, author=character.owner_id)
        .annotate(began=Subquery(first_line.values("summary")))
        .select_related("character")
        .order_by("created")
    )
    first: dict[str, str] = {}
    latest: dict[str, Try] = {}
    for stay in stays:
        one = _try(stay, stay.began)
        latest[one.id] = one._replace(how=first.setdefault(one.id, one.how))
    return list(latest.values())


def keep_count_of(character: Character) -> None:
    """Before it is deleted for good, which must not be a way to hide a try."""
    for stay in character.stays.all():
        began = character.revisions.values_list("summary", flat=True).get(number=1)
        stay.remains = _try(stay, began)
        stay.save(update_fields=["remains"])


def _try(stay: Stay, began: str) -> Try:
    character, how = stay.character, stay.get_how_display()
    if character is None:
        return Try._make(stay.remains or ())._replace(present=False)
    dice = character.log.count_in(stay.campaign_id)
    if stay.went is not None:
        return Try(character.pk, stay.title, how, began, "Taken out", False, dice)
    fate = "Deleted" if character.deleted else Status(character.status).label
    return Try(character.pk, character.title, how, began, fate, not character.deleted, dice)
