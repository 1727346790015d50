"""Mutated files for every reader, and schemathesis for the API. See docs/limits.md.

Words choose the parts to run, and a number among them gives another set of seeds.
"""

import signal
import traceback
from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NoReturn

from bench.fuzzing import api, backups
from bench.fuzzing.judging import judge
from bench.fuzzing.mutants import KINDS, mutant, picture
from bench.fuzzing.visiting import visit
from bench.postgres import Postgres
from bench.targets import verdict
from bench.uploads.doors import Site, capped_site
from rulesets.games import SYSTEMS, ruleset_for

PARTS = ("readers", "site", "api", "backups")
ENGINES = ("sqlite", "postgresql")
# For each game. A PDF or a picture takes a process of its own.
READ = dict.fromkeys(KINDS, 200) | {"structure": 600, "portrait": 40, "pdf": 40}
SENT = dict.fromkeys([*KINDS, "picture"], 5) | {"structure": 30, "house-rules": 15}
BACKUPS, RESTORED = 300, 10
PROCESSOR_SECONDS = 10

Trial = tuple[str, Callable[[], bool]]


def run(folder: Path, only: str) -> bool:
    words = only.split()
    first = next((int(word) for word in words if word.isdecimal()), 0) * 1_000
    parts, engines = ([w for w in every if w in words] or every for every in (PARTS, ENGINES))
    faults = 0
    if "readers" in parts:
        faults += sum(_tried(kind, _readings(kind, first)) for kind in KINDS)
    served = [part for part in parts if part != "readers"]
    if served and "sqlite" in engines:
        print("On SQLite")
        faults += _served(folder / "sqlite", "", served, first)
    if served and "postgresql" in engines:
        print("On PostgreSQL")
        with Postgres() as postgres:
            url = postgres.create_database("fuzz")
            faults += _served(folder / "postgresql", url, served, first)
    print(f"Faults: {faults}, target 0: {verdict(not faults)}")
    return not faults


def _served(data: Path, url: str, parts: list[str], first: int) -> int:
    faults = 0
    with capped_site(data, url) as site:
        site.sign_up()
        for system in SYSTEMS:
            site.character(system)
        if "backups" in parts:
            sound = backups.take(data / "sound.backup", data, url)
        if "site" in parts:
            faults += _tried("through the site", _visits(site, first))
        if "api" in parts:
            faults += api.faults(site, data / "schemathesis", first)
    if "Traceback" in (log := (data / "log").read_text()):
        print(f"  FAULT in the server's log:\n{log[log.index('Traceback') :][:20_000]}")
        faults += 1
    return faults + (_backups(sound, data, url, first) if "backups" in parts else 0)


def _readings(kind: str, first: int) -> Iterator[Trial]:
    for game in map(ruleset_for, SYSTEMS):
        for seed in range(first, first + READ[kind]):
            yield f"{kind} {game.system} {seed}", partial(judge, mutant(kind, game, seed))


def _visits(site: Site, first: int) -> Iterator[Trial]:
    for number, game in enumerate(map(ruleset_for, SYSTEMS)):
        for kind, count in SENT.items():
            for seed in range(first + number * count, first + (number + 1) * count):
                content = picture(seed) if kind == "picture" else mutant(kind, game, seed)
                yield f"{kind} {game.system} {seed}", partial(visit, site, kind, game, content)


def _backups(sound: bytes, data: Path, url: str, first: int) -> int:
    path, passed = data / "mutant.backup", []
    assert backups.judge(sound, path), "Even a sound backup is refused."

    def checked(seed: int) -> bool:
        if passes := backups.judge(backups.mutant(sound, seed), path):
            passed.append(seed)
        return passes

    def restored(seed: int) -> bool:
        path.write_bytes(backups.mutant(sound, seed))
        return backups.restore(path, data, url)

    seeds = range(first, first + BACKUPS)
    faults = _tried("backups checked", ((f"backup {n}", partial(checked, n)) for n in seeds))
    again = ((f"backup {n}", partial(restored, n)) for n in islice(passed, RESTORED))
    return faults + _tried("backups restored", again)


def _tried(title: str, trials: Iterable[Trial]) -> int:
    """The number of faults. Each is printed with what makes its file again."""
    outcomes: list[bool | None] = []
    signal.signal(signal.SIGVTALRM, _overrun)
    for label, attempt in trials:
        signal.setitimer(signal.ITIMER_VIRTUAL, PROCESSOR_SECONDS)
        try:
            outcomes.append(attempt())
        except Exception:
            outcomes.append(None)
            print(f"  FAULT {label}\n{traceback.format_exc(-2)}", flush=True)
        finally:
            signal.setitimer(signal.ITIMER_VIRTUAL, 0)
    accepted, refused = outcomes.count(True), outcomes.count(False)
    print(f"  {title}: {accepted:,} accepted, {refused:,} refused", flush=True)
    return outcomes.count(None)


def _overrun(*_: object) -> NoReturn:
    raise RuntimeError(f"It took over {PROCESSOR_SECONDS} seconds.")
