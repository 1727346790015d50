import io

import pytest
from pypdf import PdfReader

from builder.api import characters
from builder.api.urls import api
from builder.campaigns.models import Campaign, Membership, Role
from builder.characters.models import Character, Kind
from builder.review.models import GmNote
from tests.builder.calling import Script, example, stored
from tests.builder.site import logged_in
from tests.builder.snapshots import staged

pytestmark = pytest.mark.django_db

CALLERS = ("anonymous", "stranger", "teammate", "owner", "co_gm", "gm")
# For a submitted character, in a campaign that shows teammates only each other's names.
ROUTES = {
    "POST /characters": (401, 201, 201, 201, 201, 201),
    "GET /characters/{id}": (401, 404, 404, 200, 200, 200),
    "PUT /characters/{id}": (401, 404, 403, 200, 403, 403),
    "GET /characters/{id}/pdf": (401, 404, 404, 200, 200, 200),
    # Espionage! has no dice to roll.
    "POST /characters/{id}/roll": (401, 404, 403, 422, 403, 403),
    "POST /characters/{id}/submit": (401, 404, 403, 200, 403, 403),
    "POST /characters/{id}/approve": (401, 404, 403, 403, 200, 200),
    "POST /characters/{id}/awards": (401, 404, 403, 403, 201, 201),
    "POST /campaigns": (401, 201, 201, 201, 201, 201),
    "POST /invites/{invite}/accept": (401, 200, 200, 200, 200, 200),
}


class Table:
    def __init__(self):
        self.anonymous = Script()
        for name in CALLERS[1:]:
            setattr(self, name, Script(name))
        self.campaign = self.gm.found(self.owner, self.teammate, self.co_gm)
        Membership.objects.filter(user=self.co_gm.user).update(role=Role.CO_GM)
        rick = self.owner.create(notes="Xylophone", private_notes="Quisling")
        self.rick = self.owner.submit(rick, self.campaign).json()
        self.path = f"/characters/{rick['id']}"
        note = {"campaign_id": self.campaign["id"], "author": self.gm.user, "text": "Zugzwang"}
        GmNote.objects.create(character=stored(rick), **note)

    def call(self, caller, route):
        revision = self.rick["revision"]
        body = {
            "POST /characters": example(),
            "PUT /characters/{id}": {"base_revision": revision, "character": example(name="Mole")},
            "POST /characters/{id}/roll": {"occasion": "term_1"},
            "POST /characters/{id}/submit": {"campaign": self.campaign["id"]},
            "POST /characters/{id}/approve": {"revision": revision},
            "POST /characters/{id}/awards": {"amount": 2, "reason": "Bonn"},
            "POST /campaigns": {"name": "Moles", "system": "espionage"},
        }.get(route, b"")
        method, path = route.format(id=self.rick["id"], invite=self.campaign["invite"]).split()
        return getattr(self, caller).call(method, path, body)


@pytest.fixture
def table(db):
    return staged(Table)


def test_every_route_is_in_the_table():
    routes = {
        f"{method} {prefix}{path}"
        for prefix, router in api._routers
        for path, view in router.path_operations.items()
        for operation in view.operations
        for method in operation.methods
    }
    assert routes == set(ROUTES)


@pytest.mark.parametrize("caller", CALLERS)
@pytest.mark.parametrize("route", ROUTES)
def test_each_caller_gets_what_the_table_says(table, route, caller, monkeypatch):
    monkeypatch.setattr(characters, "sheet_pdf", lambda *job: b"%PDF")
    before = list(Character.objects.values())
    reply = table.call(caller, route)
    assert reply.status_code == ROUTES[route][CALLERS.index(caller)], reply.text
    assert "Zugzwang" not in reply.text
    if reply.status_code >= 400:
        assert reply.json()["detail"]
        assert "Rick" not in reply.text
        assert list(Character.objects.values()) == before


def test_a_session_is_no_token(table):
    assert logged_in(table.owner.user).get(f"/api/v1{table.path}").status_code == 401


def test_a_stranger_cannot_tell_a_character_from_none(table):
    real, unreal = (table.stranger.call("GET", path) for path in (table.path, "/characters/none"))
    assert real.content == unreal.content


def test_notes_reach_only_their_audience_in_replies_and_pdfs(table):
    Campaign.objects.update(teammates_see=Campaign.TeammatesSee.SHEET)
    for script, confided in ((table.teammate, False), (table.owner, True), (table.gm, True)):
        reply = script.call("GET", table.path).text
        pdf = PdfReader(io.BytesIO(script.call("GET", f"{table.path}/pdf").content))
        printed = "".join(page.extract_text() for page in pdf.pages) + str(pdf.metadata)
        printed += "".join(file.decode() for files in pdf.attachments.values() for file in files)
        for text in (reply, printed):
            assert "Rick Striker" in text
            assert ("Xylophone" in text) == confided
            assert "Zugzwang" not in text
        assert ("Quisling" in reply) == confided
        assert confided or "Quisling" not in printed


def test_a_teammate_who_may_see_only_the_profile_gets_no_sheet(table):
    Campaign.objects.update(teammates_see=Campaign.TeammatesSee.PROFILE)
    for path in (table.path, f"{table.path}/pdf"):
        assert table.teammate.call("GET", path).status_code == 404


def test_an_npc_is_for_the_gms_alone(table):
    Campaign.objects.update(teammates_see=Campaign.TeammatesSee.SHEET)
    Character.objects.update(kind=Kind.NPC, owner=table.gm.user)
    assert table.teammate.call("GET", table.path).status_code == 404
    assert table.co_gm.put(table.rick, name="Mole").status_code == 200


def test_a_deleted_character_is_not_found(table):
    logged_in(table.owner.user).post(f"{table.path}/delete")
    assert table.owner.call("GET", table.path).status_code == 404
