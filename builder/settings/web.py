"""The addresses that the site answers to, and how it is reached."""

import os
from wsgiref.headers import Headers

from builder import environment
from builder.limits.configuration import number

ALLOWED_HOSTS = ["localhost", "127.0.0.1", "[::1]", *os.environ.get("DOSSIER_HOSTS", "").split()]
# With none, X-Forwarded-For and X-Forwarded-Proto are a client's own claims, and are ignored.
PROXIES = number("DOSSIER_PROXIES", 0, most=9)
if PROXIES:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")

PUBLIC_URL = ""
if _url := environment.public_url():
    PUBLIC_URL = f"{_url.scheme}://{_url.netloc}"
    ALLOWED_HOSTS.append(_url.hostname or "")
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]
    SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = _url.scheme == "https"
    # Without a proxy to vouch for HTTPS, every request would be sent round again.
    if PROXIES and _url.scheme == "https":
        SECURE_SSL_REDIRECT, SECURE_SSL_HOST = True, _url.netloc
        SECURE_HSTS_SECONDS = 365 * 24 * 60 * 60
        SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True


def _static_headers(headers: Headers, path: str, url: str) -> None:
    """An SVG that is opened by itself is a page, and these never meet the pages' middleware."""
    if url.endswith(".svg"):
        headers["Content-Security-Policy"] = "default-src 'none'; style-src 'unsafe-inline'"


WHITENOISE_ADD_HEADERS_FUNCTION = _static_headers
WHITENOISE_ALLOW_ALL_ORIGINS = False

# Set by `dossier serve`: where other devices on the network can reach it, if they can.
NETWORK_URL = os.environ.get("DOSSIER_NETWORK_URL", "")
