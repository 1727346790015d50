"""The menus from which a concept is picked. An answer that they do not offer counts as none."""

import secrets
from collections.abc import Iterable
from typing import TypeVar

from django.http import QueryDict

from builder.characters.beginnings import SEEDS

T = TypeVar("T", bound=str)


def picked(answers: QueryDict, menu: str, options: Iterable[T]) -> T | None:
    return next((option for option in options if option == answers.get(menu)), None)


def seed_in(answers: QueryDict) -> int:
    text = answers.get("seed", "").strip()
    return int(text) if text.isdecimal() and len(text) < 20 else new_seed()


def new_seed() -> int:
    return secrets.randbelow(SEEDS)
