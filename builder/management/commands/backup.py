from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from builder.backups.taking import back_up


class Command(BaseCommand):
    help = "Write the whole site's data to one file. The server may be running."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="a new name, or an earlier backup's")

    def handle(self, *args: Any, file: str, **options: Any) -> None:
        self.stdout.write(f"Wrote {file}: {back_up(Path(file))}.")
