"""Qualities, Drawbacks and Pulling Strings, and the standing that they give."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property, lru_cache
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.numbers import counted, signed
from rulesets.core.subjects import with_subject
from rulesets.core.values import Term, Value, total
from rulesets.unisystem.book import Book, cite, second_hand
from rulesets.unisystem.build import TRAIT_LISTS, Trait
from rulesets.unisystem.costs import Saving, dollars, dropping, lowering
from rulesets.unisystem.tables import Statistic, effects

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

SOURCE = second_hand("Qualities and Drawbacks")
# Those that go by one name on both sides.
_SIGNED = ("attractiveness", "charisma", "status", "resources", "military_rank")


class TraitLine:
    def __init__(self, book: Book, field: str, row: Trait) -> None:
        self.field, self.row, self.place = field, row, f"{field}.{row.row}"
        self.entry = entry = book.traits(field).find(row.name)
        self.is_own = entry is None and row.cost is not None
        self.name = entry.name if entry else row.name or "Unnamed"
        self.label = with_subject(self.name, row.subject)
        self.level = max(row.level, 0)
        self.each = entry.cost if entry else row.cost or 0
        self.points = self.each * self.level
        self.levels = entry.levels if entry else (1,)
        self.is_rated = self.levels != (1,)
        # What two lines share if they are the same trait, from either side.
        subject = spelling(row.subject) if entry is None or entry.asks_for else ""
        self.identity = entry.id if entry else spelling(row.name), subject
        self.sign = -1 if field == "drawbacks" else 1

    @cached_property
    def has_levels(self) -> bool:
        return self.is_rated or self.row.level != 1

    @cached_property
    def rating(self) -> str:
        """Its level as a sheet has it, with a sign for a trait that runs both ways."""
        if self.entry and self.entry.id in _SIGNED:
            return signed(self.level * self.sign)
        return str(self.row.level) if self.has_levels else ""

    @cached_property
    def effects(self) -> str:
        if self.entry and self.entry.id == "influence":
            return f"+{counted(self.level, 'Resource Point')} each Downtime"
        return effects(self.entry, self.level) if self.entry else ""

    @property
    def outline(self) -> str:
        """Its text on the sheet, for judging the room that it takes."""
        return f"{self.label} {self.rating} {self.effects} {self.row.notes}"

    @cached_property
    def cost(self) -> Value:
        doubts = self.entry.unconfirmed if self.entry else ()
        price = "The player's own price" if self.is_own else "Its price"
        label = f"{counted(self.level, 'level')} at {self.each}" if self.has_levels else price
        terms = [Term(label, self.points, "cost" in doubts)]
        if "levels" in doubts:
            terms.append(Term("Its highest level", str(self.levels[-1]), True))
        noun = "points" if self.field == "drawbacks" else "cost"
        return total(f"{self.place}.points", f"{self.label} {noun}", terms, SOURCE)

    @cached_property
    def savings(self) -> list[Saving]:
        lower = [
            lowering(self.place, self.label, level, self.points - level * self.each)
            for level in reversed(self.levels)
            if level < self.level
        ]
        return [*lower, dropping(self.place, self.label, self.points)]


_line = lru_cache(maxsize=1024)(TraitLine)


class Traits:
    def __init__(self, member: CastMember) -> None:
        self.book = book = member.book
        self.lists = {
            field: [_line(book, field, row) for row in getattr(member.build, field)]
            for field in TRAIT_LISTS
        }
        self.qualities, self.pulling_strings, self.drawbacks = self.lists.values()
        self.lines = [*self.qualities, *self.pulling_strings, *self.drawbacks]

    def of(self, trait_id: str) -> list[TraitLine]:
        return [line for line in self.lines if line.entry and line.entry.id == trait_id]

    @cached_property
    def _bonuses(self) -> dict[Statistic, list[Term]]:
        found: dict[Statistic, list[Term]] = {}
        for line in self.lines:
            if entry := line.entry:
                for to, bonus in entry.bonuses.items():
                    label = f"{line.label} {line.rating}".strip()
                    term = Term(label, bonus * line.level, to in entry.unconfirmed)
                    found.setdefault(to, []).append(term)
        return found

    def bonuses(self, statistic: Statistic) -> list[Term]:
        return self._bonuses.get(statistic, [])

    def _levels(self, trait_id: str) -> list[Term]:
        return [
            Term("As a Drawback" if line.sign < 0 else "As a Quality", line.level * line.sign)
            for line in self.of(trait_id)
        ] or [Term("Average", 0)]

    @cached_property
    def resources(self) -> Value:
        return total("resources", "Resources", self._levels("resources"), SOURCE, signed)

    @cached_property
    def status(self) -> Value:
        terms = self._levels("status")
        if (wealth := self.resources.amount) > 0:
            terms.append(Term(f"Half of Resources {signed(wealth)}, rounded down", wealth // 2))
        return total("status", "Status", terms, SOURCE, signed)

    def _means(self, key: str, label: str) -> Value:
        means = self.book.means
        level = min(max(int(self.resources.amount), min(means)), max(means))
        terms = [Term(f"Resources {signed(level)}", getattr(means[level], key))]
        return total(key, label, terms, SOURCE, dollars)

    @cached_property
    def wealth(self) -> Value:
        return self._means("property", "Property")

    @cached_property
    def income(self) -> Value:
        return self._means("income", "Monthly income")

    def influence_in(self, sphere: str) -> int:
        """With no sphere named, the best."""
        lines = self.of("influence")
        fitting = (ln for ln in lines if spelling(sphere) in ("", spelling(ln.row.subject)))
        return max((line.level for line in fitting), default=0)

    @cached_property
    def resource_points(self) -> Value:
        terms = [Term(line.label, line.level) for line in self.of("influence")]
        note = "For each Downtime spent gathering them. They pool only within one sphere."
        return total("resource_points", "Resource Points", terms, cite("Downtime"), note=note)

    @property
    def standing(self) -> tuple[Value, ...]:
        return self.resources, self.wealth, self.income, self.status, self.resource_points

    def values(self) -> Iterator[Value]:
        yield from self.standing
        yield from (line.cost for line in self.lines)
