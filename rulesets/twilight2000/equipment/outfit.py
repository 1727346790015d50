"""A character's equipment, evaluated. The rest of the game asks only this."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from typing import TYPE_CHECKING

from rulesets.core.changes import Change
from rulesets.core.edits import Edit, EditRefused, Op
from rulesets.core.findings import Finding
from rulesets.core.lines import Block
from rulesets.core.offers import Offer
from rulesets.core.values import Value, total
from rulesets.twilight2000.book import cite
from rulesets.twilight2000.derived import dollars

if TYPE_CHECKING:
    from rulesets.twilight2000.soldier import Soldier


class Outfit:
    def __init__(self, soldier: Soldier) -> None:
        self.soldier = soldier

    @property
    def spent(self) -> Value:
        return total("spent", "Spent", (), cite("Equipment"), dollars)

    def check(self) -> Iterable[Finding]:
        return ()

    def explain(self) -> Iterable[Value]:
        return (self.spent,)

    def blocks(self) -> list[Block]:
        return []

    def offers(self, catalogue: str, query: str) -> list[Offer]:
        raise EditRefused(f"Twilight: 2000 has no catalogue “{catalogue}”.")

    def dialog(self, name: str, answers: Mapping[str, str]) -> object:
        raise EditRefused(f"Twilight: 2000 has no dialog “{name}”.")

    def expand(self, action: Op) -> Edit:
        raise EditRefused(f"Twilight: 2000 has no action “{action.path}”.")

    def describe(self, change: Change, before: Outfit) -> str:
        raise NotImplementedError

    def field_at(self, path: str) -> tuple[str, str]:
        raise NotImplementedError
