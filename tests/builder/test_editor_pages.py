import html
import json
import random
import re

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from rulesets.core.character import MAX_ROWS
from rulesets.core.edits import add, put
from rulesets.games import ruleset_for
from tests.builder.site import Tab, begin, character_at, import_example
from tests.rulesets.espionage.strategies import random_edit

pytestmark = pytest.mark.django_db

SECTIONS = [section.id for section in ruleset_for("espionage").sections]
MARKUP = "<script>'\"&{{7*7}}</textarea>"


def pages(tab):
    return {name: tab.client.get(f"{tab.url}edit/{name}").text for name in SECTIONS}


def attributes(name, pages):
    return {
        html.unescape(found) for page in pages for found in re.findall(f'{name}="([^"]+)"', page)
    }


def test_every_value_and_term_on_every_page_explains_itself(tab):
    for name in ("UZI", "Dagger", "Jacket, DEF 3", "Medical Kit", "Concussion Grenade"):
        tab.send(add("gear", name=name, kept="coat"))
    shown = pages(tab).values()
    keys = attributes("data-explain", shown)
    assert len(keys) > 100
    for key in keys:
        assert "Espionage!, " in tab.client.get(f"{tab.url}explain/{key}").text, key
    for term in attributes("data-term", shown):
        assert tab.client.get(f"{tab.url}term/{term}").status_code == 200, term


def test_an_explanation_lists_its_terms(tab):
    explanation = tab.client.get(f"{tab.url}explain/stun").text
    assert re.findall(r"<dd>(.*?)</dd>", explanation) == ["10", "7", "5"]


def test_a_guessed_figure_says_so(tab):
    tab.send(add("skills", name="Martial Arts", subject="Karate"))
    place = tab.place_of("Martial Arts: Karate")
    assert "unconfirmed" in tab.client.get(f"{tab.url}explain/{place}.cost").text


@pytest.mark.parametrize("seed", range(4))
def test_every_page_renders_with_unique_ids_whatever_the_build(client, seed):
    tab, rng = (
        Tab(client, begin(client) if seed % 2 else import_example(client)),
        random.Random(seed),
    )
    for _ in range(4):
        for name, page in pages(tab).items():
            ids = re.findall(r' id="([^"]+)"', page)
            assert sorted(ids) == sorted(set(ids)), name
        for _ in range(12):
            assert tab.send(*random_edit(tab.version.evaluation, rng)).status_code == 200


def test_every_catalogue_and_dialog_opens(tab):
    for catalogue in ("skills", "disadvantages", "gear"):
        for query in ("", "a", "Language:", "\x00", "x" * 5000):
            assert tab.client.get(f"{tab.url}offers/{catalogue}", {"q": query}).status_code == 200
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
    tab = Tab(client, character_at(client.post("/import", {"file": file})))
    assert "from its list" in tab.client.get(f"{tab.url}edit/balance").text
    assert "The limit is 1,000" in tab.send(add("skills", name="Stealth")).text
    assert client.get(f"{tab.url}dialog/take_package?package=basic").status_code == 422
