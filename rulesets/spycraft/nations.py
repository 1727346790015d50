"""Nationalities, with their languages and cities. They are our own, and never a rule."""

from functools import cache

from rulesets.core.catalogue import Table, load_yaml, spelling
from rulesets.spycraft.book import DATA


class Nation(Table):
    weight: int = 2
    home: tuple[str, ...]
    studied: tuple[str, ...]
    cities: tuple[str, ...]


@cache
def the_nations() -> dict[str, Nation]:
    rows = load_yaml(DATA / "people" / "nations.yaml")
    return {name: Nation.model_validate(row) for name, row in rows.items()}


def nation_of(nationality: str) -> Nation | None:
    typed = spelling(nationality)
    return next((one for name, one in the_nations().items() if spelling(name) == typed), None)
