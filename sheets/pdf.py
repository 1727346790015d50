"""Record sheets as PDFs. WeasyPrint is imported on first use: it is slow, and it needs Pango."""

import contextlib
import io
import threading
from collections.abc import Sequence
from functools import cache
from types import ModuleType
from typing import Any

from rulesets.core.wording import clipped, listed
from sheets import record_sheet
from sheets.character_files import CharacterFile
from sheets.party_sheet import Printout
from sheets.record_sheet import BUNDLED, PAPERS

__all__ = ["PAPERS", "PangoMissing", "blank_pdf", "fetcher", "printout_pdf", "sheets_pdf"]

# Pango corrupts its memory if two threads use one font configuration at once.
_LOCK = threading.Lock()


class PangoMissing(Exception):
    """The message names the cure."""


def sheets_pdf(files: Sequence[CharacterFile], paper: str = "a4") -> bytes:
    """Each character starts a page, and has a bookmark and page numbers of their own."""
    with _LOCK:
        documents = [_sheet(file, paper) for file in files]
        whole = documents[0].copy([page for document in documents for page in document.pages])
        if len(files) > 1:
            names = listed(file.character.profile.title for file in files)
            whole.metadata.title = clipped(names, 200)
        return bytes(whole.write_pdf())


def blank_pdf(system: str, paper: str = "a4") -> bytes:
    with _LOCK:
        return bytes(_laid_out(record_sheet.blank_html(system, paper), system).write_pdf())


def printout_pdf(printout: Printout) -> bytes:
    with _LOCK:
        return bytes(_laid_out(printout.html, printout.system).write_pdf())


def fetcher(portrait: bytes | None = None) -> Any:
    """Loads the bundled files and this portrait. WeasyPrint's own would load any URL or file."""
    urls = _weasyprint().urls

    class Fetcher(urls.URLFetcher):  # type: ignore[misc, name-defined]
        def fetch(self, url: str, headers: object = None) -> Any:
            if portrait and url == record_sheet.portrait_url(portrait):
                body, media_type = portrait, "image/jpeg"
            elif url in BUNDLED:
                body, media_type = BUNDLED[url].path.read_bytes(), BUNDLED[url].media_type
            else:
                raise ValueError("A sheet may load only its bundled files and the portrait.")
            return urls.URLFetcherResponse(url, body, {"Content-Type": media_type})

    return Fetcher()


def _sheet(file: CharacterFile, paper: str) -> Any:
    html = record_sheet.sheet_html(file, paper)
    document = _laid_out(html, file.character.system, file.portrait)
    if len(document.pages) > record_sheet.leaves_in(html):
        # Empty rows to pencil in are not worth another page.
        tight = record_sheet.sheet_html(file, paper, tight=True)
        if tight != html:
            return _laid_out(tight, file.character.system, file.portrait)
    return document


def _laid_out(html: str, system: str, portrait: bytes | None = None) -> Any:
    document = _weasyprint().HTML(string=html, url_fetcher=fetcher(portrait))
    return document.render(font_config=_fonts(), stylesheets=[_stylesheet(system)])


@cache
def _stylesheet(system: str) -> Any:
    css = record_sheet.stylesheet(system)
    return _weasyprint().CSS(string=css, font_config=_fonts(), url_fetcher=fetcher())


@cache
def _fonts() -> Any:
    """Only ever one, since each new one unpacks the fonts again and leaks memory."""
    return _weasyprint().text.fonts.FontConfiguration()


@cache
def _weasyprint() -> ModuleType:
    try:
        # Without Pango it prints advice of its own, which would end up in a command's output.
        with contextlib.redirect_stdout(io.StringIO()):
            import weasyprint
    except OSError as failure:
        raise PangoMissing(
            "Making a PDF needs the Pango library, which is not installed. On Debian or Ubuntu, "
            "run “sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0”; "
            "on macOS, “brew install pango”. Until then, export the sheet as HTML and print that."
        ) from failure
    module: ModuleType = weasyprint
    return module
