import io
import logging
import math
import re

import pytest

from builder.campaigns.views import invites
from builder.log_lines import Lines
from tests.builder.outages import full_disk
from tests.builder.site import PASSWORD

pytestmark = pytest.mark.django_db
CODE = "k7mq2xw9p4tz8vbn"
ENTRY = r"\d{4}-\d\d-\d\dT\d\d:\d\d:\d\dZ (INFO|WARNING|ERROR) \[[0-9a-f]{8}\] 127\.0\.0\.1 "


@pytest.fixture
def log(settings):
    """Gives all that has gone to standard error so far."""
    settings.SLOW_MILLISECONDS = math.inf
    handler = logging.StreamHandler(written := io.StringIO())
    handler.setFormatter(Lines())
    logging.getLogger().addHandler(handler)
    yield written.getvalue
    logging.getLogger().removeHandler(handler)


def test_ordinary_requests_and_unknown_addresses_are_not_logged(client, log):
    assert [client.get(path).status_code for path in ("/", "/wp-admin")] == [200, 404]
    assert log() == ""


def test_a_failure_has_the_id_on_its_page_and_no_code_or_forged_line(client, log, monkeypatch):
    def fail(*_, **__):
        raise ValueError(f"{CODE} dossier_{'a1' * 24}\n2026-01-01T00:00:00Z INFO forged\x1b[2K")

    monkeypatch.setattr(invites, "error_page", fail)
    client.raise_request_exception = False
    page = client.get(f"/join/{CODE}")
    first, *traceback = log().splitlines()
    assert re.fullmatch(ENTRY + r"GET /join/<code> 500 \d+ ms", first)
    assert re.search(r"\[(\w+)\]", first)[1] in page.text
    assert "  | ValueError: <hidden> <hidden>" in traceback
    assert all(line.startswith("  | ") and line.isprintable() for line in traceback)


def test_an_outage_takes_one_line(tab, log):
    tab.client.raise_request_exception = False
    with full_disk():
        tab.send(["put", "profile.name", "Rick"])
    assert log().endswith("ms: The server's disk is full. (database or disk is full)\n")
    assert log().count("\n") == 1


@pytest.mark.parametrize(
    ("path", "shown"),
    [
        (f"/shared/{CODE}/pdf", "/shared/<code>/pdf"),
        (f"/shared/{CODE}/mistyped", "/shared/..."),
        (f"/accounts/reset/MQ/{CODE}/", "/accounts/reset/<uidb64>/<token>/"),
        (f"/api/v1/invites/{CODE}/accept", "/api/v1/invites/<invite>/accept"),
        (f"/accounts/login/?next=/join/{CODE}", "/accounts/login/"),
        ("/characters/abc/edit/skills", "/characters/abc/edit/skills"),
        ("/a%0Ab%E2%80%A8", r"/a\nb\u2028"),
    ],
)
def test_the_access_log_shows_no_code_token_or_query(client, settings, log, path, shown):
    settings.ACCESS_LOG = True
    client.get(path)
    assert re.fullmatch(ENTRY + rf"GET {re.escape(shown)} \d+ \d+ ms\n", log())


def test_a_slow_request_is_logged(client, settings, log):
    settings.SLOW_MILLISECONDS = 0
    client.get("/")
    assert re.fullmatch(ENTRY + r"GET / 200 \d+ ms: Slow\.\n", log())


def test_log_ins_are_logged_but_not_what_was_typed_for_a_name(client, owner, log):
    for name, password in ((PASSWORD, "owner"), ("OWNER", "wrong"), ("owner", PASSWORD)):
        client.post("/accounts/login/", {"login": name, "password": password})
    assert [re.sub(ENTRY, "", line) for line in log().splitlines()] == [
        "failed to log in as an unknown user",
        "failed to log in as 'owner'",
        "logged in as 'owner'",
    ]


def test_a_refusal_by_a_limit_is_logged(client, log, settings):
    settings.DATA_UPLOAD_MAX_MEMORY_SIZE = 10
    assert client.post("/accounts/login/", {"login": "x" * 99}).status_code == 413
    assert re.search(r"WARNING .* POST /accounts/login/ 413 \d+ ms: Refused by a limit", log())


def test_an_unknown_host_is_named_with_the_setting_that_would_allow_it(client, log):
    client.get("/", headers={"Host": "club.invalid"})
    assert "'club.invalid' is not in DOSSIER_URL or DOSSIER_HOSTS" in log()
