"""What a box's style decides is worked out once for all the boxes that share it."""

from typing import Any

from weasyprint.formatting_structure.boxes import Box, PageBox
from weasyprint.layout import background, percent

from sheets.shortcuts.memos import Memo, by_style

SIDES = ("top", "right", "bottom", "left")
BORDERS = [f"border_{side}_width" for side in SIDES]
LENGTHS = [
    *(f"{part}_{side}" for part in ("margin", "padding") for side in SIDES),
    *(f"{limit}{axis}" for limit in ("", "min_", "max_") for axis in ("width", "height")),
    *BORDERS,
]
CORNERS = [f"border_{y}_{x}_radius" for y in ("top", "bottom") for x in ("left", "right")]
UNADORNED = {"background": None} | dict.fromkeys(CORNERS, (0, 0))

_is_in_normal_flow = Box.is_in_normal_flow
_resolve_percentages = percent.resolve_percentages
_layout_box_backgrounds = background.layout_box_backgrounds


def resolve_percentages(box: Any, containing_block: Any) -> None:
    if isinstance(box, PageBox):
        _resolve_percentages(box, containing_block)
        return
    outer = containing_block
    size = (outer.width, outer.height) if isinstance(outer, Box) else outer
    # A table's collapsed borders are on its boxes already.
    known, key = _lengths(box.style), (*size, *map(box.__dict__.get, BORDERS))
    if lengths := known.get(key):
        box.__dict__.update(lengths)
    else:
        _resolve_percentages(box, containing_block)
        known.keep(key, {name: getattr(box, name) for name in LENGTHS})


@by_style
def _lengths(style: Any) -> Memo:
    return Memo(16)


def layout_box_backgrounds(page: Any, box: Any, images: Any, *args: Any, **options: Any) -> None:
    if args or options or box is page or not isinstance(box, Box) or _is_adorned(box.style):
        _layout_box_backgrounds(page, box, images, *args, **options)
        return
    box.__dict__.update(UNADORNED)
    for child in box.all_children():
        layout_box_backgrounds(page, child, images)


@by_style
def _is_adorned(style: Any) -> bool:
    declared = getattr(style, "cascaded", ())
    marks = ("background", "radius", "image", "shadow", "mask")
    return any(mark in name for name in declared for mark in marks)


def is_in_normal_flow(box: Any) -> Any:
    known = box.style.__dict__
    if "in_flow" not in known:
        known["in_flow"] = _is_in_normal_flow(box)
    return known["in_flow"]


SHORTCUTS = [
    (Box, "is_in_normal_flow", is_in_normal_flow),
    (percent, "resolve_percentages", resolve_percentages),
    (background, "layout_box_backgrounds", layout_box_backgrounds),
]
