"""Body armor: what it covers, and what its bulk costs."""

from collections.abc import Iterable
from typing import NamedTuple

from rulesets.core.values import Term, Value, stated, total
from rulesets.espionage.book import Book, cite
from rulesets.espionage.gear_tables import Armor
from rulesets.espionage.tables import HitLocation

# The Size from which armor takes 2, or 1, off DCV.
BULK = ((10, 2), (6, 1))


class Location(NamedTuple):
    entry: HitLocation
    defense: Value | None

    @property
    def roll(self) -> str:
        return _span(*self.entry.rolls)


class Protection(NamedTuple):
    bulk: int
    locations: tuple[Location, ...]


def _span(low: int, high: int) -> str:
    return f"{low}-{high}" if high > low else str(low)


def bulk_of(armor: Armor) -> int:
    return next((penalty for size, penalty in BULK if (armor.size or 0) >= size), 0)


def armor_effect(armor: Armor) -> str:
    bulk = f", -{bulk_of(armor)} DCV" if bulk_of(armor) else ""
    return f"DEF {armor.defense} on {_span(*armor.covers)}{bulk}"


def protection(book: Book, worn: Iterable[Armor]) -> Protection:
    """Layers don't add up: the best piece protects, and the bulkiest hinders."""
    pieces = sorted(worn, key=lambda armor: -armor.defense)
    locations = tuple(Location(entry, _defense(entry, pieces)) for entry in book.hit_locations)
    return Protection(max(map(bulk_of, pieces), default=0), locations)


def _defense(location: HitLocation, pieces: list[Armor]) -> Value | None:
    if not pieces:
        return None
    key, label, source = f"armor.{location.id}", f"Armor: {location.name}", cite("Body Armor")
    rolls = range(location.rolls[0], location.rolls[1] + 1)
    best = {
        roll: armor
        for armor in reversed(pieces)
        for roll in rolls
        if armor.covers[0] <= roll <= armor.covers[1]
    }
    if not best:
        return None
    if len(best) == len(rolls) and len({armor.defense for armor in best.values()}) == 1:
        return total(key, label, [Term(best[rolls[0]].name, best[rolls[0]].defense)], source)
    terms = [Term(best[roll].name, f"{best[roll].defense} on {roll}") for roll in sorted(best)]
    return stated(key, label, ", ".join(term.text for term in terms), terms, source)
