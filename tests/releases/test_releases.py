"""What each release wrote must open today, with the numbers that it had then."""

import pytest
from django.test import Client

from builder.preparation import prepare_database
from rulesets.games import SYSTEMS
from tests.releases import visit
from tests.releases.sites import NEWEST, RELEASES, Site, dossier, record_of

every_release = pytest.mark.parametrize("release", RELEASES, ids=lambda path: path.name)


def flat(data, path=""):
    if not isinstance(data, dict):
        return {path: data}
    parts = (flat(value, f"{path} / {key}" if path else key) for key, value in data.items())
    return {key: value for part in parts for key, value in part.items()}


def assert_same(found, recorded):
    """A later release may add a figure, but may neither move nor lose one."""
    found, recorded = flat(found), flat(recorded)
    assert {key: found.get(key, "missing") for key in recorded} == recorded


def assert_the_site_is_as_recorded(release):
    record = record_of(release)
    with visit.with_its_own_secrets():
        assert_same(visit.site_numbers(record["keys"]), record["site"])


@every_release
def test_its_character_files_have_the_same_numbers(release):
    assert_same(visit.file_numbers(release), record_of(release)["files"])


@every_release
def test_its_database_upgrades_and_has_the_same_numbers(release, tmp_path):
    with Site(tmp_path / "site", release=release).in_use():
        prepare_database()
        assert_the_site_is_as_recorded(release)


@every_release
def test_its_backup_restores_to_postgresql_with_the_same_numbers_and_keys(
    release, tmp_path, postgres_url
):
    with Site(tmp_path / "site", postgres_url).in_use():
        dossier("restore", release / "site.backup")
        assert_the_site_is_as_recorded(release)
        form = {"login": "owner", "password": record_of(release)["keys"]["password"]}
        with visit.with_its_own_secrets():
            assert "Rick Striker" in Client().post("/accounts/login/", form, follow=True).text


def test_the_newest_fixture_has_one_of_everything(club):
    assert {path.stem for path in NEWEST.glob("*.yaml")} == set(SYSTEMS)
    played = club.sql("SELECT system FROM characters_character WHERE status = 'approved'")
    assert {system for (system,) in played} == set(SYSTEMS)
    rows = club.contents()
    ours = ("campaigns", "characters", "house_rules", "party", "play", "review", "transfer")
    assert not [name for name in rows if name.startswith(ours) and not rows[name]]

    site = flat(record_of(NEWEST)["site"])

    def all_of(part):
        return [value for key, value in site.items() if key.endswith(f" / {part}")]

    for part in ("waivers", "awards", "portrait", "notes", "rolls", "Mule"):
        assert any(all_of(part)), part
    assert any("server" in sources for sources in all_of("dice"))
    assert not any(all_of("moved since approval"))
    # The guest's character and the owner's open to their sessions, and the GM's NPC to neither.
    assert sorted(all_of("export"))[-2:] == [200, 404]
    assert 200 in all_of("api")
