"""Starting, feeding and replacing the process that makes PDFs.

It is a plain subprocess rather than one of multiprocessing's: those run the server's main module
again, are waited for when it exits, and outlive it when it is killed.
"""

from __future__ import annotations

import logging
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import ExitStack, suppress
from typing import TYPE_CHECKING

from builder.seats import Seats

# The supervisor imports this module, and must not load the rules with it.
if TYPE_CHECKING:
    from sheets.pdf import Progress
    from sheets.printouts import Order, Printout

# In seconds: how often a long job that waits behind another reports that none of it is done.
HEARTBEAT = 20
# A PDF of more characters leaves the process holding much memory.
MOST_WITHOUT_RESTART = 2
GO_ON = pickle.dumps(None)
INTERRUPTED = "Printing was interrupted. Try again in a moment."

logger = logging.getLogger(__name__)


class PrintFailed(Exception):
    """The message is for the player."""


class Printer:
    """Jobs take turns, and a long one gives up its turn after each character."""

    def __init__(self) -> None:
        self._turn, self._long_turn = Seats(1), threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None
        self._folder = ""

    @property
    def pid(self) -> int | None:
        return self._process.pid if self._process else None

    def start(self) -> subprocess.Popen[bytes]:
        """Returns at once, and does nothing if the process is running."""
        if self._process is None or self._process.poll() is not None:
            self.stop()
            self._folder = tempfile.mkdtemp(prefix="dossier-printing-")
            self._process = subprocess.Popen(
                [sys.executable, "-P", "-m", "builder.printing.worker", self._folder],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                # Out of reach of Ctrl+C, which is for the server.
                start_new_session=True,
            )
        return self._process

    def warm_up(self) -> None:
        """The site can do without the process, and the first sheet will try again."""
        with suppress(OSError):
            self.start()

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, perhaps with a job half sent, and waits.
            with suppress(OSError), process:
                process.kill()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)

    def pdf(
        self, job: Order | Printout, paper: str, seconds: float, progress: Progress | None = None
    ) -> bytes:
        """`seconds` are for each character. A job with `progress` is a long one."""
        return self.answer(pickle.dumps((job, paper)), seconds, progress)

    def answer(self, job: bytes, seconds: float, progress: Progress | None) -> bytes:
        with ExitStack() as turns:
            if progress:
                while not self._long_turn.acquire(timeout=HEARTBEAT):
                    progress(0)
                turns.callback(self._long_turn.release)
            self._turn.take()
            turns.callback(self._turn.leave)
            answer = self._ask(job, seconds, progress) or self._ask(job, seconds, progress)
        if not isinstance(answer, bytes):
            raise PrintFailed(answer or INTERRUPTED)
        return answer

    def _ask(self, job: bytes, seconds: float, progress: Progress | None) -> bytes | str | None:
        """None if the process died, which may be no fault of this job's."""
        late, done = threading.Event(), 0
        try:
            process = self.start()
            answer = _exchange(process, job, seconds, late)
            while isinstance(answer, int):
                done = answer
                if progress:
                    self._give_way(progress, done)
                if self._process is not process:
                    return None
                # The last step writes out all the others.
                answer = _exchange(process, GO_ON, seconds + done, late)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            if not late.is_set():
                logger.warning("The printing process died with a job in hand.")
                return None
            return "A sheet took too long to lay out. Shorten it, or export it as HTML."
        except BaseException:
            # Or the next job would be given this one's answer.
            self.stop()
            raise
        if done > MOST_WITHOUT_RESTART:
            self.stop()
            self.warm_up()
        return answer

    def _give_way(self, progress: Progress, done: int) -> None:
        self._turn.leave()
        try:
            progress(done)
        finally:
            self._turn.take()


def _exchange(
    process: subprocess.Popen[bytes], message: bytes, seconds: float, late: threading.Event
) -> int | bytes | str:
    def give_up() -> None:
        late.set()
        process.kill()

    assert process.stdin
    assert process.stdout
    timer = threading.Timer(seconds, give_up)
    timer.daemon = True
    timer.start()
    try:
        process.stdin.write(message)
        process.stdin.flush()
        answer: int | bytes | str = pickle.load(process.stdout)
    finally:
        timer.cancel()
    return answer
