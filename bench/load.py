"""Fifty players who never pause, while sheets are printed. docs/faults.md gives the method."""

import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from statistics import quantiles

from bench.drilling.players import Part, Visitor, failures_of, playing, seated
from bench.drilling.servers import Server
from bench.drilling.verdicts import Count, audited, run_drills
from bench.postgres import Postgres
from builder.seats import STANDING_ROOM

SECONDS = 30
# Five characters with four players each, and thirty with one.
CHARACTERS, SHARED = 35, 5
# As many as a server has seats, so these would stop every edit if they kept theirs.
PRINTERS = 8
RUSH = 3 * STANDING_ROOM


def run(folder: Path, only: str = "") -> bool:
    drills = {
        "SQLite": _on_sqlite,
        "PostgreSQL, with two servers": _on_postgres,
        "A rush of PDFs on one worker": _rush,
    }
    return run_drills(drills, folder, only)


def _on_sqlite(folder: Path) -> Iterator[Count | str]:
    with Server(folder) as server:
        yield from _club_night(server)


def _on_postgres(folder: Path) -> Iterator[Count | str]:
    with Postgres(durable=True) as postgres:
        url = postgres.create_database()
        with (
            Server(folder / "a", DATABASE_URL=url) as one,
            Server(folder / "b", DATABASE_URL=url) as other,
        ):
            other.log = one.log
            yield from _club_night(one, other)


def _club_night(*servers: Server) -> Iterator[Count | str]:
    ports, parts = [one.port for one in servers], servers[0].backstage(f"cast({CHARACTERS})")
    players = seated(ports, parts, SHARED)
    start = time.monotonic()
    with playing(players), ThreadPoolExecutor(PRINTERS) as pool:
        until = time.monotonic() + SECONDS
        printers = [
            pool.submit(_print, ports[turn % len(ports)], parts[-1 - turn], until)
            for turn in range(PRINTERS)
        ]
    lasted = time.monotonic() - start
    sheets = [sheet for printer in printers for sheet in printer.result()]
    edits = [seconds for player in players for seconds in player.seconds]
    games = len({part["system"] for part in parts})
    yield f"{len(players)} players, {games} games, {len(edits) / lasted:.0f} edits a second"
    yield f"Edits: {_spread(edits)}"
    yield f"{len(sheets)} PDFs: {_spread([seconds for _, seconds in sheets])}"
    yield Count("Failed edits", len(failures_of(players)))
    yield Count("Failed PDFs", sum(not made for made, _ in sheets))
    yield from audited(players, servers[0])


def _print(port: int, part: Part, until: float) -> list[tuple[bool, float]]:
    """The character keeps changing, so hardly any sheet comes from the cache."""
    visitor, sheets = Visitor(port, part), []
    while (start := time.monotonic()) < until:
        sheets.append((visitor.ask(f"{visitor.url}pdf").is_pdf, time.monotonic() - start))
    return sheets


def _rush(folder: Path) -> Iterator[Count | str]:
    """More sheets at once than the worker has threads."""
    with Server(folder, DOSSIER_WORKERS="1") as server:
        edited, *printed = server.backstage(f"cast({1 + RUSH})")
        players = seated([server.port], [edited], 0)
        visitors = [Visitor(server.port, part) for part in printed]
        with playing(players), ThreadPoolExecutor(RUSH) as pool:
            replies = list(pool.map(lambda one: one.ask(f"{one.url}pdf"), visitors))
        made = sum(reply.is_pdf for reply in replies)
        told = sum(reply.explains("Try again in a moment") for reply in replies)
        yield f"{RUSH} sheets asked for at once: {made} printed, {told} told to try again"
        yield f"Edits meanwhile: {_spread(players[0].seconds)}"
        yield Count("Sheets that got neither", RUSH - made - told)
        yield Count("Failed edits", len(failures_of(players)))
        yield from audited(players, server)


def _spread(seconds: list[float]) -> str:
    cuts = quantiles(seconds, n=100, method="inclusive")
    figures = {"median": cuts[49], "95th percentile": cuts[94], "slowest": max(seconds)}
    return ", ".join(f"{name} {figure * 1000:.0f} ms" for name, figure in figures.items())
