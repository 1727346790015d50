import re
from io import StringIO
from urllib.parse import urlsplit

import pytest
from django.contrib.contenttypes.models import ContentType
from django.core.management import CommandError, call_command
from django.test import Client

from builder.accounts.models import Invitation, User
from tests.builder.calling import Script
from tests.builder.site import PASSWORD, begin, logged_in
from tests.builder.test_access import routes
from tests.builder.test_accounts import log_in

pytestmark = pytest.mark.django_db
USERS = "/admin/accounts/user/"


@pytest.fixture
def operator(db):
    # The admin's log makes the content types that it needs, and each test's are rolled back.
    ContentType.objects.clear_cache()
    return logged_in(User.objects.create_user("boss", is_superuser=True))


def test_a_command_makes_the_first_operator(client):
    call_command("operator", "boss", "--create", stdout=(printed := StringIO()))
    form = client.get(urlsplit(printed.getvalue().split()[-1]).path)["Location"]
    client.post(form, {"new_password1": PASSWORD, "new_password2": PASSWORD})
    assert client.get("/admin/").status_code == 200


def test_making_an_operator_does_not_promote_whoever_took_the_name_first(owner):
    with pytest.raises(CommandError, match="already has the account"):
        call_command("operator", "Owner", "--create")
    assert not User.objects.get().is_superuser
    for options in ([], ["--create"]):
        call_command("operator", "Owner", *options, stdout=StringIO())
    assert User.objects.get().is_superuser


def test_nobody_but_an_operator_opens_any_page_of_the_admin(owner):
    User.objects.update(is_staff=True)
    skipped = ("admin:logout", "admin:app_list")
    patterns = [one for one, name in routes() if one.startswith("admin/") and name not in skipped]
    assert len(patterns) > 10
    user = logged_in(owner)
    for path in ("/" + re.sub("<.*?>", "1", pattern) for pattern in patterns):
        assert user.get(path, follow=True).status_code == 403, path
        assert Client().get(path, follow=True).resolver_match.url_name == "account_login"


def test_the_admin_has_no_log_in_form_of_its_own(operator, client):
    boss = User.objects.get(username="boss")
    boss.set_password(PASSWORD)
    boss.save()
    response = client.post("/admin/login/", {"username": "boss", "password": PASSWORD})
    assert response["Location"] == "/accounts/login/?next=/admin/"
    assert client.get("/admin/").status_code == 302


def test_an_operator_finds_accounts_but_no_guests(operator, owner):
    begin(Client())
    assert "guest-" not in operator.get(USERS).text
    assert f"{USERS}{owner.pk}/change/" in operator.get(USERS, {"q": "OWN"}).text


def test_switching_off_stops_sessions_tokens_and_log_ins_and_keeps_the_rest(operator, tab, owner):
    script, everyone = Script("owner"), list(User.objects.values_list("pk", flat=True))
    operator.post(USERS, {"action": "switch_off", "_selected_action": everyone})
    assert tab.client.get(f"{tab.url}sheet").status_code == 404
    assert script.call("GET", f"/characters/{tab.character.pk}").status_code == 401
    assert "switched off" in log_in(Client()).text
    operator.post(USERS, {"action": "switch_on", "_selected_action": everyone})
    assert "Rick Striker" in log_in(Client()).text


def test_an_operator_makes_an_account_and_sets_its_password(operator, settings):
    settings.SIGNUP = "closed"
    form = {"username": "owner", "usable_password": "true"}
    operator.post(f"{USERS}add/", form | {"password1": PASSWORD, "password2": PASSWORD})
    url = f"{USERS}{User.objects.get(username='owner').pk}/"
    operator.post(f"{url}change/", {"username": "renamed", "is_active": "on", "email": "a@b.org"})
    assert User.objects.get(email="a@b.org").username == "owner"
    new = "battery staple"
    operator.post(f"{url}password/", form | {"password1": new, "password2": new})
    assert "Log out" in log_in(Client(), new).text


def test_an_operator_deletes_by_the_same_safe_path(operator, table):
    url = f"{USERS}{table.users['gm'].pk}/delete/"
    assert "Berlin Station passes to co_gm" in operator.get(url).text
    operator.post(url, {"post": "yes"})
    assert table.member("co_gm").role == "gm"
    chosen = {"action": "delete_selected", "_selected_action": table.users["co_gm"].pk}
    operator.post(USERS, chosen | {"post": "yes"})
    assert (User.objects.filter(erased=True).count(), table.rick.campaign) == (2, None)


def test_an_operator_makes_an_invitation_and_is_shown_its_link(operator):
    form = {"note": "Club night", "uses_left": 30, "expires_0": "2999-01-01", "expires_1": "00:00"}
    page = operator.post("/admin/accounts/invitation/add/", form, follow=True).text
    assert f"http://testserver/accounts/invitation/{Invitation.objects.get().code}/" in page
