"""PDFs for the site: from the cache, or else from this web worker's own printing process."""

import hashlib
import json
import threading
from contextlib import suppress

from django.core.cache import caches

from builder.printing.printer import Printer, PrintFailed
from builder.printing.version import renderer_version
from sheets.character_files import CharacterFile, to_json
from sheets.party_sheet import Printout
from sheets.pdf import PAPERS

__all__ = ["PrintFailed", "sheet_pdf", "warm_up"]

# In seconds: to lay out one sheet, to wait behind others, and to keep a finished one.
TIME_LIMIT = 30.0
WAIT_LIMIT = 30.0
KEPT_FOR = 24 * 60 * 60

printer = Printer()
_turn = threading.Lock()


def warm_up() -> None:
    """Start the printing process, which takes a second or two to get ready, and don't wait."""
    renderer_version()
    if _turn.acquire(blocking=False):
        try:
            # The site can do without it, and the first sheet will try again.
            with suppress(OSError):
                printer.start()
        finally:
            _turn.release()


def sheet_pdf(file: CharacterFile | Printout, paper: str) -> bytes:
    if paper not in PAPERS:
        raise ValueError(f"There is no paper called {paper!r}.")
    cache, key = caches["sheets"], _cache_key(file, paper)
    pdf: bytes | None = cache.get(key)
    if pdf is not None:
        return pdf
    if not _turn.acquire(timeout=WAIT_LIMIT):
        raise PrintFailed("Many sheets are being printed just now. Try again in a moment.")
    try:
        # After a double click, the sheet that this one waited for was the same.
        pdf = cache.get(key)
        if pdf is None:
            pdf = printer.pdf(file, paper, TIME_LIMIT)
            cache.set(key, pdf, KEPT_FOR)
    finally:
        _turn.release()
    return pdf


def _cache_key(file: CharacterFile | Printout, paper: str) -> str:
    if isinstance(file, Printout):
        return "printout:" + hashlib.sha256((renderer_version() + file.html).encode()).hexdigest()
    # No file carries the standing or the server's dice, and a sheet shows both.
    unfiled = repr(file.standing), json.dumps(file.character.log, sort_keys=True)
    shown = "\n".join((renderer_version(), paper, *unfiled, to_json(file)))
    return "sheet:" + hashlib.sha256(shown.encode()).hexdigest()
