import base64
import io
from concurrent.futures import ThreadPoolExecutor

import PIL.Image
import pytest
from django.db import connection

from builder.campaigns import placing
from builder.campaigns.access import as_gm
from builder.characters.models import Portrait
from builder.house_rules.versions import store_rules
from rulesets.core.character import MAX_ROWS
from rulesets.core.edits import put
from rulesets.games import ruleset_for
from sheets.character_files import CharacterFile, to_data
from tests.builder.calling import Script, example, stored
from tests.builder.site import Tab, logged_in

pytestmark = pytest.mark.django_db

NO_STEALTH = {"banned": {"skills": ["Stealth"]}}
NO_BRIBERY = {"banned": {"skills": ["Bribery"]}}


@pytest.fixture
def player():
    return Script("player")


@pytest.fixture
def gm():
    return Script("gm")


@pytest.fixture
def rick(player):
    return player.create()


@pytest.fixture
def editor(player, rick):
    return Tab(logged_in(player.user), stored(rick))


@pytest.fixture
def approved(player, gm, rick):
    return gm.approve(player.submit(rick, gm.found(player)).json()).json()


def scores(**changes):
    return example()["characteristics"] | changes


def skills(**demolitions):
    plain = {"name": "Demolitions", "levels": 2}
    return [plain | demolitions if skill == plain else skill for skill in example()["skills"]]


def picture(colour):
    png = io.BytesIO()
    PIL.Image.new("RGB", (8, 10), colour).save(png, "PNG")
    return "data:image/png;base64," + base64.b64encode(png.getvalue()).decode()


def set_rules(gm, character, rules):
    member = as_gm(gm.user, character["campaign"])
    digest = store_rules(member.campaign.ruleset.house_rules_type.model_validate(rules))
    placing.change_rules(member, member.campaign.rules, digest)


def test_no_difference_makes_no_revision(player, rick):
    shouted = [one.upper() if isinstance(one, str) else one for one in reversed(skills())]
    assert player.put(rick).json() == player.put(rick, skills=shouted).json() == rick


def test_the_same_put_twice_applies_once(player, rick):
    first, second = (player.put(rick, gear=["Knife", "Knife"]).json() for _ in range(2))
    assert first == second
    assert (first["revision"], first["character"]["gear"]) == (2, ["Knife", "Knife"])


def test_a_stale_put_keeps_what_the_editor_changed_since(player, rick, editor):
    editor.send(put("profile.cover", "Importer"), put(f"{editor.place_of('Stealth')}.levels", 1))
    file = player.put(rick, skills=skills(levels=3), name="Dick").json()["character"]
    assert (file["name"], file["cover"]) == ("Dick", "Importer")
    assert {"name": "Stealth", "levels": 1} in file["skills"]
    assert {"name": "Demolitions", "levels": 3} in file["skills"]


def test_a_conflict_names_each_field_and_saves_nothing(player, rick):
    theirs = player.put(rick, name="A", characteristics=scores(DEX=15), skills=skills(levels=3))
    yours = {"name": "B", "characteristics": scores(DEX=16), "skills": skills(levels=4)}
    reply = player.put(rick, **yours, cover="Importer", portrait=picture("red"))
    assert reply.status_code == 409
    assert [tuple(clash.values()) for clash in reply.json()["conflicts"]] == [
        ("Name", "A", "B"),
        ("DEX", "15", "16"),
        ("Demolitions (in skills)", "levels: 3", "levels: 4"),
    ]
    assert "Name, DEX, Demolitions" in reply.json()["detail"]
    assert player.get(rick) == theirs.json()
    assert not Portrait.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_simultaneous_puts_all_land_unless_they_are_to_one_field(rick):
    def send(script, changes):
        try:
            return script.put(rick, **changes).status_code
        finally:
            connection.close()

    scripts = [Script("player") for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        assert set(pool.map(send, scripts, [{"gear": [name]} for name in "ABCD"])) == {200}
        statuses = pool.map(send, scripts, [{"name": name} for name in "ABCD"])
        assert sorted(statuses) == [200, 409, 409, 409]
    assert sorted(scripts[0].get(rick)["character"]["gear"]) == list("ABCD")


def test_a_field_that_was_changed_and_changed_back_is_no_conflict(player, rick):
    player.put(player.put(rick, name="A").json(), name=rick["name"])
    assert player.put(rick, name="B").json()["name"] == "B"


def test_an_open_editor_conflicts_with_a_put_as_with_another_tab(player, rick, editor):
    player.put(rick, name="A")
    assert editor.send(put("profile.name", "B")).status_code == 409


def test_entries_keep_their_places_for_waivers_and_comments(player, rick, editor):
    before = [editor.place_of(label) for label in ("Demolitions", "Stealth")]
    player.put(rick, skills=["Climbing", *skills(levels=3)[1:]])
    assert [editor.place_of(label) for label in ("Demolitions", "Stealth")] == before


def test_figured_values_are_taken_as_written(player, rick):
    values = player.put(rick, characteristics=scores(STR=20)).json()["values"]
    assert (values["str"], values["pd"]) == (20, 5)


def test_a_put_reads_well_in_the_history_and_can_be_undone(player, rick, editor):
    player.put(rick, characteristics=scores(INT=14))
    assert editor.history[-1] == "Raised INT from 13 to 14, 1 pt (by the API)"
    editor.undo()
    assert player.get(rick)["character"] == rick["character"]


@pytest.mark.parametrize("seed", range(4))
def test_a_wholly_different_file_gives_what_it_would_by_itself(player, rick, editor, seed):
    file = to_data(CharacterFile(ruleset_for("espionage").generate(seed)))
    reply = player.put({**rick, "character": file}).json()
    assert reply["values"] == player.ok("POST", "/characters", file)["values"]
    editor.undo()
    assert player.get(rick)["character"] == rick["character"]


def test_another_game_or_an_unknown_base_is_refused(player, rick):
    for reply, cause in (
        (player.put(rick, system="spycraft"), "system: this must stay “espionage”"),
        (player.put({**rick, "revision": 7}), "there is no revision 7. The newest is 1."),
        (player.put({**rick, "revision": 0}), "there is no revision 0"),
    ):
        assert reply.status_code == 422
        assert cause in reply.json()["detail"]


def test_additions_that_together_overfill_a_list_are_refused(player, rick):
    player.put(rick, gear=[f"A{n}" for n in range(MAX_ROWS)])
    reply = player.put(rick, gear=["Knife"])
    assert reply.status_code == 422
    assert "too long" in reply.json()["detail"]


def test_a_portrait_is_stored_and_comes_back_unchanged(player, rick):
    pictured = player.put(rick, portrait=picture("red")).json()
    assert pictured["character"]["portrait"].startswith("data:image/jpeg")
    assert player.put(pictured).json() == pictured
    assert "portrait" not in player.put(pictured, portrait=None).json()["character"]


def test_only_a_change_to_the_build_undoes_an_approval(player, approved):
    assert player.put(approved, notes="Likes jazz").json()["status"] == "approved"
    assert player.put(approved, gear=[]).json()["status"] == "draft"


def test_experience_is_locked_by_the_first_approval(player, gm, rick):
    rick = player.put(rick, experience=2).json()
    rick = gm.approve(player.submit(rick, gm.found(player)).json()).json()
    draft = player.put(rick, gear=[]).json()
    for base in (rick, draft):
        assert player.put(base, experience=50).status_code == 403
    assert player.get(rick) == draft


def test_house_rules_count_outside_a_campaign_and_are_one_field(player, rick):
    ruled = player.put(rick, house_rules=NO_STEALTH).json()
    assert (ruled["revision"], ruled["legal"]) == (2, False)
    assert player.put(ruled).json() == ruled
    assert player.put(rick, name="Dick").json()["character"]["house_rules"] == NO_STEALTH
    assert player.put(rick, house_rules=NO_BRIBERY).status_code == 409
    assert player.put(ruled, house_rules=None).json()["legal"]


def test_house_rules_in_a_body_are_ignored_in_a_campaign(player, gm, approved):
    set_rules(gm, approved, NO_STEALTH)
    now = player.get(approved)
    for rules in (None, NO_BRIBERY, "nonsense"):
        assert player.put(now, house_rules=rules).json() == now


def test_names_are_read_under_the_campaigns_rules_even_after_a_renaming(player, gm, approved):
    def rules(name, *aliases):
        return {"custom": {"skills": [{"name": name, "id": "p", "aliases": aliases, "cost": 3}]}}

    set_rules(gm, approved, rules("Parkour"))
    rick = player.put(approved, skills=[*skills(), "PARKOUR"]).json()
    assert rick["character"]["skills"][-1] == "Parkour"
    assert rick["values"]["points.spent"] == approved["values"]["points.spent"] + 3

    set_rules(gm, approved, rules("Free Running", "Parkour"))
    now = player.submit(rick, {"id": rick["campaign"]}).json()
    assert player.put(now).json() == player.put(rick).json() == now
    assert player.put(now, notes="Only the profile").json()["status"] == "submitted"
