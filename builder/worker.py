"""What each of `dossier serve`'s workers loads: the site, made ready before its first request."""

from builder.printing.service import warm_up
from builder.wsgi import application

__all__ = ["application"]

warm_up()
