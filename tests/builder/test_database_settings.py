"""A wrong DATABASE_URL or key is explained in one line, which never shows the secret."""

import subprocess

import psycopg
import pytest
from django.core.exceptions import ImproperlyConfigured
from django.db import OperationalError
from django.db.utils import ConnectionHandler

from bench.loopback import spare_port
from bench.postgres import PASSWORD
from builder import environment
from tests.builder.serving import DOSSIER, run_from


def refusal(monkeypatch, url):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises((ImproperlyConfigured, OperationalError)) as refused:
        ConnectionHandler({"default": environment.database()})["default"].ensure_connection()
    message = str(refused.value)
    assert "DATABASE_URL" in message
    assert not [shown for shown in ("\n", "hunter", PASSWORD) if shown in message]
    return message


@pytest.mark.parametrize(
    ("url", "cause"),
    [
        ("mysql://ann:hunter2@db.invalid/dossier", "unset for SQLite"),
        ("sqlite:///hunter2.sqlite3", "unset for SQLite"),
        ("postgres://ann:hunter2@db.invalid", "names no database"),
        ("postgres://ann:hunter/2@db.invalid/dossier", "%-encoded"),
        ("postgres://ann:2/hunter@db.invalid/dossier", "%-encoded"),
        ("postgres://ann:2#hunter@db.invalid/dossier", "%-encoded"),
        ("postgres://ann:2/a?hunter@db.invalid/dossier", "%-encoded"),
        ("postgres://ann:hunter2@[db/dossier", "must look like"),
    ],
)
def test_an_unusable_address_is_refused_before_connecting(monkeypatch, url, cause):
    monkeypatch.setenv("DATABASE_URL", url)
    with pytest.raises(ImproperlyConfigured, match=cause) as refused:
        environment.database()
    assert "hunter" not in str(refused.value)


def test_the_missing_extra_is_named(monkeypatch, postgres):
    monkeypatch.setattr(environment, "find_spec", lambda name: None)
    assert "dossier-rpg[postgres]" in refusal(monkeypatch, postgres.url())


def test_a_refused_connection_says_why(monkeypatch, postgres, django_db_blocker):
    with psycopg.connect(postgres.url(), autocommit=True) as connection:
        connection.execute("CREATE DATABASE latin ENCODING LATIN1 TEMPLATE template0")
    causes = {
        postgres.url().replace(PASSWORD, "hunter2"): "password authentication failed",
        postgres.url("nowhere"): 'database "nowhere" does not exist',
        postgres.url() + "?colour=red": 'invalid connection option "colour"',
        postgres.url("latin"): "must be in UTF8, not LATIN1",
    }
    with django_db_blocker.unblock():
        for url, cause in causes.items():
            assert cause in refusal(monkeypatch, url)


def test_serving_with_the_database_down_stops_with_one_line(postgres, tmp_path):
    # A socket that is not there, in the private server's own folder.
    options = run_from(tmp_path, DATABASE_URL=postgres.url().replace(":5432/", ":1/"))
    command = [DOSSIER, "serve", "--port", str(spare_port())]
    refused = subprocess.run(command, capture_output=True, timeout=60, **options)
    (line,) = refused.stderr.splitlines()
    assert refused.returncode == 1
    assert "Cannot connect to DATABASE_URL" in line
    assert PASSWORD not in line


def test_an_operators_own_key_must_be_long(monkeypatch):
    monkeypatch.setenv("DOSSIER_SECRET_KEY", "hunter2" * 8)
    assert environment.secret_key() == "hunter2" * 8
    monkeypatch.setenv("DOSSIER_SECRET_KEY", "hunter2")
    with pytest.raises(ImproperlyConfigured, match=r"^DOSSIER_SECRET_KEY must be at least 50"):
        environment.secret_key()
