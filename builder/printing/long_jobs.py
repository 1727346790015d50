"""Packs, which are made in the background.

How far each has got is kept in the database's cache, where every server can read it.
"""

import logging
import threading
from collections.abc import Callable
from typing import NamedTuple

from django.db import connections

from builder.printing import service
from builder.printing.copies import Pack
from builder.printing.printer import PrintFailed

# In seconds. A job that says nothing for so long has gone with its server.
SILENCE = 120

logger = logging.getLogger(__name__)


class Progress(NamedTuple):
    name: str
    total: int
    done: int = 0
    is_waiting: bool = False
    is_ready: bool = False
    failure: str = ""


class Ticket(NamedTuple):
    """It is good only within its campaign."""

    campaign_id: str
    id: str

    @property
    def progress(self) -> Progress | None:
        progress: Progress | None = service.kept(self._key("progress"))
        return progress

    @property
    def pdf(self) -> bytes | None:
        pdf: bytes | None = service.kept(self._key("pdf"))
        return pdf

    def note(self, progress: Progress) -> None:
        kept_for = service.KEPT_FOR if progress.is_ready else SILENCE
        service.keep(self._key("progress"), progress, kept_for)

    def fill(self, pdf: bytes) -> None:
        service.keep(self._key("pdf"), pdf, service.KEPT_FOR)
        # The cache fails in silence.
        if self.pdf is None:
            raise PrintFailed("The PDF could not be stored. The server's disk may be full.")

    def _key(self, part: str) -> str:
        return f"pack:{self.campaign_id}:{self.id}:{part}"


def begin(campaign_id: str, pack: Pack, on_miss: Callable[[], None] = lambda: None) -> Ticket:
    """Returns at once. Only a pack that is neither made nor on its way meets `on_miss`."""
    ticket = Ticket(campaign_id, service.cache_key(pack, pack.paper))
    known = ticket.progress
    if known is None or known.failure or (known.is_ready and ticket.pdf is None):
        on_miss()
        ticket.note(progress := Progress(pack.name, len(pack.copies)))
        threading.Thread(target=_work, args=(ticket, pack, progress), daemon=True).start()
    return ticket


def _work(ticket: Ticket, pack: Pack, progress: Progress) -> None:
    try:
        ticket.fill(_printed(ticket, pack, progress))
        ticket.note(progress._replace(done=progress.total, is_ready=True))
    except PrintFailed as failure:
        ticket.note(progress._replace(failure=str(failure)))
    except Exception:
        logger.exception("A pack could not be printed.")
        ticket.note(progress._replace(failure="Something went wrong, and it has been logged."))
    finally:
        connections.close_all()


def _printed(ticket: Ticket, pack: Pack, progress: Progress) -> bytes:
    def told(done: int) -> None:
        ticket.note(progress._replace(done=done, is_waiting=not done))

    return service.printer.pdf(pack.printable, pack.paper, service.TIME_LIMIT * 2, told)
