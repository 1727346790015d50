"""Two ways to leave a server no room, neither of which touches the machine's own disk."""

import errno
import resource
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from bench.drilling.servers import Server

MEGABYTES = 48


@contextmanager
def small_disk(folder: Path) -> Iterator[bool]:
    """A tmpfs on that folder. Yields False where mounting is not allowed."""
    command = ["mount", "-t", "tmpfs", "-o", f"size={MEGABYTES}m", "tmpfs", str(folder)]
    mounted = subprocess.run(command, capture_output=True).returncode == 0
    try:
        yield mounted
    finally:
        if mounted:
            subprocess.run(["umount", "--lazy", folder], check=True)


class Filler:
    """A file that takes all that is left of a small disk."""

    def __init__(self, folder: Path) -> None:
        self._path = folder / "filler"

    def fill(self, server: Server) -> None:
        with self._path.open("ab", buffering=0) as filler:
            try:
                for _ in range(MEGABYTES * 256 + 1):
                    filler.write(bytes(4096))
            except OSError as failure:
                if failure.errno != errno.ENOSPC:
                    raise

    def start(self, server: Server) -> bool:
        self.fill(server)
        return server.start()

    def free(self, server: Server) -> None:
        self._path.unlink()


class SizeLimit:
    """No file of the server's may grow, as when a quota is used up."""

    _NO_ROOM = (1, resource.RLIM_INFINITY)

    def fill(self, server: Server) -> None:
        self._set(server, self._NO_ROOM)

    def start(self, server: Server) -> bool:
        return server.start(lambda: resource.setrlimit(resource.RLIMIT_FSIZE, self._NO_ROOM))

    def free(self, server: Server) -> None:
        self._set(server, (resource.RLIM_INFINITY, resource.RLIM_INFINITY))

    def _set(self, server: Server, limits: tuple[int, int]) -> None:
        if server.process.poll() is None:
            for pid in (server.process.pid, *server.descendants()):
                with suppress(ProcessLookupError):
                    resource.prlimit(pid, resource.RLIMIT_FSIZE, limits)
