import io
from functools import partial

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client

from builder.accounts.models import User
from builder.characters.models import Character, Portrait
from builder.review.tries import tries_of
from rulesets.core.edits import put
from sheets.portraits import reencode, to_data_url
from tests.builder.calling import Script, example
from tests.builder.site import Tab, begin, character_at, logged_in, picture
from tests.builder.table import at_once
from tests.builder.test_accounts import log_in
from tests.support import EXAMPLES

pytestmark = pytest.mark.django_db
FULL = "here can keep"


def send_ricks(client, count):
    content = (EXAMPLES / "rick-striker.yaml").read_bytes()
    files = [SimpleUploadedFile(f"{n}.yaml", content) for n in range(count)]
    preview = client.post("/import", {"file": files})["Location"]
    return client.post(preview, {"take": list(range(count))}, follow=True)


def delete_for_good(client, character):
    client.post(f"/characters/{character.pk}/delete")
    return client.post("/deleted/for-good", {"character": character.pk}, follow=True)


def send_portrait(tab, width):
    return tab.client.post(f"{tab.url}portrait", {"picture": io.BytesIO(picture((width, 50)))})


def test_no_way_of_making_a_character_passes_the_quota(table, settings):
    offered, spy = table.offer(), character_at(table.owner.post("/new/spycraft"))
    before = set(Character.objects.values_list("pk", "owner"))
    settings.QUOTAS = {"characters": 0}
    for client, url, form in (
        (table.owner, "/new/espionage", {}),
        (table.owner, f"{table.url}duplicate", {}),
        (table.owner, f"/characters/{spy.pk}/convert", {}),
        (table.owner, f"{table.home}new", {}),
        (table.owner, f"{offered.url}claim", {}),
        (table.gm, f"{table.home}new?kind=npc", {}),
        (table.gm, f"{table.home}muster", {"count": 1, "rules": table.campaign.rules}),
        (table.stranger, f"/join/{table.invite.code}", {}),
    ):
        assert FULL in client.post(url, form, follow=True).text, url
    assert FULL in send_ricks(table.owner, 1).text
    refusal = Script("owner").call("POST", "/characters", example())
    assert (refusal.status_code, FULL in refusal.json()["detail"]) == (403, True)
    assert set(Character.objects.values_list("pk", "owner")) == before


def test_over_the_quota_what_exists_can_still_be_worked_on(table, settings):
    settings.QUOTAS = {"characters": 0, "campaigns": 0, "portraits": 0}
    assert table.tab.send(put("profile.name", "Richard")).status_code == 200
    assert "Richard" in table.tab.export()
    assert table.owner.get("/archive").status_code == 200
    table.suggest(put("characteristics.dex", 13))
    table.post(table.owner, "delete")
    assert "Restored Richard" in table.post(table.owner, "restore")


@pytest.mark.django_db(transaction=True)
def test_only_one_of_many_requests_gets_the_last_place(owner, settings):
    settings.QUOTAS = {"characters": 1}
    jobs = [partial(logged_in(owner).post, "/new/espionage") for _ in range(4)]
    assert sorted(response.status_code for response in at_once(*jobs)) == [302, 403, 403, 403]


def test_deleting_makes_room_only_once_it_is_for_good(tab, settings):
    settings.QUOTAS = {"characters": 1}
    tab.client.post("/deleted/for-good", {"character": tab.character.pk})
    tab.client.post(f"{tab.url}delete")
    assert FULL in tab.client.post("/new/espionage").text
    assert "Deleted 1 character for good" in delete_for_good(tab.client, tab.character).text
    assert begin(tab.client) == Character.objects.get()


def test_deleting_for_good_hides_no_try_from_the_gm(table):
    first = table.start(table.owner, "player", "Bad dice").character
    table.owner.post(f"/characters/{first.pk}/delete")
    before = tries_of(table.rick)
    delete_for_good(table.owner, first)
    assert not Character.objects.filter(pk=first.pk)
    assert tries_of(table.rick) == before
    assert (before[1].title, before[1].fate) == ("Bad dice", "Deleted")


def test_an_import_that_does_not_fit_makes_nothing_not_even_a_guest(client, settings):
    settings.QUOTAS = {"guest_characters": 2}
    assert "Or sign up" in send_ricks(client, 3).text
    assert not User.objects.exists()
    begin(client)
    assert FULL in send_ricks(client, 2).text
    assert Character.objects.count() == 1


def test_a_guests_work_joins_an_account_that_is_full(tab, owner, settings):
    settings.QUOTAS = {"characters": 1}
    begin(guest := Client())
    assert "Moved 1 character" in log_in(guest).text
    assert owner.characters.count() == 2


def test_portraits_count_once_each_until_their_character_has_gone(tab, settings):
    settings.QUOTAS = {"portraits": 1}
    other, script = Tab(tab.client, begin(tab.client)), Script("owner")
    assert send_portrait(tab, 40).status_code == send_portrait(tab, 40).status_code == 200
    assert FULL in send_portrait(other, 41).json()["message"]
    portrait = to_data_url(reencode(picture((42, 50))))
    assert script.put(script.get({"id": other.character.pk}), portrait=portrait).status_code == 403
    assert script.call("POST", "/characters", example(portrait=portrait)).status_code == 403
    assert Portrait.objects.count() == 1
    delete_for_good(tab.client, tab.character)
    assert send_portrait(other, 41).status_code == 200


def test_campaigns_and_tokens_have_quotas_too(settings):
    settings.QUOTAS = {"campaigns": 1, "tokens": 1}
    script, form = Script("gm"), {"name": "Second", "system": "espionage"}
    first, client = script.found(), logged_in(script.user)
    assert script.call("POST", "/campaigns", form).status_code == 403
    assert "Close one" in client.post("/campaigns/new", form, follow=True).text
    assert "Revoke one" in client.post("/accounts/tokens/", form).text
    client.post(f"/campaigns/{first['id']}/close")
    assert script.call("POST", "/campaigns", form).status_code == 201
