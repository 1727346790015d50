import pytest

from tests.browser.editor import Editor
from tests.browser.visits import visit_example


@pytest.fixture
def blank(site, page):
    page.goto(site)
    page.locator("#espionage summary").click()
    page.get_by_role("button", name="Build my own agent").click()
    return Editor(page)


@pytest.fixture
def editor(site, page):
    """Rick Striker, imported by a guest."""
    return Editor(visit_example(page, site, "rick-striker"))
