"""Databases that a test may wreck, each used in turn in place of the tests' own."""

import io
import json
import shutil
import sqlite3
from contextlib import closing, contextmanager
from importlib.metadata import version
from pathlib import Path

import pytest
from django.core.management import call_command
from django.db import connections
from django.db.utils import ConnectionHandler
from django.test import override_settings

from builder import environment
from builder.backups import holding

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/numbers.json"))
THIS_RELEASE = Path(__file__).parent / version("dossier-rpg")
NEWEST = THIS_RELEASE if THIS_RELEASE in RELEASES else RELEASES[-1]
BACKUP = NEWEST / "site.backup"


def record_of(release):
    return json.loads((release / "numbers.json").read_text())


def dossier(*arguments):
    printed = io.StringIO()
    call_command(*map(str, arguments), stdout=printed)
    return printed.getvalue()


class Site:
    """SQLite, unless it is given a URL. With `release`, it begins as that one's database."""

    def __init__(self, folder, url=None, release=None):
        self.folder, self.file = folder, folder / "dossier.sqlite3"
        folder.mkdir()
        if release:
            shutil.copy(release / "dossier.sqlite3", self.file)
        with pytest.MonkeyPatch.context() as patch:
            patch.setenv("DATABASE_URL", url or "")
            self.config = environment.database() or {
                "ENGINE": "django.db.backends.sqlite3",
                "NAME": self.file,
                "OPTIONS": {
                    "transaction_mode": "IMMEDIATE",
                    "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=OFF",
                },
            }

    @contextmanager
    def in_use(self):
        ours, ours_settings = connections["default"], connections.settings["default"]
        handler = ConnectionHandler({"default": self.config})
        connections["default"] = handler["default"]
        connections.settings["default"] = handler.settings["default"]
        try:
            with override_settings(DATA=self.folder):
                yield self
        finally:
            holding._until_exit.close()
            connections["default"].close()
            connections["default"], connections.settings["default"] = ours, ours_settings

    def sql(self, statement, *values):
        """Through a connection of its own, which waits for no lock."""
        with closing(sqlite3.connect(self.file, timeout=0)) as other, other:
            return other.execute(statement, values).fetchall()

    def contents(self):
        """Every table's rows exactly as SQLite holds them, but for what no backup carries."""
        left = ("cache", "sheet_cache", "django_migrations")
        names = self.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
        found = {
            name: sorted(self.sql(f'SELECT * FROM "{name}"'), key=repr)
            for (name,) in names
            if name not in left
        }
        counters = found["sqlite_sequence"]
        found["sqlite_sequence"] = [(name, at) for name, at in counters if at and name not in left]
        return found

    def copies(self, pattern="*"):
        return sorted((self.folder / "backups").glob(pattern))
