"""A campaign with somebody in every role."""

import re
from concurrent.futures import ThreadPoolExecutor

from django.db import connection
from django.test import Client

from builder.accounts.models import User
from builder.campaigns import members, placing
from builder.campaigns.models import Role
from builder.characters.models import Character
from builder.house_rules.versions import store_rules
from rulesets.core.edits import put
from tests.builder.site import Tab, character_at, import_example, logged_in

VISITORS = ("anonymous", "stranger", "teammate", "owner", "co_gm", "gm")


def at_once(*jobs):
    """Each in a thread of its own, for tests that use real transactions."""

    def run(job):
        try:
            return job()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(jobs)) as pool:
        return list(pool.map(run, jobs))


class Table:
    """Berlin Station, to which `owner` has submitted Rick Striker. Each visitor is a client."""

    def __init__(self):
        self.users = {name: User.objects.create_user(name) for name in VISITORS[1:]}
        self.invite = members.found(self.users["gm"], "Berlin Station", "espionage")
        self.campaign = self.invite.campaign
        for name in ("teammate", "owner", "co_gm"):
            members.accept(self.invite, self.users[name])
        self.campaign.memberships.filter(user=self.users["co_gm"]).update(role=Role.CO_GM)
        self.anonymous = Client()
        for name, user in self.users.items():
            setattr(self, name, logged_in(user))
        self.tab = Tab(self.owner, import_example(self.owner))
        self.url, self.home = self.tab.url, self.campaign.get_absolute_url()
        self.owner.post(f"{self.url}submit", {"campaign": self.campaign.pk})
        # Its "Sent" notice would otherwise turn up on the test's first page.
        self.owner.cookies.pop("messages", None)

    def seat_three(self, name, system):
        """For a table of another game: its campaign, with `gm`, `owner` and `teammate` in it."""
        self.users = {one: User.objects.create_user(one) for one in ("gm", "owner", "teammate")}
        self.invite = members.found(self.users["gm"], name, system)
        self.campaign = self.invite.campaign
        self.home = self.campaign.get_absolute_url()
        for one, user in self.users.items():
            members.accept(self.invite, user)
            setattr(self, one, logged_in(user))

    def marked_starters(self):
        page = self.owner.get(f"{self.home}new").text
        buttons = re.findall(r'<button name="from" value="(.*?)">(.*?)</button>', page, re.DOTALL)
        return {starter: text for starter, text in buttons if "Breaks the house rules" in text}

    @property
    def rick(self):
        return Character.objects.get(pk=self.tab.character.pk)

    def post(self, client, action, **form):
        """One of Rick's forms. Gives the text of the page that follows."""
        return client.post(self.url + action, form, follow=True).text

    def submit(self):
        return self.post(self.owner, "submit", campaign=self.campaign.pk)

    def approve(self, revision=None):
        return self.post(self.gm, "approve", revision=revision or self.rick.revision)

    def request_changes(self, message=""):
        return self.post(self.gm, "request-changes", revision=self.rick.revision, message=message)

    def page(self, client, path="review"):
        return client.get(self.url + path, follow=True).text

    def member_url(self, name, action):
        return f"{self.home}members/{self.users[name].public_id}/{action}"

    def member(self, name):
        return self.campaign.memberships.select_related("campaign").get(user=self.users[name])

    def told(self, name):
        return list(self.users[name].events.order_by("pk").values_list("text", flat=True))

    def start(self, client, kind, name):
        """A new character in the campaign, open in that client's editor."""
        tab = Tab(client, character_at(client.post(f"{self.home}new?kind={kind}")))
        tab.send(put("profile.name", name))
        return tab

    def offer(self, name="Latecomer"):
        tab = self.start(self.gm, "reserved", name)
        self.gm.post(f"{tab.url}offer")
        return tab

    def draft(self, client, *ops):
        """A GM's copy of Rick, with these edits made and not yet sent."""
        tab = Tab(client, character_at(client.post(f"{self.url}suggestions/draft")))
        tab.send(*ops)
        return tab

    def suggest(self, *ops, note="Try this"):
        self.draft(self.gm, *ops)
        self.post(self.gm, "suggestions/send", note=note)
        return f"suggestions/{self.rick.suggestions.latest('created').pk}"

    def waive(self, size, reason="A veteran"):
        about = {"code": "points.over", "place": "points"}
        return self.post(self.gm, "waive", size=size, reason=reason, **about)

    def share(self):
        self.post(self.owner, "share")
        return f"/shared/{self.rick.share_code}/"

    def settings_form(self):
        """As the page draws it just now."""
        self.campaign.refresh_from_db()
        now = {name: getattr(self.campaign, name) for name in ("name", "brief", "teammates_see")}
        return now | {f"seen_{name}": value for name, value in now.items()}

    def change_settings(self, **fields):
        return self.gm.post(f"{self.home}settings", self.settings_form() | fields, follow=True).text

    def change_rules(self, **rules):
        gm = self.member("gm")
        digest = store_rules(self.campaign.ruleset.house_rules_type.model_validate(rules))
        placing.change_rules(gm, gm.campaign.rules, digest)
        return digest

    def second_campaign(self):
        """Vienna Station, which `stranger` runs and `owner` has joined."""
        invite = members.found(self.users["stranger"], "Vienna Station", "espionage")
        members.accept(invite, self.users["owner"])
        return invite.campaign
