"""Who has the database: the one command that may reshape it, and any servers."""

import os
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from typing import IO

from django.conf import settings
from django.core.files import locks
from django.db import DEFAULT_DB_ALIAS, Error, connection, connections

# Any number, so long as every release uses the same.
_PREPARING = int.from_bytes(b"dossier")
_until_exit = ExitStack()


@contextmanager
def preparing() -> Iterator[None]:
    """One at a time: a script may start servers and ask for tokens all at once, from nothing."""
    with _lock_file("preparing") as file, ExitStack() as held:
        locks.lock(file, locks.LOCK_EX)
        if connection.vendor == "postgresql":
            connection.cursor().execute("SELECT pg_advisory_lock(%s)", [_PREPARING])
            held.callback(_let_go)
        yield


def _let_go() -> None:
    # A connection that was lost has let go already.
    with suppress(Error):
        connection.cursor().execute("SELECT pg_advisory_unlock(%s)", [_PREPARING])


def mark_as_served() -> None:
    """Until this process and its workers end, however they end, and across an exec."""
    file = _until_exit.enter_context(_lock_file("serving"))
    locks.lock(file, locks.LOCK_SH)
    os.set_inheritable(file.fileno(), True)
    if connection.vendor == "postgresql":
        # So that other machines see a server even before its first request.
        presence = connections.create_connection(DEFAULT_DB_ALIAS)
        presence.connect()
        _until_exit.callback(presence.close)
        if os.name == "posix":
            os.set_inheritable(presence.connection.fileno(), True)


def is_served_here() -> bool:
    with _lock_file("serving") as file:
        return not locks.lock(file, locks.LOCK_EX | locks.LOCK_NB)


def other_connections() -> int:
    if connection.vendor != "postgresql":
        return 0
    with connection.cursor() as cursor:
        cursor.execute(
            "SELECT count(*) FROM pg_stat_activity WHERE datname = current_database() "
            "AND usename = session_user AND backend_type = 'client backend' "
            "AND pid <> pg_backend_pid()"
        )
        return int(cursor.fetchone()[0])


def _lock_file(name: str) -> IO[bytes]:
    file: IO[bytes] = (settings.DATA / f"{name}.lock").open("ab")
    return file
