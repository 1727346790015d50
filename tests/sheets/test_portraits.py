import io
import random
import struct

import pytest
from PIL import ExifTags, Image, ImageCms, ImageOps

from sheets import portraits
from sheets.portraits import LARGEST, BadPortrait, from_data_url, reencode, to_data_url

RED, BLUE, WHITE = (255, 0, 0), (0, 0, 255), (255, 255, 255)


@pytest.fixture(autouse=True)
def _in_this_process(monkeypatch):
    """Starting a process for each picture would be most of these tests' time."""
    monkeypatch.setattr("sheets.confinement.confined", lambda parser, picture, *_: parser(picture))


def saved(image, kind, **options):
    picture = io.BytesIO()
    image.save(picture, kind, **options)
    return picture.getvalue()


def portrait_of(picture):
    return Image.open(io.BytesIO(reencode(picture)))


def color_at(image, place=(5, 5)):
    return pytest.approx(image.getpixel(place), abs=8)


def red_corner():
    image = Image.new("RGB", (96, 64), BLUE)
    image.paste(RED, (0, 0, 32, 32))
    return image


def exif(**tags):
    block = Image.Exif()
    block.update({ExifTags.Base[name]: value for name, value in tags.items()})
    return block


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_every_common_kind_of_picture_becomes_a_jpeg(kind):
    portrait = portrait_of(saved(red_corner(), kind))
    assert (portrait.format, portrait.mode, portrait.size) == ("JPEG", "RGB", (96, 64))
    assert color_at(portrait) == RED


@pytest.mark.parametrize(
    ("size", "shrunk"), [((1600, 2000), LARGEST), ((1800, 900), (600, 300)), ((1, 3000), (1, 750))]
)
def test_a_large_picture_shrinks_and_keeps_its_shape(size, shrunk):
    assert portrait_of(saved(Image.new("RGB", size), "JPEG")).size == shrunk


def test_a_large_picture_has_no_seams():
    portrait = portrait_of(saved(Image.new("RGB", (4_603, 1_201), RED), "GIF"))
    assert [pytest.approx(ends, abs=8) for ends in portrait.getextrema()] == [(n, n) for n in RED]


@pytest.mark.parametrize("orientation", range(1, 9))
def test_a_photograph_is_turned_upright(orientation):
    picture = saved(red_corner(), "JPEG", exif=exif(Orientation=orientation))
    upright, portrait = (
        ImageOps.exif_transpose(Image.open(io.BytesIO(picture))),
        portrait_of(picture),
    )
    assert portrait.size == upright.size
    for corner in [(5, 5), (-5, 5), (5, -5), (-5, -5)]:
        assert color_at(portrait, corner) == upright.getpixel(corner)


@pytest.mark.parametrize(
    ("mode", "kind", "options"),
    [
        ("RGBA", "PNG", {}),
        ("LA", "PNG", {}),
        ("RGBA", "WEBP", {}),
        ("P", "GIF", {"transparency": 0}),
    ],
)
def test_what_is_transparent_becomes_white(mode, kind, options):
    assert color_at(portrait_of(saved(Image.new(mode, (16, 16)), kind, **options))) == WHITE


def test_a_printers_cmyk_keeps_its_colors():
    assert color_at(portrait_of(saved(red_corner().convert("CMYK"), "JPEG"))) == RED


def test_sixteen_bit_grey_stays_grey():
    picture = saved(Image.new("I;16", (16, 16), 0x8000), "PNG")
    assert color_at(portrait_of(picture)) == (128, 128, 128)


@pytest.mark.parametrize("kind", ["GIF", "PNG", "WEBP"])
def test_an_animation_gives_its_first_frame(kind):
    first, second = (Image.new("RGB", (16, 16), color) for color in (RED, BLUE))
    picture = saved(first, kind, save_all=True, append_images=[second])
    assert color_at(portrait_of(picture)) == RED


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_metadata_is_gone(kind):
    profile = ImageCms.ImageCmsProfile(ImageCms.createProfile("sRGB")).tobytes()
    notes = {"exif": exif(Artist="SECRET"), "comment": "SECRET", "xmp": b"SECRET"}
    picture = saved(red_corner(), kind, icc_profile=profile, **notes)
    assert b"SECRET" in picture
    assert b"SECRET" not in reencode(picture)
    assert all(key.startswith("jfif") for key in portrait_of(picture).info)


@pytest.mark.parametrize(
    "ending", [b"\xff\xd9SECRET", b"\xff\xd9SECRET\xff\xd9", b"\xff\xfe\x00\x08SECRET\xff\xd9"]
)
def test_metadata_after_the_pixels_is_gone_too(ending):
    picture = reencode(saved(red_corner(), "PNG"))[:-2] + ending
    assert b"SECRET" not in reencode(picture)


def test_our_own_portrait_comes_back_unchanged_even_when_it_is_pure_noise():
    bits = bytes(random.Random(1).choices((0, 255), k=LARGEST[0] * LARGEST[1] * 3))
    for image in (red_corner(), Image.frombytes("RGB", LARGEST, bits)):
        portrait = reencode(saved(image, "PNG", compress_level=0))
        assert reencode(portrait) == portrait
        assert from_data_url(to_data_url(portrait)) == portrait


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_picture_that_is_cut_short_is_refused(kind, monkeypatch):
    # WeasyPrint turns this on when imported, which other tests do and the web workers never do.
    monkeypatch.setattr("PIL.ImageFile.LOAD_TRUNCATED_IMAGES", False)
    picture = saved(Image.radial_gradient("L"), kind)
    with pytest.raises(BadPortrait, match="not a whole"):
        reencode(picture[: len(picture) // 2])


@pytest.mark.parametrize("content", [b"", b"hello", b"<svg/>", saved(red_corner(), "TIFF")[:200]])
def test_what_is_not_a_picture_is_refused(content):
    with pytest.raises(BadPortrait, match="JPEG, PNG, WebP or GIF"):
        reencode(content)


def test_too_many_bytes_are_refused():
    with pytest.raises(BadPortrait, match="The limit is 15 MB"):
        reencode(bytes(portraits.MAX_UPLOAD_BYTES + 1))


@pytest.mark.parametrize("size", [(9_000, 9_000), (60_000, 60_000), (96, 30_001)])
def test_too_many_pixels_are_refused_from_the_header_alone(size):
    picture = saved(red_corner(), "GIF")
    with pytest.raises(BadPortrait, match="too many pixels"):
        reencode(picture[:6] + struct.pack("<HH", *size) + picture[10:])


def test_a_data_url_may_be_wrapped_but_not_damaged():
    portrait = reencode(saved(red_corner(), "PNG"))
    url = to_data_url(portrait)
    assert from_data_url(f"{url[:76]}\n  {url[76:]}\n") == portrait
    with pytest.raises(BadPortrait, match="damaged"):
        from_data_url(url[:76] + "é" + url[76:])


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP", "GIF"])
def test_a_damaged_picture_is_refused_or_else_becomes_a_sound_portrait(kind):
    original = saved(red_corner(), kind, exif=exif(Orientation=6, Artist="Nadia"))
    dice = random.Random(1)
    for _ in range(100):
        picture = bytearray(original)
        picture[dice.randrange(10, len(picture))] = dice.randrange(256)
        try:
            portrait = reencode(bytes(picture))
        except BadPortrait:
            continue
        assert reencode(portrait) == portrait
