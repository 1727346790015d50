"""A GM's suggestion, when the player has gone on editing."""

from rulesets.core.edits import add, put, remove
from tests.builder.site import Tab


def reopen(table):
    """The page that "Suggest an edit" leads to, and the copy on it."""
    page = table.post(table.gm, "suggestions/draft")
    return page, Tab(table.gm, table.rick.drafts.get())


def send_and_accept(table):
    table.post(table.gm, "suggestions/send")
    return table.post(table.owner, f"suggestions/{table.rick.suggestions.get().pk}/accept")


def gear(tab):
    return [row.name for row in tab.version.evaluation.build.gear]


def test_a_copy_is_taken_up_as_it_was_left_if_the_character_has_not_changed(table):
    left = table.draft(table.gm, add("gear", name="Rope"))
    page, copy = reopen(table)
    assert (copy.url, gear(copy)[-1]) == (left.url, "Rope")
    assert "has changed since" not in page


def test_a_reopened_copy_has_the_players_changes_and_the_gms_and_sends_only_the_gms(table):
    had = gear(table.tab)
    table.draft(table.gm, add("gear", name="Rope"), add("gear", name="Map"))
    table.tab.send(add("gear", name="Torch"), add("gear", name="Map"))
    page, copy = reopen(table)
    assert "with your changes on top" in page
    assert gear(copy) == [*had, "Torch", "Map", "Rope"]
    send_and_accept(table)
    assert gear(table.tab) == [*had, "Torch", "Map", "Rope"]


def test_where_both_changed_a_field_the_copy_keeps_the_gms_value_and_says_so(table):
    table.draft(table.gm, put("characteristics.dex", 15))
    table.tab.send(put("characteristics.dex", 17))
    page, _ = reopen(table)
    assert "DEX has been changed since (17), and the suggestion is 15." in page
    send_and_accept(table)
    assert table.tab.version.evaluation.score("dex") == 15


def test_work_on_an_entry_that_has_gone_is_named_and_the_rest_is_kept(table):
    bribery = table.tab.place_of("Bribery")
    table.draft(table.gm, put(f"{bribery}.levels", 2), add("gear", name="Rope"))
    table.tab.send(remove(bribery))
    page, copy = reopen(table)
    assert "Bribery" in page.partition("has removed the entry:")[2].partition("</p>")[0]
    assert gear(copy)[-1] == "Rope"


def test_a_suggestion_that_conflicts_says_why_and_offers_no_accept_until_it_fits_again(table):
    suggestion = table.suggest(put("characteristics.dex", 15))
    table.tab.send(put("characteristics.dex", 17))
    page = table.page(table.owner)
    assert "DEX has been changed since (17)" in page
    assert f"{suggestion}/accept" not in page

    table.tab.undo()
    assert f"{suggestion}/accept" in table.page(table.owner)
    table.post(table.owner, f"{suggestion}/accept")
    assert table.tab.version.evaluation.score("dex") == 15


def test_a_suggestion_for_an_entry_that_has_gone_cannot_be_accepted(table):
    bribery = table.tab.place_of("Bribery")
    suggestion = table.suggest(put(f"{bribery}.levels", 2))
    table.tab.send(remove(bribery))
    page = table.post(table.owner, f"{suggestion}/accept")
    assert "Not applied. An entry that it changes has been removed since." in page
    assert f"{suggestion}/accept" not in page


def test_a_suggestion_to_drop_an_entry_that_the_player_has_improved_conflicts(table):
    bribery = table.tab.place_of("Bribery")
    suggestion = table.suggest(remove(bribery))
    table.tab.send(put(f"{bribery}.levels", 2))
    page = table.page(table.owner)
    assert "Bribery has been changed since, and the suggestion is to remove it." in page
    assert f"{suggestion}/accept" not in page


def test_the_price_is_called_net_where_knock_on_effects_come_off_it(table):
    suggestion = table.suggest(put("characteristics.dex", 15))
    page = table.page(table.owner)
    assert "DEX 14 to 15: 3 pts" in page
    assert "Net price:</b> 2 pts" in page
    assert ", 2 pts net." in table.post(table.owner, f"{suggestion}/accept")
