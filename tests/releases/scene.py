"""A small site with one of everything, made as its users would make it."""

from datetime import UTC, datetime

from django.contrib.sessions.models import Session
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from builder.accounts import tokens
from builder.accounts.models import User
from builder.campaigns import members, placing
from builder.characters.access import Access
from builder.characters.models import Character, Kind
from builder.review import workflow
from rulesets.core.edits import act, add, put, roll
from rulesets.games import SYSTEMS
from sheets.character_files import read_path
from tests.builder.calling import Script
from tests.builder.mission import PlayTab
from tests.builder.party_table import PartyTab
from tests.builder.platoon import ARMOR
from tests.builder.site import PASSWORD, Tab, begin, character_at, logged_in, picture
from tests.builder.table import Table
from tests.support import EXAMPLES

NOTES = 'Zażółć gęślą jaźń, Привет, 🎲\n\t"quoted" \\ %s \u2028 null'


def saved(reply):
    assert reply.status_code == 200, reply.text[:300]


def act_it_out():
    """Gives the keys to it, and the id of a played character of each game."""
    table = Table()
    table.users["owner"].set_password(PASSWORD)
    table.users["owner"].save()
    table.owner = table.tab.client = logged_in(table.users["owner"])
    review(table)
    played = {system: approved(table, system) for system in SYSTEMS if system != "espionage"}
    played["espionage"] = table.rick
    for character in played.values():
        play(table, character)
    travel(table, played["twilight2000"].campaign)

    guest = Client()
    saved(Tab(guest, begin(guest, "covert_action")).send(put("profile.name", "Walk-in")))
    User.objects.create_user("gone").delete()
    with (EXAMPLES / "marlow.yaml").open("rb") as unconfirmed:
        table.owner.post("/import", {"file": unconfirmed})
    Session.objects.update(expire_date=datetime(2999, 1, 1, tzinfo=UTC))
    keys = {
        "password": PASSWORD,
        "token": tokens.issue(table.users["owner"], "A script"),
        "owner": table.owner.session.session_key,
        "guest": guest.session.session_key,
        "shared": table.share(),
    }
    return keys, {system: character.pk for system, character in played.items()}


def review(table):
    """Rick gets house rules, a portrait, a waiver, an approval, an award and a suggestion."""
    table.change_rules(base_points=45, custom={"skills": [{"name": "Falconry"}]})
    tab = Tab(table.owner, table.rick)
    upload = {"picture": SimpleUploadedFile("rick.png", picture((60, 80)))}
    portrait = table.owner.post(f"{table.url}portrait", upload).json()["portrait"]
    saved(tab.send(put("profile.portrait", portrait), put("profile.notes", NOTES)))
    saved(tab.send(add("skills", name="Falconry")))
    table.submit()
    table.post(table.gm, "comment", text="Why a falcon?")
    table.post(table.gm, "gm-notes", seen="", text="The falcon is a double agent.")
    over = next(found for found in tab.version.findings if found.code == "points.over")
    table.waive(over.size)
    table.approve()
    assert table.rick.status == "approved"
    award = {"amount": 2, "reason": "Operation Lantern"}
    Script("gm").ok("POST", f"/characters/{table.rick.pk}/awards", award)
    table.suggest(add("skills", name="Forgery"))
    table.start(table.gm, "npc", "The Courier")


def approved(table, system):
    files = (read_path(path) for path in sorted(EXAMPLES.glob("*.yaml")))
    file = next(one for one in files if one.character.system == system and one.version.legal)
    gm, owner = table.users["gm"], table.users["owner"]
    member = members.accept(members.found(gm, f"A game of {system}", system), owner)
    character = placing.start(member, file, "Imported", Kind.PLAYER)
    workflow.submit(Access(owner, character), member)
    workflow.approve(Access(gm, character), character.revision)
    return Character.objects.get(pk=character.pk)


def play(table, character):
    tab = PlayTab(table.owner, character)
    key, track = next(iter(tab.sheet.tracks.items()))
    saved(tab.tap(key, -1 if track.now else 1))
    saved(tab.make(tab.sheet.rolls[0].id))
    campaign = character.campaign
    for secret in campaign.ruleset.team.secret_counts:
        table.gm.post(f"{campaign.get_absolute_url()}table/{secret.id}")


def travel(table, campaign):
    """A party with a mule, and a life in which the server has rolled a term's dice."""
    saved(PartyTab(table.owner, campaign).send(act("buy", name="Mule")))
    started = table.owner.post(f"{campaign.get_absolute_url()}new?kind=player")
    tab = Tab(table.owner, character_at(started), "life")
    saved(tab.send(put("profile.name", "Tom"), put("nationality", "English")))
    saved(tab.send(add("terms", name=ARMOR)))
    saved(tab.send(roll("term_1")))
