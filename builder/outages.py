"""Telling a full disk or a lost database, which will pass, from a fault in the code."""

import errno
import logging
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from enum import Enum
from pathlib import Path

from django.conf import settings
from django.db import Error, InterfaceError, OperationalError

# In bytes. With less than this, the next portrait or import may not fit.
LEAST_FREE = 1_000_000

_NO_ROOM = (errno.ENOSPC, errno.EDQUOT, errno.EFBIG)

logger = logging.getLogger(__name__)


class Outage(Enum):
    """Each value is a sentence for players and operators alike."""

    FULL = "The server's disk is full."
    UNREACHABLE = "The server cannot reach its database."
    BUSY = "The server's database is busy."


def outage_of(failure: BaseException | None) -> Outage | None:
    """Looks at what led to it too, since a failed write is often raised again as something else."""
    for link in _chain(failure):
        if isinstance(link, OSError) and link.errno in _NO_ROOM:
            return Outage.FULL
        if isinstance(link, sqlite3.Error) and (outage := _of_sqlite(link)):
            return outage
        if isinstance(link, Error) and hasattr(link.__cause__, "sqlstate"):
            return _of_postgres(link, getattr(link.__cause__, "sqlstate", None))
    return None


def first_cause(failure: BaseException) -> str:
    """In the system's own words, for the operator."""
    *_, first = _chain(failure)
    return " ".join(str(first).split())


def is_full(folder: Path) -> bool:
    return shutil.disk_usage(folder).free < LEAST_FREE


@contextmanager
def dispensable(what: str) -> Iterator[None]:
    """For a write that a reader can do without, such as to a cache. Not within a transaction."""
    try:
        yield
    except Exception as failure:
        if not (outage := outage_of(failure)):
            raise
        logger.warning("Went on without %s. %s", what, outage.value)


def _chain(failure: BaseException | None) -> Iterator[BaseException]:
    seen = set()
    while failure is not None and id(failure) not in seen:
        seen.add(id(failure))
        yield failure
        failure = failure.__cause__ or failure.__context__


def _of_sqlite(failure: sqlite3.Error) -> Outage | None:
    code = getattr(failure, "sqlite_errorcode", 0)
    match code & 0xFF:
        case sqlite3.SQLITE_FULL:
            return Outage.FULL
        case sqlite3.SQLITE_BUSY:
            return Outage.BUSY
        case sqlite3.SQLITE_IOERR | sqlite3.SQLITE_CANTOPEN | sqlite3.SQLITE_READONLY:
            # A quota, or a limit on the size of a file, shows only as a write that failed.
            refused = code in (sqlite3.SQLITE_IOERR_WRITE, sqlite3.SQLITE_IOERR_SHMSIZE)
            full = refused or (settings.DATA.is_dir() and is_full(settings.DATA))
            return Outage.FULL if full else Outage.UNREACHABLE
    return None


def _of_postgres(failure: Error, state: str | None) -> Outage | None:
    """The states are in the appendix of error codes in PostgreSQL's manual."""
    if state is None:
        # The server said nothing, so the connection is at fault.
        lost = isinstance(failure, OperationalError | InterfaceError)
        return Outage.UNREACHABLE if lost else None
    if state == "53100":
        return Outage.FULL
    if state.startswith(("40", "53", "55P03", "57014")):
        return Outage.BUSY
    lost = state.startswith(("08", "57", "58", "25006", "25P03"))
    return Outage.UNREACHABLE if lost else None
