"""Who is calling. Only a token counts, never a session, so the API needs no CSRF check."""

from django.http import HttpRequest
from ninja.security import HttpBearer

from builder.accounts.models import User
from builder.accounts.tokens import holder_of

_CACHE = "_caller"


class Call(HttpRequest):
    """A request that ninja has authenticated."""

    auth: User


class BearerToken(HttpBearer):
    openapi_description = "A token from your account page, or from `dossier token`."

    def authenticate(self, request: HttpRequest, token: str) -> User | None:
        # The gate asks first, and then ninja does.
        if _CACHE not in request.__dict__:
            request.__dict__[_CACHE] = holder_of(token.strip())
        caller: User | None = request.__dict__[_CACHE]
        return caller


bearer = BearerToken()
