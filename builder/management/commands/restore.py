from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand

from builder.backups import restoring


class Command(BaseCommand):
    help = "Make the site what it was in a backup. Stop the server first."
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", help="made by `dossier backup`")
        ways = parser.add_mutually_exclusive_group()
        ways.add_argument(
            "--replace",
            "--force",
            action="store_true",
            help="restore over existing data, which is first copied to the data folder",
        )
        ways.add_argument("--check", action="store_true", help="only see that the file is sound")

    def handle(self, *args: Any, file: str, replace: bool, check: bool, **options: Any) -> None:
        if check:
            self.stdout.write(f"{file} is sound: {restoring.check(Path(file))}.")
        else:
            manifest = restoring.restore(Path(file), replace, self.stdout.write)
            self.stdout.write(f"Restored {manifest}.")
