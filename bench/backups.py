"""A large site is backed up while it is played, and moved. docs/backups.md gives the method."""

import gzip
import re
import sqlite3
import subprocess
import sys
import time
import zlib
from collections.abc import Iterator
from contextlib import closing
from itertools import islice
from pathlib import Path

from bench.drilling.players import Part, Visitor, failures_of, playing, seated
from bench.drilling.servers import Server, Stuck, wait_until
from bench.drilling.verdicts import Count, run_drills
from bench.postgres import Postgres

REVISIONS, CHARACTERS, PLAYERS = 200_000, 40, 3
MOST_MEGABYTES = 150
_GROW = f"""
from bench.crowd import add_past
from builder.characters.models import Character
for one in Character.objects.all():
    add_past(one, {REVISIONS // CHARACTERS})
"""
_TORN = """
SELECT count(*) FROM characters_character AS one
WHERE revision != (SELECT count(*) FROM characters_revision WHERE character_id = one.id)
"""


def run(folder: Path, only: str = "") -> bool:
    return run_drills({f"Backups of {REVISIONS:,} revisions": _drill}, folder, only)


def _drill(folder: Path) -> Iterator[Count | str]:
    first, second, third = (folder / f"{number}.backup" for number in (1, 2, 3))
    with Server(folder / "club") as club:
        parts = club.backstage(f"cast({CHARACTERS})")
        _finish(_start(club, "shell", "--no-imports", "--command", _GROW))
        players = seated([club.port], parts[:PLAYERS], shared=0)
        with playing(players):
            before = [len(player.seconds) for player in players]
            yield from _measured("Backup of SQLite, during play", club, "backup", first)
            waits = [one for p, n in zip(players, before, strict=True) for one in p.seconds[n:]]
    yield f"{len(waits)} edits meanwhile, the slowest in {max(waits) * 1000:.0f} ms"
    yield f"{_size(club, '') / 1e6:.0f} MB of database, {first.stat().st_size / 1e6:.0f} MB of file"
    yield Count("Failed edits", len(failures_of(players)))

    with Postgres(durable=True) as postgres:
        shared = Server(folder / "shared", DATABASE_URL=postgres.create_database())
        yield from _measured("Restore to PostgreSQL", shared, "restore", first)
        yield from _measured("Backup of PostgreSQL", shared, "backup", second)
        with shared:
            yield Count("Sessions and tokens lost on PostgreSQL", _locked_out(shared, parts))

    home = Server(folder / "home")
    _finish(_start(home, "token", "ann", "--create"))
    with _start(home, "restore", "--replace", second) as killed:
        wait_until("the restore to be under way", lambda: _size(home, "-wal") > 20e6)
        killed.kill()
    spoiled = _ask(home, "SELECT group_concat(username) FROM accounts_user") != "ann"
    yield Count("Sites changed by a restore that was killed", spoiled)

    yield from _measured("Restore to SQLite", home, "restore", "--replace", second)
    _finish(_start(home, "backup", third))
    yield Count("Round trips that changed a row", _rows_sum(first) != _rows_sum(third))
    yield Count("Characters out of step with their history", int(_ask(home, _TORN)))
    with home:
        yield Count("Sessions and tokens lost back on SQLite", _locked_out(home, parts))


def _start(site: Server, *arguments: str | Path) -> subprocess.Popen[bytes]:
    command = [sys.executable, "manage.py", *arguments]
    return subprocess.Popen(command, env=site.environment, stdout=subprocess.DEVNULL)


def _finish(command: subprocess.Popen[bytes]) -> int:
    """Gives its peak resident memory in MB."""
    peak, deadline = 0, time.monotonic() + 600
    while command.poll() is None and time.monotonic() < deadline:
        if found := re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{command.pid}/status").read_text()):
            peak = int(found[1]) // 1024
        time.sleep(0.05)
    command.kill()
    if command.wait():
        raise Stuck(f"{command.args!r} failed.")
    return peak


def _measured(what: str, site: Server, *arguments: str | Path) -> Iterator[Count | str]:
    start = time.monotonic()
    peak = _finish(_start(site, *arguments))
    yield f"{what}: {time.monotonic() - start:.0f} s, {peak} MB of memory"
    yield Count(f"MB over {MOST_MEGABYTES}", max(0, peak - MOST_MEGABYTES))


def _size(site: Server, ending: str) -> int:
    file = site.data / f"dossier.sqlite3{ending}"
    try:
        return file.stat().st_size
    except FileNotFoundError:
        return 0


def _ask(site: Server, query: str) -> str:
    with closing(sqlite3.connect(site.data / "dossier.sqlite3")) as database:
        return str(database.execute(query).fetchone()[0])


def _rows_sum(backup: Path) -> int:
    with gzip.open(backup) as lines:
        return sum(zlib.crc32(line) for line in islice(lines, 2, None) if line.startswith(b"["))


def _locked_out(site: Server, parts: list[Part]) -> int:
    lost = 0
    for part in parts[:PLAYERS]:
        visitor = Visitor(site.port, part)
        addresses = (f"{visitor.url}sheet", f"/api/v1/characters/{part['id']}")
        lost += sum(visitor.ask(address).status != 200 for address in addresses)
        visitor.hang_up()
    return lost
