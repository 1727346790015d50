"""Kills, a full disk and a lost database, while players edit. docs/faults.md gives the method."""

import json
from collections.abc import Iterator
from pathlib import Path

from bench.drilling import kills
from bench.drilling.disks import Filler, SizeLimit, small_disk
from bench.drilling.players import Player, Visitor, failures_of, playing, seated
from bench.drilling.servers import Server, Stuck, wait_until
from bench.drilling.verdicts import Count, audited, run_drills
from bench.postgres import Postgres

FULL, UNREACHABLE = "disk is full", "cannot reach its database"
RESTARTS = 10


def run(folder: Path, only: str = "") -> bool:
    drills = {
        "SIGKILL for the whole group": kills.in_mid_write(kills.whole_group),
        "SIGKILL for one worker": kills.in_mid_write(kills.one_worker, kills.BETWEEN_WORKER_KILLS),
        "SIGKILL for the parent": kills.in_mid_write(kills.parent_alone),
        "SIGKILL for the PDF process": kills.printer,
        "No room: a full disk": _full_disk,
        "No room: a limit on file size": lambda folder: _without_room(folder, SizeLimit()),
        "PostgreSQL restarts": _postgres_restarts,
    }
    return run_drills(drills, folder, only)


def _full_disk(folder: Path) -> Iterator[Count | str]:
    with small_disk(folder) as mounted:
        if mounted:
            yield from _without_room(folder, Filler(folder))
        else:
            yield "Not run, since only root may mount a tmpfs."


def _without_room(folder: Path, disk: Filler | SizeLimit) -> Iterator[Count | str]:
    (temporary := folder / "tmp").mkdir()
    with Server(folder / "data", TMPDIR=str(temporary), DOSSIER_WORKERS="1") as server:
        # The last is left alone, so that its token's first use is a write.
        *parts, spare = server.backstage("cast(6)")
        players, reader = seated([server.port], parts, 1), Visitor(server.port, spare)
        reader.ask(f"{reader.url}pdf?paper=letter")
        with playing(players):
            disk.fill(server)
            _wait_for_failures(players)
            disk.fill(server)
            yield from _reads(reader)
            yield from _forms_of_refusal(reader, FULL)
            disk.free(server)
        yield from _unexplained(players, FULL)
        wait_until("/health to recover", lambda: reader.ask("/health").status == 200, 0.5)
        with playing(players):
            server.kill()
            started = disk.start(server)
            said = any(FULL in line for line in server.log[-2:])
            yield f"Started with no room: {'it serves' if started else server.log[-1].strip()}"
            yield Count("Starts that neither served nor said why", not (started or said))
            if started:
                yield from _reads(Visitor(server.port, spare))
            disk.free(server)
            if not (started or server.start()):
                raise Stuck(f"The server did not start again: {server.log[-1]}")
        yield from audited(players, server)


def _wait_for_failures(players: list[Player]) -> None:
    before = {player: len(player.failures) for player in players}
    wait_until("edits to fail", lambda: all(len(p.failures) > n for p, n in before.items()))


def _reads(reader: Visitor) -> Iterator[Count | str]:
    pages = ("edit/" + reader.part["section"], "play/", "export/yaml", "pdf")
    paths = ["/", *(reader.url + page for page in pages), f"/api/v1{reader.url}".rstrip("/")]
    failed = [path for path in paths if reader.ask(path).status != 200]
    yield from (f"Could not read {path}" for path in failed)
    yield Count("Pages, exports, PDFs and API reads served", len(paths) - len(failed), len(paths))


def _forms_of_refusal(visitor: Visitor, words: str) -> Iterator[Count]:
    # Long enough not to fit into whatever room is left in the database's own files.
    file = {"format": 1, "system": visitor.part["system"], "name": "New", "notes": "word " * 3_000}
    api, health = visitor.ask("/api/v1/characters", file), visitor.ask("/health")
    told = [
        one.explains(words) and words in json.loads(one.body)["detail"] for one in (api, health)
    ]
    if words == UNREACHABLE:
        page = visitor.ask("/")
        told.append(page.explains(words) and b"<html" in page.body)
    yield Count("Other routes that gave 503 and the cause", sum(told), len(told))


def _unexplained(players: list[Player], words: str) -> Iterator[Count | str]:
    vague = [reply for reply in failures_of(players) if not reply.explains(words)]
    yield from {f"A save got {reply.status}: {reply.body[:80]!r}" for reply in vague}
    yield Count("Failed saves without 503, Retry-After and the cause", len(vague))


def _postgres_restarts(folder: Path) -> Iterator[Count | str]:
    with (
        Postgres(durable=True) as postgres,
        Server(folder, DATABASE_URL=postgres.create_database()) as server,
    ):
        parts = server.backstage("cast(5)")
        players, visitor = seated([server.port], parts, 1), Visitor(server.port, parts[0])
        for turn in range(RESTARTS):
            with playing(players):
                postgres.stop(crash=turn % 2 == 1)
                _wait_for_failures(players)
                if turn == 0:
                    yield from _forms_of_refusal(visitor, UNREACHABLE)
                postgres.start()
        yield f"{RESTARTS} restarts, half of them after a crash"
        yield from _unexplained(players, UNREACHABLE)
        postgres.restart()
        visitor.hang_up()
        idle = [visitor.ask(path).status for path in ("/health", "/") * 10]
        yield Count("Failures after a restart that no request saw", len(idle) - idle.count(200))
        yield from audited(players, server)
