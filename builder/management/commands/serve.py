import logging
import os
import socket
import sys
from argparse import ArgumentParser
from copy import deepcopy
from importlib.metadata import version
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError
from django.db import connection, connections

from builder import environment
from builder.addresses import network_address
from builder.collecting import prepare_static_files
from builder.outages import Outage, dispensable, first_cause, is_full, outage_of
from builder.preparation import prepare_database
from builder.review.upgrades import tell_of_moved_approvals
from builder.supervisor import Plan, take_over

EVERYWHERE = ("0.0.0.0", "::")

logger = logging.getLogger(__name__)


class Command(BaseCommand):
    help = "Prepare the data folder and serve the site."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="0.0.0.0 serves the whole network")
        parser.add_argument("--port", type=int, default=8000)

    def handle(self, *args: Any, host: str, port: int, **options: Any) -> None:
        # Granian runs only one worker on Windows.
        usual, most = (1, 1) if sys.platform == "win32" else (2, 64)
        workers = environment.whole_number("DOSSIER_WORKERS", usual, most)
        threads = environment.whole_number("DOSSIER_THREADS", 4, 64)
        address = _free_address(host, port)
        _prepare()
        if not settings.PUBLIC_URL:
            _allow("*" if address in EVERYWHERE else _in_url(host))

        shown = "127.0.0.1" if address in EVERYWHERE else _in_url(host)
        self.stdout.write(f"Data folder: {settings.DATA}")
        self.stdout.write(f"Dossier is at http://{shown}:{port}/  (Ctrl+C stops it)")
        if address in EVERYWHERE and (network := network_address()):
            url = os.environ["DOSSIER_NETWORK_URL"] = f"http://{network}:{port}"
            self.stdout.write(f"Other devices on this network: {url}/")
        self.stdout.flush()
        release, database = version("dossier-rpg"), connection.display_name
        size = f"workers: {workers}, threads in each: {threads}"
        logger.info("Dossier %s serves %s:%d from %s (%s)", release, host, port, database, size)
        if is_full(settings.DATA):
            logger.warning("%s Free some space in %s.", Outage.FULL.value, settings.DATA)
        take_over(Plan(address, port, workers, threads, deepcopy(settings.LOGGING)))


def _prepare() -> None:
    try:
        prepare_database(to_serve=True)
        prepare_static_files()
        with dispensable("checking approvals against this release"):
            tell_of_moved_approvals()
    except Exception as failure:
        if outage_of(failure) is not Outage.FULL:
            raise
        raise CommandError(
            f"Cannot start. {Outage.FULL.value} ({first_cause(failure)}) "
            f"Free some space in {settings.DATA}, or where the database is kept."
        ) from None
    connections.close_all()


def _in_url(host: str) -> str:
    return f"[{host}]" if ":" in host else host


def _allow(host: str) -> None:
    """In the environment, since each worker reads the settings afresh."""
    os.environ["DOSSIER_HOSTS"] = " ".join([*settings.ALLOWED_HOSTS, host])


def _free_address(host: str, port: int) -> str:
    """Granian would share a busy port with whatever holds it, so it is tried first."""
    if not 0 < port < 65536:
        raise CommandError(f"The port must be 1 to 65535, not {port}.")
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    try:
        with socket.create_server((host, port), family=family) as trial:
            return str(trial.getsockname()[0])
    except OSError as failure:
        cause = (
            os.strerror(failure.errno) if failure.errno and failure.errno > 0 else "no such address"
        )
        raise CommandError(
            f"Cannot serve on {host}:{port}: {cause}. Try --host or --port."
        ) from None
