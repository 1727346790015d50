from argparse import ArgumentParser
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError

from builder.accounts import tokens
from builder.accounts.models import User
from builder.database import writing
from builder.preparation import prepare_database
from builder.refusals import Refused
from rulesets.core.problems import printable


class Command(BaseCommand):
    help = "Print a new API token for a user, and nothing else."
    # They load the whole site, which a script would wait for.
    requires_system_checks = ()

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--create", action="store_true", help="make the account, with no password, if needed"
        )

    def handle(self, *args: Any, username: str, create: bool, **options: Any) -> None:
        username = _checked(username)
        prepare_database()
        with writing():
            user = User.objects.filter(username__iexact=username).first()
            if user is None and not create:
                raise CommandError(f"There is no user called “{username}”. --create makes one.")
            try:
                secret = tokens.issue(user or User.objects.create_user(username), "Command line")
            except Refused as refusal:
                raise CommandError(refusal) from None
        self.stdout.write(secret)


def _checked(username: str) -> str:
    try:
        field = User._meta.get_field("username")
        return str(field.clean(User.normalize_username(username), None))
    except ValidationError as failure:
        cause = failure.messages[0]
        raise CommandError(f"“{printable(username)}” cannot be a user name. {cause}") from None
