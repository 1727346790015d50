"""Counting exactly, however many workers and servers count at once."""

import hashlib
import time

from django.db import connection
from django.db.models import F

from builder.database import writing
from builder.limits.configuration import Rate
from builder.limits.models import Counter

# One statement, which SQLite and PostgreSQL both make atomic.
_TAKE = f"""
    INSERT INTO {Counter._meta.db_table} AS counter (key, used, ends) VALUES (%(key)s, 1, %(ends)s)
    ON CONFLICT (key) DO UPDATE SET
        used = CASE WHEN counter.ends <= %(now)s THEN 1 ELSE counter.used + 1 END,
        ends = CASE WHEN counter.ends <= %(now)s THEN excluded.ends ELSE counter.ends END
    WHERE counter.ends <= %(now)s OR counter.used < %(most)s
"""


def take(name: str, rate: Rate) -> int:
    """0 if there was a turn left to take, or else the seconds until there is one."""
    key, now = _key(name), int(time.time())
    values: dict[str, str | int] = {
        "key": key,
        "now": now,
        "ends": now + rate.seconds,
        "most": rate.most,
    }
    with writing(one_row=True), connection.cursor() as cursor:
        cursor.execute(_TAKE, values)
        return 0 if cursor.rowcount else Counter.objects.get(key=key).ends - now


def give_back(name: str) -> None:
    with writing(one_row=True):
        Counter.objects.filter(key=_key(name), used__gt=0).update(used=F("used") - 1)


def forget_finished() -> int:
    with writing():
        return Counter.objects.filter(ends__lte=int(time.time())).delete()[0]


def _key(name: str) -> str:
    """A name may hold whatever was typed into the log-in form."""
    return hashlib.sha256(name.encode(errors="replace")).hexdigest()
