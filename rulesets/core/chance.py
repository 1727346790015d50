"""Weighted draws in whole numbers, so that a seed means the same on every machine."""

from collections.abc import Callable, Iterable, Iterator
from random import Random
from typing import TypeVar

T = TypeVar("T")


class Chance(Random):
    def one_in(self, many: int) -> bool:
        return self.randrange(many) == 0

    def in_turn(self, options: Iterable[T], weight: Callable[[T], int]) -> Iterator[T]:
        """Every option, the heavier ones likelier to come early and the weightless ones last."""
        left = list(options)
        weights = [weight(option) for option in left]
        while total := sum(weights):
            mark, index = self.randrange(total), 0
            while (mark := mark - weights[index]) >= 0:
                index += 1
            del weights[index]
            yield left.pop(index)
        yield from left

    def draw(self, options: Iterable[T], weight: Callable[[T], int]) -> T:
        return next(self.in_turn(options, weight))


def stream(purpose: str, seed: int) -> Chance:
    """Each purpose has its own, so that a halt for dice changes no later choice."""
    # As text, because Random would take -7 for 7. In hex, because decimal has a length limit.
    return Chance(f"{purpose} {seed:x}")
