"""The form of a line in the log. The printing process uses it too, so it needs no Django."""

import logging
import re
import time
from collections.abc import Sequence
from contextvars import ContextVar
from typing import Protocol

_TOKEN = re.compile(r"\bdossier_[0-9a-f]{16,}")


class Context(Protocol):
    """The request that this thread is answering."""

    @property
    def request_id(self) -> str: ...

    @property
    def secrets(self) -> Sequence[str]: ...


context: ContextVar[Context | None] = ContextVar("context", default=None)


class Lines(logging.Formatter):
    """Only a real entry starts at the margin, whatever a user has put into its text."""

    def format(self, record: logging.LogRecord) -> str:
        when = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        request = context.get()
        tag = f"[{request.request_id}] " if request else ""
        lines = [f"{when} {record.levelname} {tag}{record.getMessage()}"]
        if record.exc_info:
            lines += [f"  | {line}" for line in self.formatException(record.exc_info).split("\n")]
        return _without(request.secrets if request else (), "\n".join(map(_escaped, lines)))


def log_to_standard_error() -> None:
    """For a process that does not load the site's settings."""
    handler = logging.StreamHandler()
    handler.setFormatter(Lines())
    logging.getLogger("builder").addHandler(handler)
    logging.getLogger("__main__").addHandler(handler)


def _escaped(line: str) -> str:
    return "".join(one if one.isprintable() else ascii(one)[1:-1] for one in line)


def _without(secrets: Sequence[str], text: str) -> str:
    for secret in secrets:
        text = text.replace(secret, "<hidden>")
    return _TOKEN.sub("<hidden>", text)
