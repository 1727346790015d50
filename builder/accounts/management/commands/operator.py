from argparse import ArgumentParser
from typing import Any

from django.core.management import call_command
from django.core.management.base import BaseCommand, CommandError

from builder.accounts.models import User
from builder.accounts.naming import account_named, add_name_arguments, checked
from builder.database import writing
from builder.preparation import prepare_database


class Command(BaseCommand):
    help = "Let a user manage accounts and invitations at /admin/."

    def add_arguments(self, parser: ArgumentParser) -> None:
        add_name_arguments(parser)

    def handle(self, *args: Any, username: str, create: bool, **options: Any) -> None:
        username = checked(username)
        prepare_database()
        with writing():
            # Where sign-up is open, a stranger may have been quicker to take the name.
            taken = User.objects.filter(username__iexact=username, is_superuser=False)
            if create and taken.exists():
                raise CommandError(
                    f"Somebody already has the account “{username}”. "
                    "If they should be an operator, leave out --create."
                )
            user = account_named(username, create)
            if user.is_guest:
                raise CommandError(f"“{username}” is a guest, and cannot log in.")
            user.is_superuser = user.is_active = True
            user.save(update_fields=["is_superuser", "is_active"])
        self.stdout.write(f"{user.username} is an operator, and can open /admin/.")
        if not user.has_usable_password():
            self.stdout.write("This link sets their password:")
            call_command("reset_link", user.username, stdout=self.stdout)
