"""A campaign with somebody in every role."""

from django.test import Client

from builder.accounts.models import User
from builder.campaigns import members
from builder.campaigns.models import Role
from builder.characters.models import Character
from tests.builder.site import Tab, import_example, logged_in

VISITORS = ("anonymous", "stranger", "teammate", "owner", "co_gm", "gm")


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
        self.submit()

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
