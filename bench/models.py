"""The floor's tables. Frozen with it."""

from django.db import models


class FloorRow(models.Model):
    document = models.JSONField()
    revision = models.PositiveIntegerField(default=0)

    class Meta:
        app_label = "bench"

    def __str__(self) -> str:
        return f"row {self.pk}"


class FloorRevision(models.Model):
    row = models.ForeignKey(FloorRow, models.CASCADE)
    document = models.JSONField()

    class Meta:
        app_label = "bench"

    def __str__(self) -> str:
        return f"revision {self.pk}"
