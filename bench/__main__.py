"""`make bench` and `make drills`: python -m bench GROUP [SUITE] [WORDS].

A suite is a module here with `run(folder, only) -> bool`. docs/speed.md gives the methods.
"""

import os
import subprocess
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import django

GROUPS = {
    "speed": ("waits", "printing", "lightness", "growth", "scale", "memory"),
    "drills": ("load", "faults", "limits", "fuzz", "backups"),
}


def main(group: str, words: list[str]) -> bool:
    suites = GROUPS[group]
    if not words:
        # Each has a process and a database of its own, so that none is measured in another's wake.
        runs = [subprocess.run([sys.executable, "-m", "bench", group, one]) for one in suites]
        return not any(run.returncode for run in runs)
    if words[0] not in suites:
        sys.exit(f"Name one of these first: {', '.join(suites)}.")
    with tempfile.TemporaryDirectory(prefix="dossier-bench-") as folder:
        for name in [*os.environ]:
            if name == "DATABASE_URL" or name.startswith("DOSSIER_"):
                del os.environ[name]
        os.environ.update(DOSSIER_DATA=folder, DJANGO_SETTINGS_MODULE="bench.settings")
        django.setup()
        print(f"== {words[0]}", flush=True)
        return bool(import_module(f"bench.{words[0]}").run(Path(folder), " ".join(words[1:])))


sys.exit(0 if main(sys.argv[1], sys.argv[2:]) else 1)
