"""Reading a zip archive. Nothing is written to disk, so a member's name is only ever a label."""

import io
import struct
import zipfile
import zlib
from pathlib import PurePosixPath

from sheets.plain_data import Unreadable

MAX_MEMBERS = 10_000
# Of its list of entries, with their names and extra fields.
MAX_LISTING = 3_000_000

_SUFFIXES = (".yaml", ".yml", ".json", ".pdf", ".zip")
# The library unpacks the other methods all at once, with no limit on the size.
_METHODS = (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED)
_ENCRYPTED = 0x1
_LISTING = b"PK\x01\x02"
_FAILURES = (
    *(zipfile.BadZipFile, zlib.error, struct.error),
    *(EOFError, ValueError, OSError, OverflowError, NotImplementedError),
)


class _Source(io.BytesIO):
    """The library takes an archive's list in one read, and is slow over a long one."""

    is_listing = True

    def read(self, size: int | None = -1, /) -> bytes:
        if self.is_listing and size and size > MAX_LISTING:
            limit = f"The limit is {MAX_LISTING // 10**6} MB."
            raise Unreadable(f"This archive's list of files is too long. {limit}")
        return super().read(size)


class Zip:
    def __init__(self, content: bytes) -> None:
        # Counted first, since opening an archive loads its whole list.
        if content.count(_LISTING) > MAX_MEMBERS:
            raise Unreadable(f"This archive holds too many files. The limit is {MAX_MEMBERS:,}.")
        source = _Source(content)
        try:
            self._archive = zipfile.ZipFile(source)
        except _FAILURES:
            raise Unreadable("This archive is damaged or cut short. Download it again.") from None
        source.is_listing = False

    @property
    def members(self) -> list[zipfile.ZipInfo]:
        """Those that might be ours, without the hidden files that a Mac adds."""
        paths = ((member, path_of(member)) for member in self._archive.infolist())
        return [
            member
            for member, path in paths
            if path.suffix.lower() in _SUFFIXES
            and not (member.is_dir() or path.name.startswith(".") or "__MACOSX" in path.parts)
        ]

    def read(self, member: zipfile.ZipInfo) -> bytes:
        """Never more than its `file_size`, however much it would unpack to."""
        if member.flag_bits & _ENCRYPTED:
            raise Unreadable("This is locked with a password. Unzip it first.")
        if member.compress_type not in _METHODS:
            raise Unreadable("This is compressed in an unusual way. Unzip it first.")
        try:
            with self._archive.open(member) as packed:
                return packed.read(member.file_size)
        except _FAILURES:
            raise Unreadable("This part of the archive is damaged. Download it again.") from None


def path_of(member: zipfile.ZipInfo) -> PurePosixPath:
    return PurePosixPath(member.filename.replace("\\", "/"))
