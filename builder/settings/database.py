"""Where everything is kept."""

from typing import Any

from django.utils.functional import lazy

from builder import environment
from builder.secret_key import stored_key

DATA = environment.data_folder()
SECRET_KEY = environment.secret_key() or lazy(stored_key, str)()

_SQLITE: dict[str, Any] = {
    "ENGINE": "django.db.backends.sqlite3",
    "NAME": DATA / "dossier.sqlite3",
    "CONN_MAX_AGE": 600,
    "OPTIONS": {
        # A transaction that starts as a reader fails, rather than waits, when it comes to write.
        "transaction_mode": "IMMEDIATE",
        "timeout": 20,
        # Each thread has a cache of pages, which any other's write empties. 2 MB is the default.
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA synchronous=FULL; PRAGMA cache_size=-500",
    },
}
DATABASES = {"default": environment.database() or _SQLITE}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
# In the database, so that every worker and server sees the same. PDFs are kept apart, or a busy
# evening's printing would push the rest out.
_CACHE = "django.core.cache.backends.db.DatabaseCache"
CACHES = {
    "default": {"BACKEND": _CACHE, "LOCATION": "cache", "OPTIONS": {"MAX_ENTRIES": 100_000}},
    "sheets": {"BACKEND": _CACHE, "LOCATION": "sheet_cache", "OPTIONS": {"MAX_ENTRIES": 1_000}},
}
