"""Bringing the database up to date with the code."""

import sys

from django.conf import settings
from django.core.management import call_command
from django.core.management.base import CommandError
from django.db import connection

from builder.backups import holding, schema
from builder.backups.failures import explained
from builder.backups.taking import back_up_before_upgrade, site_name


def prepare_database(to_serve: bool = False) -> None:
    with explained(f"Cannot prepare {site_name()}"), holding.preparing():
        steps = schema.applied()
        if not schema.is_current(steps):
            if steps and connection.vendor == "sqlite":
                _guard_against_the_upgrade()
            with schema.reshaping():
                schema.migrate_fully()
        call_command("createcachetable", verbosity=0)
        if to_serve:
            holding.mark_as_served()


def _guard_against_the_upgrade() -> None:
    if holding.is_served_here():
        raise CommandError(
            f"An earlier release is still serving from {settings.DATA}. "
            "Stop it, so that this one can upgrade the database."
        )
    try:
        with explained("There is nowhere to keep one"):
            copy = back_up_before_upgrade()
    except CommandError as failure:
        raise CommandError(f"The database is not upgraded without a backup. {failure}") from None
    # Not to standard output, where `dossier token` prints only the token.
    print(f"Upgrading the database. It is backed up in {copy}", file=sys.stderr)
