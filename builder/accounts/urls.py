"""Only the allauth pages that need no e-mail. A forgotten password takes `dossier reset_link`."""

from allauth.account import views as allauth
from django.contrib.auth.views import PasswordResetConfirmView
from django.urls import path, reverse_lazy

reset = PasswordResetConfirmView.as_view(
    template_name="account/reset.html", post_reset_login=True, success_url=reverse_lazy("home")
)

urlpatterns = [
    path("login/", allauth.login, name="account_login"),
    path("signup/", allauth.signup, name="account_signup"),
    path("logout/", allauth.logout, name="account_logout"),
    path("inactive/", allauth.account_inactive, name="account_inactive"),
    path("password/", allauth.password_change, name="account_change_password"),
    path("password/set/", allauth.password_set, name="account_set_password"),
    path("reset/<uidb64>/<token>/", reset, name="reset_password"),
]
