from django.db import models


class RulesVersion(models.Model):
    """One set of house rules, keyed by its content and never altered."""

    digest = models.CharField(primary_key=True, max_length=64)
    data = models.JSONField()

    def __str__(self) -> str:
        return self.digest
