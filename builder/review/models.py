from django.conf import settings
from django.db import models
from django.utils import timezone

from builder.campaigns.models import Campaign
from builder.characters.models import Character
from builder.ids import ID_LENGTH, public_id


class Record(models.Model):
    """Something that a person said or decided about a character, within one campaign."""

    id = models.CharField(primary_key=True, max_length=ID_LENGTH, default=public_id)
    character = models.ForeignKey(Character, models.CASCADE, related_name="%(class)ss")
    campaign = models.ForeignKey(Campaign, models.CASCADE)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT)
    created = models.DateTimeField(default=timezone.now)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        return f"{type(self).__name__} {self.pk}"


class Approval(Record):
    """Of one revision under one version of the house rules. Never altered."""

    revision = models.PositiveIntegerField()
    document = models.JSONField()
    rules = models.CharField(max_length=64, blank=True)
    # The numbers that the GM saw, and the waivers that let them through.
    figures = models.JSONField()
    waivers = models.JSONField()


class Comment(Record):
    # Empty for the whole character. The label outlives the line, if that is removed.
    place = models.TextField(blank=True)
    label = models.TextField(blank=True)
    text = models.TextField()
    # What the author did with it, such as "asked for changes".
    decision = models.TextField(blank=True)
    # An approval settles all that was said before it.
    settled = models.BooleanField(default=False)


class Suggestion(Record):
    """An edit that waits for the player. Accepting or declining it deletes it."""

    base = models.PositiveIntegerField()
    edit = models.JSONField()
    note = models.TextField(blank=True)

    @property
    def profile_changes(self) -> list[tuple[str, str]]:
        """The texts that it would set, which no comparison of builds shows."""
        fields = ((path.partition("."), value) for _, path, value in self.edit)
        return [
            (field.replace("_", " "), "a new picture" if field == "portrait" and value else value)
            for (part, _, field), value in fields
            if part == "profile"
        ]


class Stay(Record):
    """A player's character's time in a campaign. It outlasts deleting, withdrawing and leaving."""

    class How(models.TextChoices):
        STARTED = "started", "Started here"
        BROUGHT = "brought", "Brought in"
        CLAIMED = "claimed", "Claimed"

    character = models.ForeignKey(  # type: ignore[assignment]
        Character, models.SET_NULL, null=True, related_name="stays"
    )
    # Once the character is deleted for good: what the GM could last read of it.
    remains = models.JSONField(null=True)
    how = models.CharField(max_length=10, choices=How)
    # The character's revisions as it came and went.
    came = models.PositiveIntegerField()
    went = models.PositiveIntegerField(null=True)
    # As it went. What it is called afterwards is no business of the campaign's.
    title = models.TextField(blank=True)


class GmNote(Record):
    """Kept apart from the character, so that no history, export or sheet can ever hold it."""

    text = models.TextField()

    class Meta:
        constraints = (
            models.UniqueConstraint(fields=("character", "campaign"), name="one_gm_note"),
        )
