"""The account that a command was given the name of."""

from argparse import ArgumentParser

from django.core.exceptions import ValidationError
from django.core.management.base import CommandError

from builder.accounts.models import User
from rulesets.core.problems import printable


def add_name_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("username")
    parser.add_argument(
        "--create", action="store_true", help="make the account, with no password, if needed"
    )


def checked(username: str) -> str:
    try:
        field = User._meta.get_field("username")
        return str(field.clean(User.normalize_username(username), None))
    except ValidationError as failure:
        cause = failure.messages[0]
        raise CommandError(f"“{printable(username)}” cannot be a user name. {cause}") from None


def account_named(username: str, create: bool) -> User:
    """Within `writing()`."""
    user = User.objects.filter(username__iexact=username).first()
    if user is None and not create:
        raise CommandError(f"There is no user called “{username}”. --create makes one.")
    return user or User.objects.create_user(username)
