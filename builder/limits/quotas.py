"""How much one account may keep. A quota stops only the making of more."""

import logging

from django.conf import settings
from django.db.models import Model, QuerySet

from builder.accounts.models import User
from builder.campaigns.models import Role
from builder.characters.models import Kind, Portrait
from builder.refusals import Refused
from rulesets.core.numbers import counted

logger = logging.getLogger(__name__)

_WAYS_OUT = {
    "characters": "Delete some, and then delete them for good from Deleted, under My characters.",
    "portraits": "Old ones stay in a character's history, until it is deleted for good.",
    "campaigns": "Close one, or hand one over.",
    "tokens": "Revoke one on the account page.",
}


class OverQuota(Refused):
    status = 403
    title = "No room for that"


def most(what: str, is_guest: bool) -> int | None:
    quota: int | None = settings.QUOTAS.get(f"guest_{what}" if is_guest else what)
    return quota


def held(user: User, what: str) -> QuerySet[Model]:
    if what == "characters":
        # A GM has at most one copy of each character, for as long as a suggestion takes.
        return user.characters.exclude(kind=Kind.SUGGESTION)
    if what == "portraits":
        return Portrait.objects.filter(holdings__character__owner=user).only("pk").distinct()
    if what == "campaigns":
        return user.memberships.filter(role=Role.GM)
    return user.tokens.all()


def check(user: User, what: str) -> None:
    """Within the `writing()` that makes one more, so that two cannot take the last place."""
    if not User.objects.filter(pk=user.pk, erased=False).exists():
        raise Refused("This account has just been deleted.")
    if most(what, user.is_guest) is not None:
        check_count(what, held(user, what).count() + 1, user.is_guest)


def check_count(what: str, wanted: int, is_guest: bool) -> None:
    quota = most(what, is_guest)
    if quota is None or wanted <= quota:
        return
    logger.warning("Refused by the quota of %s %s.", quota, what)
    who = "A guest" if is_guest else "An account"
    advice = _WAYS_OUT[what] + " Or sign up, for more room." * is_guest
    limit = counted(quota, what.removesuffix("s"))
    raise OverQuota(f"{who} here can keep {limit}, and this would make more. {advice}")
