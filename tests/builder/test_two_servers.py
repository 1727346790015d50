"""Two real servers that share a DATABASE_URL and nothing else."""

import re
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
import requests

from bench.loopback import spare_port
from tests.builder.serving import DOSSIER, serving
from tests.builder.site import PASSWORD, picture
from tests.sheets.pdf_tools import pdf_text
from tests.support import EXAMPLES

pytestmark = pytest.mark.xdist_group("two servers")


@pytest.fixture(scope="module")
def servers(postgres, tmp_path_factory):
    """Their addresses. They start at the same moment, on a database with no tables."""
    variables = {
        "DATABASE_URL": postgres.create_database("two"),
        "DOSSIER_WORKERS": "1",
        "DOSSIER_RATES": "passwords=2/h",
    }
    ports = set()
    while len(ports) < 2:
        ports.add(spare_port())
    starts = [serving(DOSSIER, tmp_path_factory.mktemp("server"), p, **variables) for p in ports]
    with ExitStack() as running:
        with ThreadPoolExecutor(2) as pool:
            visitors = list(pool.map(running.enter_context, starts))
        yield [visitor.address for visitor in visitors]


class Browser(requests.Session):
    """Cookies ignore the port, so both servers get the same ones, as they would behind a proxy."""

    def __init__(self, cookies=()):
        super().__init__()
        self.trust_env = False
        self.cookies.update(cookies)

    def request(self, method, url, **options):
        headers = {"X-CSRFToken": self.cookies.get("csrftoken")}
        return super().request(method, url, headers=headers, timeout=60, **options)


def path_of(reply):
    assert reply.status_code == 200, reply.text
    return reply.request.path_url


@pytest.fixture(scope="module")
def player(servers):
    """Signed up on the first server, with a form from the second."""
    with Browser() as browser:
        browser.get(f"{servers[1]}/accounts/signup/")
        form = {"username": "natasha", "password1": PASSWORD, "password2": PASSWORD}
        assert path_of(browser.post(f"{servers[0]}/accounts/signup/", form)) == "/"
        yield browser


def imported(player, servers, into=""):
    """Rick's path, having sent his file to one server and confirmed it on the other."""
    file = {"file": (EXAMPLES / "rick-striker.yaml").read_bytes()}
    preview = path_of(player.post(f"{servers[0]}{into}/import", files=file))
    return path_of(player.post(servers[1] + preview, {"take": 0})).partition("edit/")[0]


def edit(browser, address, tab, sequence, base, *op):
    body = {"base": base, "tab": tab, "sequence": sequence, "section": "skills", "edit": [op]}
    reply = browser.post(f"{address}save", json=body)
    assert reply.status_code == 200, reply.text
    return int(reply.headers["Dossier-Revision"])


def log_in(browser, server, name, password):
    browser.get(f"{server}/accounts/login/")
    return browser.post(f"{server}/accounts/login/", {"login": name, "password": password})


def test_a_session_holds_on_both_and_ends_on_both(servers, player):
    with Browser() as browser:
        log_in(browser, servers[0], "natasha", PASSWORD)
        for server in reversed(servers):
            assert "natasha" in browser.get(server).text
        with Browser(browser.cookies) as copy:
            browser.post(f"{servers[1]}/accounts/logout/")
            assert "natasha" not in copy.get(servers[0]).text


def test_edits_made_on_both_at_once_all_count_once(servers, player):
    rick, tabs, turns = imported(player, servers), range(4), range(1, 9)

    def pack(tab):
        with Browser(player.cookies) as browser:
            base = 1
            for turn in turns:
                here, there = servers if (tab + turn) % 2 else reversed(servers)
                sent = (f"tab{tab}", turn, base, "add", "gear", {"name": f"Kit {tab}.{turn}"})
                base = edit(browser, here + rick, *sent)
                if turn == 1:
                    # As when a reply is lost, and the proxy sends the retry elsewhere.
                    edit(browser, there + rick, *sent)
            return base

    with ThreadPoolExecutor(len(tabs)) as pool:
        assert max(pool.map(pack, tabs)) == 1 + len(tabs) * len(turns)
    first, second = (player.get(f"{server}{rick}export/yaml").text for server in servers)
    assert first == second
    assert sorted(re.findall(r"Kit \d\.\d", first)) == [f"Kit {a}.{b}" for a in tabs for b in turns]


def test_a_portrait_sent_to_one_is_shown_by_the_other(servers, player):
    rick = imported(player, servers)
    sent = player.post(f"{servers[0]}{rick}portrait", files={"picture": picture((60, 80))})
    digest = sent.json()["portrait"]
    edit(player, servers[1] + rick, "tab", 1, 1, "put", "profile.portrait", digest)
    assert player.get(f"{servers[1]}{rick}portrait/{digest}").content.startswith(b"\xff\xd8")


def test_a_pack_ordered_from_one_is_fetched_from_the_other(servers, player):
    form = {"name": "Night Owls", "system": "espionage"}
    campaign = path_of(player.post(f"{servers[0]}/campaigns/new", form)).rstrip("/")
    imported(player, servers, into=campaign)
    pack = servers[1] + path_of(player.post(f"{servers[0]}{campaign}/packs", {"cards": 1}))
    deadline = time.monotonic() + 120
    while "<progress" in player.get(pack).text and time.monotonic() < deadline:
        time.sleep(0.2)
    assert "RICK STRIKER" in pdf_text(player.get(f"{pack}/pdf").content).upper()


def test_both_count_toward_one_rate_limit(servers):
    with Browser() as browser:
        tries = [log_in(browser, server, "boris", "wrong") for server in (*servers, *servers)]
    assert [reply.status_code for reply in tries] == [200, 200, 429, 429]
