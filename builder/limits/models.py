from django.db import models


class Counter(models.Model):
    """How often somebody has done something, in a period that began the first time."""

    key = models.CharField(primary_key=True, max_length=64)
    used = models.PositiveIntegerField()
    # In seconds since 1970.
    ends = models.BigIntegerField()

    def __str__(self) -> str:
        return self.key


class Holding(models.Model):
    """A portrait that was sent for a character. It counts against whoever owns the character."""

    character = models.ForeignKey(
        "characters.Character", models.CASCADE, related_name="+", db_index=False
    )
    # The database then refuses to drop a portrait that somebody has sent again meanwhile.
    portrait = models.ForeignKey("characters.Portrait", models.DO_NOTHING, related_name="holdings")

    class Meta:
        constraints = (models.UniqueConstraint(fields=("character", "portrait"), name="held_once"),)

    def __str__(self) -> str:
        return f"{self.portrait_id} for {self.character_id}"
