"""What `dossier serve` becomes once the site is prepared: it watches the workers and the printer.

It never loads Django or the rules, which would be 60 MB that it has no use for.
"""

import json
import logging
import os
import sys
from functools import partial
from typing import Any, NamedTuple

from granian import Granian
from granian.constants import Interfaces
from granian.log import LogLevels

from builder import heap
from builder.lifetime import load_site
from builder.printing import relay
from builder.printing.printer import Printer
from builder.seats import STANDING_ROOM

_MODULE = "builder.supervisor"

logger = logging.getLogger(_MODULE)


class Plan(NamedTuple):
    address: str
    port: int
    workers: int
    threads: int
    logs: dict[str, Any]


def take_over(plan: Plan) -> None:
    """Python starts afresh in this same process, which Windows cannot do."""
    if sys.platform == "win32":
        _supervise(plan)
    else:
        command = [sys.executable, "-P", "-m", _MODULE, json.dumps(plan)]
        os.execve(sys.executable, command, os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)})


def _supervise(plan: Plan) -> None:
    heap.share_among_threads()
    server = Granian(
        "builder.worker:application",
        address=plan.address,
        port=plan.port,
        interface=Interfaces.WSGI,
        workers=plan.workers,
        blocking_threads=plan.threads + STANDING_ROOM,
        respawn_failed_workers=True,
        workers_kill_timeout=5,
        log_level=LogLevels.error,
        log_dictconfig=plan.logs,
    )
    relay.share(Printer())
    server.serve(target_loader=partial(load_site, plan.threads), wrap_loader=False)
    logger.info("Dossier has stopped")


if __name__ == "__main__":
    _supervise(Plan(*json.loads(sys.argv[1])))
