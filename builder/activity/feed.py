"""Telling people what has happened in their campaigns."""

from collections.abc import Iterable
from functools import partial

from django.db import transaction
from django.db.models import QuerySet

from builder.accounts.models import User
from builder.activity import mail
from builder.activity.models import Event
from builder.campaigns.models import GM_ROLES, Campaign


def gms_of(campaign: Campaign) -> QuerySet[User]:
    return User.objects.filter(memberships__campaign=campaign, memberships__role__in=GM_ROLES)


def tell(
    recipients: Iterable[User], actor: User | None, campaign: Campaign, text: str, url: str = ""
) -> None:
    """Nobody is told what they did themselves."""
    events = Event.objects.bulk_create(
        Event(
            recipient=user,
            campaign_name=campaign.name,
            text=text,
            url=url or campaign.get_absolute_url(),
        )
        for user in dict.fromkeys(recipients)
        if user != actor
    )
    transaction.on_commit(partial(mail.send_events, events), robust=True)
