"""Portraits: any common picture in, a small plain JPEG out."""

import base64
import binascii
import hashlib
import io
import warnings

MAX_UPLOAD_BYTES = 15_000_000
MAX_PIXELS = 64_000_000
LARGEST = (600, 750)
_LARGEST_KEPT_BYTES = 400_000
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_DATA_URL = "data:image/jpeg;base64,"


class BadPortrait(Exception):
    """The message is for the player."""


def reencode(picture: bytes) -> bytes:
    """Upright, at most LARGEST, and with no metadata, such as where a photograph was taken."""
    # Pillow is slow to import, and most characters have no portrait.
    from PIL import Image, ImageOps

    if len(picture) > MAX_UPLOAD_BYTES:
        raise BadPortrait(f"The picture is too large. The limit is {MAX_UPLOAD_BYTES // 10**6} MB.")
    too_many = f"The picture has too many pixels. The limit is {MAX_PIXELS // 10**6} million."
    try:
        with warnings.catch_warnings(action="ignore"):
            image: Image.Image = Image.open(io.BytesIO(picture), formats=_FORMATS)
            if image.width * image.height > MAX_PIXELS:
                raise BadPortrait(too_many)
            fits = image.width <= LARGEST[0] and image.height <= LARGEST[1]
            bare = all(str(key).startswith("jfif") for key in image.info) and image.mode == "RGB"
            small = len(picture) <= _LARGEST_KEPT_BYTES and picture.endswith(b"\xff\xd9")
            if image.format == "JPEG" and fits and bare and small and len(image.applist) == 1:  # type: ignore[attr-defined]
                # Already as we make them. Another pass would blur it on each export and import.
                image.load()
                return picture
            image.draft("RGB", (max(LARGEST),) * 2)
            image = ImageOps.exif_transpose(image).convert("RGBA")
            image.thumbnail(LARGEST)
    except Image.DecompressionBombError:
        raise BadPortrait(too_many) from None
    except (OSError, ValueError, SyntaxError, EOFError):
        raise BadPortrait("That is not a whole JPEG, PNG, WebP or GIF picture.") from None
    paper = Image.new("RGB", image.size, "white")
    paper.paste(image, mask=image)
    encoded = io.BytesIO()
    paper.save(encoded, "JPEG", quality=85, optimize=True)
    return encoded.getvalue()


def digest(portrait: bytes) -> str:
    return hashlib.sha256(portrait).hexdigest()


def to_data_url(portrait: bytes) -> str:
    return _DATA_URL + base64.b64encode(portrait).decode()


def from_data_url(url: str) -> bytes:
    header, _, encoded = url.partition(";base64,")
    try:
        if header.strip().startswith("data:image/"):
            return reencode(base64.b64decode("".join(encoded.split()), validate=True))
    except (binascii.Error, ValueError):
        pass
    raise BadPortrait(f"Expected a picture written out as “{_DATA_URL}…”, as an export has it.")
