from django.apps import AppConfig
from django.db.models.signals import post_migrate

from builder import secret_key


class BuilderConfig(AppConfig):
    name = "builder"

    def ready(self) -> None:
        post_migrate.connect(secret_key.after_migrating, sender=self)
