from django.db import models


class SiteSecret(models.Model):
    """One row. Only builder.secret_key reads it."""

    key = models.TextField()

    def __str__(self) -> str:
        return "the site's secret key"
