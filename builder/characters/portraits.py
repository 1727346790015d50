"""Portraits in the database."""

from builder.characters.models import Portrait
from builder.database import writing
from sheets.portraits import digest


def store_portrait(jpeg: bytes) -> str:
    with writing():
        Portrait.objects.bulk_create([Portrait(digest(jpeg), jpeg)], ignore_conflicts=True)
    return digest(jpeg)


def load_portrait(key: str) -> bytes | None:
    portrait = Portrait.objects.filter(pk=key).first() if key else None
    return bytes(portrait.jpeg) if portrait else None
