"""The process that makes PDFs, so that a web worker's threads stay free to answer edits.

It reads pickled jobs from standard input, and answers each on standard output with a PDF, or with
a message for the player, after a count for each character that is laid out. After a count it takes
other jobs until it is sent None. It never loads Django. Its argument is a temporary folder.
"""

import gc
import logging
import os
import pickle
import shutil
import signal
import sys
import tempfile
import threading
from collections.abc import Iterable, Iterator
from contextlib import suppress
from itertools import chain
from queue import SimpleQueue
from typing import NoReturn

from builder import heap
from builder.log_lines import log_to_standard_error
from rulesets.games import SYSTEMS, ruleset_for
from sheets.character_files import CharacterFile
from sheets.pdf import PangoMissing, Progress, ordered_pdf, printout_pdf, sheets_pdf
from sheets.printouts import Order, Printout
from sheets.record_sheet import sheet_html

Job = tuple[Order | Printout, str] | None

logger = logging.getLogger(__name__)


def main(folder: str) -> NoReturn:
    log_to_standard_error()
    tempfile.tempdir = folder
    signal.signal(signal.SIGTERM, lambda *_: _leave(folder))
    answers = os.fdopen(os.dup(sys.stdout.fileno()), "wb")
    # Whatever a library prints must not get among the answers.
    os.dup2(sys.stderr.fileno(), sys.stdout.fileno())
    jobs: SimpleQueue[Job] = SimpleQueue()
    threading.Thread(target=_listen, args=(jobs, folder), daemon=True).start()
    # Collecting garbage in mid-layout finds little, so an ordinary job ends before it does.
    gc.set_threshold(500_000)

    def say(answer: int | bytes | str) -> None:
        pickle.dump(answer, answers)
        answers.flush()

    def pause(done: int) -> None:
        say(done)
        # In a pack, what the last layouts left makes room for the next.
        if done > 1:
            gc.collect(0)
        while job := jobs.get():
            say(_answer(*job, pause))

    try:
        with suppress(BrokenPipeError):
            for job in in_turn(jobs, _warming_up()):
                assert job
                say(_answer(*job, pause))
                heap.give_back()
    except Exception:
        logger.exception("The printing process failed.")
    _leave(folder)


def in_turn(jobs: SimpleQueue[Job], chores: Iterable[object]) -> Iterator[Job]:
    """Each job as it comes. A chore is begun only when no job is waiting."""
    for _ in chain([None], chores):
        while not jobs.empty():
            yield jobs.get()
    while True:
        yield jobs.get()


def _warming_up() -> Iterator[object]:
    """In short steps, so that one game's sheet is not kept waiting while another's is prepared."""
    for system in SYSTEMS:
        # A fault is reported when one of that game's own sheets meets it.
        with suppress(Exception):
            yield (blank := CharacterFile(ruleset_for(system).blank()))
            yield blank.evaluation.values
            yield sheet_html(blank, "a4")
            yield sheets_pdf([blank])
        heap.give_back()
        gc.freeze()


def _answer(job: Order | Printout, paper: str, progress: Progress) -> bytes | str:
    try:
        return printout_pdf(job) if isinstance(job, Printout) else ordered_pdf(job, paper, progress)
    except PangoMissing as failure:
        return f"This site cannot make PDFs yet. Tell whoever runs it: {failure}"
    except Exception:
        logger.exception("A sheet could not be printed.")
        return "Something went wrong in laying out this sheet. Export it as HTML, and print that."


def _listen(jobs: SimpleQueue[Job], folder: str) -> NoReturn:
    """The pipe closes however the server ends, and then this process follows, even in mid-job."""
    try:
        with suppress(EOFError):
            while True:
                jobs.put(pickle.load(sys.stdin.buffer))
    finally:
        _leave(folder)


def _leave(folder: str) -> NoReturn:
    shutil.rmtree(folder, ignore_errors=True)
    os._exit(0)


if __name__ == "__main__":
    main(sys.argv[1])
