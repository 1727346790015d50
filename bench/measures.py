"""Each measure times our code and its yardstick in turn, so that both meet the same machine."""

import json
import os
import re
import shutil
import subprocess
import time
from collections.abc import Iterable
from itertools import count, cycle, islice
from pathlib import Path
from typing import NamedTuple

from django.core.cache import caches

from bench.floor import DOCUMENT
from bench.models import FloorRow
from bench.server import Browser, Reply
from builder.characters.models import Character
from rulesets.core.adviser.brief import ROLES
from rulesets.core.edits import Edit, act, add
from rulesets.core.play import AnySheet

EDITS, WARM_UP_EDITS = 400, 40
SEARCHES, WARM_UP_SEARCHES = 42, 7
SHEETS = 7
# Rick has none of these, so each puts him over budget: the reply carries a finding and its fixes.
PURCHASES = ("Conversation", "Lockpicking", "Acrobatics", "Forgery", "Luck", "Scholar", "Disguise")


class Measure(NamedTuple):
    name: str
    yardstick: str
    ours: list[float]
    theirs: list[float]
    target: float


class Trial(NamedTuple):
    edit: Edit
    # What its reply must say, to show that the edit was made.
    summary: str


def purchases() -> list[Trial]:
    return additions("Bought", *PURCHASES)


def trainings() -> list[Trial]:
    """For an agent with no skill points left, as with the purchases."""
    return [
        Trial((act("ranks", skill=skill.lower(), value="2"),), f"Trained {skill}")
        for skill in ("Appraise", "Balance", "Driver", "Forgery", "Listen", "Search", "Spot")
    ]


def additions(verb: str, *skills: str) -> list[Trial]:
    return [Trial((add("skills", name=skill),), f"{verb} {skill}") for skill in skills]


def edits(name: str, browser: Browser, url: str, section: str, trials: list[Trial]) -> Measure:
    """Each edit is undone again, untimed. Its reply is all that the browser then receives."""
    row = FloorRow(document=DOCUMENT)
    row.save()
    sequence, revision = count(1), 1

    def save(**change: object) -> Reply:
        stamp = {"base": revision, "tab": "bench", "sequence": next(sequence), "section": section}
        return browser.request(f"{url}save", json.dumps(stamp | change).encode())

    ours, theirs = [], []
    for trial in islice(cycle(trials), WARM_UP_EDITS + EDITS):
        theirs.append(browser.request(f"/floor/{row.pk}", b"{}").seconds)
        made = save(edit=trial.edit)
        assert trial.summary.encode() in made.body
        ours.append(made.seconds)
        revision = made.revision
        revision = save(command="undo").revision
    return Measure(name, "the floor", ours[WARM_UP_EDITS:], theirs[WARM_UP_EDITS:], 2)


def wounds(sheet: AnySheet) -> list[Edit]:
    """A point of harm, and its healing."""
    track = next(iter(sheet.tracks.values()))
    harm = 1 if track.start == track.least else -1
    return [(track.by(harm),), (track.by(-harm),)]


def skill_rolls(sheet: AnySheet) -> list[Edit]:
    return [(act(move.id, modifier=""),) for move in sheet.rolls if move.group == "Skills"]


def taps(name: str, browser: Browser, url: str, trials: list[Edit]) -> Measure:
    """As the page sends them, saying what it already shows."""
    row = FloorRow(document=DOCUMENT)
    row.save()
    page = browser.request(f"{url}play/").body.decode()
    ours, theirs, tab = [], [], f"bench{time.monotonic_ns()}"
    for sequence, edit in enumerate(islice(cycle(trials), WARM_UP_EDITS + EDITS)):
        known = dict(re.findall(r'data-(revision|shown)="(\w+)"', page))
        stamp = {"base": known["revision"], "tab": tab, "sequence": sequence, "section": "play"}
        body = json.dumps(stamp | {"shown": known["shown"], "edit": edit}).encode()
        theirs.append(browser.request(f"/floor/{row.pk}", b"{}").seconds)
        made = browser.request(f"{url}play/save", body)
        page = made.body.decode()
        assert "data-rolled" in page or made.revision > int(known["revision"])
        ours.append(made.seconds)
    return Measure(name, "the floor", ours[WARM_UP_EDITS:], theirs[WARM_UP_EDITS:], 1.5)


def searches(name: str, browser: Browser, addresses: Iterable[str], says: str) -> Measure:
    """Whole pages of advice. Nothing of one is kept for the next."""
    row = FloorRow(document=DOCUMENT)
    row.save()
    ours, theirs = [], []
    for address in islice(addresses, WARM_UP_SEARCHES + SEARCHES):
        # The first after a long request meets cold caches, which would flatter the ratio.
        floors = [browser.request(f"/floor/{row.pk}", b"{}").seconds for _ in range(3)]
        made = browser.request(address)
        assert says.encode() in made.body, address
        theirs.append(floors[-1])
        ours.append(made.seconds)
    return Measure(name, "the floor", ours[WARM_UP_SEARCHES:], theirs[WARM_UP_SEARCHES:], 50)


def finishes(name: str, browser: Browser, blanks: Iterable[str]) -> Measure:
    """From a blank character to a saved and legal one: the preview, and then taking it."""
    row = FloorRow(document=DOCUMENT)
    row.save()
    ours, theirs = [], []
    concepts = zip(range(WARM_UP_SEARCHES + SEARCHES), cycle(ROLES), blanks, strict=False)
    for seed, role, url in concepts:
        floors = [browser.request(f"/floor/{row.pk}", b"{}").seconds for _ in range(3)]
        shown = browser.request(f"{url}adviser?role={role}&seed={seed}")
        (advice,) = re.findall(r'name="advice" value="([^"]+)"', shown.body.decode())
        taken = browser.submit(f"{url}adviser/take", advice=advice)
        evaluation = Character.objects.get(pk=url.split("/")[2]).version().evaluation
        assert evaluation.legal, (role, seed)
        theirs.append(floors[-1])
        ours.append(shown.seconds + taken.seconds)
    return Measure(name, "the floor", ours[WARM_UP_SEARCHES:], theirs[WARM_UP_SEARCHES:], 50)


def first_pdf(name: str, browser: Browser, url: str, folder: Path) -> Measure:
    page = folder / "sheet.html"
    page.write_bytes(browser.request(f"{url}export/html").body)
    ours, theirs = [], []
    for attempt in range(1 + SHEETS):
        caches["sheets"].clear()
        ours.append(browser.request(f"{url}pdf").seconds)
        theirs.append(_chromium_prints(page, folder / f"chromium-{attempt}.pdf"))
    return Measure(name, "Chromium with launch", ours[1:], theirs[1:], 0.6)


def repeat_pdf(name: str, browser: Browser, url: str) -> Measure:
    row = FloorRow(document=DOCUMENT)
    row.save()
    ours, theirs = [], []
    for _ in range(WARM_UP_EDITS + EDITS):
        theirs.append(browser.request(f"/floor/{row.pk}", b"{}").seconds)
        made = browser.request(f"{url}pdf")
        assert made.body.startswith(b"%PDF")
        ours.append(made.seconds)
    return Measure(name, "the floor", ours[WARM_UP_EDITS:], theirs[WARM_UP_EDITS:], 2)


def _chromium_prints(page: Path, pdf: Path) -> float:
    command = [
        shutil.which("chromium") or "chromium-browser",
        *("--headless", "--disable-gpu", "--no-first-run", "--no-pdf-header-footer"),
        *("--disable-background-networking", "--disable-component-update", "--disable-sync"),
        # Chromium will not start as root with its sandbox on.
        *(["--no-sandbox"] if hasattr(os, "geteuid") and os.geteuid() == 0 else []),
        f"--user-data-dir={pdf.parent / 'chromium'}",
        f"--print-to-pdf={pdf}",
        page.as_uri(),
    ]
    start = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True, timeout=60)
    seconds = time.perf_counter() - start
    assert pdf.stat().st_size
    return seconds
