"""Schemathesis, against a server of our own."""

import json
import os
import subprocess
import sys
from collections import Counter
from pathlib import Path
from typing import Any

from bench.loopback import HOST
from bench.uploads.doors import Site
from rulesets.games import SYSTEMS
from sheets.character_files import FORMAT

EXAMPLES = 50
SECONDS = 900
# A file that its schema allows may still be unreadable, and one that it forbids may be forgiven.
_NOT_PROMISED = "positive_data_acceptance,negative_data_rejection"


def _description(site: Site) -> Any:
    """Ours, but a request's file is only its heading. The hooks give whole ones, far faster."""
    document = json.loads(site.send("/api/v1/openapi.json", None).text)
    fields = {"format": {"enum": [FORMAT]}, "system": {"enum": SYSTEMS}, "name": {"type": "string"}}
    heading = {"type": "object", "properties": fields, "required": [*fields]}
    body = document["paths"]["/api/v1/characters"]["post"]["requestBody"]
    body["content"]["application/json"]["schema"] = heading
    document["components"]["schemas"]["Revising"]["properties"]["character"] = heading
    return document


def faults(site: Site, folder: Path, seed: int) -> int:
    folder.mkdir()
    (folder / "openapi.json").write_text(json.dumps(_description(site)))
    command = [
        *(str(Path(sys.executable).with_name("schemathesis")), "run"),
        *("openapi.json", "--url", f"http://{HOST}:{site.port}"),
        *("--header", f"Authorization: Bearer {site.token}", "--max-redirects", "0"),
        *("--checks", "all", "--exclude-checks", _NOT_PROMISED, "--suppress-health-check", "all"),
        *("--phases", "examples,coverage,fuzzing", "--max-examples", str(EXAMPLES)),
        *("--seed", str(seed), "--generation-database", "none", "--no-shrink", "--no-color"),
        *("--request-timeout", "60", "--continue-on-failure"),
    ]
    env = os.environ | {
        "SCHEMATHESIS_HOOKS": "bench.fuzzing.api_hooks",
        "PYTHONPATH": str(Path(__file__).parents[2]),
        "DRILL_SITE": f"{site.port} {site.token} {seed}",
        "no_proxy": HOST,
    }
    run = subprocess.run(
        command, cwd=folder, env=env, capture_output=True, text=True, timeout=SECONDS
    )
    if run.returncode:
        print(run.stdout, run.stderr)
    (folder / "replies").touch()
    replies = [line.split(" ", 1) for line in (folder / "replies").read_text().splitlines()]
    sent = Counter(route for _, route in replies)
    taken = Counter(route for status, route in replies if status.startswith("2"))
    print(f"  {sent.total():,} requests to {len(sent)} routes, {taken.total():,} of them accepted")
    for route in (unreached := sent.keys() - taken.keys()):
        print(f"  FAULT {route} accepted nothing, so little of it was tried")
    return bool(run.returncode) + len(unreached)
