"""Pictures at each limit, past it, and shaped to be slow or to fill the memory."""

import io
import struct
import zlib
from collections.abc import Iterator
from functools import partial
from math import isqrt
from typing import Any

from PIL import Image

from bench.uploads.cases import GIVEN_UP, Case
from sheets.portraits import MAX_PIXELS, MAX_SIDE, MAX_UPLOAD_BYTES

_SIDE = isqrt(MAX_PIXELS)
_PIXELS = "too many pixels"


def _saved(kind: str, mode: str, size: tuple[int, int], **options: Any) -> bytes:
    content = io.BytesIO()
    Image.new(mode, size).save(content, kind, **options)
    return content.getvalue()


def _chunk(kind: bytes, content: bytes) -> bytes:
    checksum = zlib.crc32(kind + content)
    return struct.pack(">I", len(content)) + kind + content + struct.pack(">I", checksum)


def _png(chunks: bytes = b"", size: tuple[int, int] = (8, 8)) -> bytes:
    """It claims this size, whatever it holds."""
    png = _saved("PNG", "L", (8, 8))
    return png[:8] + _chunk(b"IHDR", struct.pack(">II", *size) + png[24:29]) + chunks + png[33:]


def _padded(size: int) -> bytes:
    return _png().ljust(size, b"\0")


def _gif_of_frames(count: int) -> bytes:
    gif = _saved("GIF", "P", (8, 8))
    start = gif.index(b",")
    return gif[:start] + gif[start:-1] * count + b";"


def _gif_of_a_huge_frame() -> bytes:
    gif = _saved("GIF", "P", (8, 8))
    start = gif.index(b",") + 5
    return gif[:start] + b"\xff" * 4 + gif[start + 4 :]


def _jpeg_of_scans() -> bytes:
    """Each scan is a pass over all of the picture."""
    jpeg = _saved("JPEG", "L", (_SIDE, _SIDE), progressive=True)
    return jpeg[:-2] + jpeg[jpeg.rindex(b"\xff\xda") : -2] * 10_000 + jpeg[-2:]


def _png_of_metadata() -> bytes:
    """Each of 20,000 EXIF fields is the same megabyte."""
    fields = (struct.pack("<HHII", 1_000 + n, 7, 10**6, 8) for n in range(20_000))
    exif = b"II*\0" + struct.pack("<IH", 8, 20_000) + b"".join(fields)
    return _png(_chunk(b"eXIf", exif + bytes(10**6)))


def _png_of_text() -> bytes:
    return _png(_chunk(b"zTXt", b"a\0\0" + zlib.compress(bytes(10**6))) * 2_000)


def cases() -> Iterator[Case]:
    yield Case("bytes at the limit", lambda: _padded(MAX_UPLOAD_BYTES))
    yield Case("bytes past the limit", lambda: _padded(MAX_UPLOAD_BYTES + 1), "limit is 15 MB")
    largest: dict[str, tuple[str, str, dict[str, Any]]] = {
        "a JPEG": ("JPEG", "RGB", {}),
        "a progressive CMYK JPEG": ("JPEG", "CMYK", {"progressive": True}),
        "a transparent PNG": ("PNG", "RGBA", {}),
        "a 16-bit PNG": ("PNG", "I;16", {}),
        "a GIF": ("GIF", "P", {}),
        "a WebP": ("WEBP", "RGBA", {"lossless": True, "method": 0, "quality": 0}),
    }
    for label, (kind, mode, options) in largest.items():
        make = partial(_saved, kind, mode, (_SIDE, _SIDE), **options)
        yield Case(f"{label} with pixels at the limit", make)
    yield Case("pixels past the limit", lambda: _png(size=(_SIDE + 1, _SIDE)), _PIXELS)
    yield Case("2 billion pixels a side", lambda: _png(size=(2**31 - 1, 2**31 - 1)), _PIXELS)
    yield Case("a side at the limit", lambda: _saved("PNG", "RGB", (1, MAX_SIDE)))
    yield Case("a side past the limit", lambda: _png(size=(1, MAX_SIDE + 1)), _PIXELS)
    yield Case("a frame far larger than its GIF", _gif_of_a_huge_frame, _PIXELS)
    yield Case("100,000 frames", lambda: _gif_of_frames(100_000))
    yield Case("200,000 chunks", lambda: _png(_chunk(b"abCd", b"") * 200_000))
    yield Case("2 GB of compressed text", _png_of_text, "not a whole")
    yield Case("20 GB of EXIF fields", _png_of_metadata, GIVEN_UP, either=True)
    yield Case("10,000 scans", _jpeg_of_scans, GIVEN_UP, either=True)
