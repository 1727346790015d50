"""Turning a PDF's thousands of tags and numbers into bytes."""

import zlib
from types import SimpleNamespace
from typing import Any

import pydyf

from sheets.shortcuts.memos import Memo

_to_bytes, _page_references = pydyf._to_bytes, pydyf.PDF.page_references.fget
_numbers = Memo(10_000)


def to_bytes(item: Any) -> Any:
    kind = type(item)
    if kind is bytes:
        return item
    if kind is str:
        return item.encode("ascii")
    if kind is float or kind is int:
        return _numbers.get(item) or _numbers.keep(item, _to_bytes(item))
    return _to_bytes(item)


def dictionary_data(dictionary: Any) -> bytes:
    entries = [b"/%b %b" % (to_bytes(key), to_bytes(value)) for key, value in dictionary.items()]
    return b"<<%b>>" % b"".join(entries)


def page_references(pdf: Any) -> Any:
    """Every tag asks for them all, which in a long PDF is most of the work."""
    if len(vars(pdf).get("references", ())) != pdf.pages["Count"]:
        pdf.references = _page_references(pdf)
    return vars(pdf).get("references", ())


# pydyf asks for level 9, which takes three times as long to save 3 bytes in 100.
_zlib = SimpleNamespace(compress=zlib.compress, compressobj=lambda level: zlib.compressobj(5))

SHORTCUTS = [
    (pydyf, "_to_bytes", to_bytes),
    (pydyf.Dictionary, "data", property(dictionary_data)),
    (pydyf.PDF, "page_references", property(page_references)),
    (pydyf, "zlib", _zlib),
]
