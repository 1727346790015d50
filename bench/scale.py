"""The same pages on a site of 10 characters, and on one of 10,000 with 200,000 revisions."""

import json
import os
import sqlite3
from collections.abc import Callable, Iterator
from contextlib import closing
from itertools import count
from pathlib import Path
from statistics import median
from typing import NamedTuple
from unittest.mock import patch

from django.core.management import call_command
from django.db import connection

from bench import crowd, lives
from bench.server import Browser, Reply, serving
from bench.targets import verdict
from bench.waits import approved, example_file
from builder.accounts.models import User
from builder.activity.models import Event
from builder.characters.models import Character, Revision
from builder.characters.writer import create
from rulesets.core.edits import put

CHARACTERS, REVISIONS = 10_000, 200_000
# The ten characters' own revisions and rolls: enough to fill any page of them, and then many more.
SHORT_PAST, LONG_PAST = 600, 2_000
VISITS, WARM_UP = 40, 5
TARGET = 1.2


class Visit(NamedTuple):
    name: str
    by_gm: bool
    make: Callable[[Browser], Reply]


def run(folder: Path, only: str = "") -> bool:
    call_command("migrate", run_syncdb=True, verbosity=0)
    player = User.objects.create_user("bench")
    examples = map(example_file, ("rick-striker", "celeste-marchand", "dana-voss", "marlow"))
    for file in (*examples, lives.veteran()):
        approved(player, file)
        create(player, file, "Imported")
    gm, watched = User.objects.get(username="gm"), list(Character.objects.order_by("changed"))
    for character in watched:
        crowd.add_past([character], SHORT_PAST)
    Event.objects.bulk_create(Event(recipient=gm, text="News") for _ in range(100))

    with serving() as large_port:
        users = (player, gm)
        large = [Browser(large_port, user) for user in users]
        (small_folder := folder / "small").mkdir()
        with closing(sqlite3.connect(small_folder / "dossier.sqlite3")) as copy:
            connection.connection.backup(copy)
        _grow(watched, gm)
        with patch.dict(os.environ, DOSSIER_DATA=str(small_folder)), serving() as small_port:
            small = [browser.at(small_port) for browser in large]
            visits = [one for one in _visits(watched) if only.casefold() in one.name.casefold()]
            ratios = [_ratio(one, small[one.by_gm], large[one.by_gm]) for one in visits]
    met = max(ratios) <= TARGET
    print(
        f"{len(ratios)} pages. Median ratio {median(ratios):.2f}, worst {max(ratios):.2f}, "
        f"target {TARGET}: {verdict(met)}"
    )
    return met


def _grow(watched: list[Character], gm: User) -> None:
    for character in watched:
        crowd.add_past([character], LONG_PAST - SHORT_PAST)
    models = [character for character in watched if character.approval]
    crowd.add_crowd(models, gm, CHARACTERS - len(watched), REVISIONS - Revision.objects.count())
    with connection.cursor() as cursor:
        cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
    print(f"{Character.objects.count():,} characters, {Revision.objects.count():,} revisions.")


def _visits(watched: list[Character]) -> Iterator[Visit]:
    def page(name: str, address: str, by_gm: bool = False) -> Visit:
        return Visit(name, by_gm, lambda browser: browser.request(address))

    for address in ("/", "/?q=a", "/deleted", "/new", "/campaigns", "/inbox", "/accounts/"):
        yield page(address, address)
    yield page("/inbox, for a GM", "/inbox", by_gm=True)
    for character in watched:
        game, url = character.ruleset.title, f"/characters/{character.pk}/"
        if not character.campaign_id:
            yield Visit(f"{game}: an edit", False, _editing(url))
            for path in (f"edit/{character.ruleset.review_section}", "history", "adviser?seed=1"):
                yield page(f"{game}: {path}", url + path)
            continue
        for path in ("edit/identity", "sheet", "play/", "history", "ledger", "pdf", "export/yaml"):
            yield page(f"{game}, approved: {path}", url + path)
        yield page(f"{game}: review", f"{url}review", by_gm=True)
        for path in ("", "table", "log", "debrief", "rules"):
            address = f"/campaigns/{character.campaign_id}/{path}"
            yield page(f"{game}: campaign {path}".strip(), address, by_gm=True)
        if character.ruleset.party:
            yield page(f"{game}: party", f"/campaigns/{character.campaign_id}/party/edit/stores")


def _editing(url: str) -> Callable[[Browser], Reply]:
    sequence = count(1)
    revisions: dict[Browser, int] = {}

    def save(browser: Browser) -> Reply:
        turn = next(sequence)
        # The first, which is only a warm-up, changes nothing and learns the revision.
        edit = [put("profile.notes", str(turn))] if browser in revisions else []
        stamp = {"base": revisions.get(browser, 0), "tab": "bench", "sequence": turn}
        body = stamp | {"section": "notes", "edit": edit}
        reply = browser.request(f"{url}save", json.dumps(body).encode())
        revisions[browser] = reply.revision
        return reply

    return save


def _ratio(visit: Visit, small: Browser, large: Browser) -> float:
    pairs = [
        (visit.make(small).seconds, visit.make(large).seconds) for _ in range(WARM_UP + VISITS)
    ]
    few, many = (median(side) for side in zip(*pairs[WARM_UP:], strict=True))
    ratio: float = many / few
    mark = "" if ratio <= TARGET else " MISSED"
    print(f"{visit.name}: {many * 1000:.1f} ms against {few * 1000:.1f}, {ratio:.2f}{mark}")
    return ratio
