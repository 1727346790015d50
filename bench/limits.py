"""Uploads at and past their limits, under a cap on memory and time. See docs/limits.md."""

import base64
import time
from collections.abc import Callable, Iterator
from functools import partial
from itertools import repeat
from pathlib import Path
from typing import NamedTuple

from bench.targets import verdict
from bench.uploads import bundles, pictures, texts
from bench.uploads.cases import START, SYSTEM, Case
from bench.uploads.doors import MEMORY_CAP, Answer, CommandLine, Site, capped_site
from builder.bodies import MAX_UPLOAD
from builder.transfer import staging
from sheets.plain_data import MAX_BYTES, MAX_CHARACTERS

SECONDS = 15
# For an upload that is read until its time is up.
LONG_SECONDS = staging.SECONDS + SECONDS

Door = Callable[[bytes], Answer]


class Trial(NamedTuple):
    label: str
    case: Case
    attempt: Callable[[], Answer]


def run(folder: Path, only: str) -> bool:
    command, times, wrong = CommandLine(folder), [], 0
    with capped_site(folder / "site") as site:
        site.character(SYSTEM)
        for label, case, attempt in _trials(command, site, only):
            began = time.perf_counter()
            answer = attempt()
            seconds = time.perf_counter() - began
            times.append((seconds, label, case.is_long))
            if not _is_right(case, answer):
                wrong += 1
                print(f"  WRONG {label}: {answer.text[:200]!r}", flush=True)
            elif only:
                print(f"  {label}: {seconds:.1f} s", flush=True)
        server = site.peak
    met = [_report(f"{len(times)} trials, with the wrong outcome", wrong, 0, "")]
    for is_long, target in ((False, SECONDS), (True, LONG_SECONDS)):
        if slowest := max((one for one in times if one[2] == is_long), default=None):
            met.append(_report(f"Slowest ({slowest[1]})", slowest[0], target, " s"))
    for whose, peak in (("a command, or its parser", command.peak), ("a server process", server)):
        met.append(_report(f"Peak memory of {whose}", peak // 10**6, MEMORY_CAP // 10**6, " MB"))
    return all(met)


def _report(label: str, figure: float, most: int, unit: str) -> bool:
    met = figure <= most
    print(f"{label}: {round(figure, 1):,}{unit}, target at most {most:,}{unit}: {verdict(met)}")
    return met


def _is_right(case: Case, answer: Answer) -> bool:
    """An upload may be accepted in part, and then its preview gives the cause for the rest."""
    if answer.accepted is None:
        return False
    if case.cause and case.cause in answer.text:
        return True
    in_full = answer.accepted and "Reading stopped" not in answer.text
    return in_full and (case.either or not case.cause)


def _trials(command: CommandLine, site: Site, only: str) -> Iterator[Trial]:
    anything: dict[str, Door] = {"command": command.validate, "import": site.preview}
    character = anything | {"API": site.api}
    text = character | {"house rules": partial(site.house_rules, system=SYSTEM)}
    for group, cases, usual in (
        ("text", texts.cases(), text),
        ("game", texts.largest(), character),
        ("picture", pictures.cases(), text),
        ("bundle", bundles.cases(), anything),
    ):
        for case in (case for case in cases if only in f"{group}: {case.label}"):
            content, doors = case.make(), usual
            if case.is_long:
                # A command is allowed ten minutes.
                doors = {"import": site.preview}
            if group == "picture":
                upload = partial(site.portrait, content, SYSTEM)
                yield Trial(f"{group}: {case.label}, by upload", case, upload)
                url = b"data:image/png;base64," + base64.b64encode(content)
                content = START.encode() + b"portrait: " + url
                doors = doors if len(content) < MAX_CHARACTERS else {}
            for name, door in doors.items():
                yield Trial(f"{group}: {case.label}, by {name}", case, partial(door, content))
    yield from (trial for trial in _bodies(site) if only in trial.label)


def _bodies(site: Site) -> Iterator[Trial]:
    def trial(label: str, cause: str, attempt: Callable[[], Answer]) -> Trial:
        return Trial(f"body: {label}", Case(label, bytes, cause), attempt)

    def stream(path: str, megabytes: int, **headers: str) -> Answer:
        headers["Content_Type"] = "multipart/form-data; boundary=x"
        return site.send(path, repeat(bytes(10**6), megabytes), **headers).answer(200, 411, 413)

    own, file = site.character(SYSTEM), START.encode()
    pages = "/import", f"{own}portrait", f"{own}rules?part=file", f"{own}save", "/accounts/login/"
    for path in (*pages, "/api/v1/characters"):
        name = path.replace(own, "a character's ")
        too_long = partial(stream, path, 10_000, Content_Length=str(10**10))
        yield trial(f"10 GB to {name}", "too large", too_long)
        yield trial(f"no length, to {name}", "Content-Length", partial(stream, path, 10_000))
    for count, cause in ((MAX_UPLOAD // MAX_BYTES, ""), (MAX_UPLOAD // MAX_BYTES + 1, "too large")):
        files = [file.ljust(MAX_BYTES, b"#")] * count
        yield trial(f"{count} files of 15 MB", cause, partial(site.preview, *files))
    yield trial("100 files", "", partial(site.preview, *[file] * 100))
    yield trial("101 files", "too many files", partial(site.preview, *[file] * 101))
    edit = bytes(3 * 10**6)
    yield trial("a long edit", "too large", lambda: site.send(f"{own}save", edit).answer(200, 413))
