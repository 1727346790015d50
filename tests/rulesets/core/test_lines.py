from rulesets.core.lines import Figure, compare, moved_numbers

SEEN = {"cv": Figure("CV", "5", "0"), "hunted": Figure("Hunted", "large group, 8-", "-8")}


def texts(differences):
    return [difference.text for difference in differences]


def test_new_wording_and_new_free_lines_move_no_numbers():
    reworded = {"cv": Figure("Combat Value", "5", "0"), "hunted": Figure("Hunted", "big, 8-", "-8")}
    assert moved_numbers(SEEN, reworded | {"lift": Figure("Lift", "100 kg", "0")}) == []


def test_a_new_figure_or_price_is_a_moved_number():
    now = {"cv": Figure("CV", "6", "0"), "hunted": Figure("Hunted", "large group, 8-", "-4")}
    assert texts(moved_numbers(SEEN, now)) == ["CV 5 to 6", "Hunted now earns 4 less"]


def test_what_was_edited_is_a_change_and_the_rest_is_an_effect():
    comparison = compare(SEEN, {"cv": Figure("CV", "6", "0")}, ({"hunted": "KGB"}, {}))
    assert texts(comparison.changes) == ["Removed Hunted (large group, 8-): gives up 8 pts"]
    assert texts(comparison.effects) == ["CV 5 to 6"]


def test_a_name_does_not_run_on_from_its_label_even_if_it_starts_with_a_digit():
    old, new = ({"rank": Figure("Rank", rank, "0")} for rank in ("Captain", "1st lieutenant"))
    assert texts(compare(old, new).effects) == ["Rank: from Captain to 1st lieutenant"]


def test_large_prices_have_thousands_commas():
    old, new = ({"level": Figure("Level 5", "", cost, "XP")} for cost in ("4000", "14000"))
    assert texts(compare({}, old).effects) == ["Gains Level 5, worth 4,000 XP"]
    assert texts(compare(old, new).effects) == ["Level 5 now costs 10,000 more"]
