"""Driving the API as a script does."""

import json

from django.test import Client

from builder.accounts import tokens
from builder.accounts.models import User
from builder.characters.models import Character
from sheets.character_files import read_path, to_data
from tests.support import EXAMPLES


def example(**changes):
    return to_data(read_path(EXAMPLES / "rick-striker.yaml")) | changes


class Script:
    def __init__(self, username=None):
        self.user = User.objects.get_or_create(username=username)[0] if username else None
        headers = {"Authorization": f"Bearer {tokens.issue(self.user, 'Test')}"} if username else {}
        self.client = Client(enforce_csrf_checks=True, headers=headers)

    def call(self, method, path, body=b""):
        content = body if isinstance(body, bytes) else json.dumps(body)
        return self.client.generic(method, f"/api/v1{path}", content, "application/json")

    def ok(self, method, path, body=b""):
        reply = self.call(method, path, body)
        assert reply.status_code in (200, 201), reply.text
        return reply.json()

    def create(self, **changes):
        return self.ok("POST", "/characters", example(**changes))

    def get(self, character):
        return self.ok("GET", f"/characters/{character['id']}")

    def put(self, character, **changes):
        """`character` is an earlier reply, which is the base."""
        file = character["character"] | changes
        body = {"base_revision": character["revision"], "character": file}
        return self.call("PUT", f"/characters/{character['id']}", body)

    def found(self, *players):
        campaign = self.ok("POST", "/campaigns", {"name": "Night Owls", "system": "espionage"})
        for player in players:
            player.ok("POST", f"/invites/{campaign['invite']}/accept")
        return campaign

    def submit(self, character, campaign):
        body = {"campaign": campaign["id"]}
        return self.call("POST", f"/characters/{character['id']}/submit", body)

    def approve(self, character):
        body = {"revision": character["revision"]}
        return self.call("POST", f"/characters/{character['id']}/approve", body)


def stored(character):
    return Character.objects.get(pk=character["id"])
