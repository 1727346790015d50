from typing import Any

from django.core.management.base import BaseCommand

from builder.limits.expiry import described, expire
from builder.preparation import prepare_database


class Command(BaseCommand):
    help = "Clear away idle guests, dead sessions and unused portraits now, as `serve` does itself."

    def handle(self, *args: Any, **options: Any) -> None:
        prepare_database()
        self.stdout.write(f"Cleared away: {described(expire())}.")
