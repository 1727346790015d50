"""A real server, and a visitor with cookies."""

import os
import subprocess
import sys
import time
from contextlib import contextmanager
from http.cookiejar import CookieJar
from pathlib import Path
from urllib.error import URLError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener

DOSSIER = Path(sys.executable).with_name("dossier")


def run_from(folder, **variables):
    """What a subprocess needs to use this data folder, and none of the tests' settings."""
    inherited = {
        name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"
    }
    environment = {**inherited, "DOSSIER_DATA": str(folder / "data"), **variables}
    return {"cwd": folder, "env": environment, "text": True}


class Visitor:
    def __init__(self, address):
        self.address, self.cookies = address, CookieJar()
        self.opener = build_opener(ProxyHandler({}), HTTPCookieProcessor(self.cookies))

    def open(self, path, form=None, **headers):
        if form is not None:
            token = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
            form = urlencode({**form, "csrfmiddlewaretoken": token}).encode()
        return self.opener.open(Request(self.address + path, form, headers), timeout=60)

    def wait_for_the_site(self):
        for _ in range(300):
            try:
                return self.open("/").close()
            except URLError:
                time.sleep(0.1)
        raise AssertionError("The server never answered.")


@contextmanager
def serving(dossier, folder, port, **variables):
    command = [dossier, "serve", "--port", str(port)]
    options = run_from(folder, **variables)
    with subprocess.Popen(command, stdout=subprocess.PIPE, **options) as server:
        try:
            address = f"http://127.0.0.1:{port}"
            assert any(address in line for line in server.stdout), "The address was not printed."
            visitor = Visitor(address)
            visitor.wait_for_the_site()
            yield visitor
        finally:
            server.terminate()
            assert server.wait(30) == 0
