"""A bundled drawing is traced once for each size, and a rule's ink is mixed once a page."""

from typing import Any

from weasyprint.draw import border, color
from weasyprint.images import SVGImage

from sheets.shortcuts.memos import Memo
from sheets.shortcuts.writing import to_bytes

_draw, _draw_line = SVGImage.draw, border.draw_line
_drawings = Memo(50)


def draw(image: Any, stream: Any, width: float, height: float, style: Any) -> None:
    """Ours are backgrounds, and so each has a stream to itself."""
    if not (image._base_url or "").startswith("bundled:"):
        _draw(image, stream, width, height, style)
        return
    key, start = (image._base_url, width, height), len(stream.stream)
    states = stream._resources["ExtGState"]
    if key in _drawings:
        operators, used = _drawings[key]
        stream.stream.append(operators)
        states.update(used)
    else:
        _draw(image, stream, width, height, style)
        _drawings.keep(key, (b"\n".join(map(to_bytes, stream.stream[start:])), dict(states)))


def draw_line(stream: Any, *line: Any, **options: Any) -> None:
    """A solid one always ends by moving, ruling, stroking, and restoring the state."""
    x1, y1, x2, y2, thickness, style, ink, *_ = line
    if style != "solid":
        _draw_line(stream, *line, **options)
        return
    inks, start = vars(stream).setdefault("inks", {}), len(stream.stream)
    key = id(ink), thickness, stream._current_color_stroke, stream._current_alpha_stroke
    if key not in inks:
        _draw_line(stream, *line, **options)
        inks[key] = ink, stream.stream[start + 1 : -4]
        return
    stream.push_state()
    stream.stream += inks[key][1]
    stream.stream.append(b"%b %b m\n%b %b l\nS" % tuple(map(to_bytes, (x1, y1, x2, y2))))
    stream.pop_state()


def get_color(style: Any, key: str) -> Any:
    """Comparing a colour with the word "currentcolor" is slow."""
    found = style[key]
    return style["color"] if isinstance(found, str) else found


SHORTCUTS = [
    (SVGImage, "draw", draw),
    (border, "draw_line", draw_line),
    (color, "get_color", get_color),
]
