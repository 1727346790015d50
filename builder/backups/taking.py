"""Making a backup."""

import os
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from importlib.metadata import version
from itertools import chain
from pathlib import Path
from typing import IO

from django.conf import settings
from django.contrib.auth import get_user_model
from django.core.management.base import CommandError
from django.db import connection, transaction
from django.utils import timezone

from builder.backups import archive, schema
from builder.backups.archive import Manifest
from builder.backups.failures import BadBackup, explained
from builder.backups.tables import Table

# Of the copies that are taken before an upgrade. Those from before a restore are never removed.
KEPT = 5


def back_up(path: Path) -> Manifest:
    with explained(f"No backup was written to {path}"), _snapshot():
        steps = schema.applied()
        if not steps:
            raise CommandError(
                f"There is no site to back up in {site_name()}. "
                "Set DOSSIER_DATA and DATABASE_URL as they are for the server."
            )
        tables = [Table(model) for model in schema.models_at(steps)]
        manifest = Manifest(
            release=version("dossier-rpg"),
            made=timezone.now(),
            accounts=accounts(),
            migrations=steps,
            tables=[table.entry() for table in tables],
        )
        _check_replaceable(path, manifest)
        with _whole_or_not_at_all(Path(os.path.realpath(path))) as file:
            archive.write(file, manifest, chain.from_iterable(table.rows() for table in tables))
            archive.verify(file, path)
    return manifest


def back_up_before_upgrade() -> Path:
    path = spare_path("before-upgrade", ".backup")
    back_up(path)
    # By the clock, a new copy may seem older than the rest.
    others = sorted(set(path.parent.glob("before-upgrade-*.backup")) - {path}, reverse=True)
    for old in others[KEPT - 1 :]:
        old.unlink()
    return path


def spare_path(occasion: str, suffix: str = "") -> Path:
    folder: Path = settings.DATA / "backups"
    folder.mkdir(mode=0o700, exist_ok=True)
    return folder / f"{occasion}-{timezone.now():%Y%m%d-%H%M%S-%f}{suffix}"


def site_name() -> str:
    name = connection.settings_dict["NAME"]
    return str(name) if connection.vendor == "sqlite" else f"the PostgreSQL database “{name}”"


def accounts() -> int:
    """With guests. Whatever anybody has made belongs to one, so a site with none is empty."""
    users = get_user_model()
    exists = users._meta.db_table in connection.introspection.table_names()
    return users._base_manager.count() if exists else 0


@contextmanager
def _snapshot() -> Iterator[None]:
    """Every read within sees one moment, and no writer waits."""
    if connection.vendor == "sqlite":
        # Not `atomic`, which is set to take the write lock as it begins.
        connection.cursor().execute("BEGIN DEFERRED")
        try:
            yield
        finally:
            connection.connection.rollback()
    else:
        with transaction.atomic():
            connection.cursor().execute("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ READ ONLY")
            yield


def _check_replaceable(path: Path, manifest: Manifest) -> None:
    # An empty file is what `mktemp` leaves.
    if not path.exists() or (path.is_file() and not path.stat().st_size):
        return
    try:
        with archive.opened(path) as file:
            earlier = archive.Reader(file, path).manifest
    except BadBackup as refusal:
        raise CommandError(f"{refusal} It was left as it is: choose another name.") from None
    if earlier.accounts and not manifest.accounts:
        raise CommandError(
            f"The site in {site_name()} is empty, and {path} holds {earlier}. "
            "It was left as it is. Did you mean `dossier restore`?"
        )


@contextmanager
def _whole_or_not_at_all(path: Path) -> Iterator[IO[bytes]]:
    # Only its owner can read what this makes.
    descriptor, name = tempfile.mkstemp(".part", ".dossier-", path.parent)
    try:
        with os.fdopen(descriptor, "w+b") as file:
            yield file
            file.flush()
            os.fsync(file)
        Path(name).replace(path)
    finally:
        Path(name).unlink(missing_ok=True)
    if sys.platform != "win32":
        folder = os.open(path.parent, os.O_RDONLY)
        try:
            os.fsync(folder)
        finally:
            os.close(folder)
