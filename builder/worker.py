"""What each of `dossier serve`'s workers loads: the site, made ready before its first request."""

import gc
from importlib import import_module

from builder.printing.service import warm_up
from builder.wsgi import application

__all__ = ["application"]

warm_up()
# It needs the models, which only now are loaded.
import_module("builder.limits.expiry").start_expiring()

# An edit makes thousands of short-lived objects, and by default pays for several collections.
gc.freeze()
gc.set_threshold(20_000)
