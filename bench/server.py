"""A real `dossier serve` on loopback, and a logged-in browser's worth of HTTP to talk to it."""

import copy
import subprocess
import sys
import time
from collections.abc import Iterator
from contextlib import contextmanager
from http.client import HTTPConnection
from typing import NamedTuple
from urllib.parse import urlencode

from django.test import Client
from django.utils.crypto import get_random_string

from bench.loopback import HOST, is_listening, spare_port
from builder.accounts.models import User

START_LIMIT = 60


class Reply(NamedTuple):
    seconds: float
    body: bytes
    revision: int
    location: str = ""


@contextmanager
def serving() -> Iterator[int]:
    """Yields the port."""
    port = spare_port()
    command = [sys.executable, "manage.py", "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            assert server.stdout is not None
            if not any("http://" in line for line in server.stdout):
                sys.exit("The server did not start.")
            _wait_for(port)
            yield port
        finally:
            server.terminate()


def _wait_for(port: int) -> None:
    for _ in range(START_LIMIT * 10):
        if is_listening(port):
            return
        time.sleep(0.1)
    sys.exit("The server did not answer.")


class Browser:
    def __init__(self, port: int, user: User) -> None:
        client, token = Client(), get_random_string(32)
        client.force_login(user)
        self._connection = HTTPConnection(HOST, port, timeout=60)
        self._headers = {
            "Cookie": f"sessionid={client.cookies['sessionid'].value}; csrftoken={token}",
            "X-CSRFToken": token,
            "Content-Type": "application/json",
        }

    def at(self, port: int) -> "Browser":
        """The same log-in, at a server with a copy of the database."""
        other = copy.copy(self)
        other._connection = HTTPConnection(HOST, port, timeout=60)
        return other

    def request(self, path: str, body: bytes | None = None) -> Reply:
        return self._timed("GET" if body is None else "POST", path, body, self._headers, 200)

    def submit(self, path: str, **form: str) -> Reply:
        """The redirect that answers it is not followed."""
        headers = self._headers | {"Content-Type": "application/x-www-form-urlencoded"}
        return self._timed("POST", path, urlencode(form).encode(), headers, 302)

    def put(self, path: str, body: bytes, token: str) -> Reply:
        headers = {"Authorization": f"Bearer {token}", "Content-Type": "application/json"}
        return self._timed("PUT", path, body, headers, 200)

    def _timed(
        self, method: str, path: str, body: bytes | None, headers: dict[str, str], status: int
    ) -> Reply:
        """From sending to the last byte of the reply."""
        start = time.perf_counter()
        self._connection.request(method, path, body, headers)
        response = self._connection.getresponse()
        content = response.read()
        seconds = time.perf_counter() - start
        if response.status != status:
            sys.exit(f"{path} answered {response.status}: {content[:300]!r}")
        revision = int(response.headers.get("Dossier-Revision", 0))
        return Reply(seconds, content, revision, response.headers.get("Location", ""))
