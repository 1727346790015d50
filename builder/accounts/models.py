from datetime import datetime, timedelta

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils import timezone

from builder.ids import ID_LENGTH, public_id


class User(AbstractUser):
    public_id = models.CharField(
        max_length=ID_LENGTH, unique=True, default=public_id, editable=False
    )
    # A guest never logs in. Their session names them, until they sign up or log in.
    is_guest = models.BooleanField(default=False)
    # Kept up only for a guest, and only to the day. Their edits are dated on their characters.
    last_seen = models.DateTimeField(default=timezone.now)
    # All that is left of a deleted account is a nameless author for what it wrote to others.
    erased = models.BooleanField(default=False)


class Token(models.Model):
    """A key to the API. Only its hash is kept, and revoking it deletes the row."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=public_id)
    user = models.ForeignKey(User, models.CASCADE, related_name="tokens")
    name = models.CharField(max_length=80)
    digest = models.CharField(max_length=64, unique=True)
    created = models.DateTimeField(default=timezone.now)
    last_used = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.name


def in_two_weeks() -> datetime:
    return timezone.now() + timedelta(weeks=2)


class Invitation(models.Model):
    """The operator's leave to sign up. Revoking it deletes the row."""

    code = models.CharField(primary_key=True, max_length=ID_LENGTH, default=public_id)
    note = models.CharField("who it is for", max_length=80, blank=True)
    uses_left = models.PositiveSmallIntegerField(default=1)
    expires = models.DateTimeField(default=in_two_weeks)

    def __str__(self) -> str:
        return self.note or "Invitation"
