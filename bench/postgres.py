"""A private PostgreSQL for tests and drills: a temporary folder, a unix socket and no port."""

import os
import shutil
import signal
import subprocess
import tempfile
import time
from pathlib import Path
from typing import Any, Self
from urllib.parse import quote

import psycopg
from psycopg import sql

from scripts.system_packages import postgres_programs

PATIENCE = 60
PASSWORD = "private-password"
# PostgreSQL refuses to run as root.
_ACCOUNT = "nobody" if os.geteuid() == 0 else None


class Postgres:
    """`with Postgres() as server:` runs one, and removes it afterwards.

    Only a `durable` one waits for the disk at each commit, as an operator's would.
    """

    def __init__(self, *, durable: bool = False) -> None:
        programs = postgres_programs()
        if programs is None:
            raise RuntimeError("PostgreSQL is not installed. `make setup-tests` installs it.")
        self._programs = programs
        self._durable = durable
        self._process: subprocess.Popen[bytes] | None = None

    def __enter__(self) -> Self:
        # Not under TMPDIR, since a socket's path may have only about 100 characters.
        self.folder = Path(tempfile.mkdtemp(prefix="dossier-pg-", dir="/tmp"))
        self.log = self.folder / "log"
        try:
            self._make_cluster()
            self.start()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self.stop(crash=True)
        shutil.rmtree(self.folder, ignore_errors=True)

    def url(self, name: str = "postgres") -> str:
        host = quote(str(self.folder), safe="")
        return f"postgres://postgres:{PASSWORD}@{host}:5432/{name}"

    def create_database(self, name: str = "dossier") -> str:
        """Returns the DATABASE_URL of a new, empty database."""
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(sql.SQL("CREATE DATABASE {}").format(sql.Identifier(name)))
        return self.url(name)

    def start(self) -> None:
        """Returns once it accepts connections."""
        options = ["-k", str(self.folder), "-c", "listen_addresses="]
        options += ["-c", f"fsync={'on' if self._durable else 'off'}"]
        with self.log.open("ab") as log:
            self._process = subprocess.Popen(
                [self._programs / "postgres", "-D", "cluster", *options],
                stdout=log,
                stderr=log,
                **self._as_its_owner(),
            )
        deadline = time.monotonic() + PATIENCE
        while self._process.poll() is None and time.monotonic() < deadline:
            try:
                psycopg.connect(self.url()).close()
                return
            except psycopg.OperationalError:
                time.sleep(0.05)
        raise RuntimeError(f"PostgreSQL did not start:\n{self.log.read_text()}")

    def stop(self, *, crash: bool = False) -> None:
        """Cuts off every client. After a `crash`, the next start must recover from the log."""
        if self._process:
            self._process.send_signal(signal.SIGQUIT if crash else signal.SIGINT)
            self._process.wait(PATIENCE)
            self._process = None

    def restart(self, *, crash: bool = False) -> None:
        self.stop(crash=crash)
        self.start()

    def _make_cluster(self) -> None:
        (self.folder / "password").write_text(PASSWORD)
        if _ACCOUNT:
            for path in (self.folder, self.folder / "password"):
                shutil.chown(path, _ACCOUNT)
        # MD5, since SCRAM spends milliseconds on each of the tests' many connections.
        options = "-D cluster -U postgres --pwfile password -A md5 -E UTF8 --no-locale --no-sync"
        made = subprocess.run(
            [self._programs / "initdb", *options.split()],
            capture_output=True,
            text=True,
            **self._as_its_owner(),
        )
        if made.returncode:
            raise RuntimeError(f"initdb failed:\n{made.stderr}")

    def _as_its_owner(self) -> dict[str, Any]:
        # A developer's own PGPORT or PGDATA must not steer this server.
        environment = {name: value for name, value in os.environ.items() if name[:2] != "PG"}
        return {"user": _ACCOUNT, "cwd": self.folder, "env": environment}
