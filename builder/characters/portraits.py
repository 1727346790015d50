"""Portraits in the database."""

from builder.characters.models import Character, Portrait
from builder.database import writing
from builder.limits import quotas
from builder.limits.models import Holding
from sheets.portraits import digest


def store_portrait(jpeg: bytes) -> str:
    with writing():
        Portrait.objects.bulk_create([Portrait(digest(jpeg), jpeg)], ignore_conflicts=True)
    return digest(jpeg)


def add_portrait(character: Character, jpeg: bytes) -> str:
    """Stored and counted as its owner's, if they have room or have that picture already."""
    with writing():
        if not quotas.held(character.owner, "portraits").filter(pk=digest(jpeg)).exists():
            quotas.check(character.owner, "portraits")
        holding = Holding(character=character, portrait_id=store_portrait(jpeg))
        Holding.objects.bulk_create([holding], ignore_conflicts=True)
    return holding.portrait_id


def load_portrait(key: str) -> bytes | None:
    portrait = Portrait.objects.filter(pk=key).first() if key else None
    return bytes(portrait.jpeg) if portrait else None
