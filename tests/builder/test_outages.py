"""A full disk and a lost database. bench/faults.py brings about the real things."""

import errno

import psycopg
import pytest
from django.contrib.sessions.backends.db import SessionStore
from django.db import OperationalError, connection
from django.http import HttpResponse

from builder import health, outages
from builder.middleware import Sessions, page_headers
from builder.outages import Outage, dispensable, outage_of
from rulesets.core.edits import step
from tests.builder.calling import Script, example
from tests.builder.outages import full_disk, lost_database
from tests.builder.site import PASSWORD

pytestmark = pytest.mark.django_db
OUTAGES = [(full_disk, Outage.FULL.value), (lost_database, Outage.UNREACHABLE.value)]


def explained(reply, media_type):
    assert (reply.status_code, reply["Retry-After"]) == (503, "5")
    assert reply["Content-Type"].startswith(media_type)
    return reply


@pytest.mark.parametrize(("outage", "words"), OUTAGES)
def test_a_save_says_why_it_failed_and_its_retry_applies_once(tab, outage, words):
    tab.client.raise_request_exception = False
    tab.client.defaults["HTTP_X_CSRFTOKEN"] = "as the editor sends"
    with outage():
        reply = tab.send(step("characteristics.str", 1))
    assert explained(reply, "application/json").json()["message"] == words
    assert [tab.retry().status_code for _ in range(2)] == [200, 200]
    assert tab.version.evaluation.score("str") == 14


@pytest.mark.parametrize(("outage", "words"), OUTAGES)
def test_a_page_and_the_api_each_say_it_in_their_own_form(tab, outage, words):
    script = Script("script")
    script.client.raise_request_exception = tab.client.raise_request_exception = False
    with outage():
        call = script.call("POST", "/characters", example())
        page = tab.client.post("/new/espionage", {"from": "blank"})
    assert explained(call, "application/json").json()["detail"].startswith(words)
    assert words.partition("server")[2].removeprefix("'s") in explained(page, "text/html").text
    assert page["X-Request-ID"] in page.text
    assert "Log in" not in page.text


def test_the_body_is_read_so_that_the_connection_lasts_until_the_reason_arrives(rf):
    request = rf.post("/", b"an edit", "application/json")
    page_headers(lambda _: HttpResponse(status=503))(request)
    assert request.read() == b""


def test_a_search_and_an_unknown_address_are_answered_without_the_database(tab):
    tab.client.raise_request_exception = False
    with lost_database():
        fragment = tab.client.get(f"{tab.url}edit/skills", headers={"HX-Request": "true"})
        explained(tab.client.get("/nowhere"), "text/html")
    assert explained(fragment, "text/plain").text == Outage.UNREACHABLE.value


def test_reading_goes_on_while_the_disk_is_full(tab, owner):
    script = Script(owner.username)
    with full_disk():
        for page in ("edit/skills", "play/", "export/yaml"):
            assert tab.client.get(tab.url + page).status_code == 200, page
        assert script.call("GET", f"/characters/{tab.character.pk}").status_code == 200


def test_a_sheet_is_printed_while_the_disk_is_full(tab):
    with full_disk():
        assert tab.client.get(f"{tab.url}pdf").content.startswith(b"%PDF")


def test_a_session_that_cannot_be_saved_does_not_fail_a_read(rf):
    (session := SessionStore()).create()
    request = rf.get("/")
    request.COOKIES["sessionid"] = session.session_key

    def view(request):
        request.session["seen"] = True
        return HttpResponse("A page")

    with full_disk():
        assert Sessions(view)(request).text == "A page"


def test_a_log_in_on_a_full_disk_is_not_blamed_on_the_player(client, owner):
    client.raise_request_exception = False
    with full_disk():
        reply = client.post("/accounts/login/", {"login": "owner", "password": PASSWORD})
    assert "disk is full" in explained(reply, "text/html").text


@pytest.mark.parametrize(
    ("cause", "outage"),
    [
        (psycopg.errors.DiskFull(), Outage.FULL),
        (psycopg.errors.AdminShutdown(), Outage.UNREACHABLE),
        (psycopg.OperationalError("the connection is lost"), Outage.UNREACHABLE),
        (psycopg.errors.LockNotAvailable(), Outage.BUSY),
        (psycopg.errors.ProgramLimitExceeded(), None),
        (OSError(errno.EDQUOT, "Disk quota exceeded"), Outage.FULL),
        (OSError(errno.ENOENT, "No such file"), None),
    ],
)
def test_an_outage_is_told_from_a_fault_by_its_cause(cause, outage):
    failure = OperationalError()
    failure.__cause__ = cause
    assert outage_of(failure) == outage


def test_a_fault_in_the_code_is_not_passed_over_as_an_outage():
    with pytest.raises(OperationalError), dispensable("it"), connection.cursor() as cursor:
        cursor.execute("SELECT * FROM no_such_table")


def test_health_needs_no_session_known_host_or_https(client, settings, django_assert_num_queries):
    settings.SECURE_SSL_REDIRECT, settings.ALLOWED_HOSTS = True, ["dossier.example.org"]
    with django_assert_num_queries(1):
        reply = client.get("/health", headers={"Host": "monitor.invalid"})
    assert (reply.status_code, reply.json(), dict(reply.cookies)) == (200, {"status": "ok"}, {})


def test_health_fails_without_the_database_and_says_nothing_private(client):
    with lost_database():
        reply = explained(client.get("/health"), "application/json")
    assert reply.json() == {"status": "unavailable", "detail": Outage.UNREACHABLE.value}


def test_health_fails_when_little_space_is_left(client, monkeypatch):
    monkeypatch.setattr(outages, "LEAST_FREE", 2**70)
    assert client.get("/health").json()["detail"] == Outage.FULL.value


def test_health_fails_for_a_while_after_a_write_has_found_no_room(tab, monkeypatch):
    tab.client.raise_request_exception = False
    with full_disk():
        tab.send(step("characteristics.str", 1))
        assert tab.client.get("/health").status_code == 503
        monkeypatch.setattr(health, "FULL_FOR", 0)
        assert tab.client.get("/health").status_code == 200
