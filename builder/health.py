"""/health, for a monitor or a proxy.

It is the first middleware, so that it needs no session, no known host name and no HTTPS.
"""

import math
import time

from django.conf import settings
from django.db import connection
from django.http import HttpRequest, HttpResponse, HttpResponseNotAllowed, JsonResponse

from builder.middleware import RETRY_AFTER, View
from builder.outages import Outage, is_full, outage_of

PATHS = ("/health", "/health/")
# In seconds. A quota, or the disk under PostgreSQL, shows only in writes that fail.
FULL_FOR = 10

_last_full = -math.inf


def note_failed_write() -> None:
    global _last_full
    _last_full = time.monotonic()


def health_route(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        if request.path_info not in PATHS:
            return get_response(request)
        if request.method not in ("GET", "HEAD"):
            return HttpResponseNotAllowed(["GET", "HEAD"])
        headers = {"Cache-Control": "no-store"}
        if outage := _outage():
            report = {"status": "unavailable", "detail": outage.value}
            return JsonResponse(report, status=503, headers=headers | {"Retry-After": RETRY_AFTER})
        return JsonResponse({"status": "ok"}, headers=headers)

    return middleware


def _outage() -> Outage | None:
    try:
        with connection.cursor() as cursor:
            # A real table, since SQLite answers SELECT 1 without looking at its file.
            cursor.execute("SELECT 1 FROM django_migrations LIMIT 1")
        on_a_full_disk = connection.vendor == "sqlite" and is_full(settings.DATA)
    except Exception as failure:
        return outage_of(failure) or Outage.UNREACHABLE
    return Outage.FULL if on_a_full_disk or time.monotonic() - _last_full < FULL_FOR else None
