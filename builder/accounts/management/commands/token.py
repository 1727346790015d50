from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from builder.accounts import tokens
from builder.accounts.naming import account_named, add_name_arguments, checked
from builder.database import writing
from builder.preparation import prepare_database
from builder.refusals import Refused


class Command(BaseCommand):
    help = "Print a new API token for a user, and nothing else."
    # They load the whole site, which a script would wait for.
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_name_arguments(parser)

    def handle(self, *args: Any, username: str, create: bool, **options: Any) -> None:
        username = checked(username)
        prepare_database()
        with writing():
            try:
                secret = tokens.issue(account_named(username, create), "Command line")
            except Refused as refusal:
                raise CommandError(refusal) from None
        self.stdout.write(secret)
