"""The browser and the live site, for the tests here and in tests/games."""

import pytest
from playwright.sync_api import expect

from tests.support import chromium

expect.set_options(timeout=15_000)

DESKTOP = {"width": 1280, "height": 720}


@pytest.fixture(scope="session")
def browser_type_launch_args(browser_type_launch_args):
    arguments = ["--disable-background-networking", "--disable-component-update"]
    # No page lives long enough to repay an optimizing compiler.
    arguments.append("--js-flags=--no-turbofan --no-maglev")
    return {**browser_type_launch_args, "executable_path": chromium(), "args": arguments}


@pytest.fixture(scope="session")
def tab_in_use(browser):
    """A new tab would start a process, and fetch and compile every script again."""
    context = browser.new_context(viewport=DESKTOP)
    yield context.new_page()
    context.close()


@pytest.fixture
def page(tab_in_use, live_server, transactional_db):
    """Put back as new before the database is emptied, so that no page is still saving."""
    yield tab_in_use
    context = tab_in_use.context
    for other in context.pages[1:]:
        other.close()
    context.set_offline(False)
    tab_in_use.goto(f"{live_server.url}/static/icon.svg")
    tab_in_use.evaluate("sessionStorage.clear(); localStorage.clear()")
    tab_in_use.unroute_all()
    tab_in_use.set_viewport_size(DESKTOP)
    tab_in_use.emulate_media(color_scheme="light", reduced_motion="no-preference")
    context.clear_cookies()


@pytest.fixture
def site(live_server, page):
    """The site's address. Any script error, or request to another origin, fails the test."""
    faults = []

    def check_origin(request):
        if not request.url.startswith(live_server.url):
            faults.append(request.url)

    def check_message(message):
        if "Content Security Policy" in message.text:
            faults.append(message.text)

    checks = {
        "weberror": lambda fault: faults.append(fault.error),
        "request": check_origin,
        "console": check_message,
    }
    for event, check in checks.items():
        page.context.on(event, check)
    yield live_server.url
    for event, check in checks.items():
        page.context.remove_listener(event, check)
    assert not faults, faults
