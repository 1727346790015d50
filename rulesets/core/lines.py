"""A character as plain lines, whatever its game, and how two sets of them differ."""

import re
from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from rulesets.core.changes import diff, overlap
from rulesets.core.edits import Document
from rulesets.core.numbers import Number, grouped, points
from rulesets.core.values import Value
from rulesets.core.wording import capitalized

_NUMBER = re.compile(r"-?[\d½¼¾]+")


class Line(NamedTuple):
    place: str
    label: str
    # What it stands at: "14", "12-", "large group, 11-".
    text: str = ""
    # The values behind the text and the points, where there are any.
    value: Value | None = None
    cost: Value | None = None
    # Its points are earned rather than spent.
    earns: bool = False
    custom: bool = False
    # Why the GM must agree to it, if they must.
    permission: str = ""
    unit: str = "pt"

    @classmethod
    def of(cls, value: Value) -> "Line":
        return cls(value.key, value.label, value.text, value)


class Block(NamedTuple):
    title: str
    lines: list[Line]

    @property
    def entries(self) -> list[tuple[Line, list[tuple[str, Line]]]]:
        """Lines about one list entry, gathered under its first: "Term 2 picks" as "Picks"."""
        entries: list[tuple[Line, list[tuple[str, Line]]]] = []
        for line in self.lines:
            head = entries[-1][0] if entries else None
            same = head and line.place.split(".")[:2] == head.place.split(".")[:2]
            if head and same and line.label.startswith(f"{head.label} "):
                entries[-1][1].append((capitalized(line.label[len(head.label) + 1 :]), line))
            else:
                entries.append((line, []))
        return entries


class Figure(NamedTuple):
    """What a line showed, in a form that can be stored as JSON."""

    label: str
    text: str
    # A fraction written out, negative for points earned.
    cost: str
    unit: str = "pt"


Figures = dict[str, Figure]


class Difference(NamedTuple):
    place: str
    text: str


class Comparison(NamedTuple):
    """What was changed, and what merely followed from it."""

    changes: list[Difference]
    effects: list[Difference]

    def __bool__(self) -> bool:
        return bool(self.changes or self.effects)


def figures(blocks: Iterable[Block]) -> Figures:
    def cost(line: Line) -> Number:
        return (-line.cost.amount if line.earns else line.cost.amount) if line.cost else 0

    lines = (line for block in blocks for line in block.lines)
    return {one.place: Figure(one.label, one.text, str(cost(one)), one.unit) for one in lines}


def compare(
    before: Figures, after: Figures, builds: tuple[Document, Document] | None = None
) -> Comparison:
    """Without the two builds, they are taken to be the same, and everything is an effect."""
    edited = [change.path for change in diff(*builds)] if builds else []
    comparison = Comparison([], [])
    for place in after | before:
        old, new = before.get(place), after.get(place)
        if any(overlap(place, path) for path in edited):
            if text := _change(old, new):
                comparison.changes.append(Difference(place, text))
        elif text := _effect(old, new):
            comparison.effects.append(Difference(place, text))
    return comparison


def moved_numbers(seen: Figures, now: Figures) -> list[Difference]:
    """For one build at two times. Rewording a line, or adding a free one, moves nothing."""

    def numbers(figure: Figure | None) -> tuple[list[str], str] | None:
        return (_NUMBER.findall(figure.text), figure.cost) if figure else None

    def moved(old: Figure | None, new: Figure | None) -> bool:
        return numbers(old) != numbers(new) if old and new else bool(_price(old, new))

    return [d for d in compare(seen, now).effects if moved(seen.get(d.place), now.get(d.place))]


def _price(old: Figure | None, new: Figure | None) -> Fraction:
    return Fraction(new.cost if new else 0) - Fraction(old.cost if old else 0)


def _worth(old: Figure | None, new: Figure | None) -> str:
    return points(abs(_price(old, new)), next(figure.unit for figure in (new, old) if figure))


def _earning(*figures: Figure | None) -> bool:
    """Whether the line brings points in, as a disadvantage does, rather than costing them."""
    return all(Fraction(figure.cost) <= 0 for figure in figures if figure)


def _named(figure: Figure) -> str:
    return f"{figure.label} ({figure.text})" if figure.text else figure.label


def _moved(old: Figure, new: Figure) -> str:
    if old.label != new.label:
        return f"{_named(old)} to {_named(new)}"
    if old.text and new.text and (old.text[0].isupper() or new.text[0].isupper()):
        # Names, which would run on from the label.
        return f"{new.label}: from {old.text} to {new.text}"
    return f"{new.label} {old.text or 'none'} to {new.text or 'none'}"


def _change(old: Figure | None, new: Figure | None) -> str:
    if old and new:
        if old == new:
            return f"{new.label}: a detail changed"
        what = _moved(old, new) if old[:2] != new[:2] else new.label
    else:
        what = f"Added {_named(new)}" if new else f"Removed {_named(old)}" if old else ""
    price = _price(old, new)
    if not price:
        return what
    gain, loss = ("earns ", "gives up ") if _earning(old, new) else ("frees ", "")
    return f"{what}: {loss if price > 0 else gain}{_worth(old, new)}"


def _effect(old: Figure | None, new: Figure | None) -> str:
    if not (old and new):
        what = f"Gains {_named(new)}" if new else f"Loses {_named(old)}" if old else ""
        return f"{what}, worth {_worth(old, new)}" if _price(old, new) else what
    parts = [_moved(old, new)] if old[:2] != new[:2] else []
    if price := _price(old, new):
        verb, more = ("earns", price < 0) if _earning(old, new) else ("costs", price > 0)
        subject = "now" if parts else f"{new.label} now"
        parts.append(f"{subject} {verb} {grouped(abs(price))} {'more' if more else 'less'}")
    return ", and ".join(parts)
