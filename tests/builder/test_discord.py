import json
from urllib.parse import parse_qs, urlsplit

import pytest
import requests
from allauth.socialaccount.models import SocialAccount, SocialToken
from django.contrib.auth import get_user
from django.core.exceptions import ImproperlyConfigured
from django.test import Client

from builder import environment
from builder.accounts.models import Invitation, User
from tests.builder.site import PASSWORD, begin, logged_in

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def replies(monkeypatch):
    """Stands in for Discord. No request leaves the process."""
    replies = {
        "/api/oauth2/token": {"access_token": "token"},
        "/api/users/@me": {"id": "42", "username": "striker"},
    }

    def send(session, request, **options):
        reply = replies[urlsplit(request.url).path]
        if isinstance(reply, Exception):
            raise reply
        response = requests.Response()
        response.status_code, response._content = 200, json.dumps(reply).encode()
        response.headers["Content-Type"] = "application/json"
        return response

    monkeypatch.setattr(requests.Session, "send", send)
    return replies


@pytest.fixture
def set_up(settings):
    apps = {"APPS": [{"client_id": "123", "secret": "hush"}]}
    settings.SOCIALACCOUNT_PROVIDERS = {
        "discord": settings.SOCIALACCOUNT_PROVIDERS["discord"] | apps
    }


def leave(client, **form):
    address = client.post("/accounts/discord/login/", form)["Location"]
    assert address.startswith("https://discord.com/")
    return {key: value for key, (value,) in parse_qs(urlsplit(address).query).items()}


def come_back(client, asked, **query):
    query = {"state": asked["state"], **(query or {"code": "code"})}
    return client.get("/accounts/discord/login/callback/", query, follow=True)


def sign_up(client, name="rick", **form):
    come_back(client, leave(client, **form))
    return client.post("/accounts/discord/signup/", {"username": name})


def test_there_is_no_sign_of_discord_until_it_is_set_up(client, owner):
    pages = client.get("/accounts/login/"), client.get("/accounts/signup/")
    for page in (*pages, logged_in(owner).get("/accounts/")):
        assert "discord" not in (page.text + page["Content-Security-Policy"]).lower()
    for path in ("login/", "login/callback/", "signup/"):
        assert client.get(f"/accounts/discord/{path}").status_code == 404


def test_an_id_without_its_secret_is_named(monkeypatch):
    monkeypatch.setenv("DOSSIER_DISCORD_CLIENT_ID", "123")
    with pytest.raises(ImproperlyConfigured, match="DOSSIER_DISCORD_SECRET must be set"):
        environment.discord_apps()


@pytest.mark.parametrize("path", ["login/", "signup/", "discord/login/"])
def test_the_button_shows_and_the_policy_lets_its_form_through(set_up, client, path):
    page = client.get(f"/accounts/{path}")
    assert "Continue with Discord" in page.text
    assert "form-action 'self' https://discord.com;" in page["Content-Security-Policy"]


def test_discord_is_asked_only_who_this_is_and_to_return_to_the_public_address(set_up, settings):
    settings.PUBLIC_URL = "https://dossier.example.org"
    asked = leave(Client())
    assert (asked["scope"], asked["client_id"]) == ("identify", "123")
    assert asked["redirect_uri"] == "https://dossier.example.org/accounts/discord/login/callback/"


def test_a_guest_signs_up_and_goes_on_with_their_characters(set_up, client):
    character = begin(client)
    assert sign_up(client, next="/accounts/")["Location"] == "/accounts/"
    character.refresh_from_db()
    assert character.owner == get_user(client) == User.objects.get()
    assert not SocialToken.objects.exists()


def test_a_guest_who_has_an_account_logs_in_and_keeps_their_characters(set_up, client):
    sign_up(Client())
    character = begin(client)
    come_back(client, leave(client))
    character.refresh_from_db()
    assert character.owner.username == get_user(client).username == "rick"


def test_a_name_on_discord_gives_no_claim_to_the_same_name_here(set_up, client, owner, replies):
    replies["/api/users/@me"]["username"] = "owner"
    assert "already exists" in sign_up(client, "owner").text
    assert not get_user(client).is_authenticated


def test_an_account_connects_and_disconnects(set_up, owner):
    client = logged_in(owner)
    assert "Connect Discord" in client.get("/accounts/").text
    assert "Connected as striker" in come_back(client, leave(client, process="connect")).text
    assert "Connect Discord" in client.post("/accounts/discord/disconnect/", follow=True).text
    assert not SocialAccount.objects.exists()


def test_somebody_elses_discord_cannot_be_connected(set_up, owner):
    sign_up(Client())
    client = logged_in(owner)
    assert "a different account" in come_back(client, leave(client, process="connect")).text
    assert SocialAccount.objects.get().user.username == "rick"


def test_the_only_way_in_cannot_be_disconnected(set_up, client):
    sign_up(client)
    assert "Set a password first" in client.post("/accounts/discord/disconnect/", follow=True).text
    client.post("/accounts/password/set/", {"password1": PASSWORD, "password2": PASSWORD})
    assert "Disconnected" in client.post("/accounts/discord/disconnect/", follow=True).text


def test_an_inactive_account_stays_out(set_up, client):
    sign_up(Client())
    User.objects.update(is_active=False)
    assert "switched off" in come_back(client, leave(client)).text
    assert not get_user(client).is_authenticated


def test_cancelling_and_a_stale_return_are_explained(set_up, client):
    assert "You cancelled" in come_back(client, leave(client), error="access_denied").text
    assert "could not confirm" in come_back(client, {"state": "stale"}).text


@pytest.mark.parametrize("reply", [requests.ConnectionError(), {"message": "Slow down"}], ids=repr)
@pytest.mark.parametrize("path", ["/api/oauth2/token", "/api/users/@me"])
def test_a_failure_at_discord_is_explained(set_up, client, replies, path, reply):
    replies[path] = reply
    assert "could not confirm" in come_back(client, leave(client)).text
    assert not User.objects.exists()


def test_discord_admits_nobody_whom_the_sign_up_form_would_not(set_up, settings):
    settings.SIGNUP, invitation = "invitation", Invitation.objects.create()
    stranger = Client()
    assert "by invitation" in come_back(stranger, leave(stranger)).text
    sign_up(stranger)
    assert not User.objects.exists()

    (client := Client()).get(f"/accounts/invitation/{invitation.code}/")
    sign_up(client)
    assert (get_user(client).username, Invitation.objects.get().uses_left) == ("rick", 0)

    settings.SIGNUP = "closed"
    come_back(again := Client(), leave(again))
    assert get_user(again).username == "rick"
