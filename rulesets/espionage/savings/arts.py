"""The cheapest martial arts that teach the maneuvers that an agent knows, at any STR."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations

from rulesets.core.edits import Op, add, put, remove
from rulesets.core.numbers import round_half_down
from rulesets.espionage.agent import Agent
from rulesets.espionage.book import Book
from rulesets.espionage.savings.plans import NO_CHANGE, Floors, Plan
from rulesets.espionage.skills import SkillLine
from rulesets.espionage.tables import MartialArt

Style = frozenset[MartialArt]


@lru_cache(maxsize=256)
def _styles(book: Book, wanted: frozenset[str]) -> list[Style]:
    """Every set of arts that teaches these maneuvers and has no art to spare."""
    styles: list[Style] = []
    for count in range(len(wanted) + 1):
        for arts in combinations(book.martial_arts, count):
            taught = {maneuver for art in arts for maneuver in art.maneuvers}
            if wanted <= taught and not any(style.issubset(arts) for style in styles):
                styles.append(frozenset(arts))
    return styles


class Arts:
    def __init__(self, agent: Agent, lines: Sequence[SkillLine], floors: Floors) -> None:
        self.book, catalogue = agent.book, agent.book.martial_arts
        self.held = {
            art: line
            for line in lines
            if line.kind == "martial_arts" and (art := catalogue.find(line.row.subject))
        }
        self.multiples = sum(line.levels for line in self.held.values())
        self.paid = self._price(frozenset(self.held), agent.score("str"))
        kept = frozenset(art for art, line in self.held.items() if line.place in floors)
        wanted = frozenset(one for art in self.held for one in art.maneuvers)
        wanted = wanted.difference(*(art.maneuvers for art in kept))
        self.styles = [style | kept for style in _styles(self.book, wanted)]

    def _price(self, style: Style, strength: int) -> int:
        strength = max(strength, 0)
        price = sum(round_half_down(strength, art.divisor) for art in style)
        if self.multiples:
            price += round_half_down(strength, 2) + (self.multiples - 1) * strength
        return price

    def at(self, strength: int) -> Plan:
        if not self.held:
            return NO_CHANGE
        held = frozenset(self.held)
        style = min(self.styles, key=lambda one: (self._price(one, strength), len(one ^ held)))
        return Plan(self._price(style, strength) - self.paid, tuple(self._edit(style)))

    def _edit(self, style: Style) -> list[Op]:
        """Damage multiples count for every art, so those of a dropped one move to another."""
        gone = [line for art, line in self.held.items() if art not in style]
        edit, moved = [remove(line.place) for line in gone], sum(line.levels for line in gone)
        name = self.book.skills["martial_arts"].name
        for art in (art for art in self.book.martial_arts if art in style):
            if art not in self.held:
                edit.append(add("skills", name=name, subject=art.name, levels=moved or None))
            elif moved:
                edit.append(put(f"{self.held[art].place}.levels", self.held[art].levels + moved))
            moved = 0
        return edit
