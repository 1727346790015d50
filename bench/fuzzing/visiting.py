"""A mutant's way through a running site, as far as the database and back."""

import json
import re

from bench.uploads.doors import Answer, Site
from rulesets.core.ruleset import AnyRuleset


def visit(site: Site, kind: str, game: AnyRuleset, content: bytes) -> bool:
    """Whether it was accepted. Raises for anything but that or a refusal."""
    if kind == "picture":
        return _settled(site.portrait(content, game.system))
    if kind == "house-rules":
        accepted = _settled(site.house_rules(content, game.system))
        _open(site, f"{site.character(game.system)}rules?part=review")
        return accepted
    if kind not in ("pdf", "zip", "campaign") and _settled(site.api(content)):
        _read_back(site, content)
    return _imported(site, game, content)


def _read_back(site: Site, content: bytes) -> None:
    made = json.loads(site.send("/api/v1/characters", content).text)
    again = json.loads(_open(site, f"/api/v1/characters/{made['id']}"))
    assert again == made, "the database changed it"


def _imported(site: Site, game: AnyRuleset, content: bytes) -> bool:
    sent = site.upload("/import", "file", content)
    if not _settled(sent.answer(302, 422)):
        return False
    numbers = re.findall(r'name="take"[^>]*value="(\d+)"', _open(site, sent.location))
    landed = site.form(sent.location, "&".join(f"take={number}" for number in numbers))
    assert landed.status == 302, f"confirming gave {landed.status}"
    _open(site, landed.location)
    if landed.location.startswith("/characters/"):
        for section in game.sections:
            _open(site, f"{landed.location}edit/{section.id}")
    return True


def _open(site: Site, path: str) -> str:
    reply = site.send(path, None)
    if reply.location:
        return _open(site, reply.location)
    assert reply.status == 200, f"{path} gave {reply.status}"
    return reply.text


def _settled(answer: Answer) -> bool:
    assert answer.accepted is not None, answer.text[:200]
    return answer.accepted
