from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management.base import CommandError
from django.db import Error


class BadBackup(CommandError):
    """A file that is foreign, damaged, cut short or too new."""


class UnreadableSite(CommandError):
    """A database that is damaged or too new."""


@contextmanager
def explained(outcome: str) -> Iterator[None]:
    """Words a failure of the disk or the database as its outcome and its cause."""
    try:
        yield
    except OSError as failure:
        raise CommandError(f"{outcome}: {failure.strerror or failure}.") from failure
    except Error as failure:
        first = _first(failure)
        # PostgreSQL's later lines may quote a row.
        cause = str(first).strip().partition("\n")[0].rstrip(".")
        code = getattr(first.__cause__, "sqlite_errorname", "")
        if code.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")):
            raise UnreadableSite(f"{outcome}: the database is damaged ({cause}).") from failure
        raise CommandError(f"{outcome}: {cause}.") from failure


def _first(failure: Error) -> Error:
    """Cleaning up after one failure often meets another, which says nothing of the cause."""
    link: BaseException | None = failure
    while link and not isinstance(link, CommandError):
        if isinstance(link, Error):
            failure = link
        link = link.__context__
    return failure
