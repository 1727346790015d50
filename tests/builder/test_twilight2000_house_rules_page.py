from functools import partial

import pytest

from builder.house_rules.page import TABS
from builder.house_rules.versions import store_rules
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.ruleset import RULESET
from sheets.character_files import read_rules
from tests.house_rules.forms import Fields, send_form
from tests.house_rules.kalisz import kalisz_data
from tests.house_rules.site import fresh_table

pytestmark = [pytest.mark.urls("tests.house_rules.site"), pytest.mark.django_db]


@pytest.fixture
def table():
    return fresh_table(system="twilight2000", names=["dale-kowalski", "gabor-lakatos"])


@pytest.fixture
def send(client, table):
    return partial(send_form, client)


def draft(client):
    return read_rules(client.get("/rules?export&draft").content, RULESET)


def test_the_review_shows_who_is_touched_and_what_else_is_ruled_out(client, table, send):
    send("bans", {"ban.careers.prison": "on"}, go="values")
    send("values", {"rule.pk.weight": "8.4"})
    review = client.get("/rules?part=review").text
    for words in (
        "Gábor Lakatos",
        "No longer legal",
        "It can end in Prison",
        "8.4, instead of 9",
    ):
        assert words in review
    assert "Nothing changes for Dale Kowalski" in review
    assert "It can end in Prison" in client.get("/rules?part=bans").text
    send("review", go="save")
    assert table.rules.banned.careers == ("Prison",)


def test_sending_every_form_untouched_changes_no_table(client, table, send):
    """The forms use the book's own spelling and order, which a file need not."""

    def tables(rules):
        careers = [
            c.model_copy(update={"picks": {*c.picks}, "armies": {*c.armies}})
            for c in rules.book.careers
        ]
        return careers, [*rules.book.nationalities, *rules.book.services, *rules.stores.stock]

    rules = HouseRules(**kalisz_data())
    table.digest = store_rules(rules)
    entries = [f"entry&kind={k}&id={e.id}" for k in rules.kinds() for e in rules.entries(k)]
    for part in (*TABS, *entries):
        assert send(part).status_code == 302, part
    assert tables(draft(client)) == tables(rules)
    assert draft(client).attribute_points == 34


@pytest.mark.parametrize("kind", HouseRules.kinds())
def test_an_empty_form_says_what_it_still_needs(send, kind):
    response = send(f"entry&kind={kind}", {"rule.name": "<b>New</b>"})
    assert response.status_code == 422
    assert 'class="problem"' in response.text
    assert "<b>New" not in response.text


@pytest.mark.parametrize(
    ("kind", "like", "field", "value"),
    [
        ("civilian_careers", "Criminal", "risks_capture", True),
        ("military_careers", "SEAL (officer)", "services", ("Navy",)),
        ("ranged_weapons", "PK", "tripod", "Pact Light Tripod"),
        ("vehicles", "2½-Ton Truck", "travel_move", "175/35"),
    ],
)
def test_an_entry_can_start_as_a_copy_of_the_books(client, send, kind, like, field, value):
    assert send(f"entry&kind={kind}&like={like}", {"rule.name": "Mine"}).status_code == 302
    assert getattr(draft(client).entries(kind)[0], field) == value


def test_refused_bans_keep_their_ticks(client, send):
    ticks = {
        f"ban.services.{name}": "on" for name in ("army", "navy", "air_force", "foreign_legion")
    }
    response = send("bans", ticks)
    assert response.status_code == 422
    assert "the war would leave nobody a career" in response.text
    assert ticks.items() <= Fields(response.text).sent.items()
    assert draft(client) == HouseRules()


def test_ammunition_that_a_weapon_fires_cannot_be_removed(client, table, send):
    table.digest = store_rules(HouseRules(**kalisz_data()))
    response = send("entry&kind=ammunition&id=6_5mm_grendel", go="remove")
    assert response.status_code == 422
    assert "Ranged weapon “Grendel Carbine”" in response.text
