"""Running a parser in a process of its own, with limits on its time and memory.

A small PDF or picture can be made to keep its parser busy for hours, or to fill the memory, in more
ways than could be checked for beforehand.
"""

import logging
import marshal
import signal
import subprocess
import sys
import threading
from collections.abc import Callable
from contextlib import suppress
from importlib import import_module
from pathlib import Path
from typing import TypeVar

PROCESSOR_SECONDS = 8
MAX_MEMORY = 1_500_000_000
# For a busy machine, and for a system that cannot limit processor time.
SECONDS = 30

_START = "import sys; sys.path.append(sys.argv[1]); import sheets.confinement as c; c.main()"
_TOO_SLOW = "This {} takes far longer to read than any should, so it was given up."
_TOO_MUCH = "This {} takes far more memory to read than any should, so it was given up."
_CRASHED = "This {} is damaged, and could not be read."
# Or uploads that came together would each take that much memory.
_ONE_AT_A_TIME = threading.Lock()

T = TypeVar("T")


def confined(
    parser: Callable[[bytes], T], content: bytes, refusal: type[Exception], noun: str
) -> T:
    """`parser` gives plain values, or raises `refusal`, which its own module defines."""
    names = parser.__module__, parser.__name__, refusal.__name__
    # -P keeps the working folder, which may hold anything, off the import path.
    command = [sys.executable, "-P", "-c", _START, str(Path(__file__).parents[1]), *names, noun]
    try:
        with _ONE_AT_A_TIME:
            run = subprocess.run(command, input=content, capture_output=True, timeout=SECONDS)
    except subprocess.TimeoutExpired:
        raise refusal(_TOO_SLOW.format(noun)) from None
    if run.returncode:
        overran = -run.returncode == getattr(signal, "SIGXCPU", None)
        raise refusal((_TOO_SLOW if overran else _CRASHED).format(noun))
    parsed: T
    parsed, cause = marshal.loads(run.stdout)
    if cause:
        raise refusal(cause)
    return parsed


def main() -> None:
    module, parser, refusal, noun = sys.argv[2:]
    logging.disable()
    _limit("RLIMIT_CORE", 0)
    _limit("RLIMIT_CPU", PROCESSOR_SECONDS)
    _limit("RLIMIT_AS", MAX_MEMORY)
    names = vars(import_module(module))
    try:
        reply = names[parser](sys.stdin.buffer.read()), ""
    except names[refusal] as failure:
        reply = None, str(failure)
    except MemoryError:
        reply = None, _TOO_MUCH.format(noun)
    sys.stdout.buffer.write(marshal.dumps(reply))


def _limit(name: str, most: int) -> None:
    """Not every system can, and one that is already lower stays."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        kind = getattr(resource, name)
        soft, hard = resource.getrlimit(kind)
        if soft == resource.RLIM_INFINITY or soft > most:
            resource.setrlimit(kind, (most, hard))
