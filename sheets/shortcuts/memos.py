"""Where the shortcuts keep what they have worked out."""

from collections.abc import Callable
from typing import Any, TypeVar

T = TypeVar("T")


class Memo(dict[Any, Any]):
    """It starts afresh when it is full, which costs a hit nothing, unlike keeping an order."""

    def __init__(self, most: int) -> None:
        self.most = most

    def keep(self, key: object, value: T) -> T:
        if len(self) >= self.most:
            self.clear()
        self[key] = value
        return value


def by_style(work: Callable[[Any], T]) -> Callable[[Any], T]:
    """For a function of a style alone. The answer lives on the style, and so goes with it."""
    name = f"known_{work.__name__}"

    def known(style: Any) -> T:
        try:
            answer: T = style.__dict__[name]
        except KeyError:
            answer = style.__dict__[name] = work(style)
        return answer

    return known
