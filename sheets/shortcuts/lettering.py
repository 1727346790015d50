"""A line of glyphs that the PDF has met already is written without asking Pango about each."""

import struct
from typing import Any

from weasyprint.draw import text
from weasyprint.text.ffi import FROM_UNITS, ffi, pango

# A PangoGlyphInfo: the glyph, its width and its two offsets, and then flags.
GLYPH = struct.Struct("Iiii4x")

_draw_first_line = text.draw_first_line


class Spelling(dict[tuple[int, ...], str]):
    """What to write for each glyph in one font at one size. KeyError leaves it to WeasyPrint."""

    def __init__(self, font: Any, size: float) -> None:
        self.font, self.size = font, size

    def __missing__(self, key: tuple[int, ...]) -> str:
        font, (glyph, width, *offsets) = self.font, key
        is_picture = font.bitmap or font.png or font.svg or font.colr
        if is_picture or any(offsets) or glyph not in font.to_unicode:
            raise KeyError(key)
        kerning = font.widths[glyph] - width * 1000 * FROM_UNITS / self.size
        self[key] = f"{glyph:04x}>{int(kerning)}<" if kerning else f"{glyph:04x}"
        return self[key]


def draw_first_line(stream: Any, box: Any, overflow: str, ellipsis: Any, matrix: Any) -> Any:
    if box.text.strip() and (overflow, ellipsis) == ("clip", "none"):
        line = pango.pango_layout_get_line_readonly(box.pango_layout.layout, 0)
        if _is_written(stream, line.runs[0], matrix):
            return []
    return _draw_first_line(stream, box, overflow, ellipsis, matrix)


def _is_written(stream: Any, run: Any, matrix: Any) -> bool:
    """Only a line that is all in one font."""
    if run.next != ffi.NULL:
        return False
    spellings, key = vars(stream).setdefault("spellings", {}), run.data.item.analysis.font
    if key not in spellings:
        spellings[key] = Spelling(*stream.add_font(key))
    spelling, glyphs = spellings[key], run.data.glyphs
    found = GLYPH.iter_unpack(ffi.buffer(glyphs.glyphs, glyphs.num_glyphs * GLYPH.size))
    try:
        spelt = "".join(map(spelling.__getitem__, found))
    except KeyError:
        return False
    stream.set_text_matrix(*matrix.values)
    stream.set_font_size(spelling.font.hash, spelling.size)
    stream.show_text(f"<{spelt[:-1]}" if spelt.endswith("<") else f"<{spelt}>")
    return True


SHORTCUTS = [(text, "draw_first_line", draw_first_line)]
