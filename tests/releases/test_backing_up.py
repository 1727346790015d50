"""`dossier backup`."""

import errno
import os
import shutil

import pytest
from django.core.management.base import CommandError
from django.db import connection

from builder.accounts.models import User
from builder.backups import restoring, schema
from builder.backups.tables import Table
from tests.releases.sites import BACKUP, Site, dossier


def rows_in(path):
    return {entry.table: entry.rows for entry in restoring.check(path).tables}


def test_every_table_is_in_it_and_only_its_owner_can_read_it(club, tmp_path):
    assert "Wrote" in dossier("backup", tmp_path / "copy")
    tables = club.contents()
    del tables["sqlite_sequence"]
    assert rows_in(tmp_path / "copy") == {name: len(rows) for name, rows in tables.items()}
    assert (tmp_path / "copy").stat().st_mode & 0o777 == 0o600


@pytest.fixture
def meanwhile(monkeypatch):
    """Has something done once a backup has counted its rows, and before it reads any."""
    jobs, rows = [], Table.rows

    def interrupted(table):
        while jobs:
            jobs.pop()()
        return rows(table)

    monkeypatch.setattr(Table, "rows", interrupted)
    return jobs.append


def test_a_write_meanwhile_does_not_wait_and_is_not_in_it(club, tmp_path, meanwhile):
    before = len(club.sql("SELECT id FROM activity_event"))
    meanwhile(lambda: club.sql("DELETE FROM activity_event"))
    dossier("backup", tmp_path / "copy")
    assert rows_in(tmp_path / "copy")["activity_event"] == before > 0
    assert not club.sql("SELECT id FROM activity_event")


def test_on_postgresql_too_it_sees_one_moment(tmp_path, postgres_url, meanwhile):
    def delete():
        other = connection.copy()
        other.cursor().execute("SET lock_timeout = 1000; DELETE FROM accounts_user")
        other.close()

    with Site(tmp_path / "site", postgres_url).in_use():
        schema.migrate_to([("accounts", "0001_initial")])
        User.objects.create_user("ann")
        meanwhile(delete)
        dossier("backup", tmp_path / "copy")
        assert (rows_in(tmp_path / "copy")["accounts_user"], User.objects.count()) == (1, 0)


def test_it_replaces_an_earlier_backup_only_with_a_whole_one(club, tmp_path, meanwhile):
    def fill_the_disk():
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))

    copy = shutil.copy(BACKUP, tmp_path)
    meanwhile(fill_the_disk)
    with pytest.raises(CommandError, match=r"No backup was written to .*No space left"):
        dossier("backup", copy)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["club", "site.backup"]
    assert (tmp_path / "site.backup").read_bytes() == BACKUP.read_bytes()
    dossier("backup", copy)
    assert (tmp_path / "site.backup").read_bytes() != BACKUP.read_bytes()


@pytest.mark.parametrize(
    ("name", "cause"),
    [
        ("notes.txt", "not a backup.*left as it is"),
        ("club/dossier.sqlite3", "not a backup"),
        ("club", "is a folder"),
        ("nowhere/copy", "No such file or directory"),
    ],
)
def test_it_replaces_nothing_else(club, tmp_path, name, cause):
    (tmp_path / "notes.txt").write_text("Mine")
    with pytest.raises(CommandError, match=cause):
        dossier("backup", tmp_path / name)
    assert (tmp_path / "notes.txt").read_text() == "Mine"
    assert User.objects.exists()


def test_a_wrong_folder_or_an_empty_site_cannot_cost_a_good_backup(tmp_path):
    copy = shutil.copy(BACKUP, tmp_path)
    with Site(tmp_path / "site").in_use():
        with pytest.raises(CommandError, match="no site to back up"):
            dossier("backup", copy)
        schema.migrate_to([("accounts", "0001_initial")])
        with pytest.raises(CommandError, match="Did you mean `dossier restore`"):
            dossier("backup", copy)
    assert (tmp_path / "site.backup").read_bytes() == BACKUP.read_bytes()
