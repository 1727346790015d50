"""Bringing the data folder up to date with the code."""

from django.core.management import call_command
from django.db import connection
from django.db.migrations.executor import MigrationExecutor


def prepare_database() -> None:
    executor = MigrationExecutor(connection)
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
    call_command("createcachetable", verbosity=0)


def prepare_static_files() -> None:
    # django-htmx's extensions, which we don't use, import files that it doesn't ship.
    call_command("collectstatic", interactive=False, verbosity=0, ignore_patterns=["ext"])
