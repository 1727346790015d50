"""Of allauth's pages, only those that need no e-mail. `dossier reset_link` resets a password."""

from allauth.account import views as allauth
from allauth.socialaccount import views as social
from django.contrib.auth.views import PasswordResetConfirmView
from django.urls import path, reverse_lazy
from django.views.generic import RedirectView

from builder.accounts import discord, views

reset = PasswordResetConfirmView.as_view(
    template_name="account/reset.html", post_reset_login=True, success_url=reverse_lazy("home")
)

with_discord = [
    path("discord/login/", discord.login, name="discord_login"),
    path("discord/login/callback/", discord.callback, name="discord_callback"),
    path("discord/signup/", discord.signup, name="socialaccount_signup"),
    path("discord/cancelled/", social.login_cancelled, name="socialaccount_login_cancelled"),
    path("discord/disconnect/", views.disconnect_discord, name="disconnect_discord"),
    # Where allauth sends somebody who has just connected.
    path(
        "discord/", RedirectView.as_view(pattern_name="account"), name="socialaccount_connections"
    ),
]

urlpatterns = [
    path("", views.account, name="account"),
    path("address/", views.set_address, name="set_address"),
    path("tokens/", views.make_token, name="make_token"),
    path("tokens/<slug:token_id>/revoke/", views.revoke_token, name="revoke_token"),
    path("delete/", views.delete, name="delete_account"),
    path("invitation/<slug:code>/", views.invitation, name="invitation"),
    path("login/", allauth.login, name="account_login"),
    path("signup/", allauth.signup, name="account_signup"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/", allauth.password_change, name="account_change_password"),
    path("password/set/", allauth.password_set, name="account_set_password"),
    path("reset/<uidb64>/<token>/", reset, name="reset_password"),
    *with_discord,
]
