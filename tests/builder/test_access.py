import pytest
from django.test import Client

from builder.characters.models import Character
from builder.characters.urls import one_character
from rulesets.core.edits import put
from tests.builder.site import begin, logged_in

# Every route to one character, by name.
ROUTES = {
    "save": "POST save",
    "character": "GET ",
    "section": "GET edit/skills",
    "explain": "GET explain/cv",
    "term": "GET term/cv",
    "offers": "GET offers/skills",
    "dialog": "GET dialog/take_package?package=espionage",
    "upload_portrait": "POST portrait",
    "portrait": f"GET portrait/{'0' * 64}",
    "history": "GET history",
    "older_history": "GET history/1",
    "restore_revision": "POST history/1/restore",
    "pdf": "GET pdf",
    "export": "GET export/yaml",
    "duplicate": "POST duplicate",
    "rename": "POST rename",
    "delete": "POST delete",
    "undelete": "POST restore",
}


def test_every_route_is_in_the_table():
    assert {route.name for route in one_character} == set(ROUTES)


@pytest.mark.parametrize("visitor", ["nobody", "guest", "stranger"])
def test_only_the_owner_reaches_a_character(tab, visitor, django_user_model):
    client = Client()
    if visitor == "guest":
        begin(client)
    elif visitor == "stranger":
        client = logged_in(django_user_model.objects.create_user("stranger"))
    before = list(Character.objects.values())
    for name, route in ROUTES.items():
        method, path = route.split(" ")
        reply = client.generic(method, tab.url + path)
        assert reply.status_code == (401 if (name, visitor) == ("save", "nobody") else 404), name
        assert "Rick" not in reply.text
    assert list(Character.objects.values()) == before
    assert "Rick" not in client.get("/").text


def test_nothing_changes_on_a_get(tab):
    for route in ROUTES.values():
        method, path = route.split(" ")
        if method == "POST" and path != "portrait":
            assert tab.client.get(tab.url + path).status_code == 405


def test_a_save_needs_the_csrf_token(tab, owner):
    tab.client = Client(enforce_csrf_checks=True)
    tab.client.force_login(owner)
    assert tab.send(put("profile.name", "Mole")).status_code == 403


def test_pages_may_load_only_from_their_own_origin(tab):
    assert "default-src 'self'" in tab.client.get("/")["Content-Security-Policy"]
