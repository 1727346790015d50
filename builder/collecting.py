"""Gathering the static files into the data folder, when they have changed."""

import hashlib
from pathlib import Path

from django.conf import settings
from django.contrib.staticfiles.finders import get_finders
from django.core.files import locks
from django.core.management import call_command

# django-htmx's extensions, which we don't use, import files that it doesn't ship.
# Ninja's other docs page and a source map are megabytes that nothing loads.
# So are the admin's widgets for searching, and the sources of its minified scripts.
UNUSED = ["ext", "redoc.*", "swagger-ui-bundle.js.map", "select2", "xregexp.js", "jquery.js"]
# Written last. Django would take a file that was cut short for a whole one, and keep it.
RECEIPT = ".collected"


def prepare_static_files() -> None:
    """With nothing new it writes nothing, so the site can start on a full disk."""
    sources = _fingerprint()
    receipt = settings.STATIC_ROOT / RECEIPT
    with (settings.DATA / "collecting.lock").open("ab") as lock:
        locks.lock(lock, locks.LOCK_EX)
        if not (receipt.exists() and receipt.read_text() == sources):
            receipt.unlink(missing_ok=True)
            options = {"ignore_patterns": UNUSED, "interactive": False, "verbosity": 0}
            call_command("collectstatic", clear=True, **options)
            receipt.write_text(sources)


def _fingerprint() -> str:
    found = []
    for finder in get_finders():
        for name, storage in finder.list(UNUSED):
            status = Path(path := storage.path(name)).stat()
            found.append((path, status.st_size, status.st_mtime_ns))
    return hashlib.sha256(repr(sorted(found)).encode()).hexdigest()
