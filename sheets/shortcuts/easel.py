"""A long PDF's pages are painted as they come, and keep only what their tags will need.

WeasyPrint would hold every laid-out page until it had them all.
"""

from functools import partial
from typing import Any

import pydyf
from weasyprint.formatting_structure.boxes import ReplacedBox
from weasyprint.layout.absolute import AbsolutePlaceholder
from weasyprint.pdf.stream import Stream

from sheets.shortcuts.writing import to_bytes

POINTS_TO_A_PIXEL = 0.75
RESOURCES = ("ExtGState", "XObject", "Pattern", "Shading")
FOR_TAGS = ("element", "element_tag", "style", "children", "text")
FOR_TABLES = ("is_table_wrapper", "colspan", "rowspan")
_KEPT = frozenset(FOR_TAGS + FOR_TABLES)


class Easel:
    """For the parts of one PDF, all of which must pass through it, in order."""

    compress = True

    def __init__(self) -> None:
        self.fonts: dict[str, Any] = {}
        self.images: dict[str, Any] = {}
        self.resources = {kind: pydyf.Dictionary() for kind in RESOURCES}
        # WeasyPrint makes this a PDF's first object, so its number is known already.
        pydyf.PDF().add_object(colour_space := pydyf.Dictionary())
        self.colour_space = colour_space.reference

    def painted(self, document: Any) -> Any:
        """Without the shortcuts, WeasyPrint paints it later."""
        return document


def painted(easel: Easel, document: Any) -> Any:
    resources = easel.resources | {"ColorSpace": easel.colour_space}
    for page in document.pages:
        tags: dict[Any, Any] = {}
        left, top, right, bottom = (page.bleed[side] for side in ("left", "top", "right", "bottom"))
        area = (-left, -top, page.width + left + right, page.height + top + bottom)
        stream = Stream(easel.fonts, area, resources, easel.images, tags, {}, None)
        stream.compress, pictorial = easel.compress, _pictorial_fonts(easel)
        stream.transform(d=-1, f=page.height * POINTS_TO_A_PIXEL)
        stream.stream.clear()
        page.paint(stream, POINTS_TO_A_PIXEL)
        page.paint = partial(_copy_out, easel, b"\n".join(map(to_bytes, stream.stream)), tags)
        # Later pages draw from such a font, which lives only as long as some text in it.
        if _pictorial_fonts(easel) == pictorial:
            _strip(page._page_box)
    # The original holds the parsed HTML too.
    return document.copy()


def _pictorial_fonts(easel: Easel) -> int:
    return sum(bool(font.png or font.svg or font.colr) for font in easel.fonts.values())


def _copy_out(easel: Easel, paint: bytes, tags: dict[Any, Any], stream: Any, scale: float) -> None:
    stream.stream.append(paint)
    while tags:
        box, tag = tags.popitem()
        stream._tags[box] = tag
    stream._fonts.update(easel.fonts)
    stream._images.update(easel.images)
    for kind, named in easel.resources.items():
        stream._resources[kind].update(named)


def _strip(box: Any) -> None:
    if isinstance(box, AbsolutePlaceholder):
        box = box._box
    # A figure's tag gives its place on the page.
    if not (isinstance(box, ReplacedBox) or str(box.element_tag).endswith(("img", "svg"))):
        whole = box.__dict__
        box.__dict__ = {name: whole[name] for name in _KEPT if name in whole}
    for child in box.children:
        _strip(child)


SHORTCUTS = [(Easel, "painted", painted)]
