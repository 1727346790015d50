"""A page's boxes are let go once it is tagged, so that the next pages' tags take their room.

So a document can be written only once.
"""

from collections.abc import Iterator
from types import SimpleNamespace
from typing import Any

from weasyprint.pdf import tags

_add_tags = tags.add_tags


class _SpentPages(list[Any]):
    def __iter__(self) -> Iterator[Any]:
        for page in super().__iter__():
            yield page
            page._page_box = page.links = page.forms = None


def add_tags(pdf: Any, document: Any, *others: Any) -> None:
    _add_tags(pdf, SimpleNamespace(pages=_SpentPages(document.pages)), *others)


SHORTCUTS = [(tags, "add_tags", add_tags)]
