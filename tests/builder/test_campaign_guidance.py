"""What the pages advise, and offer, depends on the campaign."""

import pytest

from rulesets.core.edits import add


def test_just_the_starters_that_break_the_house_rules_are_marked_with_the_reason(table):
    assert not table.marked_starters()
    table.change_rules(banned={"packages": ["Covert Action"]})
    (marked,) = table.marked_starters().values()
    assert "Covert Action" in marked.partition("Breaks the house rules")[2]


@pytest.mark.parametrize(
    ("banned", "advice"),
    [([], "Take Basic and one division"), (["Basic"], "The house rules allow none")],
)
def test_the_advice_on_packages_follows_the_bans(table, banned, advice):
    table.change_rules(banned={"packages": banned})
    page = table.page(table.owner, "edit/packages")
    assert advice in page
    assert ("Take Basic" in page) == (not banned)


def test_the_brief_is_pointed_to_only_if_there_is_one_and_only_for_a_player(table):
    npc = table.start(table.gm, "npc", "Karla")
    assert "GM's brief" not in table.page(table.owner, "edit/identity")
    table.change_settings(brief="Berlin, 1983.")
    assert "GM's brief" in table.page(table.owner, "edit/identity")
    assert "GM's brief" not in table.gm.get(f"{npc.url}edit/identity").text


def test_submit_stands_out_only_once_there_is_something_to_submit(table):
    blank = table.start(table.teammate, "player", "Ilse")
    assert '"button"><span>Submit' in table.teammate.get(f"{blank.url}edit/identity").text
    assert '"button primary"><span>Submit' in table.tab.send(add("gear", name="Rope")).text


def test_an_offered_sheet_has_a_claim_button_for_players_until_it_is_claimed(table):
    offered = table.offer()
    sheet, claim = f"{offered.url}sheet", f"{offered.url}claim"
    table.gm.post(f"{offered.url}share")
    offered.character.refresh_from_db()
    shared = table.teammate.get(f"/shared/{offered.character.share_code}/sheet").text
    assert "Latecomer" in shared
    assert claim not in shared + table.gm.get(sheet).text
    assert claim in table.teammate.get(sheet).text
    table.teammate.post(claim)
    assert claim not in table.teammate.get(sheet).text
