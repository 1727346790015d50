"""A bundled drawing is traced once for each size, and a number is written out once."""

import zlib
from types import SimpleNamespace
from typing import Any

import pydyf
from weasyprint.draw import color
from weasyprint.images import SVGImage

from sheets.shortcuts.memos import Memo

_draw, _to_bytes = SVGImage.draw, pydyf._to_bytes
_drawings, _numbers = Memo(50), Memo(20_000)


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


def to_bytes(item: Any) -> Any:
    kind = type(item)
    if kind is bytes:
        return item
    if kind is str:
        return item.encode("ascii")
    if kind is float or kind is int:
        return _numbers.get(item) or _numbers.keep(item, _to_bytes(item))
    return _to_bytes(item)


def get_color(style: Any, key: str) -> Any:
    """Comparing a colour with the word "currentcolor" is slow."""
    found = style[key]
    return style["color"] if isinstance(found, str) else found


# pydyf asks for level 9, which takes four times as long to save a few bytes in a hundred.
_zlib = SimpleNamespace(compress=zlib.compress, compressobj=lambda level: zlib.compressobj(5))

SHORTCUTS = [
    (SVGImage, "draw", draw),
    (color, "get_color", get_color),
    (pydyf, "_to_bytes", to_bytes),
    (pydyf, "zlib", _zlib),
]
