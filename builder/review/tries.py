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
    first: dict[str, Stay] = {}
    latest: dict[str, Try] = {}
    for stay in stays:
        how = first.setdefault(stay.character_id, stay).get_how_display()
        latest[stay.character_id] = _try(stay, how, stay.began)
    return list(latest.values())


def _try(stay: Stay, how: str, began: str) -> Try:
    character = stay.character
    dice = character.log.count_in(stay.campaign_id)
    if stay.went is not None:
        return Try(character.pk, stay.title, how, began, "Taken out", False, dice)
    fate = "Deleted" if character.deleted else Status(character.status).label
    return Try(character.pk, character.title, how, began, fate, not character.deleted, dice)
