"""How many requests a worker runs at once.

A worker has more threads than seats. A request that waits for a PDF gives up its seat meanwhile,
and only so many may do that, so sheets never take the threads that edits need.
"""

import threading
from collections import deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

STANDING_ROOM = 12

_mine = threading.local()


class Crowded(Exception):
    """There is no room for another request to wait."""


class Seats:
    """First come, first served. With a Semaphore, a thread that has just left can push in."""

    def __init__(self, count: int, standing_room: int = STANDING_ROOM) -> None:
        self.standing_room = threading.Semaphore(standing_room)
        self._free = count
        self._queue: deque[threading.Event] = deque()
        self._lock = threading.Lock()

    def take(self) -> None:
        with self._lock:
            if self._free:
                self._free -= 1
                return
            self._queue.append(turn := threading.Event())
        turn.wait()

    def leave(self) -> None:
        with self._lock:
            if self._queue:
                self._queue.popleft().set()
            else:
                self._free += 1

    def around(self, application: WSGIApplication) -> WSGIApplication:
        def seated(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
            _mine.seats = self
            self.take()
            try:
                return application(environ, start_response)
            finally:
                self.leave()

        return seated


@contextmanager
def standing_aside() -> Iterator[None]:
    """For a long wait on another process. Raises Crowded. It does nothing outside the server."""
    seats: Seats | None = getattr(_mine, "seats", None)
    if seats is None:
        yield
        return
    if not seats.standing_room.acquire(blocking=False):
        raise Crowded
    seats.leave()
    try:
        yield
    finally:
        seats.standing_room.release()
        seats.take()
