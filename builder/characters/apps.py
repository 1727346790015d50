from django.apps import AppConfig
from django.contrib.auth.signals import user_logged_in


class CharactersConfig(AppConfig):
    name = "builder.characters"

    def ready(self) -> None:
        from builder.characters.adoption import adopt_guest

        user_logged_in.connect(adopt_guest)
