"""Each measure times our code and the floor in turn, so that both meet the same machine."""

import json
import re
import time
from collections.abc import Iterable
from itertools import count, cycle, islice
from typing import NamedTuple

from bench.floor import DOCUMENT
from bench.models import FloorRow
from bench.server import Browser, Reply
from builder.accounts.tokens import issue
from builder.characters.models import Character
from rulesets.core.adviser.brief import ROLES
from rulesets.core.edits import Edit, act, add
from rulesets.core.play import AnySheet
from sheets.character_files import CharacterFile, to_data

EDITS, PUTS, WARM_UP_EDITS = 400, 100, 40
SEARCHES, WARM_UP_SEARCHES = 42, 7
# Rick has none of these, so each puts him over budget: the reply carries a finding and its fixes.
PURCHASES = ("Conversation", "Lockpicking", "Acrobatics", "Forgery", "Luck", "Scholar", "Disguise")


class Measure(NamedTuple):
    name: str
    ours: list[float]
    theirs: list[float]
    # Multiples of the floor's median, for our median and our 95th percentile. None is no target.
    target: float | None
    slow_target: float | None = None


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
    sequence, revision, tab = count(1), _stored(url).revision, f"bench{time.monotonic_ns()}"

    def save(**change: object) -> Reply:
        stamp = {"base": revision, "tab": tab, "sequence": next(sequence), "section": section}
        return browser.request(f"{url}save", json.dumps(stamp | change).encode())

    ours, theirs = [], []
    for trial in islice(cycle(trials), WARM_UP_EDITS + EDITS):
        theirs.append(browser.request(f"/floor/{row.pk}", b"{}").seconds)
        made = save(edit=trial.edit)
        assert trial.summary.encode() in made.body
        ours.append(made.seconds)
        revision = made.revision
        revision = save(command="undo").revision
    return Measure(name, ours[WARM_UP_EDITS:], theirs[WARM_UP_EDITS:], 1.5, 3)


def puts(name: str, browser: Browser, url: str, trial: Trial) -> Measure:
    """The whole character through the API, by turns with one edit and without it."""
    row, character = FloorRow(document=DOCUMENT), _stored(url)
    row.save()
    token, version = issue(character.owner, name), character.version()
    files = [
        to_data(CharacterFile(one.character)) for one in (version.after(trial.edit, 0), version)
    ]
    ours, theirs, revision = [], [], character.revision
    for file in islice(cycle(files), WARM_UP_EDITS + PUTS):
        body = json.dumps({"base_revision": revision, "character": file}).encode()
        theirs.append(browser.request(f"/floor/{row.pk}", b"{}").seconds)
        made = browser.put(f"/api/v1/characters/{character.pk}", body, token)
        revision += 1
        assert json.loads(made.body)["revision"] == revision
        ours.append(made.seconds)
    return Measure(name, ours[WARM_UP_EDITS:], theirs[WARM_UP_EDITS:], None)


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
    return Measure(name, ours[WARM_UP_EDITS:], theirs[WARM_UP_EDITS:], 1.5)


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
    return Measure(name, ours[WARM_UP_SEARCHES:], theirs[WARM_UP_SEARCHES:], 50)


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
        evaluation = _stored(url).version().evaluation
        assert evaluation.legal, (role, seed)
        theirs.append(floors[-1])
        ours.append(shown.seconds + taken.seconds)
    return Measure(name, ours[WARM_UP_SEARCHES:], theirs[WARM_UP_SEARCHES:], 50)


def repeat_pdf(name: str, browser: Browser, url: str) -> Measure:
    row = FloorRow(document=DOCUMENT)
    row.save()
    ours, theirs = [], []
    for _ in range(WARM_UP_EDITS + EDITS):
        theirs.append(browser.request(f"/floor/{row.pk}", b"{}").seconds)
        made = browser.request(f"{url}pdf")
        assert made.body.startswith(b"%PDF")
        ours.append(made.seconds)
    return Measure(name, ours[WARM_UP_EDITS:], theirs[WARM_UP_EDITS:], 2)


def _stored(url: str) -> Character:
    return Character.objects.get(pk=url.split("/")[2])
