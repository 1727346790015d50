"""A real `dossier serve` on loopback, which a drill may kill and start again. Linux only."""

import fcntl
import json
import os
import signal
import struct
import subprocess
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, Self

from bench.loopback import is_listening, spare_port

PATIENCE = 180
# The byte of the -shm file that SQLite locks for a write transaction, and Linux's struct flock.
_WRITE_LOCK, _FLOCK = 120, "hhqqi4x"


class Stuck(Exception):
    """Something that a drill waited for never happened."""


def wait_until(what: str, happened: Callable[[], object], every: float = 0.02) -> None:
    deadline = time.monotonic() + PATIENCE
    while not happened():
        if time.monotonic() > deadline:
            raise Stuck(f"Waited {PATIENCE} s for {what}.")
        time.sleep(every)


class Server:
    def __init__(self, data: Path, **settings: str) -> None:
        self.data = data
        self.environment = os.environ | {
            "DJANGO_SETTINGS_MODULE": "builder.settings",
            "DOSSIER_DATA": str(data),
            "DOSSIER_RATES": "off",
            **settings,
        }
        self.port = spare_port()
        self.log: list[str] = []

    def __enter__(self) -> Self:
        if not self.start():
            raise Stuck(f"The server did not start: {''.join(self.log)}")
        return self

    def __exit__(self, *_: object) -> None:
        self.kill()

    def start(self, before: Callable[[], None] | None = None) -> bool:
        """False if it gives up. `before` runs in the new process."""
        self.process = subprocess.Popen(
            [sys.executable, "manage.py", "serve", "--port", str(self.port)],
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            env=self.environment,
            process_group=0,
            preexec_fn=before,
        )
        reader = threading.Thread(target=self._read_log, args=(self.process,), daemon=True)
        reader.start()
        try:
            wait_until("a start", lambda: self.holds_port() or self.process.poll() is not None)
        except BaseException:
            self.kill()
            raise
        if self.process.poll() is not None:
            reader.join()
        return self.process.poll() is None

    def _read_log(self, process: subprocess.Popen[str]) -> None:
        assert process.stderr
        with process.stderr:
            for line in process.stderr:
                self.log.append(line)

    def kill(self) -> None:
        """SIGKILL for its whole process group."""
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGKILL)
        self.process.wait()
        wait_until("the port to be free", lambda: not self.holds_port())

    def holds_port(self) -> bool:
        return is_listening(self.port)

    def workers(self) -> list[int]:
        return [pid for pid in _children(self.process.pid) if not _is_printer(pid)]

    def descendants(self) -> list[int]:
        found = _children(self.process.pid)
        for pid in found:
            found += _children(pid)
        return found

    def printers(self) -> list[int]:
        return [pid for pid in self.descendants() if _is_printer(pid)]

    def worker_in_mid_write(self) -> int:
        """Returns the moment that one is seen inside a write transaction."""
        workers, holder = self.workers(), 0
        question = struct.pack(_FLOCK, fcntl.F_WRLCK, os.SEEK_SET, _WRITE_LOCK, 1, 0)
        with (self.data / "dossier.sqlite3-shm").open("rb") as index:

            def is_writing() -> bool:
                nonlocal holder
                holder = struct.unpack(_FLOCK, fcntl.fcntl(index, fcntl.F_GETLK, question))[-1]
                return holder in workers

            wait_until("a write", is_writing, every=0.0005)
        return holder

    def backstage(self, call: str) -> Any:
        code = f"from bench.drilling import backstage; backstage.{call}"
        command = [sys.executable, "manage.py", "shell", "--no-imports", "--command", code]
        return json.loads(subprocess.check_output(command, env=self.environment))


def is_alive(pid: int) -> bool:
    return _status(pid)[:1] not in ([], ["Z"])


def ticks_used(pid: int) -> int:
    return sum(map(int, _status(pid)[11:13]))


def _is_printer(pid: int) -> bool:
    return "builder.printing.worker" in _about(pid, "cmdline")


def _children(parent: int) -> list[int]:
    running = (int(one.name) for one in Path("/proc").iterdir() if one.name.isdigit())
    return [pid for pid in running if _status(pid)[1:2] == [str(parent)] and is_alive(pid)]


def _status(pid: int) -> list[str]:
    """The fields of /proc/PID/stat, from the state on."""
    return _about(pid, "stat").rpartition(")")[2].split()


def _about(pid: int, name: str) -> str:
    try:
        return Path(f"/proc/{pid}/{name}").read_text(errors="replace")
    except OSError:
        return ""
