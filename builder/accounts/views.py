"""The account page: an e-mail address, ways to log in, API tokens, and the way out."""

from typing import cast

from django.conf import settings
from django.contrib import auth, messages
from django.contrib.auth.decorators import login_required
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from builder.accounts import admission, discord, erasure, tokens
from builder.accounts.forms import AddressForm, FarewellForm, TokenForm
from builder.accounts.models import User
from builder.errors import error_page
from builder.limits import quotas
from builder.refusals import Refused

# Logging in returns to the address asked for, which for these would be a GET.
from_the_account_page = login_required(redirect_field_name=None)


@require_safe
@login_required
def account(request: HttpRequest) -> HttpResponse:
    return _page(request)


@require_POST
@from_the_account_page
def set_address(request: HttpRequest) -> HttpResponse:
    user, form = _user(request), AddressForm(request.POST)
    if not form.is_valid():
        return _page(request, 422, address_form=form)
    user.email = form.cleaned_data["email"]
    user.save(update_fields=["email"])
    messages.success(request, f"{'Saved' if user.email else 'Removed'} your e-mail address.")
    return redirect("account")


@require_POST
@from_the_account_page
def make_token(request: HttpRequest) -> HttpResponse:
    form = TokenForm(request.POST)
    if not form.is_valid():
        return _page(request, 422, token_form=form)
    # Not a redirect, which would have to keep the token in the session on the way.
    name = form.cleaned_data["name"]
    context = {"name": name, "secret": tokens.issue(_user(request), name)}
    return render(request, "account/new_token.html", context)


@require_POST
@from_the_account_page
def revoke_token(request: HttpRequest, token_id: str) -> HttpResponse:
    token = get_object_or_404(_user(request).tokens, pk=token_id)
    token.delete()
    messages.success(request, f"Revoked the token “{token.name}”.")
    return redirect("account")


@require_POST
@from_the_account_page
def disconnect_discord(request: HttpRequest) -> HttpResponse:
    try:
        discord.disconnect(_user(request))
        messages.success(request, "Disconnected Discord.")
    except Refused as refusal:
        messages.error(request, str(refusal))
    return redirect("account")


@require_http_methods(["GET", "HEAD", "POST"])
@login_required
def delete(request: HttpRequest) -> HttpResponse:
    user = _user(request)
    form = FarewellForm(user, request.POST if request.method == "POST" else None)
    if form.is_valid():
        erasure.erase(user)
        auth.logout(request)
        messages.success(request, "Your account has been deleted.")
        return redirect("home")
    context = {"form": form, "fates": erasure.fates(user), "going": erasure.doomed(user).count()}
    return render(request, "account/delete.html", context, status=422 if form.errors else 200)


@require_safe
def invitation(request: HttpRequest, code: str) -> HttpResponse:
    if not admission.usable_invitations().filter(pk=code).exists():
        advice = "It has been used, or has expired. Ask whoever sent it for a new one."
        return error_page(request, 410, "This invitation no longer works", advice)
    admission.present(request, code)
    return redirect("account_signup")


def _user(request: HttpRequest) -> User:
    return cast(User, request.user)


def _page(request: HttpRequest, status: int = 200, **forms: object) -> HttpResponse:
    user = _user(request)
    context = {
        "user": user,
        "address_form": AddressForm(initial={"email": user.email}),
        "token_form": TokenForm(),
        "tokens": user.tokens.order_by("-created"),
        "sends_mail": bool(settings.EMAIL_HOST),
        "discord_names": discord.names_of(user),
        "room": [
            (what, quotas.held(user, what).count(), quotas.most(what, is_guest=False))
            for what in ("characters", "portraits", "campaigns")
        ],
        **forms,
    }
    return render(request, "account/account.html", context, status=status)
