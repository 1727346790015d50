"""What a drill does straight to a site's database. It runs under `dossier shell`."""

import json
from collections.abc import Iterator
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from typing import Any

from django.test import Client

from builder.accounts.models import User
from builder.accounts.tokens import issue
from builder.characters.models import Character
from builder.characters.writer import create
from rulesets.core.editing import Version
from rulesets.core.edits import EditRefused, Op, is_row, remove
from sheets.character_files import read_path

EXAMPLES = ("rick-striker", "dale-kowalski", "celeste-marchand", "dana-voss", "marlow")


def cast(count: int) -> None:
    """Prints so many characters, of each game in turn, with what it takes to play them."""
    files = cycle(read_path(Path(f"tests/examples/{name}.yaml")) for name in EXAMPLES)
    parts = []
    for number, file in zip(range(count), files, strict=False):
        user, client = User.objects.create_user(f"player{number}"), Client()
        client.force_login(user)
        character = create(user, file, "Imported")
        version = character.version()
        track = next(iter(version.play.sheet.tracks.values()))
        harm = 1 if track.start == track.least else -1
        parts.append(
            {
                "id": character.pk,
                "system": character.system,
                "section": version.ruleset.sections[0].id,
                "session": client.cookies["sessionid"].value,
                "token": issue(user, "Drill"),
                "harm": track.by(harm),
                "healing": track.by(-harm),
                "removal": next(_removals(version)),
            }
        )
    print(json.dumps(parts))


def _removals(version: Version) -> Iterator[Op]:
    for name, entries in version.document.items():
        if isinstance(entries, list) and entries and is_row(entries[-1]):
            removal = remove(f"{name}.{entries[-1]['row']}")
            with suppress(EditRefused):
                version.after((removal,), 2)
                yield removal


def stored() -> None:
    """Prints each character as it began and as it is, and its history."""
    found: dict[str, Any] = {}
    for character in Character.objects.all():
        history = list(character.revisions.order_by("number"))
        found[character.pk] = {
            "first": history[0].document,
            "now": character.document,
            "whole": [one.number for one in history] == list(range(1, character.revision + 1))
            and history[-1].document == character.document,
            "revisions": [(one.tab, one.sequence, one.document["profile"]) for one in history[1:]],
        }
    print(json.dumps(found))
