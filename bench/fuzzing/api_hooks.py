"""What schemathesis loads, so that most of its requests get past 404 and 422. api.py starts it."""

import json
import os
from pathlib import Path
from random import Random
from typing import Any

import schemathesis

from bench.fuzzing.samples import samples_of
from bench.uploads.doors import Site
from rulesets.games import SYSTEMS, ruleset_for

_PORT, _TOKEN, _SEED = os.environ["DRILL_SITE"].split()
_site, _random = Site(int(_PORT), _TOKEN, 0), Random(_SEED)


def _call(path: str, body: Any = None) -> Any:
    content = None if body is None else json.dumps(body).encode()
    return json.loads(_site.send(f"/api/v1{path}", content).text)


def _table(system: str) -> tuple[dict[str, str], list[str]]:
    """A campaign, and the ids of some characters that could join it."""
    files = samples_of(ruleset_for(system)).characters[:3]
    campaign = _call("/campaigns", {"name": "Night Owls", "system": system})
    return campaign, [_call("/characters", file)["id"] for file in files]


_TABLES = {system: _table(system) for system in SYSTEMS}


def _sound_fields(path: str, system: str, character: str) -> dict[str, Any]:
    samples, joining = samples_of(ruleset_for(system)), {"campaign": _TABLES[system][0]["id"]}
    sound = _random.choice(samples.characters)
    file = _random.choice((sound, samples.character(_random)))
    if path == "/characters":
        return dict(file)
    if path.endswith("/approve"):
        _call(f"/characters/{character}/submit", joining)
    now = _call(f"/characters/{character}")
    revision = _random.choice((now["revision"], _random.randint(1, now["revision"])))
    return joining | {
        "base_revision": revision,
        "revision": revision,
        "character": file,
        "occasion": _random.choice([*now["to_roll"], *(r["occasion"] for r in now["rolls"]), "a"]),
        "pool": _random.choice(samples.game.awards.pools).field,
        "amount": _random.randint(-2, 9),
        "reason": "Operation Nightjar",
        "system": system,
    }


@schemathesis.hook
def before_call(context: Any, case: Any, kwargs: Any) -> None:
    if _random.random() < 0.1:
        return
    system, path = _random.choice(SYSTEMS), case.path.removeprefix("/api/v1")
    campaign, characters = _TABLES[system]
    real = {"id": _random.choice(characters), "invite": campaign["invite"]}
    case.path_parameters = {name: real[name] for name in case.path_parameters or ()}
    if isinstance(case.body, dict):
        sound = _sound_fields(path, system, real["id"])
        if path != "/characters":
            case.body = {
                k: sound.get(k, v) if _random.random() < 0.7 else v for k, v in case.body.items()
            }
        elif _random.random() < 0.5:
            case.body = sound


@schemathesis.hook
def after_call(context: Any, case: Any, response: Any) -> None:
    with Path("replies").open("a") as replies:
        print(response.status_code, case.operation.label, file=replies)
