"""Each kind of file that Dossier reads, mutated. A kind, a game and a seed always give the same."""

import base64
import io
import json
import struct
import zipfile
import zlib
from collections.abc import Callable
from random import Random
from typing import Any

import pypdf
import yaml
from PIL import Image
from pypdf import generic

from bench.fuzzing.damage import damaged
from bench.fuzzing.reshaping import ODD_TEXT
from bench.fuzzing.samples import Samples, samples_of
from rulesets.core.ruleset import AnyRuleset

_MODES = {
    "JPEG": ("RGB", "L", "CMYK"),
    "PNG": ("RGB", "RGBA", "P", "LA", "1", "I;16"),
    "WEBP": ("RGB", "RGBA"),
    "GIF": ("P", "L"),
}
_NAMES = ("a.yaml", "npcs/b.JSON", "../c.yml", "/d.yaml", "e\\f.json", "g.zip", "h.pdf", "ж\n.yml")


def _json(data: Any) -> bytes:
    return json.dumps(data, indent=1).encode()


def _yaml(data: Any) -> bytes:
    # By way of JSON, so that no part is shared, which would make an alias of it.
    return yaml.safe_dump(json.loads(_json(data)), allow_unicode=True, sort_keys=False).encode()


def _either(data: Any, random: Random) -> bytes:
    return random.choice((_json, _yaml))(data)


def _sometimes_damaged(content: bytes, random: Random) -> bytes:
    return damaged(content, random) if random.random() < 0.2 else content


def _picture(random: Random) -> bytes:
    kind = random.choice([*_MODES])
    size = random.choice(((1, 1), (40, 50), (2_000, 1), (3, 900)))
    image = Image.linear_gradient("L").resize(size).convert(random.choice(_MODES[kind]))
    exif = Image.Exif()
    exif[0x0112] = random.randint(0, 9)
    options: dict[str, Any] = {"exif": damaged(exif.tobytes(), random)}
    if kind != "JPEG" and random.random() < 0.3:
        options |= {"save_all": True, "append_images": [image.rotate(180)]}
    content = io.BytesIO()
    image.save(content, kind, progressive=random.random() < 0.5, **options)
    if random.random() < 0.2:
        return content.getvalue()
    picture = damaged(content.getvalue(), random)
    return _with_true_checksums(picture) if kind == "PNG" else picture


def _with_true_checksums(png: bytes) -> bytes:
    """Or a damaged chunk would never be looked into."""
    mended, at = bytearray(png), 8
    while at + 12 <= len(png) and (end := at + 8 + int.from_bytes(png[at : at + 4])) < len(png):
        mended[end : end + 4] = struct.pack(">I", zlib.crc32(png[at + 4 : end]))
        at = end + 4
    return bytes(mended)


def _with_portrait(samples: Samples, random: Random) -> bytes:
    url = "data:image/png;base64," + base64.b64encode(_picture(random)).decode()
    return _json(samples.heading | {"name": "Sitter", "portrait": url})


def _pdf(samples: Samples, random: Random) -> bytes:
    writer, content = pypdf.PdfWriter(), io.BytesIO()
    writer.add_blank_page(100, 100)
    for number in range(random.randint(1, 3)):
        start = random.choice((str(number), random.choice(ODD_TEXT).replace("\ud800", "")))
        writer.add_attachment(f"{start}.dossier.json", _json(random.choice(samples.characters)))
    reshape = random.random() < 0.5
    if reshape:
        _misplace(writer.root_object["/Names"], random)
    writer.write(content)
    return content.getvalue() if reshape else damaged(content.getvalue(), random)


def _misplace(top: Any, random: Random) -> None:
    """One part of the list of attachments becomes something else, such as the list itself."""
    places, nodes = [], [top]
    for node in nodes:
        if isinstance(node, dict | list):
            keys = [*node] if isinstance(node, dict) else range(len(node))
            places += [(node, key) for key in keys]
            nodes += [node[key].get_object() for key in keys]
    holder, key = random.choice(places)
    links = [link for one in nodes if (link := getattr(one, "indirect_reference", None))]
    odd = generic.NullObject(), generic.NumberObject(-1), generic.ArrayObject()
    holder[key] = random.choice([*links, *odd, generic.ByteStringObject(b"\xff.dossier.json")])


def _zip(samples: Samples, random: Random) -> bytes:
    content = io.BytesIO()
    parts = samples.character, samples.campaign, samples.rules
    with zipfile.ZipFile(content, "w") as archive:
        for name in random.sample(_NAMES, random.randint(1, 4)):
            method = random.choice((zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED))
            text = _either(random.choice(parts)(random), random)
            archive.writestr(zipfile.ZipInfo(name), text, method)
    return damaged(content.getvalue(), random) if random.random() < 0.7 else content.getvalue()


KINDS: dict[str, Callable[[Samples, Random], bytes]] = {
    "yaml-bytes": lambda s, random: damaged(_yaml(random.choice(s.characters)), random),
    "json-bytes": lambda s, random: damaged(_json(random.choice(s.characters)), random),
    "structure": lambda s, random: _either(s.character(random), random),
    "house-rules": lambda s, random: _sometimes_damaged(_either(s.rules(random), random), random),
    "campaign": lambda s, random: _sometimes_damaged(_either(s.campaign(random), random), random),
    "portrait": _with_portrait,
    "pdf": _pdf,
    "zip": _zip,
}


def mutant(kind: str, game: AnyRuleset, seed: int) -> bytes:
    return KINDS[kind](samples_of(game), Random(f"{kind} {game.system} {seed}"))


def picture(seed: int) -> bytes:
    return _picture(Random(seed))
