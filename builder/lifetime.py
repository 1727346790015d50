"""A web worker, from its start to the end of the server that started it."""

import multiprocessing
import os
import threading
from contextlib import suppress
from functools import cache
from importlib import import_module
from multiprocessing.process import BaseProcess
from wsgiref.types import WSGIApplication

from django.db import Error, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from builder.seats import Seats


def load_site(threads: int) -> WSGIApplication:
    """Granian calls this in each new worker."""
    if server := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(server,), daemon=True).start()
    application: WSGIApplication = import_module("builder.worker").application
    _lasting_connection()
    return Seats(threads).around(application)


def _end_with(server: BaseProcess) -> None:
    """An orphan would keep the port, with nothing to stop or replace it."""
    server.join()
    os._exit(1)


@cache
def _lasting_connection() -> BaseDatabaseWrapper:
    """SQLite removes its index file with the last connection, and cannot read without one.

    On a full disk it could not make another.
    """
    connection = connections.create_connection("default")
    if connection.vendor == "sqlite":
        with suppress(Error), connection.cursor() as cursor:
            cursor.execute("SELECT COUNT(*) FROM sqlite_master").fetchall()
    return connection
