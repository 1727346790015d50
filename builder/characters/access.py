"""Who may reach a character. Every view asks here, and a stranger gets 404."""

from django.db.models import QuerySet
from django.http import Http404, HttpRequest

from builder.accounts.guests import player_of
from builder.accounts.models import User
from builder.characters.models import Character


def characters_of(request: HttpRequest, deleted: bool = False) -> QuerySet[Character]:
    player = player_of(request)
    if player is None:
        return Character.objects.none()
    return Character.objects.filter(owner=player, deleted__isnull=not deleted)


def own_character(
    request: HttpRequest, character_id: str, deleted: bool = False
) -> tuple[User, Character]:
    player = player_of(request)
    found = list(Character.objects.filter(pk=character_id)) if player else []
    if player and found and found[0].owner_id == player.pk and bool(found[0].deleted) == deleted:
        return player, found[0]
    raise Http404
