import html
import json
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from builder.characters.editor_page import MOST_PRICED
from rulesets.core.character import MAX_ROWS
from rulesets.core.edits import add, put
from rulesets.games import ruleset_for
from tests.builder.site import Tab, import_file

pytestmark = pytest.mark.django_db

SECTIONS = [section.id for section in ruleset_for("espionage").sections]
MARKUP = "<script>'\"&{{7*7}}</textarea>"


def pages(tab):
    return {name: tab.client.get(f"{tab.url}edit/{name}").text for name in SECTIONS}


def attributes(name, pages):
    return {
        html.unescape(found) for page in pages for found in re.findall(f'{name}="([^"]+)"', page)
    }


def test_every_figure_of_each_kind_of_gear_explains_itself(tab):
    for name in ("UZI", "Dagger", "Jacket, DEF 3", "Medical Kit", "Concussion Grenade"):
        tab.send(add("gear", name=name, kept="coat"))
    keys, version = attributes("data-explain", pages(tab).values()), tab.version
    assert len(keys) > 100
    for key in keys:
        assert version.value(key).source.startswith("Espionage!, "), key


def test_an_explanation_lists_its_terms(tab):
    explanation = tab.client.get(f"{tab.url}explain/stun").text
    assert re.findall(r"<dd>(.*?)</dd>", explanation) == ["10", "7", "5"]


def test_a_guessed_figure_says_so(tab):
    tab.send(add("skills", name="Martial Arts", subject="Karate"))
    place = tab.place_of("Martial Arts: Karate")
    assert "unconfirmed" in tab.client.get(f"{tab.url}explain/{place}.cost").text


def test_every_packages_dialog_can_be_confirmed(tab):
    for dialog in attributes("data-dialog", [pages(tab)["packages"]]):
        assert 'id="confirm"' in tab.client.get(f"{tab.url}dialog/{dialog}").text


def test_a_players_markup_stays_text(tab):
    for field in ("name", "code_name", "cover", "player", "description", "notes"):
        tab.send(put(f"profile.{field}", MARKUP))
    tab.send(put("native_language", MARKUP))
    for name in (MARKUP, "Knowledge", "Weapon Level", "Transport"):
        tab.send(add("skills", name=name, subject=MARKUP))
    tab.send(add("disadvantages", name="Hunted", subject=MARKUP, options=[MARKUP]))
    tab.send(add("packages", name=MARKUP), add("packages", name="Counterespionage", rival=MARKUP))
    tab.send(add("gear", name=MARKUP, kept=MARKUP, notes=MARKUP))
    others = [
        "history",
        "export/html",
        "explain/points.skills",
        "dialog/drop_package?package=basic",
    ]
    shown = [*pages(tab).values(), *(tab.client.get(tab.url + path).text for path in others)]
    shown += [tab.client.get(path, {"q": MARKUP}).text for path in ("/", f"{tab.url}offers/gear")]
    for page in shown:
        assert "<script>'" not in page
        assert "}}</textarea>" not in page
    assert "&lt;script&gt;" in shown[0]


def test_the_editor_opens_when_the_list_of_skills_is_too_full_for_any_fix(client):
    data = {"format": 1, "system": "espionage", "name": "Full", "packages": ["Covert Action"]}
    data["skills"] = [f"Knowledge: Topic {n}" for n in range(MAX_ROWS)]
    file = SimpleUploadedFile("full.json", json.dumps(data).encode())
    tab = Tab(client, import_file(client, file))
    assert "from its list" in tab.client.get(f"{tab.url}edit/balance").text
    assert "The limit is 1,000" in tab.send(add("skills", name="Stealth")).text
    assert client.get(f"{tab.url}dialog/take_package?package=basic").status_code == 422


def test_a_long_list_of_faults_has_every_fix_and_only_the_first_prices(tab):
    page = tab.send(*[add("skills", name="Forgery")] * 60).text
    fixes = re.findall(r'id="beside-skill\.[^"]+" data-edit=[^>]+>([^<]+)<', page)
    assert len(fixes) == 59
    assert 0 < sum("frees" in caption for caption in fixes) <= MOST_PRICED
