"""All that a file holds, whatever its kind. One bad part never loses the others."""

from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulesets.core.wording import clipped
from sheets.bundles.allowance import Allowance, Spent
from sheets.bundles.zips import Zip, path_of
from sheets.character_files import CampaignFile, CharacterFile, RulesFile, read_any
from sheets.character_files.reading import content_of
from sheets.plain_data import MAX_BYTES, Unreadable

MAX_BUNDLE = 100_000_000

_ZIP_MARKS = (b"PK\x03\x04", b"PK\x05\x06")
_LONGEST_LABEL = 120


class Found(NamedTuple):
    # The file's name, and then that of each part on the way in: a member, an attachment.
    path: tuple[str, ...]
    content: CharacterFile | CampaignFile | RulesFile | Unreadable

    @property
    def source(self) -> str:
        """Safe to show, even on a terminal."""
        name, *parts = self.path
        text = " › ".join([name, *(clipped(part, _LONGEST_LABEL) for part in parts)])
        return "".join(letter if letter.isprintable() else "\ufffd" for letter in text)


def unpack_path(name: str) -> list[Found]:
    try:
        return [*unpack(name, content_of(Path(name), MAX_BUNDLE), Allowance())]
    except Unreadable as failure:
        return [Found((name,), failure)]


def unpack(name: str, content: bytes, allowance: Allowance) -> Iterator[Found]:
    """Never nothing. A file's kind is told from its content, and not from its name.

    The time that the caller spends on each part counts toward the allowance.
    """
    try:
        yield from _whole((name,), content, allowance)
    except Unreadable as failure:
        yield Found((name,), Unreadable(str(failure)))


def _whole(path: tuple[str, ...], content: bytes, allowance: Allowance) -> Iterator[Found]:
    is_zip = content.startswith(_ZIP_MARKS)
    if len(content) > MAX_BUNDLE and (is_zip or _is_pdf(content)):
        raise Unreadable(f"The file is too large. The limit is {MAX_BUNDLE // 10**6} MB.")
    if is_zip:
        yield from _archive(path, Zip(content), allowance)
    else:
        allowance.take(min(len(content), MAX_BYTES))
        yield from _file(path, content, allowance)


def _archive(path: tuple[str, ...], archive: Zip, allowance: Allowance) -> Iterator[Found]:
    if not (members := archive.members):
        raise Unreadable("This is a zipped file with no YAML, JSON or PDF file in it.")
    for member in members:
        within = (*path, str(path_of(member)))
        too_large = member.file_size > (MAX_BUNDLE if _is_named(within, ".pdf") else MAX_BYTES)
        allowance.take(0 if too_large else member.file_size)
        try:
            if _is_named(within, ".zip"):
                raise Unreadable("An archive within an archive is not read. Unzip the outer one.")
            if too_large:
                raise Unreadable("This unpacks to far more than any character file.")
            yield from _file(within, archive.read(member), allowance)
        except Spent:
            raise
        except Unreadable as failure:
            yield Found(within, Unreadable(str(failure)))


def _file(path: tuple[str, ...], content: bytes, allowance: Allowance) -> Iterator[Found]:
    if not _is_pdf(content):
        yield _text(path, content)
        return
    from sheets.pdf_attachments import BadPdf, attachments

    try:
        attached = attachments(content)
    except BadPdf as failure:
        raise Unreadable(str(failure)) from None
    for number, (name, text) in enumerate(attached):
        # The PDF itself was counted as the first.
        allowance.take(len(text), files=min(number, 1))
        found = _text((*path, name), text)
        is_all = len(attached) == 1 and not isinstance(found.content, Unreadable)
        yield found._replace(path=path) if is_all else found


def _text(path: tuple[str, ...], content: bytes) -> Found:
    try:
        return Found(path, read_any(content))
    except Unreadable as failure:
        # A bare copy, since the traceback would keep the whole text in memory.
        return Found(path, Unreadable(str(failure)))


def _is_pdf(content: bytes) -> bool:
    return content[:1024].lstrip().startswith(b"%PDF")


def _is_named(path: tuple[str, ...], suffix: str) -> bool:
    return path[-1].lower().endswith(suffix)
