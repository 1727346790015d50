"""What a release's site and files come to today."""

import hashlib
from contextlib import contextmanager
from importlib import import_module

from django.conf import global_settings, settings
from django.test import Client, override_settings

from builder.campaigns.models import Membership
from builder.characters.models import Character
from builder.ledger.entries import entries
from builder.models import SiteSecret
from builder.party.models import PartySheet
from builder.party.reading import PartyReading
from builder.play.fielded import fielded
from builder.review.approvals import note_drift
from rulesets.core.rolling import rolls
from sheets.character_files import CharacterFile, read_path
from sheets.results import result


@contextmanager
def with_its_own_secrets():
    """The key in the database and the real password hashers, in place of the tests' own."""
    real = import_module("builder.settings")
    hashers = getattr(real, "PASSWORD_HASHERS", global_settings.PASSWORD_HASHERS)
    with override_settings(SECRET_KEY=SiteSecret.objects.get().key, PASSWORD_HASHERS=hashers):
        yield


def browser(session):
    client = Client()
    client.cookies[settings.SESSION_COOKIE_NAME] = session
    return client


def numbers_of(file):
    found = result(file)
    errors = sorted(one["code"] for one in found["findings"] if one["severity"] == "error")
    return {"name": found["name"], "errors": errors, "values": found["values"]}


def file_numbers(folder):
    return {path.name: numbers_of(read_path(path)) for path in sorted(folder.glob("*.yaml"))}


def site_numbers(keys):
    characters = {one.pk: _character(one, keys) for one in Character.objects.order_by("pk")}
    parties = {sheet.pk: _party(sheet) for sheet in PartySheet.objects.order_by("pk")}
    shared = Client().get(f"{keys['shared']}sheet").status_code
    return {"characters": characters, "parties": parties, "shared sheet": shared}


def _character(character, keys):
    version, url = character.version(), f"/characters/{character.pk}/"
    visitor = browser(keys["guest" if character.owner.is_guest else "owner"])
    script = Client(headers={"Authorization": f"Bearer {keys['token']}"})
    portrait = version.character.profile.portrait
    picture = visitor.get(f"{url}portrait/{portrait}").content if portrait else b""
    return numbers_of(CharacterFile(version.character)) | {
        "notes": version.character.profile.notes,
        "status": character.status,
        "moved since approval": bool(character.approval and note_drift(character)),
        "waivers": len(character.waivers),
        "awards": [entry.amount for entry in entries(character)],
        "faces": character.document.get("dice", {}),
        "dice": [one.source for one in rolls(version.evaluation)],
        "tracks": {key: one.now for key, one in fielded(character).play.sheet.tracks.items()},
        "rolls": [one.headline for one in character.rolls.order_by("pk")],
        "portrait": (picture and hashlib.sha256(picture).hexdigest()) or None,
        # Each old revision must load, or the history could not restore it.
        "legal at each revision": [
            character.version(one.document, one.rules).legal
            for one in character.revisions.order_by("number")
        ],
        "export": visitor.get(f"{url}export/yaml").status_code,
        "api": script.get(f"/api/v1/characters/{character.pk}").status_code,
    }


def _party(sheet):
    party = PartyReading(Membership.objects.get(campaign=sheet.campaign, role="gm")).party
    return {pile.kind.name: pile.count.amount for pile in party.piles}
