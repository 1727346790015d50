"""One private PostgreSQL for each test process, started when something first needs it."""

import atexit
from contextlib import ExitStack
from functools import cache
from itertools import count

import pytest

from bench.postgres import Postgres

_numbers = count(1)


@cache
def shared_server():
    lifetime = ExitStack()
    atexit.register(lifetime.close)
    return lifetime.enter_context(Postgres())


@pytest.fixture(scope="session")
def postgres():
    """Other tests use it too, so it must not be stopped."""
    return shared_server()


@pytest.fixture
def postgres_url(postgres):
    """An empty database."""
    return postgres.create_database(f"site{next(_numbers)}")
