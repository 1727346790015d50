"""What is written to standard error. docs/operating.md describes the lines."""

from typing import Any

from builder import environment

_level = environment.one_of("DOSSIER_LOG_LEVEL", ("info", "warning", "error"), "info").upper()
ACCESS_LOG = environment.one_of("DOSSIER_ACCESS_LOG", ("1", "0"), "0") == "1"
SLOW_MILLISECONDS = environment.whole_number("DOSSIER_SLOW_MS", 3_000, 600_000)

LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"lines": {"()": "builder.log_lines.Lines"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "lines"}},
    "loggers": {
        "builder": {"handlers": ["stderr"], "level": _level},
        "django": {"handlers": ["stderr"], "level": "ERROR" if _level == "ERROR" else "WARNING"},
        "_granian": {"handlers": ["stderr"], "propagate": False},
        # These would show whole addresses, invite codes and all. builder.request_log stands in.
        "django.request": {"level": "CRITICAL"},
        "django.security": {"level": "CRITICAL"},
    },
}
