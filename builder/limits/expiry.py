"""Clearing away what nobody can use any more. Each step is safe to run twice at once."""

import logging
import threading
import time
from collections.abc import Iterator
from datetime import timedelta

from django.conf import settings
from django.contrib.sessions.models import Session
from django.db import connection, connections
from django.db.models import Q, TextField
from django.db.models.functions import Cast
from django.utils import timezone

from builder.accounts.guests import SEEN_EVERY
from builder.accounts.models import Invitation, User
from builder.characters.models import Character, Portrait, Revision
from builder.characters.purging import purge
from builder.database import writing
from builder.limits import counters
from builder.limits.configuration import Rate
from builder.review.models import Suggestion
from builder.transfer.models import Upload
from builder.transfer.staging import KEPT_FOR

# Among all of a site's workers and servers.
SCHEDULE = Rate(1, 6 * 60 * 60)
# In seconds. A worker's first look comes well after its start, which has enough to do.
LOOK_EVERY = 10 * 60

logger = logging.getLogger(__name__)


def start_expiring() -> None:
    threading.Thread(target=_keep_expiring, name="expiry", daemon=True).start()


def _keep_expiring() -> None:
    while True:
        time.sleep(LOOK_EVERY)
        try:
            expire_if_due()
        except Exception:
            logger.exception("Old data could not be cleared away. It will be tried again.")
        finally:
            connections.close_all()


def expire_if_due() -> None:
    if not counters.take("expiry", SCHEDULE):
        logger.info("Cleared away: %s.", described(expire()))


def expire() -> dict[str, int]:
    """How many of each kind went."""
    now = timezone.now()
    gone = {"guests": _idle_guests()}
    gone["characters of deleted accounts"] = purge(Character.objects.filter(owner__erased=True))
    for kind, rows in (
        ("sessions", Session.objects.filter(expire_date__lt=now)),
        ("imports", Upload.objects.filter(created__lt=now - KEPT_FOR)),
        ("invitations", Invitation.objects.filter(Q(expires__lt=now) | Q(uses_left=0))),
    ):
        with writing():
            gone[kind] = rows.delete()[1].get(rows.model._meta.label, 0)
    gone["counters"] = counters.forget_finished()
    gone["cached files"] = _stale_cache_entries()
    gone["portraits"] = _unused_portraits()
    return gone


def described(gone: dict[str, int]) -> str:
    return ", ".join(f"{kind} {count}" for kind, count in gone.items())


def _idle_guests() -> int:
    if not settings.GUEST_DAYS:
        return 0
    # A visit may have been noted that much early.
    since = timezone.now() - timedelta(days=settings.GUEST_DAYS) - SEEN_EVERY
    idle = User.objects.filter(is_guest=True, last_seen__lt=since)
    count = 0
    for pk in list(idle.exclude(characters__changed__gte=since).values_list("pk", flat=True)):
        with writing():
            # Asked again under the locks, since they may have come back just now.
            guest = idle.select_for_update(no_key=True).filter(pk=pk).first()
            if guest is None:
                continue
            edits = guest.characters.select_for_update().values_list("changed", flat=True)
            if all(changed < since for changed in edits):
                purge(guest.characters.all())
                guest.delete()
                count += 1
    return count


def _stale_cache_entries() -> int:
    """Django drops an entry only when it is asked for, or when the cache is full."""
    now, count = connection.ops.adapt_datetimefield_value(timezone.now()), 0
    for cache in settings.CACHES.values():
        if str(cache["BACKEND"]).endswith("DatabaseCache"):
            with writing(), connection.cursor() as cursor:
                cursor.execute(f"DELETE FROM {cache['LOCATION']} WHERE expires < %s", [now])
                count += cursor.rowcount
    return count


def _unused_portraits() -> int:
    """Those whose characters have gone, unless a copy or its history still shows them."""
    unheld = Portrait.objects.filter(holdings=None).only("pk")
    unused = set(unheld.values_list("pk", flat=True))
    if unused:
        unused.difference_update(_portraits_in_use())
    count = 0
    for digest in unused:
        with writing():
            count += unheld.filter(pk=digest).delete()[0]
    return count


def _portraits_in_use() -> Iterator[str]:
    """Characters and approvals hold copies of revisions, so those need no look of their own."""
    # Before and after, since a suggestion comes from revisions and turns into one.
    yield from _suggested_portraits()
    revisions = Revision.objects.alias(changed=Cast("paths", TextField()))
    setting_one = revisions.filter(Q(number=1) | Q(changed__contains="profile.portrait"))
    for document in setting_one.values_list("document", flat=True).iterator(200):
        yield document["profile"].get("portrait", "")
    yield from _suggested_portraits()


def _suggested_portraits() -> Iterator[str]:
    for edit in Suggestion.objects.values_list("edit", flat=True):
        yield from (value for _, path, value in edit if path == "profile.portrait")
