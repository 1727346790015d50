"""Starting, feeding and replacing the process that makes PDFs.

It is a plain subprocess rather than one of multiprocessing's: those run the server's main module
again, are waited for when it exits, and outlive it when it is killed.
"""

import logging
import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from sheets.pdf import Progress
from sheets.printouts import Order, Printout

logger = logging.getLogger(__name__)


class PrintFailed(Exception):
    """The message is for the player."""


class Printer:
    """For one thread at a time."""

    def __init__(self, background: bool = False) -> None:
        self._options = ["--background"] if background else []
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
                [
                    sys.executable,
                    "-P",
                    "-m",
                    "builder.printing.worker",
                    self._folder,
                    *self._options,
                ],
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
                # Out of reach of Ctrl+C, which is for the server.
                start_new_session=True,
            )
        return self._process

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
        """`seconds` are for each character."""
        question = pickle.dumps((job, paper))
        answer = self._ask(question, seconds, progress) or self._ask(question, seconds, progress)
        if not isinstance(answer, bytes):
            raise PrintFailed(answer or "Printing was interrupted. Try again in a moment.")
        return answer

    def _ask(self, job: bytes, seconds: float, progress: Progress | None) -> bytes | str | None:
        """None if the process died, which may be no fault of this job's."""
        late, done = threading.Event(), 0
        try:
            process = self.start()
            assert process.stdin
            assert process.stdout
            with _killing_after(seconds, process, late):
                process.stdin.write(job)
                process.stdin.flush()
                answer: int | bytes | str = pickle.load(process.stdout)
            while isinstance(answer, int):
                done = answer
                if progress:
                    progress(done)
                # The last step writes out all the others.
                with _killing_after(seconds + done, process, late):
                    answer = pickle.load(process.stdout)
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
        return answer


@contextmanager
def _killing_after(
    seconds: float, process: subprocess.Popen[bytes], late: threading.Event
) -> Iterator[None]:
    def give_up() -> None:
        late.set()
        process.kill()

    timer = threading.Timer(seconds, give_up)
    timer.daemon = True
    timer.start()
    try:
        yield
    finally:
        timer.cancel()
