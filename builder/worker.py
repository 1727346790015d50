"""What each of `dossier serve`'s workers loads: the site, made ready before its first request."""

import gc

from builder.printing.service import warm_up
from builder.wsgi import application

__all__ = ["application"]

warm_up()

# An edit makes thousands of short-lived objects, and by default pays for several collections.
gc.freeze()
gc.set_threshold(20_000)
