"""Install the system packages that pip cannot supply, if they are missing.

Usage: system_packages.py NEED...  Runs before any environment exists, so it uses only the
standard library.
"""

from __future__ import annotations

import ctypes.util
import importlib.util
import os
import shutil
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import NamedTuple

OLDEST_PYTHON = (3, 11)
INSTALL = {
    "apt-get": "apt-get install -y -qq --no-install-recommends",
    "dnf": "dnf install -y",
    "pacman": "pacman -S --needed --noconfirm",
    "brew": "brew install",
}


class Need(NamedTuple):
    purpose: str
    present: Callable[[], object]
    packages: dict[str, str]


def has_library(name: str) -> bool:
    homebrew = Path("/opt/homebrew/lib") / f"lib{name}.dylib"
    return bool(ctypes.util.find_library(name)) or homebrew.exists()


def has_chromium() -> bool:
    return bool(shutil.which("chromium") or shutil.which("chromium-browser"))


def postgres_programs() -> Path | None:
    """The folder of PostgreSQL's server programs, which Debian keeps off the PATH."""
    if on_path := shutil.which("initdb"):
        return Path(on_path).resolve().parent
    found = Path("/usr/lib/postgresql").glob("*/bin/initdb")
    return max((path.parent for path in found), default=None)


NEEDS = {
    "venv": Need(
        "Python's virtual environments",
        lambda: importlib.util.find_spec("ensurepip"),
        {"apt-get": "python3-venv"},
    ),
    "pango": Need(
        "Pango and its font subsetter, to make PDFs",
        lambda: all(map(has_library, ("pango-1.0", "pangoft2-1.0", "harfbuzz-subset"))),
        {
            "apt-get": "libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0",
            "dnf": "pango harfbuzz",
            "pacman": "pango harfbuzz",
            "brew": "pango",
        },
    ),
    # Under the tests it takes half the processor time of the whole browser. Only Debian has it.
    "headless-shell": Need(
        "Chromium's headless shell, for the browser tests",
        lambda: shutil.which("chromium-headless-shell") or has_chromium(),
        {"apt-get": "chromium-headless-shell"},
    ),
    "chromium": Need(
        "Chromium, for the browser tests and the benchmark",
        has_chromium,
        dict.fromkeys(INSTALL, "chromium"),
    ),
    "postgres": Need(
        "PostgreSQL, of which the tests start a private one",
        postgres_programs,
        {
            "apt-get": "postgresql",
            "dnf": "postgresql-server",
            "pacman": "postgresql",
            "brew": "postgresql",
        },
    ),
    "poppler": Need(
        "Poppler, to read PDFs back in the tests",
        lambda: shutil.which("pdftotext"),
        {
            "apt-get": "poppler-utils",
            "dnf": "poppler-utils",
            "pacman": "poppler",
            "brew": "poppler",
        },
    ),
}


@contextmanager
def no_system_cluster(as_root: list[str]) -> Iterator[None]:
    """Debian would otherwise make a database server for the whole machine, and start it."""
    setting = Path("/etc/postgresql-common/createcluster.d/dossier.conf")
    subprocess.run([*as_root, "mkdir", "-p", setting.parent], check=True)
    line = b"create_main_cluster = false\n"
    subprocess.run([*as_root, "tee", setting], input=line, stdout=subprocess.DEVNULL, check=True)
    try:
        yield
    finally:
        subprocess.run([*as_root, "rm", setting], check=False)


def install(missing: list[Need]) -> None:
    manager = next((name for name in INSTALL if shutil.which(name)), "")
    if any(manager not in need.packages for need in missing):
        sys.exit("Please install: " + "; ".join(need.purpose for need in missing))
    for need in missing:
        print(f"Installing {need.purpose}: {need.packages[manager]}", flush=True)
    prefix = [] if manager == "brew" or os.geteuid() == 0 else ["sudo"]
    command = " ".join([INSTALL[manager], *(need.packages[manager] for need in missing)])
    try:
        if manager == "apt-get":
            prefix += ["env", "DEBIAN_FRONTEND=noninteractive"]
            # One unreachable source fails the update, yet the install may still work.
            subprocess.run([*prefix, "apt-get", "update", "-qq"], check=False)
        makes_cluster = manager == "apt-get" and NEEDS["postgres"] in missing
        with no_system_cluster(prefix) if makes_cluster else nullcontext():
            subprocess.run([*prefix, *command.split()], check=True)
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"That failed ({error}). Run this as an administrator: {command}")


def main(names: list[str]) -> None:
    if sys.version_info < OLDEST_PYTHON:
        sys.exit("Dossier needs Python 3.11 or later. Name one with: make PYTHON=python3.11 run")
    missing = [NEEDS[name] for name in names if not NEEDS[name].present()]
    if missing:
        install(missing)


if __name__ == "__main__":
    main(sys.argv[1:])
