"""The addresses that the site answers to."""

import os

from builder import environment

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *os.environ.get("DOSSIER_HOSTS", "").split()]
PUBLIC_URL = ""
if _url := environment.public_url():
    PUBLIC_URL = f"{_url.scheme}://{_url.netloc}"
    ALLOWED_HOSTS.append(_url.hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _url.scheme == "https"

# Set by `dossier serve`: where other devices on the network can reach it, if they can.
NETWORK_URL = os.environ.get("DOSSIER_NETWORK_URL", "")
