"""A computed style outlives its sheet, so its hundred or so properties are worked out once."""

import re
from collections.abc import Callable
from typing import Any

from weasyprint.css import AnonymousStyle, ComputedStyle, StyleFor
from weasyprint.css.properties import INITIAL_VALUES

from sheets.shortcuts.memos import Memo, by_style

# The others, such as margin_block_start, are only ever read through these.
PHYSICAL = [name for name in INITIAL_VALUES if not re.search("block_|inline_|_start|_end", name)]

_set_computed_styles = StyleFor.set_computed_styles
_styles = Memo(2500)


def set_computed_styles(
    style_for: Any, element: Any, parent: Any, root: Any, pseudo_type: Any = None, **options: Any
) -> None:
    _set_computed_styles(style_for, element, parent, root, pseudo_type, **options)
    styles = style_for.get_computed_styles()
    new = styles[element, pseudo_type]
    # A page's footer has the character's name in its style.
    if str(pseudo_type).startswith("@") and "content" in new.cascaded:
        return
    # A kept style keeps its parent and its fonts, so nothing else can have their ids.
    key = id(new.parent_style), id(new.font_config), pseudo_type, _hashable(new.cascaded)
    styles[element, pseudo_type] = _styles[key] if key in _styles else _styles.keep(key, new)


def _hashable(cascaded: dict[str, Any]) -> object:
    try:
        hash(key := tuple(cascaded.items()))
    except TypeError:
        return repr(cascaded)
    return key


def _copying_in_full(copy: Callable[[Any], Any]) -> Callable[[Any], Any]:
    """Each table is given copies, and what is worked out on those is lost."""

    def copy_in_full(style: Any) -> Any:
        _fill(style)
        return copy(style)

    return copy_in_full


@by_style
def _fill(style: Any) -> None:
    style.update({name: style[name] for name in PHYSICAL})


SHORTCUTS = [
    (StyleFor, "set_computed_styles", set_computed_styles),
    *((kind, "copy", _copying_in_full(kind.copy)) for kind in (AnonymousStyle, ComputedStyle)),
]
