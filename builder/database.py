"""Write transactions."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext

from django.db import connection, transaction

# SQLite has one writer at a time, and makes the others poll for their turn. Queueing this
# process's threads here is fair, and takes the long tail off edits under load.
_SQLITE_WRITER = threading.RLock()


@contextmanager
def writing() -> Iterator[None]:
    with _SQLITE_WRITER if connection.vendor == "sqlite" else nullcontext(), transaction.atomic():
        yield
