"""Each way to hand Dossier a file: the command line, and a server of our own. Both are capped."""

import html
import json
import os
import secrets
import subprocess
import sys
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from http.client import HTTPConnection
from http.cookies import SimpleCookie
from pathlib import Path
from typing import NamedTuple

from bench.loopback import HOST, spare_port

MEMORY_CAP = 1_500_000_000
TIME_CAP = 150

DOSSIER = (sys.executable, str(Path(__file__).parents[2] / "manage.py"))
_CAP = f"import resource as r, sys; r.setrlimit(r.RLIMIT_AS, ({MEMORY_CAP}, {MEMORY_CAP})); "
_CAPPED = (sys.executable, "-c", _CAP + "import os; os.execv(sys.argv[1], sys.argv[1:])")
# From a small process, since a child's peak starts at that of its parent.
_MEASURED = (
    *(sys.executable, "-c"),
    _CAP + f"import subprocess as s; code = s.call(sys.argv[1:], stdout=-3, timeout={TIME_CAP}); "
    "print(r.getrusage(r.RUSAGE_CHILDREN).ru_maxrss * 1024); sys.exit(code)",
)
_BOUNDARY = "dossier-drill-boundary"


class Answer(NamedTuple):
    # None is neither accepted nor refused: a crash.
    accepted: bool | None
    text: str


class Reply(NamedTuple):
    status: int
    text: str
    location: str

    def answer(self, yes: int, *no: int) -> Answer:
        accepted = True if self.status == yes else False if self.status in no else None
        return Answer(accepted, f"{self.status} {self.text}")


class CommandLine:
    def __init__(self, folder: Path) -> None:
        self.path, self.peak = folder / "sent", 0

    def validate(self, content: bytes) -> Answer:
        self.path.write_bytes(content)
        command = [*_MEASURED, *DOSSIER, "validate", str(self.path)]
        run = subprocess.run(command, capture_output=True, text=True)
        self.peak = max(self.peak, int(run.stdout or 0))
        crashed = "Traceback" in run.stderr or run.returncode not in (0, 1, 2)
        return Answer(None if crashed else run.returncode < 2, run.stderr)


class Site:
    """One visitor, who has a browser's cookies and also a token."""

    def __init__(self, port: int, token: str, process: int) -> None:
        self.port, self.token, self.process = port, token, process
        self.cookies = SimpleCookie({"csrftoken": "d" * 32})
        self._characters: dict[str, str] = {}

    def send(self, path: str, body: bytes | Iterable[bytes] | None, **headers: str) -> Reply:
        """A body that is not bytes goes in chunks, unless the headers give its length."""
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        headers["Cookie"] = "; ".join(f"{k}={one.coded_value}" for k, one in self.cookies.items())
        headers["X-CSRFToken"] = self.cookies["csrftoken"].value
        if path.startswith("/api/"):
            headers["Authorization"] = f"Bearer {self.token}"
        connection = HTTPConnection(HOST, self.port, timeout=TIME_CAP)
        try:
            # A refusal may come before the whole body has gone.
            with suppress(BrokenPipeError, ConnectionResetError):
                connection.request("GET" if body is None else "POST", path, body, headers)
            response = connection.getresponse()
            text = response.read().decode(errors="replace")
        except OSError as failure:
            return Reply(0, repr(failure), "")
        finally:
            connection.close()
        for cookie in response.headers.get_all("Set-Cookie", []):
            self.cookies.load(cookie)
        is_page = "html" in response.headers.get("Content-Type", "")
        location = response.headers.get("Location", "")
        return Reply(response.status, html.unescape(text) if is_page else text, location)

    def form(self, path: str, body: str) -> Reply:
        return self.send(path, body.encode(), Content_Type="application/x-www-form-urlencoded")

    def upload(self, path: str, field: str, *files: bytes) -> Reply:
        start = f'--{_BOUNDARY}\r\nContent-Disposition: form-data; name="{field}"; filename="sent"'
        parts = [part for file in files for part in (f"{start}\r\n\r\n".encode(), file, b"\r\n")]
        body = b"".join([*parts, f"--{_BOUNDARY}--\r\n".encode()])
        return self.send(path, body, Content_Type=f"multipart/form-data; boundary={_BOUNDARY}")

    def sign_up(self) -> None:
        password = secrets.token_hex()
        form = f"username=visitor&password1={password}&password2={password}"
        assert self.form("/accounts/signup/", form).status == 302

    def character(self, system: str) -> str:
        """The address of one that this visitor owns."""
        if system not in self._characters:
            file = json.dumps({"format": 1, "system": system, "name": "Sitter"}).encode()
            preview = self.upload("/import", "file", file).location
            self._characters[system] = self.form(preview, "take=0").location
        return self._characters[system]

    def preview(self, *files: bytes) -> Answer:
        sent = self.upload("/import", "file", *files)
        if sent.location:
            return self.send(sent.location, None).answer(200)
        return sent.answer(302, 413, 422)

    def api(self, content: bytes) -> Answer:
        return self.send("/api/v1/characters", content).answer(201, 413, 422)

    def portrait(self, content: bytes, system: str) -> Answer:
        return self.upload(f"{self.character(system)}portrait", "picture", content).answer(200, 422)

    def house_rules(self, content: bytes, system: str) -> Answer:
        sent = self.upload(f"{self.character(system)}rules?part=file", "file", content)
        return sent.answer(302, 200, 422)

    @property
    def peak(self) -> int:
        """The most memory that any one of the server's lasting processes has held. Linux only."""
        family, peaks = [self.process], [0]
        for process in family:
            with suppress(OSError, IndexError):
                folder = Path(f"/proc/{process}")
                for children in folder.glob("task/*/children"):
                    family += map(int, children.read_text().split())
                peaks.append(int((folder / "status").read_text().split("VmHWM:")[1].split()[0]))
        return max(peaks) * 1024


@contextmanager
def capped_site(folder: Path, database_url: str = "") -> Iterator[Site]:
    """With no rate limits or quotas, which would answer before the readers did."""
    folder.mkdir()
    settings = {"DOSSIER_DATA": str(folder), "DOSSIER_RATES": "off", "DOSSIER_QUOTAS": "off"}
    settings |= {"DATABASE_URL": database_url} if database_url else {}
    # The C library would reserve 64 MB of addresses for each thread, and the cap counts those.
    settings |= {"DJANGO_SETTINGS_MODULE": "builder.settings", "MALLOC_ARENA_MAX": "2"}
    env = os.environ | settings
    port = spare_port()
    command = [*_CAPPED, *DOSSIER, "serve", "--port", str(port)]
    with (
        (folder / "log").open("w") as log,
        subprocess.Popen(command, stdout=log, stderr=log, env=env) as server,
    ):
        try:
            site, give_up = Site(port, "", server.pid), time.monotonic() + TIME_CAP
            while site.send("/", None).status != 200:
                if server.poll() is not None or time.monotonic() > give_up:
                    sys.exit(f"The server did not start.\n{(folder / 'log').read_text()}")
                time.sleep(0.2)
            issue = [*DOSSIER, "token", "drill", "--create"]
            site.token = subprocess.check_output(issue, env=env, text=True).strip()
            yield site
        finally:
            server.terminate()
