from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.contrib.sessions.models import Session
from django.core.management import CommandError, call_command
from django.test import Client

from builder.accounts.models import User
from rulesets.core.edits import put
from tests.builder.site import PASSWORD, Tab, begin

pytestmark = pytest.mark.django_db


def sign_up(client, name="newcomer"):
    form = {"username": name, "password1": PASSWORD, "password2": PASSWORD}
    return client.post("/accounts/signup/", form, follow=True)


def log_in(client, password=PASSWORD):
    return client.post("/accounts/login/", {"login": "owner", "password": password}, follow=True)


def reset_path(name):
    printed = StringIO()
    call_command("reset_link", name, stdout=printed)
    return urlsplit(printed.getvalue().strip()).path


def test_looking_around_makes_no_guest(client):
    for path in ("/", "/new", "/deleted", "/accounts/login/", "/accounts/signup/"):
        assert client.get(path).status_code == 200
    assert not User.objects.exists()


def test_a_guests_characters_move_to_the_account_on_sign_up(client):
    begin(client)
    begin(client)
    assert "Moved 2 characters" in sign_up(client).text
    assert [(user.username, user.characters.count()) for user in User.objects.all()] == [
        ("newcomer", 2)
    ]


def test_a_guests_character_joins_the_others_on_log_in_and_can_still_be_undone(client, tab, owner):
    guest_tab = Tab(client, begin(client))
    guest_tab.send(put("profile.name", "Latecomer"))
    page = log_in(client).text
    assert "Latecomer" in page
    assert "Rick Striker" in page
    assert {revision.author for revision in guest_tab.character.revisions.all()} == {owner}
    guest_tab.undo()
    assert guest_tab.version.profile.name == ""


def test_an_expired_session_does_not_turn_into_a_guest(tab):
    Session.objects.all().delete()
    assert tab.send(put("profile.name", "Richard")).status_code == 401
    assert User.objects.count() == 1

    log_in(tab.client)
    assert tab.retry().status_code == 200
    assert tab.version.profile.name == "Richard"


def test_a_wrong_password_says_so(client, owner):
    assert "not correct" in log_in(client, "wrong").text


def test_a_name_that_is_taken_says_so(client, owner):
    assert "already exists" in sign_up(client, "OWNER").text


def test_logging_out_closes_the_characters(tab):
    tab.client.post("/accounts/logout/")
    assert tab.client.get(f"{tab.url}edit/skills").status_code == 404


def test_a_user_can_change_their_password(tab):
    form = {"oldpassword": PASSWORD, "password1": "battery staple", "password2": "battery staple"}
    assert tab.client.post("/accounts/password/", form, follow=True).status_code == 200
    assert "Rick Striker" in log_in(Client(), "battery staple").text


def test_a_reset_link_sets_a_new_password_once(client, tab):
    path = reset_path("Owner")
    form = client.get(path, follow=True).redirect_chain[-1][0]
    new = {"new_password1": "battery staple", "new_password2": "battery staple"}
    assert "Rick Striker" in client.post(form, new, follow=True).text
    assert "Rick Striker" in log_in(Client(), "battery staple").text
    assert "has been used already" in Client().get(path, follow=True).text


def test_a_reset_link_needs_a_real_user():
    with pytest.raises(CommandError, match="no user called “nobody”"):
        reset_path("nobody")
