"""Bringing the data folder up to date with the code."""

from django.conf import settings
from django.core.files import locks
from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def prepare_database() -> None:
    # A script may start the server and ask for tokens all at once, on an empty folder.
    with (settings.DATA / "preparing.lock").open("wb") as lock:
        locks.lock(lock, locks.LOCK_EX)
        executor = MigrationExecutor(connection)
        if executor.migration_plan(executor.loader.graph.leaf_nodes()):
            call_command("migrate", interactive=False, verbosity=0)
        call_command("createcachetable", verbosity=0)


def prepare_static_files() -> None:
    # django-htmx's extensions, which we don't use, import files that it doesn't ship.
    # Ninja's other docs page and a source map are megabytes that nothing loads.
    unused = ["ext", "redoc.*", "swagger-ui-bundle.js.map"]
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=unused)
