from functools import partial

import pytest
from django.test import Client
from django.utils import timezone

from builder.accounts.models import Invitation, User
from tests.builder.site import PASSWORD, begin
from tests.builder.table import at_once
from tests.builder.test_accounts import log_in, sign_up

pytestmark = pytest.mark.django_db


def invited(invitation):
    client = Client()
    client.get(f"/accounts/invitation/{invitation.code}/")
    return client


def has_account(name="newcomer"):
    return User.objects.filter(username=name).exists()


@pytest.mark.parametrize("mode", ["invitation", "closed"])
def test_a_stranger_can_neither_sign_up_nor_be_a_guest(client, settings, mode):
    settings.SIGNUP = mode
    assert "whoever runs this site" in sign_up(client).text
    assert "Log in to build" in client.get("/").text
    assert client.post("/new/espionage").status_code == client.post("/import").status_code == 403
    assert not User.objects.exists()


def test_closing_the_site_loses_no_guests_work(client, owner, settings):
    character = begin(client)
    settings.SIGNUP = "closed"
    assert client.get(f"/characters/{character.pk}/edit/skills").status_code == 200
    assert "Moved 1 character" in log_in(client).text


def test_an_invitation_works_as_often_as_it_says_and_until_it_expires(settings):
    settings.SIGNUP = "invitation"
    invitation = Invitation.objects.create(uses_left=2)
    for name, client in [(name, invited(invitation)) for name in ("ann", "bob", "cy")]:
        sign_up(client, name)
    assert [has_account(name) for name in ("ann", "bob", "cy")] == [True, True, False]
    for dead in (invitation, Invitation.objects.create(expires=timezone.now())):
        assert Client().get(f"/accounts/invitation/{dead.code}/").status_code == 410


@pytest.mark.django_db(transaction=True)
def test_one_use_admits_one_of_several_at_once(settings):
    settings.SIGNUP = "invitation"
    invitation = Invitation.objects.create()
    at_once(*[partial(sign_up, invited(invitation), f"racer{n}") for n in range(4)])
    assert User.objects.count() == 1


def test_a_campaigns_invite_is_an_invitation_while_its_gm_is_switched_on(table, client, settings):
    settings.SIGNUP, join = "invitation", f"/join/{table.invite.code}"
    late = Client()
    assert "Sign up to join" in client.get(join).text
    late.get(join)
    form = {"username": "newcomer", "password1": PASSWORD, "password2": PASSWORD, "next": join}
    assert client.post("/accounts/signup/", form)["Location"] == join
    User.objects.filter(username="gm").update(is_active=False)
    sign_up(late, "late")
    assert (has_account(), has_account("late")) == (True, False)


def test_on_a_closed_site_no_link_makes_an_account(table, settings):
    settings.SIGNUP = "closed"
    client = invited(Invitation.objects.create())
    assert "Log in to join" in client.get(f"/join/{table.invite.code}").text
    sign_up(client)
    assert not has_account()
