"""Putting a backup in place of the site's data, wholly or not at all."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import IO

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import connection

from builder.backups import archive, holding, schema
from builder.backups.archive import Manifest, Reader
from builder.backups.failures import BadBackup, UnreadableSite, explained
from builder.backups.tables import Table
from builder.backups.taking import accounts, back_up, site_name, spare_path
from rulesets.core.problems import printable

_FAILED = "Nothing was restored"


def check(path: Path) -> Manifest:
    with explained(f"Cannot read {path}"), archive.opened(path) as file:
        return _checked(file, path)[0]


def restore(path: Path, replace: bool, tell: Callable[[str], object]) -> Manifest:
    with explained(_FAILED), archive.opened(path) as file:
        manifest, tables = _checked(file, path)
        with holding.preparing():
            _check_not_served()
            try:
                with explained(_FAILED):
                    _keep_what_is_there(replace, tell)
                    _load(Reader(file, path), tables)
            except UnreadableSite as failure:
                if connection.vendor != "sqlite":
                    raise CommandError(f"{failure} Restore into a new, empty database.") from None
                if not replace:
                    raise CommandError(f"{failure} --replace moves it aside first.") from None
                with _set_aside() as folder:
                    _load(Reader(file, path), tables)
                tell(f"The database that was here could not be read. It is now in {folder}")
    return manifest


def _checked(file: IO[bytes], path: Path) -> tuple[Manifest, dict[str, Table]]:
    manifest = archive.verify(file, path)
    if strange := schema.unknown(manifest.migrations):
        raise BadBackup(
            f"{path} is from a newer release of Dossier ({printable(manifest.release)}): "
            f"this one lacks {printable(strange)}. Upgrade, and restore it then."
        )
    tables = [Table(model) for model in schema.models_at(manifest.migrations)]
    expected = [(table.name, sorted(table.fields)) for table in tables]
    found = sorted((entry.table, sorted(entry.columns)) for entry in manifest.tables)
    if not found or found != expected:
        raise BadBackup(f"{path} does not have the tables that its migrations make.")
    return manifest, {table.name: table for table in tables}


def _check_not_served() -> None:
    """A server remembers the secret key, and its players' tabs remember their revisions."""
    if holding.is_served_here():
        raise CommandError(f"A server is running from {settings.DATA}. Stop it, then restore.")
    if count := holding.other_connections():
        raise CommandError(
            f"Something else is connected to {site_name()} (connections: {count}). "
            "Stop every server that uses it, then restore."
        )


def _keep_what_is_there(replace: bool, tell: Callable[[str], object]) -> None:
    schema.applied()
    if not (count := accounts()):
        return
    if not replace:
        raise CommandError(
            f"There is already data in {site_name()} (accounts: {count:,}). "
            "--replace restores over it, and first keeps a copy."
        )
    copy = spare_path("before-restore", ".backup")
    back_up(copy)
    tell(f"What was here is kept in {copy}")


def _load(reader: Reader, tables: dict[str, Table]) -> None:
    """The tables are made as they were when the backup was, filled, and then brought up to date."""
    ours = [model._meta.db_table for model in schema.models_at(schema.applied())]
    caches = [str(cache["LOCATION"]) for cache in settings.CACHES.values()]
    with schema.reshaping():
        schema.drop([*ours, *caches, "django_migrations"])
        schema.migrate_to(reader.manifest.migrations)
        for entry in reader.manifest.tables:
            try:
                with explained(f"{_FAILED}, because of the table {entry.table}"):
                    tables[entry.table].fill(entry, reader.rows(entry))
            except (ValidationError, ValueError, TypeError, OverflowError):
                raise reader.damaged(f"{entry.table} has a value of the wrong kind") from None
        reader.finish()
        connection.check_constraints()
        schema.migrate_fully()
        call_command("createcachetable", verbosity=0)


@contextmanager
def _set_aside() -> Iterator[Path]:
    """Moves SQLite's files out of the way, and back if what follows fails."""
    connection.close()
    database, folder = Path(connection.settings_dict["NAME"]), spare_path("unreadable")
    files = [Path(f"{database}{ending}") for ending in ("-shm", "-wal", "")]
    folder.mkdir()
    for file in filter(Path.exists, files):
        file.rename(folder / file.name)
    try:
        yield folder
    except BaseException:
        connection.close()
        for file in files:
            file.unlink(missing_ok=True)
            if (folder / file.name).exists():
                (folder / file.name).rename(file)
        folder.rmdir()
        raise
