"""Pango is set up once for a style, and a line that was shaped to be measured is drawn as it is."""

import re
from typing import Any

from weasyprint.text import line_break
from weasyprint.text.ffi import ffi, gobject, pango
from weasyprint.text.line_break import Layout

from sheets.shortcuts.memos import by_style

PARAGRAPH_END = re.compile("[\n\r\u2028\u2029]")

ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *source);")

_setup, _set_text, _reactivate = Layout.setup, Layout.set_text, Layout.reactivate


def setup(line: Any, style: Any) -> None:
    line.__dict__.update(_prepared(style))
    line.layout = ffi.gc(pango.pango_layout_copy(line.layout), gobject.g_object_unref)


@by_style
def _prepared(style: Any) -> dict[str, Any]:
    empty = Layout.__new__(Layout)
    _setup(empty, style)
    return dict(vars(empty))


def set_text(line: Any, text: str, justify: bool = False) -> None:
    # Drawing asks for this mode, and a change of mode would throw the shaping away.
    pango.pango_layout_set_single_paragraph_mode(line.layout, not PARAGRAPH_END.search(text))
    _set_text(line, text, justify)


def deactivate(line: Any) -> None:
    """WeasyPrint would free the shaping here."""


def reactivate(line: Any, style: Any) -> None:
    is_one_line = pango.pango_layout_get_line_readonly(line.layout, 1) == ffi.NULL
    if line.justification_spacing or line.style is not style or not is_one_line:
        _reactivate(line, style)


SHORTCUTS = [
    (Layout, "setup", setup),
    (Layout, "set_text", set_text),
    (Layout, "deactivate", deactivate),
    (Layout, "reactivate", reactivate),
    (line_break, "strut", by_style(line_break.strut)),
]
