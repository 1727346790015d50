"""The backup file: gzipped lines, of a title, a manifest, each row in turn, and a checksum."""

import gzip
import hashlib
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import IO, Annotated

from pydantic import AwareDatetime, BaseModel, Field, ValidationError

from builder.backups.failures import BadBackup

FORMAT = 1
# Far beyond any row that the site stores.
LONGEST_LINE = 64 * 2**20
_TITLE = re.compile(rb"Dossier backup, format (\d{1,6})\n")
_GZIP = b"\x1f\x8b"

Row = list[str | int | float | None]


class Entry(BaseModel):
    table: str
    columns: list[str]
    rows: Annotated[int, Field(ge=0)]
    # The highest id ever given out, which may be a deleted row's.
    last_id: Annotated[int, Field(gt=0, lt=2**63)] | None


class Manifest(BaseModel):
    release: str
    made: AwareDatetime
    accounts: int
    migrations: list[tuple[str, str]]
    tables: list[Entry]

    def __str__(self) -> str:
        rows = sum(entry.rows for entry in self.tables)
        accounts = f"{self.accounts:,} account{'s' * (self.accounts != 1)}"
        return f"{accounts} and {rows:,} rows in all, as of {self.made:%Y-%m-%d %H:%M:%S} UTC"


def write(file: IO[bytes], manifest: Manifest, rows: Iterable[Row]) -> None:
    head = (f"Dossier backup, format {FORMAT}", manifest.model_dump_json())
    body = (json.dumps(row, ensure_ascii=False, separators=(",", ":")) for row in rows)
    digest = hashlib.sha256()
    with gzip.GzipFile("", "wb", compresslevel=3, fileobj=file) as packed:
        for text in chain(head, body):
            line = f"{text}\n".encode()
            digest.update(line)
            packed.write(line)
        packed.write(_last_line(digest.hexdigest()))


def _last_line(digest: str) -> bytes:
    return f"sha256 {digest}\n".encode()


class Reader:
    """One pass through a backup: the manifest, `rows` for each of its tables, then `finish`."""

    def __init__(self, file: IO[bytes], name: Path) -> None:
        self.name, self._digest = name, hashlib.sha256()
        file.seek(0)
        is_packed = file.read(len(_GZIP)) == _GZIP
        file.seek(0)
        # A browser may unpack what it downloads.
        self._lines = gzip.GzipFile(mode="rb", fileobj=file) if is_packed else file
        first = self._read(100)
        if not (title := _TITLE.fullmatch(first)):
            if b"Dossier backup, format" in first:
                raise self.damaged("its text has been changed, perhaps by an editor")
            cause = "it holds something else" if first else "it is empty"
            raise BadBackup(f"{name} is not a backup made by `dossier backup`: {cause}.")
        if int(title[1]) > FORMAT:
            raise BadBackup(
                f"{name} is in backup format {int(title[1])}, from a newer release of Dossier. "
                f"This one reads up to format {FORMAT}. Upgrade, and restore it then."
            )
        try:
            self.manifest = Manifest.model_validate_json(self._line())
        except ValidationError:
            raise self.damaged("its list of tables cannot be read") from None

    def rows(self, entry: Entry) -> Iterator[Row]:
        for number in range(1, entry.rows + 1):
            try:
                row = json.loads(self._line())
            except (ValueError, RecursionError):
                row = None
            if not isinstance(row, list) or len(row) != len(entry.columns):
                raise self.damaged(f"row {number:,} of {entry.table} cannot be read")
            yield row

    def finish(self) -> None:
        expected = _last_line(self._digest.hexdigest())
        if self._line() != expected:
            raise self.damaged("its checksum does not match")
        if self._read(1):
            raise self.damaged("something follows its end")

    def damaged(self, cause: str) -> BadBackup:
        return BadBackup(f"{self.name} is damaged: {cause}.")

    def _cut_short(self) -> BadBackup:
        return BadBackup(f"{self.name} is cut short. Was it copied whole?")

    def _line(self) -> bytes:
        line = self._read(LONGEST_LINE)
        if line.endswith(b"\n"):
            return line
        raise self._cut_short() if len(line) < LONGEST_LINE else self.damaged("a line is too long")

    def _read(self, most: int) -> bytes:
        try:
            line = self._lines.readline(most)
        except EOFError:
            raise self._cut_short() from None
        except (gzip.BadGzipFile, zlib.error) as failure:
            raise self.damaged(f"it does not unpack ({failure})") from None
        self._digest.update(line)
        return line


@contextmanager
def opened(path: Path) -> Iterator[IO[bytes]]:
    try:
        if path.exists() and not path.is_file():
            raise BadBackup(f"{path} is {'a folder' if path.is_dir() else 'not a plain file'}.")
        file = path.open("rb")
    except OSError as failure:
        raise BadBackup(f"Cannot read {path}: {failure.strerror}.") from None
    with file:
        yield file


def verify(file: IO[bytes], name: Path) -> Manifest:
    """Reads it to the end, without a database."""
    reader = Reader(file, name)
    for entry in reader.manifest.tables:
        for _ in reader.rows(entry):
            pass
    reader.finish()
    return reader.manifest
