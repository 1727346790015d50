"""Starting, feeding and replacing the process that makes PDFs.

It is a plain subprocess rather than one of multiprocessing's: those run the server's main module
again, are waited for when it exits, and outlive it when it is killed.
"""

import os
import pickle
import shutil
import subprocess
import sys
import tempfile
import threading
from contextlib import suppress
from dataclasses import replace

from sheets.character_files import CharacterFile
from sheets.party_sheet import Printout


class PrintFailed(Exception):
    """The message is for the player."""


class Printer:
    """For one thread at a time."""

    def __init__(self) -> None:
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

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            # Leaving the block closes the pipes, perhaps with a job half sent, and waits.
            with suppress(OSError), process:
                process.kill()
        if self._folder:
            shutil.rmtree(self._folder, ignore_errors=True)

    def pdf(self, file: CharacterFile | Printout, paper: str, seconds: float) -> bytes:
        # Without the evaluation that the file may have cached.
        job = pickle.dumps((replace(file), paper))
        answer = self._ask(job, seconds) or self._ask(job, seconds)
        if not isinstance(answer, bytes):
            raise PrintFailed(answer or "Printing was interrupted. Try again in a moment.")
        return answer

    def _ask(self, job: bytes, seconds: float) -> bytes | str | None:
        """None if the process died, which may be no fault of this job's."""
        late = threading.Event()

        def give_up() -> None:
            late.set()
            process.kill()

        timer = threading.Timer(seconds, give_up)
        timer.daemon = True
        try:
            process = self.start()
            timer.start()
            assert process.stdin
            assert process.stdout
            process.stdin.write(job)
            process.stdin.flush()
            answer: bytes | str = pickle.load(process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            self.stop()
            if not late.is_set():
                return None
            return "This sheet took too long to lay out. Shorten it, or export it as HTML."
        except BaseException:
            # Or the next job would be given this one's answer.
            self.stop()
            raise
        finally:
            timer.cancel()
        return answer
