"""The site's template engine: the sheets' own, with Django's helpers added."""

from collections.abc import Callable, Hashable, Iterable
from datetime import date, datetime
from functools import cache, lru_cache
from typing import Any

from django.contrib.messages import get_messages
from django.templatetags.static import static
from django.urls import reverse
from django.utils import timezone
from django.utils.timesince import timesince
from jinja2 import Environment
from markupsafe import Markup

from builder.accounts.guests import player_of
from builder.addresses import only_here, outside_url, qr_code
from builder.review.queue import waiting_for
from rulesets.core.adviser.brief import GENDERS, ROLES
from sheets import templating
from sheets.exports import forms_for


def environment(**options: Any) -> Environment:
    # With no limit, a template is found without a lock or a queue.
    engine = templating.environment(**options, cache_size=-1)
    engine.globals.update(url=url, static=cache(static), messages=get_messages, player_of=player_of)
    engine.globals.update(remembered=remembered, each_remembered=each_remembered)
    engine.globals.update(
        waiting_for=waiting_for, forms_for=forms_for, ROLES=ROLES, GENDERS=GENDERS
    )
    engine.globals.update(outside_url=outside_url, only_here=only_here, qr_code=qr_code)
    engine.filters.update(ago=ago, moment=moment, day=day)
    return engine


@lru_cache(maxsize=2048)
def remembered(macro: Callable[..., str], *arguments: Hashable) -> str:
    """For the entries of a long list, of which an edit changes one or two."""
    return macro(*arguments)


def each_remembered(macro: Callable[..., str], calls: Iterable[Iterable[Hashable]]) -> Markup:
    """The same for a whole list at once, since a template's own loop costs more than the cache."""
    return Markup("".join([remembered(macro, *arguments) for arguments in calls]))


def url(name: str, *arguments: object) -> str:
    return reverse(name, args=arguments)


def ago(when: datetime) -> str:
    elapsed = timesince(when, depth=1)
    return "just now" if elapsed.startswith("0") else f"{elapsed} ago"


def day(when: date) -> str:
    return f"{when.day} {when:%B %Y}"


def moment(when: datetime) -> str:
    local = timezone.localtime(when)
    return f"{local.day} {local:%b %Y, %H:%M %Z}"
