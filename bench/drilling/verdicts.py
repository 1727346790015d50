"""Printing what a drill found."""

from collections.abc import Callable, Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from bench.drilling.players import Player, audit
from bench.drilling.servers import Server, Stuck
from bench.targets import verdict


class Count(NamedTuple):
    what: str
    found: int
    target: int = 0


Drill = Callable[[Path], Iterator[Count | str]]


def audited(players: list[Player], server: Server) -> Iterator[Count | str]:
    found = audit(players, server.backstage("stored()"))
    retries = sum(len(player.failures) for player in players)
    repeats = sum(player.repeats for player in players)
    yield f"{found.acknowledged} edits acknowledged; {retries} retries, {repeats} already saved"
    yield Count("Acknowledged edits lost", found.lost)
    yield Count("Edits applied twice", found.doubled)
    yield Count("Characters not as their players left them", found.wrong)
    yield Count("Tracebacks in the log", sum("Traceback" in line for line in server.log))


def run_drills(drills: Mapping[str, Drill], folder: Path, only: str) -> bool:
    """Runs those whose name has `only` in it. False if any misses a target."""
    chosen = [name for name in drills if only.casefold() in name.casefold()]
    if not chosen:
        print(f"No drill has “{only}” in its name. There are: {'; '.join(drills)}.")
    met = bool(chosen)
    for number, name in enumerate(chosen):
        print(name, flush=True)
        (own := folder / f"drill{number}").mkdir()
        try:
            for line in drills[name](own):
                if isinstance(line, Count):
                    met &= (hit := line.found == line.target)
                    line = f"{line.what}: {line.found:d}, target {line.target}: {verdict(hit)}"
                print(f"  {line}", flush=True)
        except Stuck as failure:
            print(f"  {failure} MISSED", flush=True)
            met = False
    return met
