from django.conf import settings
from django.db import models
from django.utils import timezone

from builder.ids import ID_LENGTH, public_id
from rulesets.core.editing import Version
from rulesets.core.edits import Document
from rulesets.core.ruleset import AnyRuleset
from rulesets.games import ruleset_for


class Character(models.Model):
    """A character as it stands. Only builder.characters.writer changes its document."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=public_id)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="characters")
    system = models.CharField(max_length=40)
    # The build and the profile: a copy of the newest revision's.
    document = models.JSONField()
    revision = models.PositiveIntegerField(default=1)
    # The three parts that undo and restore never touch.
    dice = models.JSONField(default=dict)
    awards = models.JSONField(default=list)
    play = models.JSONField(default=dict)

    undo_stacks = models.JSONField(default=dict)
    search_text = models.TextField()
    changed = models.DateTimeField(default=timezone.now)
    deleted = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return self.id

    @property
    def ruleset(self) -> AnyRuleset:
        return ruleset_for(self.system)

    def version(self, document: Document | None = None) -> Version:
        """As it stands, or as another document of it has it."""
        return Version.of(self.ruleset, self.ruleset.load(document or self.document))


class Revision(models.Model):
    """One saved change. Never altered afterwards."""

    character = models.ForeignKey(
        Character, models.CASCADE, related_name="revisions", db_index=False
    )
    number = models.PositiveIntegerField()
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True)
    created = models.DateTimeField(default=timezone.now)
    document = models.JSONField()
    summary = models.TextField()
    # The fields that it changed, which a later edit from another tab may conflict with.
    paths = models.JSONField(default=list)
    tab = models.CharField(max_length=40, blank=True)
    sequence = models.PositiveIntegerField(default=0)
    # More typing in the field of the revision before: undo and the history take them as one.
    continues = models.BooleanField(default=False)

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("character", "number"), name="one_of_each_revision"),
        )

    def __str__(self) -> str:
        return f"{self.character_id} revision {self.number}"


class Portrait(models.Model):
    """Keyed by content, so revisions and duplicates share one copy."""

    digest = models.CharField(primary_key=True, max_length=64)
    jpeg = models.BinaryField()

    def __str__(self) -> str:
        return self.digest
