"""The tables of a printed sheet, made of as few cells as will do.

Laying out a page takes time in proportion to its cells. So neighbouring figures share one cell,
and line up because they are padded with spaces in a monospaced font.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby
from math import ceil
from typing import Literal, NamedTuple, TypeVar

from markupsafe import Markup, escape

from rulesets.core.values import Value

T = TypeVar("T")

UNCONFIRMED = "†"
# The width of a character in a column of figures, in points. base.css sets the font to match.
PITCH = 4.8


class Column(NamedTuple):
    """`width` counts characters, as wide as a figure. Text with no width takes what is left."""

    head: str = ""
    width: int = 0
    # A key figure is one that the player looks for in play. It is bold, so has its own cell.
    kind: Literal["text", "figure", "key"] = "text"
    shown: bool = True


def written(content: object, blank: bool, width: int = 0) -> str:
    """A figure, set to the right of `width`, and then its mark. A blank sheet has no Values."""
    if isinstance(content, Value):
        return "" if blank else content.text.rjust(width) + UNCONFIRMED * content.unconfirmed
    if content is None:
        return ""
    # Markup is a str, and must stay what it is.
    return (content if isinstance(content, str) else str(content)).rjust(width)


class Table:
    """`title` heads the first column, and so comes again on each page that the table reaches."""

    def __init__(self, title: str, *columns: Column, blank: bool) -> None:
        self.title, self.columns, self.blank = title, columns, blank
        shown = [n for n, column in enumerate(columns) if column.shown]
        # On a blank sheet each figure needs a box of its own to be pencilled in.
        runs = groupby(shown, lambda n: -1 if columns[n].kind == "figure" and not blank else n)
        self._cells = [list(run) for _, run in runs]

    @property
    def head(self) -> Markup:
        cells = []
        for run in self._cells:
            # Each figure is followed by room for its mark.
            width = sum(self.columns[n].width + 1 for n in run if self.columns[n].width)
            style = f' style="width:{width * PITCH + 1:.1f}pt"' if width else ""
            if run[0] == 0:
                cells.append(f'<th class="title"{style}>{escape(self.title)}')
            else:
                heads = self._content(run, [column.head for column in self.columns])
                cells.append(f'<th class="{self.columns[run[0]].kind}"{style}>{heads}')
        return Markup(f"<thead><tr>{''.join(cells)}</thead>")

    def row(self, *contents: object, style: str = "") -> Markup:
        """Columns at the end may be left out, and are then empty."""
        contents += (None,) * (len(self.columns) - len(contents))
        cells = "".join(
            f'<td class="{self.columns[run[0]].kind}">{self._content(run, contents)}'
            for run in self._cells
        )
        start = f'<tr class="{escape(style)}">' if style else "<tr>"
        return Markup(f"{start}{cells}</tr>")

    def _content(self, run: list[int], contents: Sequence[object]) -> Markup:
        if self.columns[run[0]].kind == "text":
            return escape(written(contents[run[0]], self.blank))
        line, edge = "", 0
        for n in run:
            width = self.columns[n].width
            figure = written(contents[n], self.blank, width)
            line = line.ljust(edge)
            # A figure too wide for its column pushes the next along, but never touches it.
            touching = line[-1:].strip(f" {UNCONFIRMED}") and figure[:1].strip()
            line += " " + figure if touching else figure
            edge += width + 1
        line = line.rstrip()
        # Rather than wrap, a line that is too long gives up some of its leading spaces.
        spaces = len(line) - len(line.lstrip())
        return escape(line[max(min(len(line) - edge, spaces), 0) :])


def fitting(
    entries: Iterable[T], lines: int, letters: int, *attributes: str
) -> tuple[list[T], list[T]]:
    """The first entries, which fill about so many lines of so many letters, and the rest.

    Columns that stand side by side should not run over the page, so the rest is printed later.
    """
    entries = list(entries)
    for count, entry in enumerate(entries):
        text = " ".join(getattr(entry, attribute) for attribute in attributes)
        lines -= lines_taken(text, letters)
        if lines < 0:
            return entries[:count], entries[count:]
    return entries, []


def abreast(entries: Iterable[T]) -> list[list[T]]:
    """Rows of two, to be read down the left and then down the right."""
    entries = list(entries)
    rows = ceil(len(entries) / 2)
    return [entries[row::rows] for row in range(rows)]


def lines_taken(text: str, letters: int) -> int:
    """About how many lines of so many letters."""
    return sum(max(ceil(breadth(line) / letters), 1) for line in text.split("\n"))


def breadth(text: str) -> int:
    """About how many ordinary letters would be as wide as this text."""
    wide = sum(letter.isupper() or letter in "mw@%" or not letter.isascii() for letter in text)
    return len(text) + wide * 2 // 3
