"""PDFs and zips at each limit, past it, and shaped to be slow or to unpack large."""

import io
import struct
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from functools import cache

from bench.uploads.cases import START, Case
from bench.uploads.texts import full_lists
from builder.transfer.staging import MOST_FILES
from sheets.bundles import MAX_BUNDLE, Allowance
from sheets.bundles.zips import MAX_MEMBERS
from sheets.pdf_attachments import MAX_ATTACHMENT

_FILE = START.encode()
_FAR_MORE = "unpacks to far more"
_STOPPED = "Reading stopped here"


def _padded(size: int) -> bytes:
    return _FILE.ljust(size, b"#")


@cache
def _gigabyte() -> bytes:
    packer, megabyte = zlib.compressobj(), bytes(10**6)
    start = packer.compress(megabyte) + packer.flush(zlib.Z_FULL_FLUSH)
    return start + (packer.compress(megabyte) + packer.flush(zlib.Z_FULL_FLUSH)) * 999


def _stream(packed: bytes, filters: int = 1, more: bytes = b"") -> bytes:
    start = b"<< /Length %d /Filter [%s] %s >>" % (len(packed), b"/FlateDecode " * filters, more)
    return start + b"\nstream\n" + packed + b"\nendstream"


def _pdf(stream: bytes, count: int = 1, others: Iterable[bytes] = (), names: bytes = b"") -> bytes:
    """It has `count` attachments, which are all the one stream."""
    listed = (b"(%d.dossier.json) << /EF << /F 3 0 R >> >> " % n for n in range(count))
    catalogue = b"<< /Type /Catalog /Names << /EmbeddedFiles 2 0 R >> >>"
    objects = [catalogue, names or b"<< /Names [%s] >>" % b"".join(listed), stream, *others]
    pdf, places = bytearray(b"%PDF-1.7\n"), []
    for number, one in enumerate(objects, 1):
        places.append(b"%010d 00000 n \n" % len(pdf))
        pdf += b"%d 0 obj\n%s\nendobj\n" % (number, one)
    size = len(objects) + 1
    table = b"xref\n0 %d\n0000000000 65535 f \n%s" % (size, b"".join(places))
    ending = b"trailer\n<< /Size %d /Root 1 0 R >>\nstartxref\n%d\n%%%%EOF\n" % (size, len(pdf))
    return bytes(pdf + table + ending)


def _attached(content: bytes, count: int = 1, others: Iterable[bytes] = ()) -> bytes:
    return _pdf(_stream(zlib.compress(content)), count, others)


def _zip(members: Iterable[tuple[str, bytes]], method: int = zipfile.ZIP_DEFLATED) -> bytes:
    content = io.BytesIO()
    with zipfile.ZipFile(content, "w", method) as archive:
        for name, text in members:
            archive.writestr(name, text)
    return content.getvalue()


def _copies(content: bytes, count: int, suffix: str = "yaml") -> bytes:
    return _zip((f"{n}.{suffix}", content) for n in range(count))


def _entries(count: int) -> bytes:
    return _zip([("a.yaml", _FILE), *((f"{n}.txt", b"") for n in range(count - 1))])


def _stored(padding: int) -> bytes:
    return _zip([("a.yaml", _FILE), ("map.bin", bytes(padding))], zipfile.ZIP_STORED)


def _lying() -> bytes:
    """Its member says that it unpacks to 100 bytes."""
    archive = bytearray(_zip([("a.yaml", _gigabyte()[2:])], zipfile.ZIP_STORED))
    listing = archive.rindex(b"PK\x01\x02")
    struct.pack_into("<H", archive, listing + 10, zipfile.ZIP_DEFLATED)
    struct.pack_into("<I", archive, listing + 24, 100)
    return bytes(archive)


def _pdfs() -> Iterator[Case]:
    def large(size: int) -> bytes:
        return _attached(_FILE, others=[_stream(bytes(size))])

    def tree(kids: int) -> bytes:
        return _pdf(b"null", names=b"<< /Kids [%s] >>" % (b"2 0 R " * kids))

    yield Case("a PDF just under the limit", lambda: large(MAX_BUNDLE - 1_000))
    yield Case("a PDF past the limit", lambda: large(MAX_BUNDLE), "limit is 100 MB")
    yield Case("an attachment just under the limit", lambda: _attached(_padded(MAX_ATTACHMENT - 1)))
    yield Case(
        "an attachment past the limit", lambda: _attached(_padded(MAX_ATTACHMENT + 1)), _FAR_MORE
    )
    yield Case("an attachment of 1 GB", lambda: _pdf(_stream(_gigabyte())), _FAR_MORE)
    yield Case("one packed twice", lambda: _pdf(_stream(zlib.compress(_gigabyte()), 2)), _FAR_MORE)
    yield Case("attachments of 100 MB in all", lambda: _attached(_padded(10**7), 10))
    yield Case("attachments of 10 GB in all", lambda: _attached(_padded(10**7), 1_000), _FAR_MORE)
    yield Case("900 attachments", lambda: _attached(_FILE, MOST_FILES))
    yield Case("a million attachments", lambda: _attached(_FILE, 10**6), "This PDF")
    yield Case("other streams of 50 GB", lambda: _attached(_FILE, 1, [_stream(_gigabyte())] * 50))
    yield Case("100,000 other streams", lambda: _attached(_FILE, 1, [_stream(b"")] * 100_000))
    yield Case("a list of attachments that holds itself", lambda: tree(1_000), "This PDF")
    yield Case("open brackets in a PDF", lambda: _pdf(b"[" * 10**7), "This PDF")
    yield Case("a PDF with no end", lambda: b"%PDF-1.7\n" + b"1 0 obj\n" * 10**7, "This PDF")


def _zips() -> Iterator[Case]:
    slow = (START + full_lists()).encode()
    yield Case("a zip just under the limit", lambda: _stored(MAX_BUNDLE - 1_000))
    yield Case("a zip past the limit", lambda: _stored(MAX_BUNDLE), "limit is 100 MB")
    yield Case("entries at the limit", lambda: _entries(MAX_MEMBERS))
    yield Case("entries past the limit", lambda: _entries(MAX_MEMBERS + 1), "too many files")
    yield Case(
        "names of 60,000 letters",
        lambda: _zip((f"{'a/' * 30_000}{n}.yaml", b"") for n in range(700)),
        "list of files is too long",
    )
    yield Case("a member of 300 MB", lambda: _copies(bytes(3 * 10**8), 1), _FAR_MORE)
    yield Case("a member that lies about its size", _lying, "damaged")
    yield Case("a member in bzip2", lambda: _zip([("a.yaml", _FILE)], zipfile.ZIP_BZIP2), "unusual")
    yield Case("a zip in a zip", lambda: _copies(_copies(_FILE, 9), 9, "zip"), "within an archive")
    yield Case("a zip in a zip, renamed", lambda: _copies(_copies(_FILE, 9), 9), "a zipped file")
    yield Case("900 files", lambda: _copies(_FILE, MOST_FILES))
    yield Case("5,001 files", lambda: _copies(_FILE, Allowance().files + 1), _STOPPED)
    yield Case("195 MB unpacked", lambda: _copies(_padded(15 * 10**6), 13))
    yield Case("510 MB unpacked", lambda: _copies(_padded(15 * 10**6), 34), _STOPPED)
    yield Case("900 slow files", lambda: _copies(slow, MOST_FILES), _STOPPED, is_long=True)


def cases() -> Iterator[Case]:
    yield from _pdfs()
    yield from _zips()
