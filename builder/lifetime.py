"""A web worker, from its start to the end of the server that started it."""

import multiprocessing
import os
import threading
from importlib import import_module
from multiprocessing.process import BaseProcess
from wsgiref.types import WSGIApplication

from builder.seats import Seats


def load_site(threads: int) -> WSGIApplication:
    """Granian calls this in each new worker."""
    if server := multiprocessing.parent_process():
        threading.Thread(target=_end_with, args=(server,), daemon=True).start()
    application: WSGIApplication = import_module("builder.worker").application
    return Seats(threads).around(application)


def _end_with(server: BaseProcess) -> None:
    """An orphan would keep the port, with nothing to stop or replace it."""
    server.join()
    os._exit(1)
