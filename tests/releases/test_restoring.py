"""`dossier restore`."""

import gzip
import hashlib
from datetime import UTC, datetime

import pytest
from django.core.management.base import CommandError
from django.db import connection
from django.db.models import JSONField, Value

from builder.accounts.models import User
from builder.backups import restoring, schema
from builder.characters.models import Portrait, Revision
from builder.preparation import prepare_database
from tests.releases.sites import BACKUP, Site, dossier

WHOLE = BACKUP.read_bytes()
TEXT = gzip.decompress(WHOLE)


def resealed(old, new):
    """Changed, but with a checksum to match."""
    assert old in TEXT
    body = TEXT[: TEXT.rindex(b"sha256 ")].replace(old, new, 1)
    return gzip.compress(body + f"sha256 {hashlib.sha256(body).hexdigest()}\n".encode())


def test_a_site_goes_to_postgresql_and_back_to_the_last_bit(club, tmp_path, postgres_url):
    prepare_database()
    first, second, *_ = Revision.objects.values_list("pk", flat=True)
    Revision.objects.filter(pk=first).update(
        retractions=Value(None, JSONField()),
        created=datetime(1999, 12, 31, 23, 59, 59, 1, UTC),
        paths={"z": [1.0, 1e22, 2**70], "a": "\0\ud800"},
    )
    Revision.objects.filter(pk=second).update(retractions=None, summary="null\r\n%s")
    Portrait.objects.bulk_create([Portrait("all", bytes(range(256))), Portrait("none", b"")])
    gone = User.objects.create_user("gone").pk
    User.objects.filter(pk=gone).delete()
    dossier("backup", tmp_path / "there")

    with Site(tmp_path / "shared", postgres_url).in_use():
        dossier("restore", tmp_path / "there")
        dossier("backup", tmp_path / "back")
        assert User.objects.create_user("next").pk == gone + 1

        other = connection.copy()
        other.connect()
        with pytest.raises(CommandError, match="Stop every server"):
            dossier("restore", "--replace", tmp_path / "there")
        other.close()

    with Site(tmp_path / "home").in_use() as home:
        dossier("restore", tmp_path / "back")
        assert home.contents() == club.contents()


def test_it_overwrites_data_only_when_told_to_and_keeps_a_copy(club):
    User.objects.create_user("newcomer")
    before = club.contents()
    with pytest.raises(CommandError, match=r"already data.*--replace"):
        dossier("restore", BACKUP)
    assert (club.contents(), club.copies()) == (before, [])

    printed = dossier("restore", "--replace", BACKUP)
    (copy,) = club.copies()
    assert str(copy) in printed
    assert not User.objects.filter(username="newcomer").exists()
    assert restoring.check(copy).accounts == User.objects.count() + 1


@pytest.mark.parametrize("engine", ["sqlite", "postgresql"])
def test_a_failure_at_the_very_end_leaves_everything_as_it_was(engine, tmp_path, request):
    url = request.getfixturevalue("postgres_url") if engine == "postgresql" else None
    (tmp_path / "orphans").write_bytes(resealed(b'\n[2,"!', b'\n[999,"!'))
    with Site(tmp_path / "site", url).in_use():
        schema.migrate_to([("accounts", "0001_initial")])
        User.objects.create_user("ann")
        tables = connection.introspection.table_names()
        with pytest.raises(CommandError, match=r"Nothing was restored.*foreign key"):
            dossier("restore", "--replace", tmp_path / "orphans")
        assert connection.introspection.table_names() == tables
        assert User.objects.get().username == "ann"


def test_a_full_disk_is_named_and_leaves_nothing_half_made(tmp_path):
    with Site(tmp_path / "site").in_use():
        connection.cursor().execute("PRAGMA max_page_count = 12")
        with pytest.raises(CommandError, match="Nothing was restored: database or disk is full"):
            dossier("restore", BACKUP)
        assert connection.introspection.table_names() == []


def test_it_waits_for_the_server_to_be_stopped(club):
    prepare_database(to_serve=True)
    with pytest.raises(CommandError, match="A server is running"):
        dossier("restore", "--replace", BACKUP)


def test_a_damaged_database_is_moved_aside_when_told_to(tmp_path):
    with Site(tmp_path / "site").in_use() as site:
        site.file.write_bytes(b"rubble" * 1000)
        with pytest.raises(CommandError, match=r"database is damaged.*--replace"):
            dossier("restore", BACKUP)
        assert "could not be read" in dossier("restore", "--replace", BACKUP)
        assert User.objects.filter(username="owner").exists()
    assert site.copies("*/dossier.sqlite3")[0].read_bytes() == b"rubble" * 1000


BAD = {
    "it is empty": b"",
    "not a backup": b"SQLite format 3\0",
    "changed, perhaps by an editor": TEXT.replace(b"\n", b"\r\n"),
    "it holds something else": gzip.compress(b"format: 1\n"),
    "cut short": WHOLE[: len(WHOLE) // 2],
    "is cut short": WHOLE[:-1],
    "cut short. Was": gzip.compress(TEXT[: TEXT.rindex(b"sha256 ")]),
    "does not unpack": WHOLE[:-8] + b"\xff" * 8,
    "checksum does not match": gzip.compress(TEXT.replace(b"Rick", b"Nick")),
    "something follows its end": WHOLE * 2,
    "list of tables cannot be read": resealed(b'"tables"', b'"chairs"'),
    "row 1 of accounts_user cannot be read": resealed(b'\n[1,"!', b'\n["!'),
    "does not have the tables": resealed(b'"is_guest"', b'"is_ghost"'),
    "format 2, from a newer release": resealed(b"format 1", b"format 2"),
    "newer release.* play.0001_later": resealed(b'"play","0001_initial', b'"play","0001_later'),
}


@pytest.mark.parametrize("cause", BAD)
def test_a_bad_file_is_refused_with_the_cause_before_anything_is_touched(tmp_path, cause):
    (tmp_path / "bad").write_bytes(BAD[cause])
    with Site(tmp_path / "site").in_use() as site, pytest.raises(CommandError, match=cause):
        dossier("restore", "--replace", tmp_path / "bad")
    assert not [*site.folder.iterdir()]


def test_a_missing_file_is_named_and_a_sound_one_even_unpacked_can_be_checked(tmp_path):
    with pytest.raises(CommandError, match=r"Cannot read .*lost: No such file"):
        dossier("restore", tmp_path / "lost")
    (tmp_path / "unpacked").write_bytes(TEXT)
    assert "is sound" in dossier("restore", "--check", tmp_path / "unpacked")
