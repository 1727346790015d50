"""Shortcuts through WeasyPrint, which works out the same few things again for every box.

None changes a byte of the uncompressed PDF, and none reuses a sheet's text. They lean on its
insides, so they are taken only with the version that tests/sheets/test_shortcuts.py has passed.
Importing this imports WeasyPrint.
"""

import sys
from typing import Any, NamedTuple

from sheets.shortcuts import (
    boxes,
    drawing,
    easel,
    lettering,
    markup,
    releasing,
    styles,
    tables,
    text,
    writing,
)

TRIED_WITH = "70.0"


class Swap(NamedTuple):
    owner: object
    name: str
    plain: object
    quick: object


def _swaps() -> list[Swap]:
    """A module's function is swapped in every module that has imported it."""
    modules = [module for name, module in sys.modules.items() if name.startswith("weasyprint")]
    swaps, laying_out = [], (markup, styles, boxes, tables, text)
    for part in (*laying_out, lettering, drawing, easel, releasing, writing):
        shortcuts: list[tuple[Any, str, object]] = part.SHORTCUTS
        for owner, name, quick in shortcuts:
            plain = getattr(owner, name)
            importers = [one for one in modules if callable(plain) and vars(one).get(name) is plain]
            swaps += [Swap(one, name, plain, quick) for one in {owner, *importers}]
    return swaps


_SWAPS = _swaps()


def take(taken: bool = True) -> None:
    for owner, name, plain, quick in _SWAPS:
        setattr(owner, name, quick if taken else plain)
