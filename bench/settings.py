"""The site's own settings, with the floor added. Only the benchmark serves the floor."""

from builder import settings as site
from builder.settings import *  # noqa: F403

INSTALLED_APPS = [*site.INSTALLED_APPS, "bench"]
ROOT_URLCONF = "bench.urls"
