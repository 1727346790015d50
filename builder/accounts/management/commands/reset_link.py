from argparse import ArgumentParser
from typing import Any

from django.conf import settings
from django.contrib.auth.tokens import default_token_generator
from django.core.management.base import BaseCommand, CommandError
from django.urls import reverse
from django.utils.http import urlsafe_base64_encode

from builder.accounts.models import User
from builder.preparation import prepare_database


class Command(BaseCommand):
    help = "Print a link with which a user can set a new password. It works once, for three days."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("username")
        parser.add_argument(
            "--url",
            default=settings.PUBLIC_URL or "http://127.0.0.1:8000",
            help="the site's address (default: %(default)s)",
        )

    def handle(self, *args: Any, username: str, url: str, **options: Any) -> None:
        prepare_database()
        user = User.objects.filter(username__iexact=username, is_guest=False, erased=False).first()
        if user is None:
            raise CommandError(f"There is no user called “{username}”.")
        uid = urlsafe_base64_encode(str(user.pk).encode())
        path = reverse("reset_password", args=[uid, default_token_generator.make_token(user)])
        self.stdout.write(url.rstrip("/") + path)
