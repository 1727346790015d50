"""Logging in with Discord, where the operator has set it up."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from allauth.socialaccount.forms import SignupForm
from allauth.socialaccount.models import SocialAccount
from allauth.socialaccount.providers.base import ProviderException
from allauth.socialaccount.providers.discord.provider import DiscordProvider
from allauth.socialaccount.providers.discord.views import DiscordOAuth2Adapter
from allauth.socialaccount.providers.oauth2.views import OAuth2CallbackView, OAuth2LoginView
from allauth.socialaccount.views import SignupView
from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse
from django.urls import reverse

from builder.accounts.models import User
from builder.refusals import Refused

ORIGIN = "https://discord.com"


class Adapter(DiscordOAuth2Adapter):  # type: ignore[misc]
    def get_callback_url(self, request: HttpRequest, app: object) -> str:
        """Behind a proxy, the address in the request is not the one that Discord was given."""
        path = reverse("discord_callback")
        public: str = settings.PUBLIC_URL
        return public + path if public else request.build_absolute_uri(path)


class Provider(DiscordProvider):  # type: ignore[misc]
    oauth2_adapter_class = Adapter

    def extract_uid(self, data: Any) -> str:
        # allauth takes any reply for a profile, even one that says to slow down.
        if not isinstance(data, dict) or not data.get("id"):
            raise ProviderException("Discord did not say who this is.")
        return str(data["id"])


class NameForm(SignupForm):  # type: ignore[misc]
    def _get_signup_fields(self, kwargs: dict[str, Any]) -> Any:
        # allauth passes this even when it is false, and then insists on an e-mail field.
        kwargs.pop("email_required", None)
        return super()._get_signup_fields(kwargs)


def is_set_up() -> bool:
    return bool(settings.SOCIALACCOUNT_PROVIDERS["discord"]["APPS"])


def for_templates(request: HttpRequest) -> dict[str, bool]:
    return {"offers_discord": is_set_up()}


def if_set_up(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    @wraps(view)
    def guarded(request: HttpRequest) -> HttpResponse:
        if not is_set_up():
            raise Http404
        return view(request)

    return guarded


login = if_set_up(OAuth2LoginView.adapter_view(Adapter))
callback = if_set_up(OAuth2CallbackView.adapter_view(Adapter))
signup = if_set_up(SignupView.as_view(form_class=NameForm))


def names_of(user: User) -> list[str]:
    accounts = SocialAccount.objects.filter(user=user)
    return [account.extra_data.get("username") or account.uid for account in accounts]


def disconnect(user: User) -> None:
    if not user.has_usable_password():
        raise Refused("Set a password first, or you would have no way to log in.")
    SocialAccount.objects.filter(user=user).delete()
