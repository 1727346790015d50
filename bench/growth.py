"""What a character of ten times the usual size costs, in time and in memory."""

import gc
import json
import time
import tracemalloc
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from cProfile import Profile
from itertools import count
from pathlib import Path
from statistics import median

from django.core.management import call_command
from django.test import Client

from bench.loopback import HOST
from bench.profiles import summary
from bench.sizes import USUAL, both_sizes
from bench.targets import verdict
from builder.accounts.models import User
from builder.characters.writer import create
from builder.collecting import prepare_static_files
from rulesets.core.edits import Edit
from sheets.character_files import CharacterFile, read, to_yaml
from sheets.pdf import sheets_pdf
from sheets.results import result

TARGET = 12
RUNS, PDF_RUNS = 9, 3

# What does the part of a task that is measured.
Meter = Callable[[], AbstractContextManager[object]]


class Tasks:
    def __init__(self, user: User, file: CharacterFile, section: str, edit: Edit) -> None:
        self.file, self.content = file, to_yaml(file).encode()
        self.url = f"/characters/{create(user, file, 'Imported').pk}/"
        self.client = Client(SERVER_NAME=HOST)
        self.client.force_login(user)
        self.section, self.edit, self.revisions = section, edit, count(1)

    def validating(self, meter: Meter) -> None:
        with meter():
            file = read(self.content)
            result(file, file.ruleset.savings(file.evaluation))

    def editor(self, meter: Meter) -> None:
        with meter():
            for section in self.file.ruleset.sections:
                self._get(f"edit/{section.id}")

    def sheet(self, meter: Meter) -> None:
        with meter():
            self._get("sheet")

    def editing(self, meter: Meter) -> None:
        with meter():
            self._save(edit=self.edit)
        self._save(command="undo")

    def printing(self, meter: Meter) -> None:
        with meter():
            sheets_pdf([CharacterFile(self.file.character)])

    def _get(self, page: str) -> None:
        assert self.client.get(self.url + page).status_code == 200, page

    def _save(self, **change: object) -> None:
        base = next(self.revisions)
        stamp = {"base": base, "tab": "bench", "sequence": base, "section": self.section}
        reply = self.client.post(f"{self.url}save", json.dumps(stamp | change), "application/json")
        assert reply.headers["Dossier-Revision"] == str(base + 1)


Task = Callable[[Tasks, Meter], None]
# The pages come before the edits, whose outcome the server would otherwise have at hand.
TASKS: dict[str, tuple[Task, int]] = {
    "validating": (Tasks.validating, RUNS),
    "editor pages": (Tasks.editor, RUNS),
    "sheet page": (Tasks.sheet, RUNS),
    "edit": (Tasks.editing, RUNS),
    "PDF": (Tasks.printing, PDF_RUNS),
}


def run(folder: Path, only: str = "") -> bool:
    call_command("migrate", run_syncdb=True, verbosity=0)
    prepare_static_files()
    user, verdicts = User.objects.create_user("bench"), []
    print("Milliseconds of CPU time and peak kilobytes, for the usual size and for ten times it.")
    for example, edit in USUAL.items():
        usual, large = (Tasks(user, file, *edit) for file in both_sizes(example))
        for what, (task, runs) in TASKS.items():
            if only.casefold() in (name := f"{usual.file.ruleset.title} {what}").casefold():
                verdicts.append(_compare(name, task, runs, usual, large))
    return all(verdicts)


def _compare(name: str, task: Task, runs: int, usual: Tasks, large: Tasks) -> bool:
    # The first turn loads tables and templates.
    _, *turns = ([_time(task, usual), _time(task, large)] for _ in range(1 + runs))
    small, big = map(median, zip(*turns, strict=True))
    light, heavy = _memory(task, usual), _memory(task, large)
    met: bool = max(big / small, heavy / light) <= TARGET
    print(
        f"{name}: {small:.1f} to {big:.1f} ms, and {light:,.0f} to {heavy:,.0f} KB.",
        f"Ratios {big / small:.1f} and {heavy / light:.1f}, target {TARGET}:",
        verdict(met),
        flush=True,
    )
    if not met:
        profiler = Profile()
        task(large, lambda: profiler)
        print(summary(profiler))
    return met


def _time(task: Task, tasks: Tasks) -> float:
    start, end = _readings(task, tasks, time.process_time)
    return (end - start) * 1000


def _memory(task: Task, tasks: Tasks) -> float:
    tracemalloc.start()
    try:
        _, peak = _readings(task, tasks, lambda: tracemalloc.get_traced_memory()[1])
    finally:
        tracemalloc.stop()
    return peak / 1000


def _readings(task: Task, tasks: Tasks, gauge: Callable[[], float]) -> list[float]:
    """The gauge before the work and after it."""
    readings = []

    @contextmanager
    def meter() -> Iterator[None]:
        readings.append(gauge())
        yield
        readings.append(gauge())

    # As a worker does at its start, so that no collection has to walk all that was loaded before.
    gc.collect()
    gc.freeze()
    task(tasks, meter)
    gc.unfreeze()
    return readings
