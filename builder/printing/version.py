"""A fingerprint of everything but the character that decides how a sheet comes out."""

import hashlib
from collections.abc import Iterator
from functools import cache
from importlib import metadata
from pathlib import Path

import rulesets
import sheets
from sheets.assets import TEMPLATES
from sheets.record_sheet import BUNDLED


@cache
def renderer_version() -> str:
    digest = hashlib.sha256(metadata.version("weasyprint").encode())
    for path in sorted(set(sources())):
        digest.update(hashlib.sha256(path.read_bytes()).digest())
    return digest.hexdigest()


def sources() -> Iterator[Path]:
    for package in (rulesets, sheets):
        for pattern in ("*.py", "*.yaml"):
            yield from Path(package.__path__[0]).rglob(pattern)
    yield from TEMPLATES.glob("**/print/*.*")
    yield from (bundled.path for bundled in BUNDLED.values())
