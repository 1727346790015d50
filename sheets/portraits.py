"""Portraits: any common picture in, a small plain JPEG out.

Pillow is imported only where it is used, since that is slow and most characters have no portrait.
"""

from __future__ import annotations

import base64
import hashlib
import io
import re
import warnings
from itertools import product
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from PIL.Image import Image

MAX_UPLOAD_BYTES = 15_000_000
MAX_PIXELS = 64_000_000
MAX_SIDE = 30_000
LARGEST = (600, 750)

# Pure noise, the worst case, comes to about half of this.
_MAX_OWN_BYTES = 800_000
_TILE = 1_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_DATA_URL = "data:image/jpeg;base64,"
_START_OF_PIXELS = b"\xff\xda"
_END_OF_PICTURE = b"\xff\xd9"
_SIZE = re.compile(rb"\xff\xc0\x00\x11\x08(..)(..)", re.DOTALL)
_MARKER = re.compile(rb"\xff[^\x00]")


class BadPortrait(Exception):
    """The message is for the player."""


def reencode(picture: bytes) -> bytes:
    """Upright, at most LARGEST, and with no metadata, such as where a photograph was taken."""
    from sheets.confinement import confined

    if len(picture) > MAX_UPLOAD_BYTES:
        raise BadPortrait(f"The picture is too large. The limit is {MAX_UPLOAD_BYTES // 10**6} MB.")
    if _is_our_own(picture):
        return convert(picture)
    return confined(convert, picture, BadPortrait, "picture")


def convert(picture: bytes) -> bytes:
    """The same, in this process, with no limit on time or memory."""
    import PIL.Image

    too_many = (
        "The picture has too many pixels. "
        f"The limit is {MAX_PIXELS // 10**6} million, and {MAX_SIDE:,} along a side."
    )
    try:
        with warnings.catch_warnings(action="ignore"):
            image = PIL.Image.open(io.BytesIO(picture), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS or max(image.size) > MAX_SIDE:
                raise BadPortrait(too_many)
            if _is_our_own(picture):
                # Another pass would blur it a little on each export and import.
                image.load()
                return picture
            return _jpeg(_on_white(_small_and_upright(image)))
    except PIL.Image.DecompressionBombError:
        raise BadPortrait(too_many) from None
    except (BadPortrait, MemoryError):
        raise
    except Exception:
        # On a damaged file the parser raises errors of every kind, and not only its own.
        raise BadPortrait("That is not a whole JPEG, PNG, WebP or GIF picture.") from None


def _is_our_own(picture: bytes) -> bool:
    """It has the header that we write, then pixels alone, so there is no room for metadata."""
    import PIL.Image

    if len(picture) > _MAX_OWN_BYTES or not (stated := _SIZE.search(picture)):
        return False
    height, width = map(int.from_bytes, stated.groups())
    size = width, height
    if not (0 < width <= LARGEST[0] and 0 < height <= LARGEST[1]):
        return False
    header = _jpeg(PIL.Image.new("RGB", size)).partition(_START_OF_PIXELS)[0]
    return (
        picture.startswith(header)
        and picture.endswith(_END_OF_PICTURE)
        and _MARKER.findall(picture, len(header)) == [_START_OF_PIXELS, _END_OF_PICTURE]
    )


def _small_and_upright(image: Image) -> Image:
    """Of an animation, the first frame."""
    from PIL.ExifTags import Base
    from PIL.Image import Transpose

    longest = max(LARGEST)
    image.draft("RGB", (longest, longest))
    # ImageOps.exif_transpose would also write the EXIF back, which fails if any of it is damaged.
    turn = {
        2: Transpose.FLIP_LEFT_RIGHT,
        3: Transpose.ROTATE_180,
        4: Transpose.FLIP_TOP_BOTTOM,
        5: Transpose.TRANSPOSE,
        6: Transpose.ROTATE_270,
        7: Transpose.TRANSVERSE,
        8: Transpose.ROTATE_90,
    }.get(image.getexif().get(Base.Orientation, 1))
    image = _reduced(image, max(1, max(image.size) // (2 * longest)))
    if turn is not None:
        image = image.transpose(turn)
    image.thumbnail(LARGEST)
    return image


def _reduced(image: Image, factor: int) -> Image:
    """As RGBA, a tile at a time, since each whole copy of a large picture takes hundreds of MB."""
    import PIL.Image

    (width, height), step = image.size, _TILE // factor * factor
    small = PIL.Image.new("RGBA", (-(-width // factor), -(-height // factor)))
    for left, top in product(range(0, width, step), range(0, height, step)):
        tile = image.crop((left, top, min(left + step, width), min(top + step, height)))
        if tile.mode.startswith("I"):
            # Converting 16-bit grey would clip it to white rather than scale it.
            tile = tile.point(lambda level: level / 257)
        small.paste(tile.convert("RGBA").reduce(factor), (left // factor, top // factor))
    return small


def _on_white(image: Image) -> Image:
    """A new picture, which has none of the old one's metadata."""
    import PIL.Image

    paper = PIL.Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    return paper


def _jpeg(image: Image) -> bytes:
    # Not optimized, so that the header depends on nothing but the size.
    encoded = io.BytesIO()
    image.save(encoded, "JPEG", quality=85)
    return encoded.getvalue()


def digest(portrait: bytes) -> str:
    return hashlib.sha256(portrait).hexdigest()


def to_data_url(portrait: bytes) -> str:
    return _DATA_URL + base64.b64encode(portrait).decode()


def from_data_url(url: str) -> bytes:
    header, _, encoded = url.partition(";base64,")
    if not header.strip().startswith("data:image/"):
        raise BadPortrait(f"Expected a picture written out as “{_DATA_URL}…”, as an export has it.")
    try:
        picture = base64.b64decode("".join(encoded.split()), validate=True)
    except ValueError:
        raise BadPortrait("The picture's text is damaged or cut short.") from None
    return reencode(picture)
