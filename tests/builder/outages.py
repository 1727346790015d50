"""A database that fails as it does on a full disk, or when it is out of reach."""

import sqlite3
from contextlib import closing, contextmanager
from unittest.mock import patch

from django.db import OperationalError
from django.db.backends.utils import CursorWrapper

from builder import health


def _overfill():
    with closing(sqlite3.connect(":memory:")) as tiny:
        tiny.executescript("PRAGMA max_page_count = 1; CREATE TABLE more (pages)")


def _open_nothing():
    sqlite3.connect("file:/no/such/folder/database?mode=ro", uri=True)


@contextmanager
def _failing(statements, fail):
    execute = CursorWrapper._execute

    def perhaps(cursor, sql, *rest):
        if sql.lstrip().startswith(statements):
            try:
                fail()
            except sqlite3.Error as failure:
                raise OperationalError(*failure.args) from failure
        return execute(cursor, sql, *rest)

    # The health route's memory of it ends with it.
    with patch.object(CursorWrapper, "_execute", perhaps), patch.object(health, "_last_full", -1e9):
        yield


def full_disk():
    return _failing(("INSERT", "UPDATE", "DELETE"), _overfill)


def lost_database():
    return _failing(("SELECT", "INSERT", "UPDATE", "DELETE"), _open_nothing)
