"""A Twilight: 2000 campaign, whose dice fall as a test tells them to."""

from builder.characters import commands
from builder.characters.models import Character
from rulesets.core.edits import add, put, roll
from sheets.character_files import read_path, to_data
from tests.builder.calling import Script
from tests.builder.site import Tab, character_at, import_example
from tests.builder.table import Table
from tests.support import EXAMPLES

ARMOR, INFANTRY, RANGER = "Armor (enlisted)", "Infantry (enlisted)", "Ranger (enlisted)"
CHANGED = f"Term 1: changed “Army, {ARMOR}” to “Army, {INFANTRY}”, with the dice known"
# For promotion, the contact and the war, in the first terms of a military career.
PROMOTED, PASSED_OVER, WAR = (9, 3, 10), (2, 3, 10), (9, 3, 1)


def dale():
    return to_data(read_path(EXAMPLES / "dale-kowalski.yaml"))


class LoadedDice:
    """Rolling a face that the test has not given fails it."""

    def __init__(self, monkeypatch):
        self.faces = []
        monkeypatch.setattr(commands, "fair_die", lambda sides: self.faces.pop(0))


class Platoon(Table):
    """Kalisz, in which `owner` has started an English character, who rolls for no languages."""

    def __init__(self, dice):
        self.dice = dice
        self.seat_three("Kalisz", "twilight2000")
        self.begin()

    def begin(self, client=None, kind="player"):
        client = client or self.owner
        self.open(character_at(client.post(f"{self.home}new?kind={kind}")), client)
        self.ok(put("profile.name", "Tom"), put("nationality", "English"))

    def open(self, character, client=None):
        self.tab = Tab(client or self.owner, character, "life")
        self.url = self.tab.url
        return self.tab

    def draft(self, client, *ops):
        tab = Tab(client, character_at(client.post(f"{self.url}suggestions/draft")), "life")
        tab.send(*ops)
        return tab

    def bring(self):
        self.owner.post(f"{self.home}bring", {"character": self.tab.character.pk})
        self.open(self.character)

    def bring_dale(self):
        self.open(import_example(self.owner, "dale-kowalski"))
        self.bring()

    @property
    def character(self):
        return Character.objects.get(pk=self.tab.character.pk)

    @property
    def soldier(self):
        return self.tab.version.evaluation

    def term(self, number):
        return self.soldier.chapters[number - 1].place

    def ok(self, *ops, **fields):
        reply = self.tab.send(*ops, **fields)
        assert reply.status_code == 200, reply.text
        return reply

    def refused(self, *ops, **fields):
        """The message, once it is seen that nothing was saved."""
        revision = self.character.revision
        reply = self.tab.send(*ops, **fields)
        assert (reply.status_code, self.character.revision) == (422, revision)
        return reply.json()["message"]

    def roll(self, occasion, *faces):
        self.dice.faces = list(faces)
        self.ok(roll(occasion))
        assert not self.dice.faces

    def serve(self, career=ARMOR, faces=PROMOTED, **choices):
        self.ok(add("terms", name=career, **choices))
        self.roll(f"term_{len(self.soldier.chapters)}", *faces)

    @property
    def retractions(self):
        went_back = self.character.revisions.filter(retractions__isnull=False).order_by("number")
        return [line for revision in went_back for line in revision.retractions]

    @property
    def errors(self):
        return [found.code for found in self.soldier.findings if found.severity == "error"]

    def api(self, name="owner"):
        """A script, and the character as that script gets it."""
        script = Script(name)
        return script, script.get({"id": self.tab.character.pk})
