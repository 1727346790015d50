"""Importing on the site, and downloading everything."""

import re
from datetime import date, timedelta
from types import SimpleNamespace

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils import timezone

from builder.accounts.models import User
from builder.bodies import MAX_UPLOAD
from builder.campaigns.models import Campaign
from builder.characters.models import Character
from builder.party.reading import PartyReading
from builder.transfer import cards, staging
from builder.transfer.models import Arrival, Upload
from rulesets.core.edits import add, put
from sheets.character_files import from_data, to_data, to_yaml
from sheets.portraits import reencode, to_data_url
from tests.builder.party_table import PartyTable
from tests.builder.site import PASSWORD, Tab, character_at, logged_in, picture
from tests.builder.snapshots import staged
from tests.house_rules import circus_data, lamplighter
from tests.sheets.bundles import agent, pdf_of, unzipped, zip_of
from tests.support import EXAMPLES

pytestmark = pytest.mark.django_db


def send(client, files, url="/import"):
    uploads = [SimpleUploadedFile(name, content) for name, content in files.items()]
    return client.post(url, {"file": uploads}, follow=True)


def confirm(client, preview, without=()):
    """With the boxes that the page has ticked."""
    ticked = re.findall(r'name="take" value="(\d+)"[^>]* checked', preview.text)
    form = {"take": [number for number in ticked if int(number) not in without]}
    return client.post(preview.request["PATH_INFO"], form)


def titles(characters=Character.objects):
    return sorted(character.title for character in characters.all())


def veteran():
    portrait = to_data_url(reencode(picture((40, 50))))
    more = {"experience": 7, "tracks": {"stun": -3}, "portrait": portrait}
    return to_yaml(from_data(to_data(lamplighter()) | more))


def test_a_preview_shows_each_character_and_refusal_and_makes_nothing(client):
    files = {"toby.yaml": veteran().encode(), "bad.yaml": b"[", "ann.json": agent("Ann")}
    page = send(client, files).text
    for words in ("Toby", "Espionage!", "Custom entries", "<dd>7</dd>", "In play", "Not legal"):
        assert words in page
    assert "<strong>bad.yaml</strong> cannot be imported" in page
    assert "Found 2 characters" in page
    assert client.get(re.search(r'src="(/import/[^"]+)"', page)[1])["Content-Type"] == "image/jpeg"
    assert not Character.objects.exists()
    assert not User.objects.exists()


def test_a_character_arrives_whole_and_unapproved(client):
    character = character_at(confirm(client, send(client, {"toby.yaml": veteran().encode()})))
    assert Tab(client, character).export() == veteran()
    assert (character.status, character.approval, character.owner.is_guest) == ("draft", None, True)
    assert not Arrival.objects.exists()


def test_files_of_every_kind_come_in_together_and_only_the_ticked(client):
    files = {
        "a.pdf": pdf_of({"a.dossier.json": agent("Ann")}),
        "bad.yaml": b"[",
        "all.zip": zip_of({"b.json": agent("Bea"), "c.json": agent("Cy")}),
        "k.yaml": (EXAMPLES / "kestrel.yaml").read_bytes(),
    }
    assert confirm(client, send(client, files), without=[2])["Location"] == "/"
    assert titles() == ["Ann", "Cy", "Kestrel"]
    assert "Imported 3 characters." in client.get("/").text
    assert "of this name already" in send(client, {"a.json": agent("Ann")}).text


def test_confirming_twice_imports_once(client):
    preview = send(client, {"a.json": agent("Ann")})
    assert confirm(client, preview)["Location"] == confirm(client, preview)["Location"]
    assert titles() == ["Ann"]


def test_a_new_guest_whose_first_reply_was_lost_still_gets_the_character(client):
    preview = send(client, {"a.json": agent("Ann")})
    confirm(client, preview)
    del client.cookies["sessionid"]
    assert client.get(confirm(client, preview)["Location"], follow=True).status_code == 200
    assert (User.objects.count(), titles()) == (1, ["Ann"])


def test_a_preview_is_only_for_its_sender_and_only_for_a_day(client, owner):
    preview = send(client, {"a.json": agent("Ann")})
    for stranger in (Client(), logged_in(owner)):
        assert confirm(stranger, preview).status_code == 404
    Upload.objects.update(created=timezone.now() - timedelta(hours=25))
    assert "Send the files again" in confirm(client, preview).text
    for _ in range(7):
        send(client, {"a.json": agent("Ann")})
    assert (Upload.objects.count(), titles()) == (5, [])


def test_nothing_ticked_or_cancelling_makes_nothing(client):
    url = send(client, {"a.json": agent("Ann")}).request["PATH_INFO"]
    assert "Tick at least one" in client.post(url, {"take": ["x", 9]}, follow=True).text
    client.post(url, {"take": 0, "discard": ""})
    assert (Upload.objects.count(), User.objects.count()) == (0, 0)


def test_a_gm_imports_npcs_under_the_campaigns_rules(table):
    files = {"t.yaml": veteran().encode(), "k.yaml": (EXAMPLES / "kestrel.yaml").read_bytes()}
    preview = send(table.gm, files, f"{table.home}import")
    assert "Berlin Station plays Espionage!" in preview.text
    assert "house rules will replace those in this file. They have no" in preview.text
    assert confirm(table.gm, preview)["Location"] == table.home
    npc = table.campaign.characters.get(kind="npc")
    assert (npc.title, npc.rules) == ("Toby", table.campaign.rules)


def test_a_gm_who_has_lost_the_role_cannot_confirm(table):
    preview = send(table.co_gm, {"a.json": agent("Ann")}, f"{table.home}import")
    table.campaign.memberships.filter(role="co_gm").update(role="player")
    assert confirm(table.co_gm, preview).status_code == 403


def test_a_users_archive_holds_their_own_characters_and_imports_again(table, client):
    table.start(table.gm, "npc", "The Mole")
    table.start(table.teammate, "player", "Ilse")
    gone = table.start(table.owner, "player", "Gone")
    table.owner.post(f"{gone.url}delete")
    confirm(table.owner, send(table.owner, {"toby.yaml": veteran().encode()}))
    archive = table.owner.get("/archive").content
    files = unzipped(archive)
    assert [*files] == ["README.txt", "espionage/rick-striker.yaml", "espionage/toby.yaml"]
    assert files["espionage/toby.yaml"] == veteran()
    assert "What does not travel" in files["README.txt"]
    confirm(client, send(client, {"all.zip": archive}))
    assert unzipped(client.get("/archive").content) == files


@pytest.fixture
def berlin(table):
    """The campaign's archive."""
    table.change_rules(**circus_data())
    table.change_settings(brief="Trust nobody.\nNot even me.", teammates_see="sheet")
    Campaign.objects.update(date=date(1983, 5, 1))
    table.start(table.gm, "npc", "The Mole")
    table.draft(table.gm, put("profile.name", "A suggestion"))
    Tab(table.owner, table.rick).send(put("profile.private_notes", "In debt"))
    note = {"campaign": table.campaign, "author": table.users["gm"], "text": "A traitor"}
    table.rick.gmnotes.create(**note)
    return table.co_gm.get(f"{table.home}archive").content


def test_a_campaigns_archive_sets_it_up_again(table, berlin):
    files = unzipped(berlin)
    characters = ["players/rick-striker.yaml", "npcs/the-mole.yaml"]
    assert [*files] == ["README.txt", "campaign.yaml", "house-rules.yaml", *characters]
    assert "In debt" in files[characters[0]]
    assert "A traitor" not in str(files)
    confirm(table.stranger, send(table.stranger, {"berlin.zip": berlin}))
    old, new = Campaign.objects.order_by("created")
    for field in ("name", "system", "brief", "date", "teammates_see", "rules"):
        assert getattr(new, field) == getattr(old, field)
    assert [(one.user.username, one.role) for one in new.memberships.all()] == [("stranger", "gm")]
    parts = {one.title: (one.kind, one.status) for one in new.characters.all()}
    assert parts == {"Rick Striker": ("reserved", "draft"), "The Mole": ("npc", "draft")}


def test_a_guest_gets_a_campaigns_characters_or_signs_up_for_the_whole(berlin, client):
    preview = send(client, {"berlin.zip": berlin})
    url = preview.request["PATH_INFO"]
    assert "Only somebody with an account" in client.post(url, {"take": 0}, follow=True).text
    confirm(client, preview)
    assert titles(Character.objects.filter(campaign=None)) == ["Rick Striker", "The Mole"]
    url = send(client, {"berlin.zip": berlin}).request["PATH_INFO"]
    account = {"username": "new", "password1": PASSWORD, "password2": PASSWORD, "next": url}
    confirm(client, client.post("/accounts/signup/", account, follow=True))
    assert Campaign.objects.count() == 2


def test_a_party_sheet_travels_without_its_members_ids():
    table = staged(PartyTable)
    gm, someone = table.tabs["gm"], next(iter(table.ids.values()))
    edit = add("stores", name="Rope", free=True), put("notes", "Go west"), put("dice.die_1", [4])
    assert gm.send(*edit, put(f"away.{someone}", True)).status_code == 200
    archive = gm.client.get(f"{table.campaign.get_absolute_url()}archive").content
    assert someone not in str(unzipped(archive))
    confirm(gm.client, send(gm.client, {"kalisz.zip": archive}))
    party = PartyReading(table.users["gm"].memberships.latest("pk")).party.build
    assert (party.notes, party.dice, party.away) == ("Go west", {"die_1": (4,)}, {})
    assert [(row.name, row.free) for row in party.stores] == [
        (table.party.build.stores[0].name, True)
    ]


def test_the_time_spent_on_each_character_counts_toward_the_limit(client, monkeypatch):
    clock, card = SimpleNamespace(monotonic=lambda: 0), cards.of_character

    def slow_card(file):
        clock.monotonic = lambda: staging.SECONDS + 1
        return card(file)

    monkeypatch.setattr("sheets.bundles.allowance.time", clock)
    monkeypatch.setattr(cards, "of_character", slow_card)
    send(client, {"all.zip": zip_of({f"{name}.json": agent(name) for name in ("Ann", "Bob")})})
    ann, rest = Arrival.objects.all()
    assert ann.card["name"] == "Ann"
    assert "at the limit of 60 seconds" in rest.card["causes"][0]


@pytest.mark.parametrize(
    ("header", "status", "cause"),
    [
        ({"CONTENT_LENGTH": str(MAX_UPLOAD + 1)}, 413, "The limit is 200 MB"),
        ({"CONTENT_LENGTH": "", "HTTP_TRANSFER_ENCODING": "chunked"}, 411, "Content-Length"),
    ],
)
def test_a_body_that_is_too_long_or_of_no_stated_length_is_not_read(client, header, status, cause):
    reply = client.post("/import", {"file": "x"}, **header)
    assert (reply.status_code, cause in reply.text) == (status, True)


def test_over_100_files_at_once_are_refused_with_what_to_do(client):
    reply = send(client, {f"{n}.yaml": b"format: 1" for n in range(101)})
    assert (reply.status_code, "one zip of them all" in reply.text) == (413, True)
