"""One line for each request that is worth an operator's notice, and for each log-in."""

import logging
import re
import sys
import time
from functools import cached_property
from secrets import token_hex
from typing import Any

from allauth.account.signals import user_signed_up
from django.conf import settings
from django.contrib.auth import get_user_model
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.signals import user_logged_in, user_login_failed
from django.core.signals import got_request_exception
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.urls import Resolver404, ResolverMatch, resolve

from builder.limits.clients import address_of
from builder.log_lines import context
from builder.middleware import View
from builder.outages import first_cause, outage_of

# The parts of an address that open nothing by themselves. Any other may be a code or a token.
SHOWN = {"id", "character_id", "campaign_id", "section_id", "system", "form", "catalogue"}
REFUSED_BY_A_LIMIT = (413, 429)
LONGEST = 300

logger = logging.getLogger("builder.requests")


class Entry:
    """What is known of a request. Most are never logged, so nothing is worked out in advance."""

    def __init__(self, request: HttpRequest) -> None:
        self.request = request
        self.failure: BaseException | None = None
        self.remark = ""

    @cached_property
    def request_id(self) -> str:
        return token_hex(4)

    @cached_property
    def _match(self) -> ResolverMatch | None:
        try:
            return self.request.resolver_match or resolve(self.request.path_info)
        except Resolver404:
            return None

    @property
    def secrets(self) -> list[str]:
        parts = self._match.kwargs.items() if self._match else ()
        # Hiding a short one would blank out ordinary words.
        return [str(part) for name, part in parts if name not in SHOWN and len(str(part)) >= 12]

    @property
    def address(self) -> str:
        """With no query, and none of what follows the first word of an unknown address."""
        path, match = self.request.path_info, self._match
        if match is None:
            is_static = path.startswith(settings.STATIC_URL)
            return path if is_static else re.sub(r"^(/[^/]*/).+", r"\1...", path, flags=re.DOTALL)
        shown = {name: str(part) for name, part in match.kwargs.items() if name in SHOWN}
        if shown.keys() == match.kwargs.keys():
            return path
        return "/" + re.sub(
            r"<(?:\w+:)?(\w+)>", lambda n: shown.get(n[1], f"<{n[1]}>"), match.route
        )


def entry_of(request: HttpRequest) -> Entry:
    entry: Entry = request.__dict__.get("_log_entry") or Entry(request)
    request.__dict__["_log_entry"] = entry
    return entry


def log_requests(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        entry, start = entry_of(request), time.perf_counter()
        earlier = context.set(entry)
        try:
            response = get_response(request)
            _log(entry, response, (time.perf_counter() - start) * 1000)
        finally:
            context.reset(earlier)
            # Or the two would keep each other alive until the collector came.
            del request.__dict__["_log_entry"]
        return response

    return middleware


def _log(entry: Entry, response: HttpResponse, milliseconds: float) -> None:
    status, remark, fault = response.status_code, entry.remark, None
    if status >= 500:
        level = logging.ERROR
        if entry.failure and (outage := outage_of(entry.failure)):
            remark = f"{outage.value} ({first_cause(entry.failure)})"
        else:
            fault = entry.failure
    elif remark or status in REFUSED_BY_A_LIMIT:
        level, remark = logging.WARNING, remark or "Refused by a limit."
    elif milliseconds >= settings.SLOW_MILLISECONDS:
        level, remark = logging.WARNING, "Slow."
    elif settings.ACCESS_LOG:
        level = logging.INFO
    else:
        return
    response["X-Request-ID"] = entry.request_id
    asked = f"{entry.request.method} {entry.address}"[:LONGEST]
    line = f"{_client(entry.request)} {asked} {status} {milliseconds:.0f} ms"
    logger.log(level, "%s", f"{line}: {remark[:LONGEST]}" if remark else line, exc_info=fault)


def _client(request: HttpRequest | None) -> str:
    return address_of(request) if request else "-"


@receiver(got_request_exception)
def _failed(request: HttpRequest | None, **_: Any) -> None:
    if request:
        entry_of(request).failure = sys.exception()


@receiver(user_logged_in)
def _logged_in(request: HttpRequest, user: AbstractBaseUser, **_: Any) -> None:
    logger.info("%s logged in as %r", _client(request), user.get_username())


@receiver(user_signed_up)
def _signed_up(request: HttpRequest, user: AbstractBaseUser, **_: Any) -> None:
    logger.info("%s signed up as %r", _client(request), user.get_username())


@receiver(user_login_failed)
def _not_logged_in(credentials: dict[str, str], request: HttpRequest | None, **_: Any) -> None:
    # What is typed as a name is sometimes a password, so only a real account's is shown.
    typed = str(credentials.get("username", ""))
    known = get_user_model().objects.filter(username__iexact=typed).first()
    who = repr(known.get_username()) if known else "an unknown user"
    logger.warning("%s failed to log in as %s", _client(request), who)
