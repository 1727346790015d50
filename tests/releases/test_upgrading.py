"""A later release, whose tables have changed, meets this one's database and backups."""

import pytest
from django.core.management.base import CommandError
from django.db import connection

from builder.backups import holding, restoring, schema
from builder.backups.taking import KEPT
from builder.preparation import prepare_database
from tests.releases.sites import BACKUP, Site, dossier


def assert_upgraded():
    with connection.cursor() as cursor:
        cursor.execute("SELECT words, length FROM activity_event")
        rows = cursor.fetchall()
    assert rows
    assert all(len(words) == length for words, length in rows)


def test_it_restores_this_releases_backup_over_an_empty_site(later_release, tmp_path, postgres_url):
    with Site(tmp_path / "site", postgres_url).in_use() as site:
        prepare_database()
        dossier("restore", BACKUP)
        assert_upgraded()
    assert not site.copies()


def test_it_backs_up_first_and_the_earlier_release_can_go_back_to_that(
    club, later_release, settings, capsys
):
    (club.folder / "backups").mkdir()
    earlier = [club.folder / f"backups/before-upgrade-{year}.backup" for year in range(2990, 2999)]
    for path in (*earlier, club.folder / "backups/mine.backup"):
        path.touch()
    events = club.sql("SELECT id, text FROM activity_event")
    prepare_database()
    prepare_database()
    assert_upgraded()
    copy, *others = club.copies("before-upgrade-*")
    assert others == earlier[1 - KEPT :]
    assert club.copies("mine.backup")
    assert capsys.readouterr() == ("", f"Upgrading the database. It is backed up in {copy}\n")

    settings.MIGRATION_MODULES = {}
    with pytest.raises(CommandError, match=r"newer release.*activity\.9999_later"):
        prepare_database()
    dossier("restore", "--replace", copy)
    assert club.sql("SELECT id, text FROM activity_event") == events


def test_it_does_not_migrate_without_a_backup_or_under_a_running_server(club, later_release):
    before = club.contents()
    (club.folder / "backups").write_text("In the way")
    with pytest.raises(CommandError, match=r"not upgraded without a backup.*File exists"):
        prepare_database()
    holding.mark_as_served()
    with pytest.raises(CommandError, match="still serving"):
        prepare_database()
    assert club.contents() == before


def test_a_migration_that_fails_takes_back_those_before_it(club, later_release):
    failing = later_release.read_text().partition("    dependencies")[0]
    failing += '    dependencies = [("activity", "9999_later")]\n'
    failing += '    operations = [migrations.RunSQL("SELECT nonsense")]\n'
    later_release.with_name("9999_latest.py").write_text(failing)
    before = schema.applied(), club.contents()
    with pytest.raises(CommandError, match="no such column: nonsense"):
        prepare_database()
    assert (schema.applied(), club.contents()) == before
    assert restoring.check(*club.copies()).accounts
