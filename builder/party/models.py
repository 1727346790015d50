from django.conf import settings
from django.db import models
from django.utils import timezone


class PartySheet(models.Model):
    """A campaign's party as it stands. Only builder.party.writer changes it."""

    campaign = models.OneToOneField("campaigns.Campaign", models.CASCADE, primary_key=True)
    # A copy of the newest revision's. Before the first, the game's defaults.
    document = models.JSONField(default=dict)
    revision = models.PositiveIntegerField(default=0)
    # What the server has rolled, which undo never touches.
    dice = models.JSONField(default=dict)
    undo_stacks = models.JSONField(default=dict)

    def __str__(self) -> str:
        return f"party of {self.pk}"


class PartyRevision(models.Model):
    """One saved change. Never altered afterwards."""

    sheet = models.ForeignKey(PartySheet, models.CASCADE, related_name="revisions", db_index=False)
    number = models.PositiveIntegerField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    created = models.DateTimeField(default=timezone.now)
    document = models.JSONField()
    summary = models.TextField()
    # The fields that it changed, which a later edit from another tab may conflict with.
    paths = models.JSONField(default=list)
    # For a transfer, the member's revision that holds it.
    transfer = models.ForeignKey(
        "characters.Revision", models.SET_NULL, null=True, related_name="+"
    )
    tab = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(default=0)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("sheet", "number"), name="one_of_each_party_revision"),
        )

    def __str__(self) -> str:
        return f"party of {self.sheet_id}, revision {self.number}"
