"""Logging in, signing up, and how much an account may do and keep."""

from typing import Any

from builder import environment
from builder.limits import configuration

AUTH_USER_MODEL = "accounts.User"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
]
ACCOUNT_LOGIN_METHODS = {"username"}
ACCOUNT_SIGNUP_FIELDS = ["username*", "password1*", "password2*"]
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_SESSION_REMEMBER = True
ACCOUNT_ADAPTER = "builder.accounts.adapter.Adapter"
ACCOUNT_FORMS = {"change_password": "builder.accounts.adapter.PasswordForm"}
# The adapter applies RATES instead, which are exact and say how long to wait.
ACCOUNT_RATE_LIMITS = False
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"
PASSWORD_RESET_TIMEOUT = 3 * 24 * 60 * 60
# A guest's session is the only key to their characters.
SESSION_COOKIE_AGE = 365 * 24 * 60 * 60
CSRF_FAILURE_VIEW = "builder.errors.stale_form"

SIGNUP = configuration.signup_mode()
RATES = configuration.rates()
QUOTAS = configuration.quotas()
GUEST_DAYS = configuration.number("DOSSIER_GUEST_DAYS", 90, most=360)

SOCIALACCOUNT_PROVIDERS: dict[str, dict[str, Any]] = {
    "discord": {
        "APPS": environment.discord_apps(),
        "SCOPE": ["identify"],
        "provider_class": "builder.accounts.discord.Provider",
    }
}
# A newcomer chooses their name here, since their name on Discord may be taken.
SOCIALACCOUNT_AUTO_SIGNUP = False
