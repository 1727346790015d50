"""Collapsed borders are settled by visiting the few that are drawn, and not every cell's four."""

from typing import Any

from weasyprint.layout import table as layout

from sheets.shortcuts.boxes import BORDERS, SIDES
from sheets.shortcuts.drawing import get_color
from sheets.shortcuts.memos import by_style

# As WeasyPrint holds a border: its strength in a conflict, and then its look.
Border = tuple[tuple[int, float, int], tuple[str, float, Any]]
NONE: Border = ((0, 0, 0), ("none", 0, layout.TRANSPARENT))
WITHIN_A_CELL: Border = ((1, 0, 9), ("hidden", 0, layout.TRANSPARENT))
SOLID = 7

_collapse_table_borders = layout.collapse_table_borders


def collapse_table_borders(table: Any, width: int, height: int) -> Any:
    rows = [row for group in table.children for row in group.children]
    cells = [(cell, cell.grid_x, y) for y, row in enumerate(rows) for cell in row.children]
    # In their order of precedence, each with the columns and the row that it covers.
    parts = [(cell, x, x + cell.colspan, y) for cell, x, y in cells]
    parts += [(row, 0, width, y) for y, row in enumerate(rows)]
    if not (cells and _is_simple(table, [box for box, *_ in parts])):
        return _collapse_table_borders(table, width, height)
    upright = [[NONE] * (width + 1) for _ in range(height)]
    level = [[NONE] * width for _ in range(height + 1)]
    for cell, x, y in cells:
        upright[y][x + 1 : x + cell.colspan] = [WITHIN_A_CELL] * (cell.colspan - 1)
    for box, left, right, y in parts:
        for side, border in _borders(box.style).items():
            if side in ("top", "bottom"):
                line, span = level[y + (side == "bottom")], range(left, right)
            else:
                x = left if side == "left" else right
                line, span = upright[y], range(x, x + 1)
            for x in span:
                if line[x][0] < border[0]:
                    line[x] = border

    def give_half(box: Any, left: int, right: int, y: int, below: int) -> None:
        box.border_top_width = max([look[1] for _, look in level[y][left:right]]) / 2
        box.border_bottom_width = max([look[1] for _, look in level[below][left:right]]) / 2
        box.border_left_width = upright[y][left][1][1] / 2
        box.border_right_width = upright[y][right][1][1] / 2

    for box in (*table.children, *rows):
        box.__dict__.update(dict.fromkeys(BORDERS, 0.0))
    for cell, x, y in cells:
        give_half(cell, x, x + cell.colspan, y, y + 1)
    give_half(table, 0, width, 0, height)
    return upright, level


def _is_simple(table: Any, parts: list[Any]) -> bool:
    """Only its rows and cells have borders, all solid, and no cell spans rows."""
    return (
        table.style["direction"] == "ltr"
        and not table.column_groups
        and not any(_borders(box.style) for box in (table, *table.children))
        and all(box.rowspan == 1 and _is_solid(box.style) for box in parts)
    )


@by_style
def _borders(style: Any) -> dict[str, Border]:
    borders = {}
    for side in SIDES:
        kind, width = style[f"border_{side}_style"], style[f"border_{side}_width"]
        if kind != "none":
            colour = get_color(style, f"border_{side}_color")
            borders[side] = (0, width, SOLID), (kind, width, colour)
    return borders


@by_style
def _is_solid(style: Any) -> bool:
    return all(kind == "solid" for _, (kind, _, _) in _borders(style).values())


SHORTCUTS = [(layout, "collapse_table_borders", collapse_table_borders)]
