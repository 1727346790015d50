"""What each of `dossier serve`'s workers loads: the site, made ready before its first request."""

import gc
from contextlib import suppress
from importlib import import_module

from django.conf import settings
from django.db import Error, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from builder.printing.service import warm_up
from builder.wsgi import application

__all__ = ["application"]


def _lasting_connection() -> BaseDatabaseWrapper:
    """SQLite removes its index file with the last connection, and cannot read without one.

    On a full disk it could not make another.
    """
    connection = connections.create_connection("default")
    if connection.vendor == "sqlite":
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("SELECT COUNT(*) FROM sqlite_master").fetchall()
    return connection


warm_up()
_connection = _lasting_connection()
import_module(settings.ROOT_URLCONF)
# It needs the models, which only now are loaded.
import_module("builder.limits.expiry").start_expiring()

# An edit makes thousands of short-lived objects, and by default pays for several collections.
# With so few of those, the older garbage must be looked for sooner, or it piles up.
gc.freeze()
gc.set_threshold(20_000, 1, 1)
