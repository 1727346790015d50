"""What the operator tells Dossier through environment variables. docs/operating.md lists them."""

import os
import secrets
import tempfile
from pathlib import Path
from urllib.parse import SplitResult, urlsplit

import dj_database_url
from django.core.exceptions import ImproperlyConfigured
from platformdirs import user_data_path


def data_folder() -> Path:
    folder = Path(os.environ.get("DOSSIER_DATA") or user_data_path("dossier", appauthor=False))
    try:
        folder.expanduser().mkdir(mode=0o700, parents=True, exist_ok=True)
    except OSError as failure:
        message = f"Cannot make the data folder {folder}: {failure.strerror}. Set DOSSIER_DATA."
        raise ImproperlyConfigured(message) from None
    return folder.expanduser().resolve()


def secret_key(folder: Path) -> str:
    """Made on the first run, readable only by its owner."""
    path = folder / "secret-key"
    if not path.exists():
        # Written whole and then moved, so that a crash cannot leave an empty key.
        with tempfile.NamedTemporaryFile("w", dir=folder, delete=False) as draft:
            draft.write(secrets.token_urlsafe(50))
        Path(draft.name).replace(path)
    return path.read_text().strip()


def database() -> dj_database_url.DBConfig | None:
    url = os.environ.get("DATABASE_URL")
    try:
        return (
            dj_database_url.parse(url, conn_max_age=600, conn_health_checks=True) if url else None
        )
    except ValueError:
        example = "postgres://user:password@host/name"
        raise ImproperlyConfigured(f"DATABASE_URL must look like {example}.") from None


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
