"""API tokens: making one, and finding whose one is."""

import hashlib
import secrets
from datetime import timedelta

from django.utils import timezone

from builder.accounts.models import Token, User
from builder.database import writing
from builder.limits import quotas
from builder.outages import dispensable
from builder.refusals import Refused

# So that people, and scanners for leaked secrets, can tell what it is.
PREFIX = "dossier_"
# A read through the API should seldom have to wait its turn to write.
USE_NOTED_EVERY = timedelta(minutes=10)


def issue(user: User, name: str) -> str:
    """The new token, which cannot be recovered afterwards."""
    if user.is_guest or not user.is_active:
        why = "a guest" if user.is_guest else "switched off"
        raise Refused(f"The account “{user.username}” is {why}, so it cannot have a token.")
    secret = PREFIX + secrets.token_hex(24)
    with writing():
        quotas.check(user, "tokens")
        user.tokens.create(name=name, digest=_digest(secret))
    return secret


def holder_of(secret: str) -> User | None:
    usable = Token.objects.select_related("user").filter(user__is_active=True, user__is_guest=False)
    token = usable.filter(digest=_digest(secret)).first()
    if token is None:
        return None
    now = timezone.now()
    if token.last_used is None or now - token.last_used > USE_NOTED_EVERY:
        with dispensable("noting a token's use"), writing():
            Token.objects.filter(pk=token.pk).update(last_used=now)
    return token.user


def _digest(secret: str) -> str:
    # 192 random bits cannot be guessed, so a slow hash would add nothing.
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()
