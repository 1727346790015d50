"""Two of the kills in bench/faults.py, and a start that was cut short."""

import re
import sys

import pytest

from bench.drilling import kills
from bench.drilling.players import Audit, audit, playing, seated
from bench.drilling.servers import Server, is_alive, wait_until
from builder import collecting
from tests.support import ROOT


@pytest.mark.skipif(sys.platform != "linux", reason="The drills read /proc.")
def test_a_killed_worker_loses_no_edit_and_a_killed_parent_leaves_no_orphan(tmp_path, monkeypatch):
    monkeypatch.chdir(ROOT)
    with Server(tmp_path, DOSSIER_WORKERS="1", DOSSIER_THREADS="2") as server:
        players = seated([server.port], server.backstage("cast(1)"), 1)
        with playing(players):
            kills.one_worker(server, server.worker_in_mid_write())
        old = server.descendants()
        server.process.kill()
        wait_until("the orphans to end", lambda: not any(map(is_alive, old)))
        assert not server.holds_port()
        found = audit(players, server.backstage("stored()"))
    assert found == Audit(found.acknowledged, lost=0, doubled=0, wrong=0)
    started = r"Z INFO Dossier \S+ serves 127\.0\.0\.1:\d+ from SQLite \(workers: 1, .*: 2\)"
    assert re.search(started, "".join(server.log))


def test_static_files_are_collected_again_only_if_changed_or_cut_short(tmp_path, settings):
    (sources := tmp_path / "sources").mkdir()
    (sources / "site.css").write_text("b { color: red }")
    settings.STATICFILES_DIRS, settings.STATIC_ROOT = [sources], tmp_path / "static"
    settings.STATICFILES_FINDERS = ["django.contrib.staticfiles.finders.FileSystemFinder"]
    copy = settings.STATIC_ROOT / "site.css"
    collecting.prepare_static_files()

    copy.write_text("b {")
    collecting.prepare_static_files()
    assert copy.read_text() == "b {"
    (settings.STATIC_ROOT / collecting.RECEIPT).unlink()
    collecting.prepare_static_files()
    assert copy.read_text() == "b { color: red }"

    (sources / "site.css").write_text("b { color: green }")
    collecting.prepare_static_files()
    assert copy.read_text() == "b { color: green }"
