"""PDFs for the site: from the cache, or else from the printing process."""

import hashlib
import os
import threading
from collections.abc import Callable
from typing import Any, Protocol

from django.core.cache import caches

from builder.outages import dispensable
from builder.printing import relay
from builder.printing.printer import Printer, PrintFailed
from builder.printing.version import renderer_version
from builder.seats import Crowded, standing_aside
from sheets.pdf import PAPERS
from sheets.printouts import Order, Printout

__all__ = ["Job", "PrintFailed", "cache_key", "keep", "kept", "sheet_pdf", "warm_up"]

# In seconds: to lay out one sheet, to wait behind others, and to keep a finished one.
TIME_LIMIT = 30.0
WAIT_LIMIT = 30.0
KEPT_FOR = 24 * 60 * 60

CROWDED = "Many sheets are being printed just now. Try again in a moment."

# Outside `dossier serve`, each process starts its own when it first needs it.
printer: Printer | relay.SharedPrinter = Printer()
_turn = threading.Lock()


class Job(Protocol):
    @property
    def fingerprint(self) -> str:
        """All that decides what it shows. It is quick to find, unlike `printable`."""

    @property
    def printable(self) -> Order | Printout: ...


def warm_up() -> None:
    """For a web worker, as it starts."""
    global printer
    renderer_version()
    if relay.ADDRESS in os.environ:
        printer = relay.SharedPrinter()


def sheet_pdf(job: Job, paper: str, on_miss: Callable[[], None] = lambda: None) -> bytes:
    """`on_miss` is called before any work is done on a sheet, and may refuse it."""
    if paper not in PAPERS:
        raise ValueError(f"There is no paper called {paper!r}.")
    key = cache_key(job, paper)
    if pdf := kept(key):
        return bytes(pdf)
    on_miss()
    try:
        with standing_aside():
            return _printed(job, paper, key)
    except Crowded:
        raise PrintFailed(CROWDED) from None


def _printed(job: Job, paper: str, key: str) -> bytes:
    if not _turn.acquire(timeout=WAIT_LIMIT):
        raise Crowded
    try:
        # After a double click, the sheet that this one waited for was the same.
        if not (pdf := kept(key)):
            pdf = printer.pdf(job.printable, paper, TIME_LIMIT)
            keep(key, pdf, KEPT_FOR)
    finally:
        _turn.release()
    return bytes(pdf)


def kept(key: str) -> Any:
    # Even reading writes, since it deletes what has expired.
    with dispensable("the cache of PDFs"):
        return caches["sheets"].get(key)
    return None


def keep(key: str, value: object, seconds: float) -> None:
    with dispensable("the cache of PDFs"):
        caches["sheets"].set(key, value, seconds)


def cache_key(job: Job, paper: str) -> str:
    shown = "\n".join((renderer_version(), paper, job.fingerprint))
    return hashlib.sha256(shown.encode()).hexdigest()
