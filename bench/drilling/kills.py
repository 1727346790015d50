"""SIGKILL for the server, or for one of its processes."""

import os
import signal
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from pathlib import Path

from bench.drilling.players import Player, Reply, Visitor, failures_of, playing, seated
from bench.drilling.servers import Server, Stuck, is_alive, ticks_used, wait_until
from bench.drilling.verdicts import Count, Drill, audited

KILLS, PRINTER_KILLS = 20, 5
# In seconds. Granian gives up on a worker that dies twice within 5.5.
BETWEEN_WORKER_KILLS = 6


def in_mid_write(kill: Callable[[Server, int], None], rest: float = 0) -> Drill:
    def drill(folder: Path) -> Iterator[Count | str]:
        with Server(folder) as server:
            players = seated([server.port], server.backstage("cast(5)"), 1)
            for _ in range(KILLS):
                time.sleep(rest)
                with playing(players):
                    everyone = [server.process.pid, *server.descendants()]
                    kill(server, server.worker_in_mid_write())
                if not is_alive(everyone[0]):
                    _wait_for_the_end_of(everyone)
            yield f"{KILLS} kills, each followed by saved edits and by no orphan"
            answered = sum(reply.status != 0 for reply in failures_of(players))
            yield Count("Error replies", answered)
            yield from audited(players, server)

    return drill


def whole_group(server: Server, writer: int) -> None:
    server.kill()
    _start_again(server)


def one_worker(server: Server, writer: int) -> None:
    count = len(server.workers())
    os.kill(writer, signal.SIGKILL)
    wait_until("a new worker", lambda: len(set(server.workers()) - {writer}) == count)


def parent_alone(server: Server, writer: int) -> None:
    server.process.kill()
    server.process.wait()
    wait_until("the workers to give up the port", lambda: not server.holds_port())
    _start_again(server)


def _start_again(server: Server) -> None:
    """As systemd would."""
    if not server.start():
        raise Stuck(f"The server did not start again: {server.log[-1]}")


def _wait_for_the_end_of(processes: list[int]) -> None:
    wait_until("the old server's processes to end", lambda: not any(map(is_alive, processes)))


def printer(folder: Path) -> Iterator[Count | str]:
    with Server(folder, DOSSIER_WORKERS="1") as server:
        parts = server.backstage(f"cast({PRINTER_KILLS})")
        players = seated([server.port], parts, 0)
        once = [_sheet_despite(server, player, again=False) for player in players]
        yield Count("Sheets delivered after one kill", sum(one.is_pdf for one in once), len(once))
        with playing(players):
            failed = _sheet_despite(server, players[0], again=True)
        told = failed.explains("Printing was interrupted")
        yield Count("Players told why, when it is killed at every try", told, 1)
        after = players[0].ask(f"{players[0].url}pdf")
        yield Count("Sheets delivered at the next request", after.is_pdf, 1)
        yield Count("Failed edits", len(failures_of(players)))
        yield from audited(players, server)


def _sheet_despite(server: Server, player: Player, again: bool) -> Reply:
    """The process is killed once it has begun to work, and if `again`, each that replaces it."""
    visitor = Visitor(server.port, player.part)
    visitor.ask(f"{visitor.url}pdf?paper=letter")
    (pid,) = server.printers()
    wait_until("the printing process to rest", lambda: not _is_working(pid, 0.3))
    with ThreadPoolExecutor(1) as pool:
        resting = ticks_used(pid)
        sheet = pool.submit(visitor.ask, f"{visitor.url}pdf?paper=a4&fillable={int(again)}")
        wait_until("the job to begin", lambda: ticks_used(pid) > resting, every=0.001)
        if sheet.done():
            raise Stuck("The sheet was finished before it could be interrupted.")
        os.kill(pid, signal.SIGKILL)
        while again and not sheet.done():
            for successor in server.printers():
                with suppress(ProcessLookupError):
                    os.kill(successor, signal.SIGKILL)
        return sheet.result()


def _is_working(pid: int, seconds: float) -> bool:
    before = ticks_used(pid)
    time.sleep(seconds)
    return ticks_used(pid) > before
