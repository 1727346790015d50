from datetime import timedelta
from io import StringIO

import pytest
from django.contrib.sessions.models import Session
from django.core.cache import caches
from django.core.management import call_command
from django.test import Client
from django.utils import timezone

from builder.accounts.models import Invitation, User
from builder.characters.models import Character, Portrait
from builder.limits import counters, expiry
from builder.limits.configuration import Rate
from builder.transfer.models import Upload
from rulesets.core.edits import put
from tests.builder.site import Tab, begin
from tests.builder.table import at_once
from tests.builder.test_quotas import delete_for_good, send_portrait

pytestmark = pytest.mark.django_db


def ago(days):
    return timezone.now() - timedelta(days=days)


def guest_away_for(days):
    client = Client()
    character = begin(client)
    Character.objects.filter(pk=character.pk).update(changed=ago(days))
    User.objects.filter(pk=character.owner_id).update(last_seen=ago(days))
    return Tab(client, character)


def portraits_after_expiry():
    expiry.expire()
    return set(Portrait.objects.values_list("pk", flat=True))


def test_a_guest_is_kept_for_as_long_as_promised_after_a_visit_or_an_edit(tab):
    User.objects.update(last_seen=ago(999))
    Character.objects.update(changed=ago(999))
    gone, recent, reader, editor = map(guest_away_for, (92, 90, 92, 92))
    assert "deleted after 90 days without a visit" in reader.client.get("/").text
    editor.send(put("profile.name", "Still here"))
    assert expiry.expire()["guests"] == 1
    assert set(Character.objects.all()) == {one.character for one in (tab, recent, reader, editor)}
    assert "Open a new file" in gone.client.get("/").text


def test_a_visit_renews_the_cookie_once_a_day():
    client = guest_away_for(2).client
    assert ["sessionid" in client.get("/").cookies for _ in range(2)] == [True, False]


def test_the_operator_can_keep_guests_for_ever(settings):
    settings.GUEST_DAYS = 0
    client = guest_away_for(999).client
    assert expiry.expire()["guests"] == 0
    assert "without a visit" not in client.get("/").text


@pytest.mark.django_db(transaction=True)
def test_the_command_clears_only_what_is_dead():
    caches["sheets"].clear()
    for name, days in (("dead", 2), ("live", -2)):
        Session.objects.create(session_key=name, expire_date=ago(days))
        Upload.objects.create(created=ago(days))
        Invitation.objects.create(expires=ago(days))
        counters.take(name, Rate(1, -days * 60))
        caches["sheets"].set(name, b"%PDF", -days * 60)
    call_command("expire", stdout=(printed := StringIO()))
    assert "sessions 1, imports 1, invitations 1, counters 1, cached files 1" in printed.getvalue()
    assert (Session.objects.get().pk, caches["sheets"].get("live")) == ("live", b"%PDF")
    caches["sheets"].clear()


def test_a_portrait_stays_while_any_history_or_suggestion_shows_it(table):
    spare = Tab(table.owner, begin(table.owner))
    old, copied, suggested, unused = (
        send_portrait(spare, width).json()["portrait"] for width in range(40, 44)
    )
    assert portraits_after_expiry() == {old, copied, suggested, unused}
    table.tab.send(put("profile.portrait", old))
    table.tab.send(put("profile.portrait", ""))
    table.suggest(put("profile.portrait", suggested))
    spare.send(put("profile.portrait", copied))
    table.owner.post(f"{spare.url}duplicate")
    delete_for_good(table.owner, spare.character)
    assert portraits_after_expiry() == {old, copied, suggested}


@pytest.mark.django_db(transaction=True)
def test_of_many_workers_one_does_the_clearing(monkeypatch):
    guest_away_for(92)
    runs, expire = [], expiry.expire
    monkeypatch.setattr(expiry, "expire", lambda: runs.append(gone := expire()) or gone)
    at_once(*[expiry.expire_if_due] * 4)
    assert [run["guests"] for run in runs] == [1]
