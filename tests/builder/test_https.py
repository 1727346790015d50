"""The set-up that docs/deployment.md prints, and the headers that every response carries."""

import os
import re
import runpy
import subprocess
import sys
from pathlib import Path

import pytest

from tests.builder.test_admin import operator  # noqa: F401

PAGE = Path(__file__).parents[2] / "docs" / "deployment.md"
DOCUMENTED = dict(re.findall(r"^Environment=(DOSSIER_\w+)=(\S+)$", PAGE.read_text(), re.MULTILINE))
VOUCHED = {"X-Forwarded-Proto": "https"}


@pytest.fixture
def set_up(settings, monkeypatch, db):
    def set_up(variables):
        for name, value in variables.items():
            monkeypatch.setenv(name, value)
        found = runpy.run_path(str(PAGE.parents[1] / "builder" / "settings" / "web.py"))
        for name in filter(str.isupper, found.keys() - {"ALLOWED_HOSTS"}):
            setattr(settings, name, found[name])

    return set_up


def test_the_documented_set_up_passes_djangos_deployment_check(tmp_path):
    inherited = {k: v for k, v in os.environ.items() if not re.match("DOSSIER|DJANGO|DATABASE", k)}
    variables = inherited | DOCUMENTED | {"DOSSIER_DATA": str(tmp_path)}
    command = [Path(sys.executable).with_name("dossier"), "check", "--deploy"]
    done = subprocess.run(command, env=variables, capture_output=True, text=True, check=True)
    assert done.stdout + done.stderr == "System check identified no issues (0 silenced).\n"


def test_behind_the_proxy_everything_is_https(set_up, client):
    set_up(DOCUMENTED)
    assert client.get("/new")["Location"] == "https://dossier.example.org/new"
    response = client.post("/new/espionage", headers=VOUCHED)
    assert response["Strict-Transport-Security"].startswith("max-age=31536000")
    assert response.cookies["sessionid"]["secure"]


@pytest.mark.parametrize("variables", [{}, {"DOSSIER_URL": "https://dossier.example.org"}])
def test_with_no_proxy_declared_its_header_means_nothing_and_http_works(set_up, client, variables):
    set_up(variables)
    response = client.get("/new", headers=VOUCHED)
    assert (response.status_code, response.wsgi_request.is_secure()) == (200, False)
    assert "Strict-Transport-Security" not in response


def test_every_kind_of_response_is_under_the_policy(operator, tab):  # noqa: F811
    paths = ("/", "/nowhere", "/api/v1/docs", "/api/v1/characters/x", f"{tab.url}export/html")
    for response in (*map(tab.client.get, paths), operator.get("/admin/")):
        policy = response["Content-Security-Policy"]
        assert policy.startswith("default-src 'self'")
        assert ("unsafe" in policy, "frame-ancestors 'none'" in policy) == (False, True)
        assert response["X-Content-Type-Options"] == "nosniff"
        assert (response["X-Frame-Options"], response["Referrer-Policy"]) == ("DENY", "same-origin")
    assert "default-src 'none'" in tab.client.get("/static/icon.svg")["Content-Security-Policy"]
    assert "Content-Security-Policy\" content=\"default-src 'none'" in tab.export("html")
