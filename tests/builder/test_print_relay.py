"""The workers of a server reach its one printing process through it."""

import os
import pickle
from multiprocessing import AuthenticationError
from multiprocessing.connection import Client

import pytest

from builder.printing import relay
from builder.printing.printer import PrintFailed
from sheets.printouts import Printout


class Echo:
    def warm_up(self):
        pass

    def answer(self, job, seconds, progress):
        printout, paper = pickle.loads(job)
        if not printout.html:
            raise PrintFailed("There is nothing to print.")
        if progress:
            progress(1)
            progress(2)
        return f"{printout.html} on {paper} in {seconds}".encode()


@pytest.fixture
def printer(monkeypatch):
    monkeypatch.setenv(relay.ADDRESS, "")
    relay.share(Echo())
    return relay.SharedPrinter()


def test_a_worker_gets_its_progress_and_its_pdf(printer):
    counts = []
    assert printer.pdf(Printout("", "A pack"), "a4", 30, counts.append) == b"A pack on a4 in 30"
    assert counts == [1, 2]


def test_a_worker_is_told_why_a_sheet_failed(printer):
    with pytest.raises(PrintFailed, match="nothing to print"):
        printer.pdf(Printout("", ""), "a4", 30)


def test_a_process_without_the_key_is_refused_and_a_silent_one_holds_nobody_up(printer):
    address = os.fsdecode(bytes.fromhex(os.environ[relay.ADDRESS]))
    with pytest.raises(AuthenticationError):
        Client(address, authkey=b"another")
    with Client(address):
        assert printer.pdf(Printout("", "Mine"), "a4", 1) == b"Mine on a4 in 1"
