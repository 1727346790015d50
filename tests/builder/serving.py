"""A real server, and a visitor with cookies."""

import os
import socket
import subprocess
import time
from contextlib import contextmanager
from http.cookiejar import CookieJar
from urllib.error import URLError
from urllib.parse import urlencode
from urllib.request import HTTPCookieProcessor, ProxyHandler, Request, build_opener


def spare_port():
    with socket.create_server(("127.0.0.1", 0)) as spare:
        return spare.getsockname()[1]


def run_from(folder):
    """What a subprocess needs to use this data folder, and none of the tests' settings."""
    inherited = {
        name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"
    }
    return {"cwd": folder, "env": {**inherited, "DOSSIER_DATA": str(folder / "data")}, "text": True}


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
def serving(dossier, folder, port):
    command = [dossier, "serve", "--port", str(port)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, **run_from(folder)) as server:
        try:
            address = f"http://127.0.0.1:{port}"
            assert any(address in line for line in server.stdout), "The address was not printed."
            visitor = Visitor(address)
            visitor.wait_for_the_site()
            yield visitor
        finally:
            server.terminate()
            assert server.wait(30) == 0
