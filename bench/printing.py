"""A first PDF in each game, against Chromium printing the same sheet."""

import cProfile
import os
import pstats
import shutil
import subprocess
import time
from pathlib import Path
from statistics import median

from django.core.cache import caches
from django.core.management import call_command

from bench import lives
from bench.server import Browser, serving
from bench.targets import verdict
from bench.waits import example_file
from builder.accounts.models import User
from builder.characters.writer import create
from sheets.character_files import CharacterFile
from sheets.pdf import sheets_pdf

SHEETS = 7
TARGET = 0.5
# By the function that does each. None of them calls another.
PHASES = {
    "sheet_html": "templates",
    "get_all_computed_styles": "styles",
    "build_formatting_structure": "boxes",
    "layout_document": "layout",
    "paint": "drawing",
    "add_tags": "tags",
    "build_fonts_dictionary": "fonts",
}


def examples() -> list[CharacterFile]:
    """One of each game."""
    files = list(map(example_file, ("rick-striker", "celeste-marchand", "dana-voss", "marlow")))
    return [files[0], lives.veteran(), *files[1:]]


def run(folder: Path, only: str = "") -> bool:
    call_command("migrate", run_syncdb=True, verbosity=0)
    user = User.objects.create_user("bench")
    files = [file for file in examples() if only.casefold() in file.ruleset.title.casefold()]
    urls = [f"/characters/{create(user, file, 'Imported').pk}/" for file in files]
    with serving() as port:
        browser = Browser(port, user)
        # Or the printing process would still be warming up while Chromium is timed.
        for file in examples():
            browser.request(f"/blank/{file.character.system}")
        times = [_timed(browser, url, folder) for url in urls]
    print(f"{os.cpu_count()} cores. Milliseconds, as the median of {SHEETS}.")
    verdicts = [_report(file, *pair) for file, pair in zip(files, times, strict=True)]
    return all(verdicts)


def _timed(browser: Browser, url: str, folder: Path) -> tuple[list[float], list[float]]:
    page = folder / "sheet.html"
    page.write_bytes(browser.request(f"{url}export/html").body)
    ours, theirs = [], []
    for attempt in range(1 + SHEETS):
        caches["sheets"].clear()
        made = browser.request(f"{url}pdf")
        assert made.body.startswith(b"%PDF")
        ours.append(made.seconds)
        theirs.append(_chromium_prints(page, folder / f"chromium-{attempt}.pdf"))
    return ours, theirs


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


def _report(file: CharacterFile, ours: list[float], theirs: list[float]) -> bool:
    ratio = median(ours[1:]) / median(theirs[1:])
    print(
        f"{file.ruleset.title} first PDF: {median(ours[1:]) * 1000:.0f} "
        f"({ours[0] * 1000:.0f} for the game's first character) against "
        f"{median(theirs[1:]) * 1000:.0f} for Chromium with launch. Ratio {ratio:.2f}, "
        f"target {TARGET}: {verdict(ratio <= TARGET)}"
    )
    if ratio > TARGET:
        print(f"  {_profile(file)}")
    return ratio <= TARGET


def _profile(file: CharacterFile) -> str:
    sheets_pdf([file])
    with cProfile.Profile() as profiler:
        sheets_pdf([file])
    calls = pstats.Stats(profiler).get_stats_profile().func_profiles
    whole = calls["sheets_pdf"].cumtime
    shares = {phase: calls[name].cumtime / whole for name, phase in PHASES.items()}
    shares["the rest, mostly writing"] = 1 - sum(shares.values())
    return ", ".join(f"{phase} {share:.0%}" for phase, share in shares.items())
