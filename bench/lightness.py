"""How soon `dossier validate` answers, and how much script and CSS an editor page loads."""

import os
import re
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

from django.core.management import call_command
from django.test import Client

from bench import weight
from bench.loopback import HOST
from bench.targets import verdict
from builder.accounts.models import User
from builder.characters.writer import create
from builder.collecting import prepare_static_files
from sheets.character_files import read_path

RUNS = 21
TARGET = 2
FILES = (
    "tests/examples/rick-striker.yaml",
    "bench/veteran.yaml",
    "tests/examples/celeste-marchand.yaml",
    "tests/examples/dana-voss.yaml",
    "tests/examples/marlow.yaml",
)
DOSSIER = str(Path(sys.executable).with_name("dossier"))
BASELINE = """
import django
from django.conf import settings
from pydantic import BaseModel

class Line(BaseModel):
    name: str

settings.configure()
django.setup()
"""


def run(folder: Path, only: str = "") -> bool:
    call_command("migrate", run_syncdb=True, verbosity=0)
    prepare_static_files()
    user, client = User.objects.create_user("bench"), Client(SERVER_NAME=HOST)
    client.force_login(user)
    verdicts = []
    for path in FILES:
        file = read_path(Path(path))
        if only.casefold() in (name := f"{file.ruleset.title} validate").casefold():
            verdicts.append(_validating(name, path, folder))
        if only.casefold() in (name := f"{file.ruleset.title} editor page").casefold():
            files = weight.loaded_by_editor(client, create(user, file, "Imported"))
            verdicts.append(_weighing(name, {at: len(body) for at, body in files.items()}))
    return all(verdicts)


def _validating(name: str, path: str, folder: Path) -> bool:
    commands = [DOSSIER, "validate", path], ["-c", BASELINE]
    # The first turn writes the bytecode.
    _, *turns = ([_seconds(command, folder) for command in commands] for _ in range(1 + RUNS))
    ours, theirs = map(median, zip(*turns, strict=True))
    met: bool = ours <= TARGET * theirs
    print(
        f"{name}: {ours * 1000:.0f} ms against {theirs * 1000:.0f} for the baseline.",
        f"Ratio {ours / theirs:.2f}, target {TARGET}: {verdict(met)}",
        flush=True,
    )
    if not met:
        times = _python(["-X", "importtime", *commands[0]], folder).stderr
        own = [(int(us), module) for us, module in re.findall(r"(\d+) \| +\d+ \| +(\S+)", times)]
        print(*(f"  {us / 1000:4.0f} ms importing {m}" for us, m in sorted(own)[:-11:-1]), sep="\n")
    return met


def _seconds(arguments: list[str], folder: Path) -> float:
    start = time.perf_counter()
    _python(arguments, folder)
    return time.perf_counter() - start


def _python(arguments: list[str], folder: Path) -> subprocess.CompletedProcess[str]:
    """With its bytecode cached, as an installed package has it."""
    unset = "PYTHONDONTWRITEBYTECODE", "DJANGO_SETTINGS_MODULE"
    env = {name: value for name, value in os.environ.items() if name not in unset}
    command = [sys.executable, "-X", f"pycache_prefix={folder / 'bytecode'}", *arguments]
    return subprocess.run(command, env=env, check=True, capture_output=True, text=True, timeout=120)


def _weighing(name: str, sizes: dict[str, int]) -> bool:
    total = sum(sizes.values())
    met = total <= weight.LIMIT
    print(
        f"{name}: {total / 1000:.1f} KB in {len(sizes)} files, target {weight.LIMIT // 1000}:",
        verdict(met),
    )
    if not met:
        print(*(f"  {size / 1000:5.1f} KB {address}" for address, size in sizes.items()), sep="\n")
    return met
