"""A Twilight: 2000 campaign with three players, and its party sheet."""

from itertools import count

from builder.accounts.models import User
from builder.campaigns import members, placing
from builder.campaigns.models import Membership
from builder.characters.models import Character, Kind
from builder.house_rules.versions import store_rules
from builder.party.reading import PartyReading
from sheets.character_files import read_path
from tests.builder.site import Tab, logged_in
from tests.support import EXAMPLES

PLAYERS = {"dale": "dale-kowalski", "marisol": "marisol-reyes", "gabor": "gabor-lakatos"}
_tabs = count()


class PartyTab(Tab):
    """The party sheet, which is saved just as the editor is."""

    def __init__(self, client, campaign, section="stores"):
        self.client, self.section = client, section
        self.url = f"{campaign.get_absolute_url()}party/"
        self.id, self.sequence, self.base = f"party{next(_tabs)}", 0, 0

    def page(self, path):
        return self.client.get(self.url + path).text


class PartyTable:
    """Each player is named for their character. `tabs` are on the party sheet."""

    def __init__(self):
        self.users = {name: User.objects.create_user(name) for name in ("gm", *PLAYERS)}
        invite = members.found(self.users["gm"], "Escape from Kalisz", "twilight2000")
        self.campaign, self.ids = invite.campaign, {}
        for name, example in PLAYERS.items():
            file = read_path(EXAMPLES / f"{example}.yaml")
            member = members.accept(invite, self.users[name])
            self.ids[name] = placing.start(member, file, "Imported", Kind.PLAYER).pk
        self.tabs = {
            name: PartyTab(logged_in(user), self.campaign) for name, user in self.users.items()
        }

    def member(self, name):
        return Membership.objects.get(campaign=self.campaign, user=self.users[name])

    def character(self, name):
        return Character.objects.get(pk=self.ids[name])

    def editor(self, name):
        return Tab(self.tabs[name].client, self.character(name), "gear")

    @property
    def party(self):
        return PartyReading(self.member("gm")).party

    @property
    def stock(self):
        return {pile.kind.name: pile.count.amount for pile in self.party.piles}

    @property
    def history(self):
        revisions = PartyReading(self.member("gm")).sheet.revisions.order_by("number")
        return list(revisions.values_list("author__username", "summary"))

    def pile(self, name):
        return next(pile for pile in self.party.piles if pile.kind.name == name)

    def change_rules(self, **rules):
        gm = self.member("gm")
        digest = store_rules(self.campaign.ruleset.house_rules_type.model_validate(rules))
        placing.change_rules(gm, gm.campaign.rules, digest)
