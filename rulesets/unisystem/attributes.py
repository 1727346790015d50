"""The six attributes, their Tests, and what Drawback points pay to raise them."""

from functools import lru_cache
from typing import NamedTuple

from rulesets.core.numbers import signed
from rulesets.core.values import Term, Value, total
from rulesets.unisystem.book import second_hand, the_book
from rulesets.unisystem.costs import ATTRIBUTE_SCALE
from rulesets.unisystem.improvement import to_raise_attribute
from rulesets.unisystem.tables import ATTRIBUTES, Attribute

LOWEST, AVERAGE, HIGHEST = 1, 2, 6
SOURCE = second_hand("attributes")
_WORDS = ("None", "Poor", "Average", "Good", "Very good", "Outstanding", "The human peak")


class AttributeLine:
    def __init__(self, attribute: Attribute, level: int, raised: int = 0) -> None:
        self.id, self.level, self.place = attribute, level, f"attributes.{attribute}"
        self.entry = the_book().attributes[attribute]
        name, tests = self.entry.name, second_hand("Tests")
        self.label, self.points = name, ATTRIBUTE_SCALE.cost(level)
        self.word = _WORDS[level] if level <= HIGHEST else "Beyond human"
        self.raised = raised
        chosen = [Term("Chosen", level - raised), *[Term("Experience", raised)] * bool(raised)]
        self.value = total(attribute, name, chosen, SOURCE, note=self.entry.about)
        note = (
            f"The next level costs {ATTRIBUTE_SCALE.step(level)} now, "
            f"or {to_raise_attribute(level)} experience later."
            if level < HIGHEST
            else f"Only experience can raise it further, for {to_raise_attribute(level)} points."
        )
        terms = ATTRIBUTE_SCALE.terms(level)
        self.cost = total(f"{attribute}.cost", f"{name} cost", terms, SOURCE, note=note)
        twice, once = [Term(f"{name} {level} × 2", 2 * level)], [Term(name, level)]
        self.simple = total(f"{attribute}.simple", f"Simple {name} Test", twice, tests, signed)
        label = f"Difficult {name} Test"
        self.difficult = total(f"{attribute}.difficult", label, once, tests, signed)

    @property
    def values(self) -> tuple[Value, ...]:
        return self.value, self.cost, self.simple, self.difficult


attribute_line = lru_cache(maxsize=None)(AttributeLine)


class Raising(NamedTuple):
    """Levels that Drawback points pay for, each as an attribute and the level that it reaches."""

    price: int
    steps: tuple[tuple[Attribute, int], ...]


@lru_cache(maxsize=256)
def raisings(levels: tuple[int, ...]) -> dict[int, Raising]:
    """The cheapest way to save each number of attribute points, when a step costs its new level.

    Only an attribute's top levels can be paid for so, and never its first.
    """
    best = {0: Raising(0, ())}
    for attribute, level in zip(ATTRIBUTES, levels, strict=True):
        for saved, so_far in list(best.items()):
            for base in range(level - 1, LOWEST - 1, -1):
                steps = range(base + 1, level + 1)
                more = saved + ATTRIBUTE_SCALE.cost(level) - ATTRIBUTE_SCALE.cost(base)
                price = so_far.price + sum(steps)
                if more not in best or price < best[more].price:
                    best[more] = Raising(price, (*so_far.steps, *((attribute, n) for n in steps)))
    return best
