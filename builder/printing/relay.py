"""One printing process for all of a server's workers, since each would take 130 MB.

The server keeps it, and passes jobs to it unread. Only its own workers have the key to ask.
"""

from __future__ import annotations

import logging
import os
import pickle
import secrets
import sys
import threading
from contextlib import suppress
from multiprocessing import AuthenticationError, current_process
from multiprocessing.connection import (
    Client,
    Connection,
    Listener,
    answer_challenge,
    deliver_challenge,
)
from typing import TYPE_CHECKING

from builder import heap
from builder.printing.printer import INTERRUPTED, Printer, PrintFailed

# The supervisor imports this module, and must not load the rules with it.
if TYPE_CHECKING:
    from sheets.pdf import Progress
    from sheets.printouts import Order, Printout

# A variable of the environment, since a worker may be forked or started afresh.
ADDRESS = "_DOSSIER_PRINTER"

logger = logging.getLogger(__name__)


def share(printer: Printer) -> None:
    """For the server, before it starts its workers."""
    # Linux can name a socket without a file, which needs no disk and leaves no litter.
    listener = Listener(f"\0dossier-{secrets.token_hex(8)}" if sys.platform == "linux" else None)
    os.environ[ADDRESS] = os.fsencode(listener.address).hex()
    threading.Thread(target=_accept, args=(listener, printer), daemon=True).start()
    printer.warm_up()


def _accept(listener: Listener, printer: Printer) -> None:
    while True:
        with suppress(OSError):
            threading.Thread(target=_relay, args=(listener.accept(), printer), daemon=True).start()


def _relay(worker: Connection, printer: Printer) -> None:
    def tell(answer: int | bytes | str) -> None:
        # A worker that has gone is no reason to disturb the printing process.
        with suppress(OSError):
            worker.send(answer)

    with worker, suppress(OSError, EOFError, AuthenticationError):
        deliver_challenge(worker, current_process().authkey)
        answer_challenge(worker, current_process().authkey)
        question, seconds, is_long = worker.recv()
        try:
            tell(printer.answer(question, seconds, tell if is_long else None))
        except PrintFailed as failure:
            tell(str(failure))


class SharedPrinter:
    """A worker's stand-in for the server's Printer."""

    def __init__(self) -> None:
        self._address = os.fsdecode(bytes.fromhex(os.environ[ADDRESS]))

    def pdf(
        self, job: Order | Printout, paper: str, seconds: float, progress: Progress | None = None
    ) -> bytes:
        try:
            with Client(self._address, authkey=current_process().authkey) as server:
                server.send((pickle.dumps((job, paper)), seconds, progress is not None))
                # There is nothing else to do meanwhile.
                heap.trim()
                while isinstance(answer := server.recv(), int) and progress:
                    progress(answer)
        except (OSError, EOFError) as failure:
            logger.warning("The printing process could not be reached: %r", failure)
            answer = INTERRUPTED
        if isinstance(answer, bytes):
            return answer
        raise PrintFailed(answer)
