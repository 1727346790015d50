import os

from builder.settings.accounts import *
from builder.settings.database import *
from builder.settings.database import DATA
from builder.settings.logs import *
from builder.settings.mail import *
from builder.settings.web import *
from sheets import assets

DEBUG = os.environ.get("DOSSIER_DEBUG") == "1"

INSTALLED_APPS = [
    "django.contrib.admin.apps.SimpleAdminConfig",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "allauth",
    "allauth.account",
    "allauth.socialaccount",
    "allauth.socialaccount.providers.discord",
    "django_htmx",
    # For its copy of the API's docs page, which would otherwise come from another site.
    "ninja",
    "builder",
    "builder.accounts",
    "builder.house_rules",
    "builder.characters",
    "builder.campaigns",
    "builder.party",
    "builder.play",
    "builder.review",
    "builder.activity",
    "builder.transfer",
    "builder.limits",
]
MIDDLEWARE = [
    "builder.health.health_route",
    "builder.request_log.log_requests",
    "django.middleware.security.SecurityMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "builder.middleware.page_headers",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "builder.api.gate.api_gate",
    "builder.middleware.Sessions",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    # After that, since the page that refuses an unknown host has a masthead.
    "django.middleware.common.CommonMiddleware",
    # Before the next, which reads the body.
    "builder.bodies.limit_bodies",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "allauth.account.middleware.AccountMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
    "builder.limits.middleware.RefusalPages",
]
ROOT_URLCONF = "builder.urls"
TEMPLATES = [
    {
        "BACKEND": "django.template.backends.jinja2.Jinja2",
        "DIRS": [assets.TEMPLATES],
        "OPTIONS": {
            "environment": "builder.templating.environment",
            "context_processors": [
                "builder.accounts.discord.for_templates",
                "builder.accounts.admission.for_templates",
            ],
        },
    },
    # Only for the admin, the texts that allauth ships, and ninja's docs page.
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    },
]

STATIC_URL = "/static/"
STATIC_ROOT = DATA / "static"
STATIC_ROOT.mkdir(exist_ok=True)
STATICFILES_DIRS = [assets.STATIC]
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.InMemoryStorage"},
    "staticfiles": {"BACKEND": "builder.storage.StaticFiles"},
}

USE_I18N = False
TIME_ZONE = "UTC"
