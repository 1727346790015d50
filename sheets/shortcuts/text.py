"""Pango is set up once for a style, and a line that was shaped to be measured is drawn as it is."""

import re
from typing import Any

from weasyprint.text import line_break
from weasyprint.text.ffi import FROM_UNITS, ffi, gobject, pango
from weasyprint.text.line_break import Layout

from sheets.shortcuts.memos import by_style

PARAGRAPH_END = re.compile("[\n\r\u2028\u2029]")
# In ems. Text that would not fit at this much a letter is not tried on one line.
NARROW_LETTER = 0.42

ffi.cdef("PangoLayout * pango_layout_copy (PangoLayout *source);")

_setup, _set_text, _reactivate = Layout.setup, Layout.set_text, Layout.reactivate
_split_first_line = line_break.split_first_line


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


def split_first_line(
    text: str, style: Any, context: Any, room: float | None, justified: float, **options: Any
) -> Any:
    """Most text is short, and needs none of the search for a place to break it."""
    least = len(text) * style["font_size"] * NARROW_LETTER
    if room and least < room and text.isprintable() and not (justified or style["word_spacing"]):
        line = Layout(style, justified, room)
        line.text, encoded = text, text.encode()
        if style["letter_spacing"] == "normal":
            pango.pango_layout_set_single_paragraph_mode(line.layout, True)
            pango.pango_layout_set_text(line.layout, encoded, -1)
        else:
            line.set_text(text)
        shaped = pango.pango_layout_get_line_readonly(line.layout, 0)
        width, height = line_break.line_size(shaped, style)
        # With a pixel to spare, since Pango rounds.
        if width + 1 < room:
            line.first_line_direction = shaped.resolved_dir
            baseline = pango.pango_layout_get_baseline(line.layout) * FROM_UNITS
            return line, len(encoded), None, width, height, baseline
    return _split_first_line(text, style, context, room, justified, **options)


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
    (line_break, "split_first_line", split_first_line),
    (line_break, "strut", by_style(line_break.strut)),
]
