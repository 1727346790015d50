import io

import pytest
from pypdf import PdfReader

from builder.api import characters, urls
from builder.campaigns.models import Campaign, Invite
from builder.printing.service import PrintFailed
from sheets.character_files import from_data
from sheets.results import result
from tests.builder.calling import Script, example, stored
from tests.support import EXAMPLES

pytestmark = pytest.mark.django_db


@pytest.fixture
def player():
    return Script("player")


@pytest.fixture
def gm():
    return Script("gm")


@pytest.fixture
def campaign(gm, player):
    return gm.found(player)


def test_a_reply_is_the_result_of_validate_and_the_file(player):
    reply = player.call("POST", "/characters", example())
    rick = reply.json()
    assert reply.status_code == 201
    more = {"revision": 1, "status": "draft", "campaign": None, "character": example()}
    more |= {"rolls": [], "to_roll": [], "awards": []}
    assert rick == {**result(from_data(example())), **more, "id": rick["id"]}
    assert type(rick["values"]["str"]) is int
    assert player.get(rick) == rick


def test_a_yaml_file_can_be_posted_as_it_is(player):
    rick = player.ok("POST", "/characters", (EXAMPLES / "rick-striker.yaml").read_bytes())
    assert rick["character"] == example()


def test_an_illegal_character_is_saved_and_submitted_but_not_approved(player, gm, campaign):
    rick = player.submit(player.create(characteristics={"STR": 20, "DEX": 20}), campaign).json()
    assert (rick["legal"], rick["status"]) == (False, "submitted")
    refusal = gm.approve(rick)
    assert refusal.status_code == 422
    assert "fixed or waived" in refusal.json()["detail"]


def test_the_pdf_of_an_approved_character_says_so_and_outlives_an_edit(player, gm, campaign):
    def text(query=""):
        reply = player.call("GET", f"/characters/{rick['id']}/pdf{query}")
        assert reply["Content-Type"] == "application/pdf"
        return PdfReader(io.BytesIO(reply.content)).pages[0].extract_text()

    rick = gm.approve(player.submit(player.create(), campaign).json()).json()
    assert (rick["status"], rick["campaign"]) == ("approved", campaign["id"])
    assert "by gm on" in text("?paper=letter")
    player.put(rick, gear=[])
    assert "by gm on" not in text()
    assert "by gm on" in text("?approved=true")


def test_only_a_submitted_and_unchanged_build_is_approved(player, gm, campaign):
    seen = player.submit(player.create(), campaign).json()
    draft = player.put(seen, gear=[]).json()
    assert (draft["status"], gm.approve(draft).status_code) == ("draft", 409)
    player.submit(draft, campaign)
    assert gm.approve(seen).status_code == 409
    assert gm.approve({**draft, "revision": 99}).status_code == 409
    player.put(draft, notes="Only the profile")
    assert gm.approve(draft).json()["status"] == "approved"
    assert gm.approve(draft).status_code == 409


def test_only_a_member_submits_and_only_to_the_same_game(player, gm):
    rick, campaign = player.create(), gm.found()
    assert player.submit(rick, campaign).status_code == 404
    player.ok("POST", f"/invites/{campaign['invite']}/accept")
    Campaign.objects.update(system="another")
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(Campaign, "ruleset", stored(rick).ruleset)
        assert player.submit(rick, campaign).status_code == 422


def test_accepting_keeps_a_role_and_a_revoked_invite_is_not_found(player, gm, campaign):
    path = f"/invites/{campaign['invite']}/accept"
    assert [script.ok("POST", path)["role"] for script in (gm, player)] == ["gm", "player"]
    Invite.objects.all().delete()
    assert Script("late").call("POST", path).status_code == 404


@pytest.mark.parametrize("key", ["status", "approval", "waivers"])
def test_standing_is_never_read_from_a_body(player, key):
    assert player.call("POST", "/characters", example(**{key: "approved"})).status_code == 422
    rick = player.create()
    body = {**rick, "base_revision": 1, key: "approved"}
    assert player.ok("PUT", f"/characters/{rick['id']}", body) == rick


def test_a_failure_to_print_is_explained(player, monkeypatch):
    def fail(*job):
        raise PrintFailed("Install Pango.")

    monkeypatch.setattr(characters, "sheet_pdf", fail)
    reply = player.call("GET", f"/characters/{player.create()['id']}/pdf")
    assert (reply.status_code, reply.json()) == (503, {"detail": "Install Pango."})


def test_the_schema_is_made_only_once():
    assert urls.api.get_openapi_schema() is urls.api.get_openapi_schema()


def test_the_schema_is_public_and_describes_every_route_and_the_file(client):
    schema = client.get("/api/v1/openapi.json").json()
    for operation in (one for path in schema["paths"].values() for one in path.values()):
        assert operation["description"]
        assert "401" in operation["responses"]
        if any(one["in"] == "query" for one in operation["parameters"]):
            assert "422" in operation["responses"]
    file = schema["components"]["schemas"]["File"]
    assert {"name", "skills", "private_notes"} <= set(file["oneOf"][0]["properties"])
    assert "$defs" not in str(schema)
    assert from_data(file["examples"][0]).evaluation.legal
