"""The key that signs sessions and forms.

It is in the database, so that every server has the same one and a backup carries it. The settings
import this before there are any models, and so nothing is read until something is first signed.
"""

import secrets
from typing import Any

from django.db import connection

_known: str | None = None


def stored_key() -> str:
    global _known
    if _known is None:
        if not _has_table():
            # Nothing has been signed yet, but `check --deploy` may still ask.
            return _new_key()
        key = _found_or_made()
        # A transaction might yet take back a row that it has just made.
        if connection.in_atomic_block:
            return key
        _known = key
    return _known


def after_migrating(**signal: Any) -> None:
    if _has_table():
        _found_or_made()


def _found_or_made() -> str:
    """Of two servers that both find none, the second takes the first's."""
    from builder.models import SiteSecret

    return SiteSecret.objects.get_or_create(pk=1, defaults={"key": _new_key()})[0].key


def _has_table() -> bool:
    from builder.models import SiteSecret

    return SiteSecret._meta.db_table in connection.introspection.table_names()


def _new_key() -> str:
    return secrets.token_urlsafe(50)
