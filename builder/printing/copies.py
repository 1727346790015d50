"""Jobs for the printer, each made from what one reader may see."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from builder.characters.readings import Reading
from sheets.briefing import Briefing, covers
from sheets.character_files import CharacterFile, to_json
from sheets.printouts import Order
from sheets.record_sheet import PLAIN, Extras


class Copy(NamedTuple):
    reading: Reading
    extras: Extras
    # The site's address, for a QR code.
    origin: str

    @property
    def fingerprint(self) -> str:
        return f"{self.extras} {self.origin} {self.reading.fingerprint}"

    @property
    def file(self) -> CharacterFile:
        file, path = self.reading.file, self.reading.check_path
        if not (file.standing and path):
            return file
        return replace(file, standing=file.standing._replace(link=self.origin + path))

    @property
    def printable(self) -> Order:
        return Order((self.file,), self.extras)


class LooseCopy(NamedTuple):
    """Of a character that is not stored."""

    file: CharacterFile
    extras: Extras = PLAIN

    @property
    def fingerprint(self) -> str:
        return f"{self.extras} {to_json(self.file)}"


class Pack(NamedTuple):
    """Sheets behind a briefing, or without one, cards."""

    name: str
    copies: Sequence[Copy | LooseCopy]
    briefing: Briefing | None
    paper: str

    @property
    def fingerprint(self) -> str:
        return repr((self.name, self.briefing, [copy.fingerprint for copy in self.copies]))

    @property
    def printable(self) -> Order:
        files = tuple(copy.file for copy in self.copies)
        if self.briefing is None:
            return Order(files, as_cards=True, name=self.name)
        front = covers(self.briefing, files, self.paper)
        return Order(files, self.copies[0].extras, covers=front, name=self.name)
