"""Starting a Twilight: 2000 character, and whose dice it then has."""

import re

import pytest

from builder.characters import beginnings
from rulesets.core.rolling import rolls
from rulesets.games import SYSTEMS
from rulesets.twilight2000.ruleset import RULESET
from tests.builder.platoon import Platoon
from tests.builder.site import Tab, character_at, import_file

STARTERS = [starter.id for starter in RULESET.starters]


@pytest.fixture
def platoon(db):
    return Platoon(dice=None)


def begun(client, source, url="/new/twilight2000", **more):
    return character_at(client.post(url, {"from": source, **more}))


def dice_of(character):
    """The different ways in which its rolls are marked: (the server's, before joining)."""
    character.refresh_from_db()
    return {(roll.by_server, roll.before_joining) for roll in rolls(character.version().evaluation)}


def test_the_start_page_offers_each_game_with_its_own_starters(client, db):
    forms = dict(re.findall(r'action="/new/(\w+)"(.*?)</form>', client.get("/new").text, re.DOTALL))
    assert list(forms) == list(SYSTEMS)
    sources = re.findall(r'name="from" value="(\w+)"', forms["twilight2000"])
    assert sources == ["concept", "blank", "random", *STARTERS]
    assert client.post("/new/espionage", {"from": "rifleman"}).status_code == 404


def test_a_random_character_has_the_servers_dice_and_a_starter_has_typed_ones(client, db):
    surprise, starter = begun(client, "random"), begun(client, "medic")
    assert (dice_of(surprise), dice_of(starter)) == ({(True, False)}, {(False, False)})
    assert surprise.version().evaluation.legal
    assert starter.version().evaluation.legal


def test_one_made_in_a_campaign_keeps_its_house_rules_and_was_rolled_there(platoon):
    platoon.change_rules(server_dice=True, lock_terms=True, terms_before_war=2)
    character = begun(platoon.owner, "random", f"{platoon.home}new")
    soldier = character.version().evaluation
    assert (soldier.legal, soldier.finished, len(soldier.chapters)) == (True, True, 3)
    assert dice_of(character) == {(True, False)}


def test_one_made_outside_and_brought_in_was_rolled_before_joining(platoon):
    character = begun(platoon.owner, "random")
    platoon.owner.post(f"{platoon.home}bring", {"character": character.pk})
    assert dice_of(character) == {(True, True)}


def test_its_file_carries_the_dice_but_not_the_servers_word_for_them(platoon, tmp_path):
    path = tmp_path / "surprise.yaml"
    path.write_text(Tab(platoon.owner, begun(platoon.owner, "random")).export())
    with path.open("rb") as file:
        imported = import_file(platoon.owner, file)
    assert dice_of(imported) == {(False, False)}


def test_the_server_alone_chooses_the_seed(platoon, monkeypatch):
    monkeypatch.setattr(beginnings.secrets, "randbelow", lambda _: 41)
    for url in ("/new/twilight2000", f"{platoon.home}new"):
        character = begun(platoon.owner, "random", f"{url}?seed=7", seed=7)
        assert character.version().evaluation.build == RULESET.generate(41).build
        assert platoon.owner.post(url, {"from": "random 7"}).status_code == 404


def test_starters_are_marked_where_only_the_servers_dice_will_do(platoon):
    platoon.change_rules(skill_cap=True)
    assert not platoon.marked_starters()
    platoon.change_rules(server_dice=True)
    marked = platoon.marked_starters()
    assert list(marked) == STARTERS
    assert all("not rolled by the server.</span>" in text for text in marked.values())
    assert not begun(platoon.owner, "medic", f"{platoon.home}new").version().evaluation.legal
