"""What the operator tells Dossier through environment variables. docs/operating.md lists them."""

import os
import re
from email.utils import parseaddr
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path

SMTP_PORTS = {"starttls": 587, "tls": 465, "none": 25}


def data_folder() -> Path:
    folder = Path(os.environ.get("DOSSIER_DATA") or user_data_path("dossier", appauthor=False))
    try:
        folder.expanduser().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as failure:
        message = f"Cannot make the data folder {folder}: {failure.strerror}. Set DOSSIER_DATA."
        raise ImproperlyConfigured(message) from None
    return folder.expanduser().resolve()


def secret_key() -> str | None:
    """An operator's own, in place of the one in the database."""
    key = os.environ.get("DOSSIER_SECRET_KEY")
    # What `check --deploy` asks of a key.
    if key and (len(key) < 50 or len(set(key)) < 5):
        raise ImproperlyConfigured("DOSSIER_SECRET_KEY must be at least 50 random characters.")
    return key or None


def database() -> dj_database_url.DBConfig | None:
    """No message quotes the address, since it holds a password."""
    url = os.environ.get("DATABASE_URL")
    if not url:
        return None
    form = "DATABASE_URL must look like postgres://user:password@host/name"
    if not url.startswith(("postgres://", "postgresql://")):
        raise ImproperlyConfigured(f"{form}. Leave it unset for SQLite.")
    unreadable = ImproperlyConfigured(f"{form}, with any / ? # or @ in the password %-encoded.")
    try:
        parts = urlsplit(url)
        found = dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True)
    except ValueError:
        raise unreadable from None
    # Otherwise some of the password would be taken for a name, and be quoted in an error.
    if "@" in parts.path + parts.query + parts.fragment:
        raise unreadable
    if not found["NAME"]:
        raise ImproperlyConfigured(f"{form}. It names no database.")
    if not find_spec("psycopg"):
        cure = "pip install 'dossier-rpg[postgres]', or in a checkout: make setup"
        raise ImproperlyConfigured(f"DATABASE_URL needs the postgres extra. Run {cure}")
    found["ENGINE"] = "builder.postgresql"
    # The default would hold a request for two minutes when the database's machine is off.
    found["OPTIONS"] = {"connect_timeout": 5, **found.get("OPTIONS", {})}
    return found


def public_url() -> SplitResult | None:
    """The address that players use, where that is not simply the one being served."""
    given = os.environ.get("DOSSIER_URL")
    if not given:
        return None
    url = urlsplit(given)
    if url.scheme not in ("http", "https") or not url.hostname or url.path.strip("/"):
        example = "https://dossier.example.org"
        raise ImproperlyConfigured(f"DOSSIER_URL must look like {example}, not “{given}”.")
    return url


class Smtp(NamedTuple):
    host: str = ""
    port: int = 25
    security: str = "none"
    user: str = ""
    password: str = ""
    sender: str = ""


def smtp() -> Smtp:
    host, sender = _both_or_neither("DOSSIER_SMTP_HOST", "DOSSIER_MAIL_FROM")
    user, password = _both_or_neither("DOSSIER_SMTP_USER", "DOSSIER_SMTP_PASSWORD")
    if not host:
        for name in ("DOSSIER_SMTP_USER", "DOSSIER_SMTP_PORT", "DOSSIER_SMTP_SECURITY"):
            _both_or_neither(name, "DOSSIER_SMTP_HOST")
        return Smtp()
    if re.search(r"[/@\s]", host) or host.count(":") == 1:
        raise ImproperlyConfigured("DOSSIER_SMTP_HOST must be a name alone, like smtp.example.org.")
    if not sender.isprintable() or not re.fullmatch(r"[^@\s]+@[^@\s]+", parseaddr(sender)[1]):
        raise _must_be("DOSSIER_MAIL_FROM", "an address, like dossier@example.org")
    security = (os.environ.get("DOSSIER_SMTP_SECURITY") or "starttls").lower()
    if security not in SMTP_PORTS:
        raise _must_be("DOSSIER_SMTP_SECURITY", "starttls, tls or none")
    port = os.environ.get("DOSSIER_SMTP_PORT") or str(SMTP_PORTS[security])
    if not re.fullmatch(r"[0-9]{1,5}", port) or not 0 < int(port) < 65536:
        raise _must_be("DOSSIER_SMTP_PORT", "a number from 1 to 65535")
    return Smtp(host, int(port), security, user, password, sender)


def discord_apps() -> list[dict[str, str]]:
    """In the form that allauth takes: one application, or none."""
    client_id, secret = _both_or_neither("DOSSIER_DISCORD_CLIENT_ID", "DOSSIER_DISCORD_SECRET")
    return [{"client_id": client_id, "secret": secret}] if client_id else []


def _both_or_neither(one: str, other: str) -> tuple[str, str]:
    first, second = os.environ.get(one, ""), os.environ.get(other, "")
    if bool(first) != bool(second):
        given, missing = (one, other) if first else (other, one)
        raise ImproperlyConfigured(f"{given} is set, so {missing} must be set too.")
    return first, second


def _must_be(name: str, expected: str) -> ImproperlyConfigured:
    return ImproperlyConfigured(f"{name} must be {expected}, not “{os.environ[name]}”.")


def whole_number(name: str, default: int, most: int) -> int:
    given = os.environ.get(name) or str(default)
    if not re.fullmatch(r"[0-9]{1,9}", given) or not 0 < int(given) <= most:
        raise _must_be(name, f"a number from 1 to {most}")
    return int(given)


def one_of(name: str, choices: tuple[str, ...], default: str) -> str:
    given = (os.environ.get(name) or default).lower()
    if given not in choices:
        raise _must_be(name, f"{', '.join(choices[:-1])} or {choices[-1]}")
    return given
