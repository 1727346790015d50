import gc
import logging
import os

import pytest
from django.contrib.contenttypes.management import create_contenttypes
from django.db.models.signals import post_migrate
from hypothesis import HealthCheck, settings

from builder.printing import service
from sheets.character_files import read_path
from tests.browser.fixtures import browser_type_launch_args, page, site, tab_in_use  # noqa: F401
from tests.postgres import postgres, postgres_url  # noqa: F401
from tests.printing import NearbyPrinter
from tests.support import EXAMPLES

# Playwright's event loop would otherwise make Django refuse to set up the database.
os.environ["DJANGO_ALLOW_ASYNC_UNSAFE"] = "1"

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow, HealthCheck.function_scoped_fixture],
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A test that really commits, and is not a browser's, is about races or transactions."""
    for item in items:
        commits = "transactional_db" in item.fixturenames or any(
            marker.kwargs.get("transaction") for marker in item.iter_markers("django_db")
        )
        if commits and "live_server" not in item.fixturenames:
            item.add_marker("postgresql")


def pytest_collection_finish():
    """As the server does, so that the collector does not keep walking every table and library."""
    gc.freeze()
    gc.set_threshold(50_000)


@pytest.fixture(scope="session", autouse=True)
def printer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(service, "printer", NearbyPrinter())
        yield


@pytest.fixture(scope="session")
def django_db_setup(django_db_setup):
    """Nothing reads Django's permissions, which it would write again after each browser test."""
    post_migrate.disconnect(dispatch_uid="django.contrib.auth.management.create_permissions")
    post_migrate.disconnect(create_contenttypes)


@pytest.fixture
def rick():
    return read_path(EXAMPLES / "rick-striker.yaml")


@pytest.fixture
def ilse():
    return read_path(EXAMPLES / "ilse-varga.yaml")


@pytest.fixture
def no_complaints(caplog):
    """WeasyPrint only logs a missing glyph (.notdef), a file not loaded and CSS that it ignores."""
    caplog.set_level(logging.WARNING, "weasyprint")
    yield
    assert not [record.getMessage() for record in caplog.get_records("call")]
