import re

import pytest
from django.test import Client

from builder.accounts import tokens
from builder.accounts.models import Token, User
from tests.builder.site import PASSWORD, begin, logged_in

POSTS = ("address/", "tokens/", "tokens/a/revoke/", "discord/disconnect/")


@pytest.fixture
def client(owner):
    return logged_in(owner)


def test_a_guest_is_asked_to_log_in(db):
    guest = Client()
    begin(guest)
    assert guest.get("/accounts/")["Location"] == "/accounts/login/?next=/accounts/"
    for path in POSTS:
        assert guest.post(f"/accounts/{path}", {"name": "Bot"})["Location"] == "/accounts/login/"
    assert not Token.objects.exists()


@pytest.mark.parametrize("path", POSTS)
def test_a_change_needs_a_post_with_the_csrf_token(owner, path):
    client = Client(enforce_csrf_checks=True)
    client.force_login(owner)
    assert client.get(f"/accounts/{path}").status_code == 405
    assert client.post(f"/accounts/{path}").status_code == 403


def test_a_token_is_shown_once_and_works_until_it_is_revoked(client, owner):
    made = client.post("/accounts/tokens/", {"name": "<i>Bot</i>"})
    secret = re.search(r"dossier_\w+", made.text)[0]
    assert made["Cache-Control"] == "no-store"
    assert tokens.holder_of(secret) == owner
    listed = client.get("/accounts/").text
    assert "&lt;i&gt;Bot" in listed
    assert secret not in listed + str(dict(client.session))
    revoked = client.post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/", follow=True)
    assert "<i>" not in made.text + listed + revoked.text
    assert tokens.holder_of(secret) is None


def test_nobody_else_sees_or_revokes_a_token(owner):
    tokens.issue(owner, "Xylophone")
    stranger = logged_in(User.objects.create_user("stranger"))
    assert "Xylophone" not in stranger.get("/accounts/").text
    assert stranger.post(f"/accounts/tokens/{Token.objects.get().pk}/revoke/").status_code == 404


@pytest.mark.parametrize("name", [" ", "x" * 81, "a\x00b"], ids=range(3))
def test_a_token_needs_a_name(client, name):
    assert client.post("/accounts/tokens/", {"name": name}).status_code == 422
    assert not Token.objects.exists()


def test_an_address_can_be_given_and_taken_back(client):
    page = client.post("/accounts/address/", {"email": "rick@example.org"}, follow=True)
    assert 'value="rick@example.org"' in page.text
    assert "not set up to send e-mail" in page.text
    again = Client().post("/accounts/login/", {"login": "owner", "password": PASSWORD})
    assert again["Location"] == "/"
    client.post("/accounts/address/", {"email": ""})
    assert User.objects.get().email == ""


@pytest.mark.parametrize("address", ["rick", "a@example.org\nBcc: b@example.org", "a@b.c, d@e.f"])
def test_what_is_not_one_address_is_refused(client, address):
    reply = client.post("/accounts/address/", {"email": address})
    assert (reply.status_code, User.objects.get().email) == (422, "")
    assert "valid email address" in reply.text
