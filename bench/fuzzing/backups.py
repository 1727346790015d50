"""Mutated backups. Most get a true checksum, or nothing behind it would be tried."""

import gzip
import hashlib
import json
import os
import subprocess
from pathlib import Path
from random import Random

from django.test import modify_settings

from bench.fuzzing.damage import damaged
from bench.fuzzing.reshaping import Reshaper
from bench.uploads.doors import DOSSIER, TIME_CAP
from builder.backups.failures import BadBackup
from builder.backups.restoring import check


def take(path: Path, data: Path, database_url: str) -> bytes:
    _dossier(data, database_url, "backup", str(path)).check_returncode()
    return path.read_bytes()


def mutant(backup: bytes, seed: int) -> bytes:
    random = Random(seed)
    if random.random() < 0.15:
        return damaged(backup, random)
    lines = gzip.decompress(backup).split(b"\n")[:-2]
    at = random.choice((1, random.randrange(1, len(lines))))
    if random.random() < 0.25:
        lines[at - 1] = damaged(lines[at - 1], random)
    else:
        row = json.loads(lines[at])
        lines[at] = json.dumps(Reshaper({}, [row]).reshaped(row, random)).encode()
    text = b"\n".join([*lines, b""])
    return gzip.compress(text + f"sha256 {hashlib.sha256(text).hexdigest()}\n".encode(), 1)


def judge(content: bytes, path: Path) -> bool:
    """Whether it passes for a backup. Raises for anything but that or a refusal."""
    path.write_bytes(content)
    try:
        # The benchmarks' own table is in no site's backup.
        with modify_settings(INSTALLED_APPS={"remove": "bench"}):
            str(check(path))
    except BadBackup:
        return False
    return True


def restore(path: Path, data: Path, database_url: str) -> bool:
    run = _dossier(data, database_url, "restore", str(path), "--replace")
    assert "Traceback" not in run.stderr, run.stderr[-600:]
    assert run.returncode == 0 or run.stderr.strip(), "refused with no message"
    return run.returncode == 0


def _dossier(data: Path, database_url: str, *words: str) -> subprocess.CompletedProcess[str]:
    env = os.environ | {"DOSSIER_DATA": str(data), "DJANGO_SETTINGS_MODULE": "builder.settings"}
    env |= {"DATABASE_URL": database_url} if database_url else {}
    return subprocess.run(
        [*DOSSIER, *words], env=env, capture_output=True, text=True, timeout=TIME_CAP
    )
