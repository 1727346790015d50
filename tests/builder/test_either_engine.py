"""Where PostgreSQL, left to itself, would differ from SQLite."""

import json
import threading
from contextlib import suppress

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from builder import secret_key
from builder.characters.models import Character, Revision
from builder.characters.writer import create
from builder.database import writing
from builder.models import SiteSecret
from rulesets.core.editing import Version
from rulesets.core.edits import put
from sheets.character_files import read_path, to_yaml
from tests.builder.site import Tab, import_example, logged_in
from tests.builder.table import at_once
from tests.support import EXAMPLES

pytestmark = pytest.mark.postgresql


def test_every_example_is_read_back_exactly_and_in_order(owner):
    client = logged_in(owner)
    for path in EXAMPLES.glob("*.yaml"):
        file = read_path(path)
        made = create(owner, file, "Imported")
        stored = Character.objects.get(pk=made.pk)
        document = Version.of(file.ruleset, file.character).document
        assert json.dumps([stored.document, stored.dice]) == json.dumps([document, made.dice])
        assert Tab(client, stored).export() == to_yaml(file)


def test_whatever_sqlite_holds_is_held(tab):
    odd = {"z": "\0\ud800", "a": [1e22, 1.0, 2**70], "": None}
    values = {"paths": odd, "tab": "t" * 100, "sequence": 2**40}
    Revision.objects.update(**values)
    stored = Revision.objects.filter(sequence=2**40).values(*values).get()
    assert json.dumps(stored) == json.dumps(values)


def test_a_search_for_nul_finds_nothing(tab):
    assert tab.client.get("/", {"q": "rick\0"}).status_code == 200
    assert not Character.objects.filter(pk="\0").exists()
    assert tab.client.get(f"{tab.url}history/{2**70}").status_code == 200


def test_an_edit_does_not_wait_for_a_turn(tab):
    with CaptureQueriesContext(connection) as queries:
        assert tab.send(put("profile.name", "Rock")).status_code == 200
    assert not [query for query in queries if "advisory" in query["sql"]]


def test_locking_two_characters_in_opposite_orders_is_no_deadlock(transactional_db, owner):
    client = logged_in(owner)
    ids = [import_example(client).pk for _ in range(2)]
    both_hold_one = threading.Barrier(2)

    def mark(*order):
        first, second = (Character.objects.get(pk=one) for one in order)
        with writing():
            first.lock()
            with suppress(threading.BrokenBarrierError):
                both_hold_one.wait(0.2)
            second.lock()
            for character in (first, second):
                character.set(approved_until=character.approved_until + 1)

    at_once(lambda: mark(*ids), lambda: mark(*reversed(ids)))
    assert list(Character.objects.values_list("approved_until", flat=True)) == [2, 2]


def test_servers_that_all_find_no_secret_key_agree_on_one(transactional_db, monkeypatch):
    monkeypatch.setattr(secret_key, "_known", None)
    SiteSecret.objects.all().delete()
    assert set(at_once(*[secret_key.stored_key] * 4)) == {SiteSecret.objects.get().key}
