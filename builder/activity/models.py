from django.conf import settings
from django.db import models
from django.utils import timezone


class Event(models.Model):
    """Something that one user was told. It holds its own words, and so outlives its campaign."""

    recipient = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="events")
    campaign_name = models.TextField()
    text = models.TextField()
    url = models.TextField()
    created = models.DateTimeField(default=timezone.now)
    seen = models.BooleanField(default=False)

    def __str__(self) -> str:
        return self.text
