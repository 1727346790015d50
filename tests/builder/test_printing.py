"""The printing process and its cache."""

import errno
import os
import signal
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from itertools import islice
from pathlib import Path
from queue import SimpleQueue
from types import SimpleNamespace

import pytest
from django.core.cache import caches

from builder.printing import service, version
from builder.printing.printer import Printer
from builder.printing.service import PrintFailed
from builder.printing.worker import in_turn
from rulesets.core.dice_log import DiceLog
from rulesets.twilight2000.house_rules import HouseRules
from sheets.assets import TEMPLATES
from sheets.character_files import CharacterFile
from sheets.printouts import Order, Printout
from tests.sheets.pdf_tools import agent, pdf_pages, pdf_text, without_pango
from tests.sheets.soldiers import dale
from tests.support import ROOT

# In one worker, so that the tests which can share a process do.
pytestmark = pytest.mark.xdist_group("printing")

NOTE = Printout(html="<p>Still here</p>", system="espionage")


def sheet_pdf(job, paper):
    if isinstance(job, CharacterFile):
        job = SimpleNamespace(fingerprint=repr(job), printable=Order((job,)))
    return service.sheet_pdf(job, paper)


@pytest.fixture(scope="module", autouse=True)
def printer():
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(service, "printer", Printer())
        yield
        service.printer.stop()


@pytest.fixture(autouse=True)
def empty_cache(settings):
    settings.CACHES = {"sheets": {"BACKEND": "django.core.cache.backends.locmem.LocMemCache"}}
    caches["sheets"].clear()


@pytest.fixture
def jobs(monkeypatch):
    """What reaches the printer, which here only counts."""
    sent = []
    monkeypatch.setattr(service.printer, "pdf", lambda *job: sent.append(job) or b"%d" % len(sent))
    return sent


@pytest.fixture
def own_printer(monkeypatch):
    monkeypatch.setattr(service, "printer", Printer())
    yield service.printer
    service.printer.stop()


def test_a_sheet_comes_on_its_paper_from_a_warm_process_without_django(rick, tmp_path, monkeypatch):
    (tmp_path / "django.py").write_text("raise SystemExit")
    monkeypatch.syspath_prepend(tmp_path)
    service.printer.stop()
    service.printer.warm_up()
    pid = service.printer.pid
    assert rick.evaluation.findings
    pdf = sheet_pdf(rick, "letter")
    assert "Rick Striker" in pdf_text(pdf)
    assert round(pdf_pages(pdf)[0].width) == 612
    assert service.printer.pid == pid != os.getpid()


def test_threads_each_get_their_own_sheet():
    names = [f"Agent Number{n}" for n in range(4)]
    with ThreadPoolExecutor(4) as threads:
        pdfs = threads.map(lambda name: sheet_pdf(agent(name=name), "a4"), names)
    assert all(name in pdf_text(pdf) for name, pdf in zip(names, pdfs, strict=True))


def test_the_process_counts_the_characters_that_it_has_laid_out_and_is_replaced_after_many():
    counts, pid = [], service.printer.start().pid
    pdf = service.printer.pdf(Order((agent(),) * 7, as_cards=True), "a4", 30, counts.append)
    assert (counts, len(pdf_pages(pdf))) == ([6, 7], 2)
    assert service.printer.pid not in (pid, None)


def test_a_sheet_is_printed_in_the_middle_of_a_pack_by_the_same_process():
    sheets, pid = [], service.printer.start().pid
    pack = Order((agent(),) * 2, as_cards=True)
    pdf = service.printer.pdf(pack, "a4", 30, lambda _: sheets.append(sheet_pdf(NOTE, "a4")))
    assert "Still here" in pdf_text(sheets[0])
    assert (len(pdf_pages(pdf)), service.printer.pid) == (1, pid)


def test_a_pack_starts_again_if_a_sheet_in_its_middle_ends_the_process():
    counts = []

    def told(done):
        counts.append(done)
        if len(counts) == 1:
            service.printer.stop()
            service.printer.start()

    pdf = service.printer.pdf(Order((agent(),) * 2, as_cards=True), "a4", 30, told)
    assert (counts, len(pdf_pages(pdf))) == ([2, 2], 1)


def test_a_sheet_is_delivered_though_the_cache_cannot_take_it(rick, jobs, monkeypatch):
    def full(*_):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(caches["sheets"], "set", full)
    assert sheet_pdf(rick, "a4") == b"1"


def test_the_same_sheet_is_made_once(rick, jobs):
    with ThreadPoolExecutor(4) as threads:
        assert set(threads.map(lambda _: sheet_pdf(replace(rick), "a4"), range(8))) == {b"1"}


def test_the_process_judges_dice_by_the_log():
    rules = HouseRules(server_dice=True)
    character = replace(dale().character, house_rules=rules, log=DiceLog({}))
    assert "call for the server's dice" in pdf_text(sheet_pdf(CharacterFile(character), "a4"))


def test_a_waiting_sheet_goes_before_any_more_warming_up():
    waiting, done = SimpleQueue(), []

    def chores():
        done.append("first game")
        waiting.put("second sheet")
        yield
        done.append("second game")
        waiting.put("third sheet")
        yield

    waiting.put("first sheet")
    for job in islice(in_turn(waiting, chores()), 3):
        done.append(job)
    assert done == ["first sheet", "first game", "second sheet", "second game", "third sheet"]


def test_the_renderers_version_covers_templates_rules_and_fonts():
    names = {path.name for path in version.sources()}
    assert {"frame.html", "base.css", "guns.yaml", "attacks.py", "pdf.py"} <= names
    assert "IBMPlexSans-Regular.woff2" in names
    assert TEMPLATES / "espionage" / "print" / "sheet.html" in set(version.sources())


def test_an_unknown_paper_is_refused(rick):
    with pytest.raises(ValueError, match="foolscap"):
        sheet_pdf(rick, "foolscap")


def test_a_process_that_was_killed_is_replaced():
    killed = service.printer.start()
    killed.kill()
    killed.wait()
    assert "Still here" in pdf_text(sheet_pdf(NOTE, "a4"))


def test_a_process_killed_with_a_job_in_hand_is_replaced():
    frozen = service.printer.start()
    frozen.send_signal(signal.SIGSTOP)
    threading.Timer(0.2, frozen.kill).start()
    assert "Still here" in pdf_text(sheet_pdf(NOTE, "a4"))


def test_a_sheet_that_takes_too_long_fails_and_the_next_one_prints(monkeypatch):
    frozen = service.printer.start()
    frozen.send_signal(signal.SIGSTOP)
    with monkeypatch.context() as patch:
        patch.setattr(service, "TIME_LIMIT", 0.1)
        with pytest.raises(PrintFailed, match="took too long"):
            # More than the pipe holds, so even sending it never ends.
            sheet_pdf(agent(notes="word " * 20_000), "a4")
    assert frozen.poll() is not None
    assert "Still here" in pdf_text(sheet_pdf(NOTE, "a4"))


def test_a_long_queue_is_reported(rick, monkeypatch):
    monkeypatch.setattr(service, "WAIT_LIMIT", 0)
    with service._turn, pytest.raises(PrintFailed, match="Try again"):
        sheet_pdf(rick, "a4")


def test_without_pango_the_player_is_told_the_cure(rick, own_printer, tmp_path, monkeypatch):
    monkeypatch.syspath_prepend(without_pango(tmp_path))
    with pytest.raises(PrintFailed, match="apt-get install libpango"):
        sheet_pdf(rick, "a4")


@pytest.mark.parametrize("ending", ["pass", "os.kill(os.getpid(), 15)", "os.kill(os.getpid(), 9)"])
def test_the_process_ends_with_its_server_and_leaves_no_files(tmp_path: Path, ending):
    server = f"import os, builder.printing.printer as p; it = p.Printer(); it.warm_up(); {ending}"
    # The printing process shares standard error, so this waits until it too has ended.
    ended = subprocess.run(
        [sys.executable, "-c", server],
        cwd=ROOT,
        env=os.environ | {"TMPDIR": str(tmp_path)},
        capture_output=True,
        timeout=60,
    )
    assert ended.stderr == b""
    assert not list(tmp_path.iterdir())
