"""`dossier convert`, and the page that does the same."""

import pytest

from builder.accounts.models import User
from builder.campaigns import members
from builder.characters.models import Character
from builder.characters.portraits import store_portrait
from builder.cli import main
from rulesets.core.edits import put
from sheets.character_files import read
from sheets.portraits import reencode
from tests.builder.site import Tab, character_at, import_example, logged_in, picture
from tests.support import EXAMPLES


@pytest.fixture
def convert(capfd):
    def run(name, to="espionage"):
        with pytest.raises(SystemExit) as ended:
            main(["convert", str(EXAMPLES / f"{name}.yaml"), "--to", to])
        return ended.value.code, *capfd.readouterr()

    return run


@pytest.mark.parametrize("name", ["noor-haddad", "dale-kowalski"])
def test_the_command_writes_a_legal_file_and_tells_the_rules_apart_from_it(convert, name):
    status, out, err = convert(name, "Espionage")
    made = read(out.encode())
    assert (status, made.character.system, made.version.legal) == (0, "espionage", True)
    rows = [line for line in err.splitlines() if line.startswith("- ")]
    assert len(rows) > 20
    assert set(rows) <= set(made.character.profile.notes.splitlines())
    assert "Skill Conversion chart" in err


@pytest.mark.parametrize(
    ("name", "to", "cause"),
    [
        ("rick-striker", "espionage", "already for Espionage!"),
        ("kestrel", "espionage", "only one for Twilight: 2000 or Spycraft Lite"),
        ("noor-haddad", "topsecret", "Use --to espionage"),
        ("noor-haddad", "chess", "Use --to espionage"),
        ("nobody", "espionage", "nobody.yaml: "),
    ],
)
def test_the_command_refuses_with_the_cause(convert, name, to, cause):
    status, out, err = convert(name, to)
    assert (status, out) == (2, "")
    assert cause in err


@pytest.fixture
def noor(db):
    owner = logged_in(User.objects.create_user("owner"))
    tab = Tab(owner, import_example(owner, "noor-haddad"))
    portrait = store_portrait(reencode(picture((40, 50))))
    profile = {"portrait": portrait, "notes": "Owes Rick.", "private_notes": "A mole."}
    tab.send(*(put(f"profile.{field}", text) for field, text in profile.items()))
    tab.character.refresh_from_db()
    return tab


def test_the_page_shows_the_table_and_its_button_makes_a_new_character(noor):
    before = noor.character.document
    page = noor.client.get(f"{noor.url}convert").text
    for shown in ("Mechanics, 4 ranks", "Mechanic 12-", "Levels 4 to 5", "unconfirmed", "Legal"):
        assert shown in page
    assert Character.objects.count() == 1

    made = character_at(noor.client.post(f"{noor.url}convert"))
    assert (made.system, made.owner, made.campaign) == ("espionage", noor.character.owner, None)
    profile = made.document["profile"]
    assert profile | {"notes": ""} == before["profile"] | {"notes": ""}
    assert profile["notes"].startswith("Owes Rick.\n\nConverted from Spycraft Lite")
    assert Character.objects.get(pk=noor.character.pk).document == before


def test_a_teammate_converts_only_what_they_may_read(noor):
    gm, teammate = map(User.objects.create_user, ("gm", "teammate"))
    invite = members.found(gm, "Beirut", "spycraft")
    for user in (teammate, noor.character.owner):
        members.accept(invite, user)
    noor.client.post(f"{noor.url}submit", {"campaign": invite.campaign.pk})
    client, address, campaign = logged_in(teammate), f"{noor.url}convert", invite.campaign
    for campaign.teammates_see in ("name", "profile"):
        campaign.save()
        assert [client.get(address).status_code, client.post(address).status_code] == [404, 404]
    campaign.teammates_see = "sheet"
    campaign.save()
    made = character_at(client.post(address))
    assert made.owner == teammate
    assert not [secret for secret in ("Owes Rick", "A mole") if secret in str(made.document)]


def test_the_download_menu_offers_it_only_where_there_is_a_page(noor):
    rick = f"/characters/{import_example(noor.client).pk}/"
    noor.client.post(f"{noor.url}share")
    shared = f"/shared/{Character.objects.get(pk=noor.character.pk).share_code}/"
    pages = {base: noor.client.get(f"{base}sheet").text for base in (noor.url, rick, shared)}
    assert [f"{base}convert" in page for base, page in pages.items()] == [True, False, False]
    assert noor.client.get(f"{rick}convert").status_code == 404
