"""Where allauth asks for our limits and our terms of entry. Discord's sign-up comes here too."""

from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from allauth.account.adapter import DefaultAccountAdapter
from allauth.account.forms import ChangePasswordForm
from django.http import HttpRequest

from builder.accounts import admission
from builder.accounts.models import User
from builder.database import writing
from builder.limits import rates
from builder.limits.clients import address_of, network_of
from builder.refusals import OutOfDate

T = TypeVar("T")


def guess(username: str, attempt: Callable[[], T]) -> T:
    """Counted first and forgiven if right, so that many guesses at once cannot slip through."""
    # Every spelling that the database would take for this name.
    name = User.normalize_username(username).upper().casefold()
    rates.spend("passwords", name)
    if outcome := attempt():
        rates.refund("passwords", name)
    return outcome


class Adapter(DefaultAccountAdapter):  # type: ignore[misc]
    def authenticate(self, request: HttpRequest, **credentials: Any) -> User | None:
        rates.spend("logins", network_of(request))
        attempt = partial(super().authenticate, request, **credentials)
        user: User | None = guess(credentials.get("username", ""), attempt)
        return user

    def get_client_ip(self, request: HttpRequest) -> str:
        return address_of(request)

    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return admission.may_sign_up(request)

    def save_user(self, request: HttpRequest, user: User, form: Any, commit: bool = True) -> User:
        rates.spend("signups", network_of(request))
        # Hashing the password is slow, so it comes before the lock.
        super().save_user(request, user, form, commit=False)
        with writing():
            if User.objects.filter(username__iexact=user.username).exists():
                raise OutOfDate("That name has just been taken. If that was you, log in.")
            admission.admit(request)
            user.save()
        return user


class PasswordForm(ChangePasswordForm):  # type: ignore[misc]
    def clean_oldpassword(self) -> str:
        return str(guess(self.user.username, super().clean_oldpassword))
