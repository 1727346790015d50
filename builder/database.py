"""Writing to the database."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

# SQLite has one writer at a time, and makes the others poll for their turn. Queueing this
# process's threads here is fair, and takes the long tail off edits under load.
_SQLITE_WRITER = threading.RLock()
# On PostgreSQL the turn is an advisory lock, whose number is arbitrary. The wait is as long as
# SQLite's, and a server that vanishes in mid-transaction loses its turn.
_TAKE_TURN = """SELECT
    set_config('lock_timeout', '20s', true),
    set_config('idle_in_transaction_session_timeout', '60s', true),
    pg_advisory_xact_lock(1685025537)"""


@contextmanager
def writing(*, one_row: bool = False) -> Iterator[None]:
    """A transaction. These take turns, across all servers, so that they cannot race or deadlock.

    One that locks only `one_row`, as an edit does, needs no turn on PostgreSQL. To keep edits
    out, the others lock each character that they change.
    """
    is_sqlite = connection.vendor == "sqlite"
    with _SQLITE_WRITER if is_sqlite else nullcontext(), transaction.atomic():
        if not (is_sqlite or one_row):
            with connection.cursor() as cursor:
                cursor.execute(_TAKE_TURN)
        yield
