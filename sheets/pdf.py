"""Record sheets as PDFs. WeasyPrint is imported on first use: it is slow, and it needs Pango."""

import contextlib
import io
import threading
from collections.abc import Callable, Sequence
from functools import cache, partial
from itertools import takewhile
from types import ModuleType
from typing import Any

from sheets import cards, glyphs, record_sheet
from sheets.character_files import CharacterFile
from sheets.printouts import Order, Printout
from sheets.record_sheet import BUNDLED, PAPERS, PLAIN, Extras

__all__ = [
    "PAPERS",
    "PangoMissing",
    "Progress",
    "blank_pdf",
    "fetcher",
    "ordered_pdf",
    "printout_pdf",
    "sheets_pdf",
    "unprintable",
]

Progress = Callable[[int], None]

# Pango corrupts its memory if two threads use one font configuration at once.
_LOCK = threading.RLock()


class PangoMissing(Exception):
    """The message names the cure."""


def sheets_pdf(files: Sequence[CharacterFile], paper: str = "a4", extras: Extras = PLAIN) -> bytes:
    return ordered_pdf(Order(tuple(files), extras), paper)


def blank_pdf(system: str, paper: str = "a4", fillable: bool = False) -> bytes:
    return printout_pdf(Printout(system, record_sheet.blank_html(system, paper, fillable)))


def printout_pdf(printout: Printout) -> bytes:
    with _LOCK:
        return _written(_laid_out(printout.html, printout.system))


def ordered_pdf(order: Order, paper: str, progress: Progress = lambda done: None) -> bytes:
    """Each character has a bookmark, and its file attached. `progress` counts them off."""
    with _LOCK:
        painted = _painter(order)
        documents = [painted(_fitted(order.covers))] if order.covers else []
        step = cards.PER_PAGE if order.as_cards else 1
        for done in range(0, len(order.files), step):
            files = order.files[done : done + step]
            if order.as_cards:
                documents.append(painted(_cards(files, paper)))
            else:
                documents.append(painted(_sheet(files[0], paper, order.extras, done + 1)))
            progress(done + len(files))
        whole = documents[0].copy([page for document in documents for page in document.pages])
        whole.metadata.title = order.title
        return _written(whole, [_attachment(name, text) for name, text in order.attachments()])


def unprintable(text: str) -> str:
    """Its characters that neither our fonts nor this machine's have."""
    with _LOCK:
        return _unprintable(text)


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


def _painter(order: Order) -> Callable[[Any], Any]:
    """Painting early saves memory, which one sheet alone has no need of."""
    if len(order.files) == 1:
        return lambda document: document
    _weasyprint()
    from sheets.shortcuts.easel import Easel

    return Easel().painted


def _sheet(file: CharacterFile, paper: str, extras: Extras, place: int) -> Any:
    written = partial(record_sheet.sheet_html, file, paper, extras=extras, place=place)
    laid_out = partial(_laid_out, system=file.character.system, portrait=file.portrait)
    html = written()
    document, leaves = laid_out(html), record_sheet.leaves_in(html)
    # Empty rows to pencil in are not worth another page.
    if len(_own_pages(document)) > leaves and (tight := written(tight=True)) != html:
        document = laid_out(tight)
    pages = _own_pages(document)
    if len(pages) > leaves and _is_nearly_empty(pages[-1]):
        snug = laid_out(written(tight=True, snug=True))
        if len(_own_pages(snug)) < len(pages):
            return snug
    return document


def _own_pages(document: Any) -> list[Any]:
    return list(takewhile(lambda page: "appendix" not in page.anchors, document.pages))


def _is_nearly_empty(page: Any) -> bool:
    ends = (at[1] for name, at in page.anchors.items() if name.startswith("end-of-leaf"))
    return bool(max(ends, default=0) < page.height / 5)


def _fitted(drafts: Sequence[Printout]) -> Any:
    """The first that takes one page, or else the last."""
    for draft in drafts:
        document = _laid_out(draft.html, draft.system)
        if len(document.pages) == 1:
            break
    return document


def _cards(files: Sequence[CharacterFile], paper: str) -> Any:
    return _laid_out(cards.cards_html(files, paper), files[0].character.system)


def _laid_out(html: str, system: str, portrait: bytes | None = None) -> Any:
    if missing := _unprintable(html):
        html = glyphs.with_warning(html, missing)
    return _rendered(html, system, portrait)


def _rendered(html: str, system: str, portrait: bytes | None = None) -> Any:
    document = _weasyprint().HTML(string=html, url_fetcher=fetcher(portrait))
    return document.render(font_config=_fonts(), stylesheets=[_stylesheet(system)])


def _unprintable(text: str) -> str:
    """Only drawing a character shows whether one of the machine's fonts stands in."""
    doubtful = glyphs.not_bundled(text)
    if not doubtful:
        return ""
    with glyphs.noting_gaps() as gaps:
        _rendered(glyphs.specimen(doubtful), "").write_pdf()
    return "".join(letter for letter in doubtful if letter in gaps)


def _written(document: Any, attachments: Sequence[Any] = ()) -> bytes:
    return bytes(document.write_pdf(pdf_tags=True, attachments=attachments))


def _attachment(name: str, text: str) -> Any:
    content, about = io.BytesIO(text.encode()), "A character file. Dossier imports this PDF."
    return _weasyprint().Attachment(file_obj=content, name=name, description=about)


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
    from sheets import shortcuts

    shortcuts.take(weasyprint.__version__ == shortcuts.TRIED_WITH)
    module: ModuleType = weasyprint
    return module
