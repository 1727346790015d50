import time

import pytest
from django.core.exceptions import ImproperlyConfigured
from django.test import Client, RequestFactory

from builder.accounts.models import User
from builder.limits import configuration, counters
from builder.limits.clients import network_of
from builder.limits.configuration import Rate
from builder.printing import long_jobs, service
from tests.builder.calling import Script
from tests.builder.site import PASSWORD, begin, logged_in
from tests.builder.table import at_once
from tests.builder.test_accounts import log_in, sign_up

pytestmark = pytest.mark.django_db


@pytest.fixture
def allow(settings):
    def allow(**most):
        settings.RATES = {action: Rate(count, 600) for action, count in most.items()}

    return allow


def is_told_to_wait(response, words):
    assert response.status_code == 429
    assert 0 < int(response["Retry-After"]) <= 600
    return words in response.text and "Try again in" in response.text


@pytest.mark.django_db(transaction=True)
def test_racing_threads_get_exactly_the_turns_that_there_are():
    def take_five():
        return [counters.take("race", Rate(17, 600)) for _ in range(5)].count(0)

    assert sum(at_once(*[take_five] * 6)) == 17


def test_a_refusal_does_not_lengthen_the_wait_and_the_count_starts_again(monkeypatch):
    waits = []
    for second in (0, 1, 2, 59, 60, 61, 62):
        monkeypatch.setattr(time, "time", lambda second=second: 1000 + second)
        waits.append(counters.take("clock", Rate(2, 60)))
    assert waits == [0, 0, 58, 1, 0, 0, 58]


@pytest.mark.parametrize(
    ("proxies", "peer", "forwarded", "network"),
    [
        (0, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "127.0.0.1", "203.0.113.9, 198.51.100.7", "198.51.100.7"),
        (2, "127.0.0.1", "203.0.113.9, 198.51.100.7, 192.0.2.1", "198.51.100.7"),
        (2, "192.0.2.1", "198.51.100.7", "192.0.2.1"),
        (1, "192.0.2.1", "nonsense", "192.0.2.1"),
        (1, "127.0.0.1", "198.51.100.7:4711", "198.51.100.7"),
        (1, "127.0.0.1", "[2001:db8:0:1::5]:4711", "2001:db8:0:1::/64"),
        (0, "2001:db8:0:1:aaaa::1", "", "2001:db8:0:1::/64"),
        (0, "::ffff:192.0.2.1", "", "192.0.2.1"),
    ],
)
def test_only_the_operators_proxies_are_believed(settings, proxies, peer, forwarded, network):
    settings.PROXIES = proxies
    request = RequestFactory().get("/", REMOTE_ADDR=peer, HTTP_X_FORWARDED_FOR=forwarded)
    assert network_of(request) == network


def test_wrong_passwords_count_against_the_name_from_any_address(owner, allow):
    allow(passwords=2)
    for _ in range(3):
        assert "Log out" in log_in(Client()).text
    for name, address in (("Owner", "192.0.2.1"), ("OWNER", "192.0.2.2")):
        form = {"login": name, "password": "wrong"}
        assert "not correct" in Client(REMOTE_ADDR=address).post("/accounts/login/", form).text
    assert is_told_to_wait(log_in(Client()), "wrong passwords")


@pytest.mark.parametrize(("page", "field"), [("password", "oldpassword"), ("delete", "proof")])
def test_every_form_that_asks_for_the_password_shares_that_count(owner, allow, page, field):
    allow(passwords=1)
    log_in(Client(), "wrong")
    response = logged_in(owner).post(f"/accounts/{page}/", {field: PASSWORD})
    assert is_told_to_wait(response, "wrong passwords")


def test_log_ins_sign_ups_and_guests_are_counted_by_address(allow):
    allow(logins=1, signups=1, guests=1)
    for attempt, words in (
        (log_in, "log-ins"),
        (lambda client: sign_up(client, f"new{User.objects.count()}"), "accounts"),
        (lambda client: client.post("/new/espionage"), "guests"),
    ):
        assert attempt(Client()).status_code < 400
        assert is_told_to_wait(attempt(Client()), words)
        assert attempt(Client(REMOTE_ADDR="192.0.2.1")).status_code < 400
    assert User.objects.count() == 4


def test_imports_and_searches_are_counted_by_account(owner, allow):
    allow(imports=1, searches=1)
    client, neighbour = logged_in(owner), logged_in(User.objects.create_user("neighbour"))
    assert client.post("/import").status_code == neighbour.post("/import").status_code == 422
    assert is_told_to_wait(client.post("/import"), "imports")
    savings = f"/characters/{begin(client).pk}/adviser/savings"
    assert client.get(savings).status_code == 200
    assert is_told_to_wait(client.get(savings, headers={"HX-Request": "true"}), "adviser")


def test_new_characters_in_the_api_are_counted_by_account_and_edits_are_not(allow):
    allow(creations=2)
    script = Script("scripter")
    made = script.create()
    assert script.call("POST", "/characters", {"format": 1}).status_code == 422
    assert is_told_to_wait(script.call("POST", "/characters", made["character"]), "characters")
    assert script.put(made, name="Richard").status_code == 200
    assert Script("neighbour").create()


def test_only_new_pdfs_count_on_the_pages_and_in_the_api_together(allow, monkeypatch):
    allow(pdfs=1)
    monkeypatch.setattr(service.printer, "pdf", lambda *job: b"%PDF")
    script = Script("scripter")
    path = f"/characters/{script.create()['id']}/pdf"
    assert [script.call("GET", path).status_code for _ in range(3)] == [200] * 3
    refusal = script.call("GET", f"{path}?paper=letter")
    assert is_told_to_wait(refusal, "PDFs")
    assert refusal.json().keys() == {"detail"}
    assert is_told_to_wait(logged_in(script.user).get(f"{path}?paper=letter"), "PDFs")


def test_a_pack_that_is_on_its_way_does_not_count_again(table, allow, monkeypatch):
    allow(packs=1)
    monkeypatch.setattr(long_jobs, "_work", lambda *job: None)
    table.start(table.gm, "npc", "The Mole")
    url = f"{table.home}packs"
    for _ in range(2):
        assert "/packs/" in table.gm.post(url, {"cards": ""})["Location"]
    assert is_told_to_wait(table.gm.post(url, {"cards": "", "paper": "letter"}), "packs")


def test_the_environment_changes_some_limits_or_lifts_them_all(monkeypatch):
    monkeypatch.setenv("DOSSIER_RATES", "pdfs=5/2m, guests=off")
    rates = configuration.rates()
    assert (rates["pdfs"], rates["signups"], "guests" in rates) == ((5, 120), (100, 3600), False)
    monkeypatch.setenv("DOSSIER_QUOTAS", "off tokens=0")
    assert configuration.quotas() == {"tokens": 0}


@pytest.mark.parametrize(
    ("variable", "value", "read", "words"),
    [
        ("DOSSIER_RATES", "pdf=1/h", configuration.rates, "no “pdf”. It has: logins"),
        ("DOSSIER_RATES", "pdfs=0/h", configuration.rates, "a rate like 100/h"),
        ("DOSSIER_QUOTAS", "tokens=-1", configuration.quotas, "a whole number"),
        ("DOSSIER_SIGNUP", "invite", configuration.signup_mode, "open, invitation or closed"),
    ],
)
def test_a_bad_limit_is_named(monkeypatch, variable, value, read, words):
    monkeypatch.setenv(variable, value)
    with pytest.raises(ImproperlyConfigured, match=f"{variable}.*{words}"):
        read()
