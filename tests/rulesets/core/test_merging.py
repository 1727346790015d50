import pytest
from hypothesis import given
from hypothesis import strategies as st

from rulesets.core.merging import Disagreement, merge


def entry(row, name="Knife", **fields):
    return {"row": row, "name": name, "subject": "", "levels": None, **fields}


def merged_list(base, current, wanted):
    document, disagreements = merge(*({"gear": side} for side in (base, current, wanted)), 9)
    assert disagreements == []
    return document["gear"]


def test_changes_to_different_fields_are_both_kept():
    base = {"name": "Rick", "scores": {"str": 13, "dex": 14}}
    current = {"name": "Rick", "scores": {"str": 15, "dex": 14, "con": 11}}
    wanted = {"name": "Dick", "scores": {"str": 13, "ego": 0}}
    expected = {"name": "Dick", "scores": {"str": 15, "con": 11, "ego": 0}}
    assert merge(base, current, wanted, 9) == (expected, [])


def test_only_a_change_to_something_else_disagrees():
    base, current, wanted = ({"scores": {"str": s, "dex": d}} for s, d in ((1, 1), (2, 2), (2, 3)))
    assert merge(base, current, wanted, 9).disagreements == [Disagreement("scores.dex", 2, 3)]


def test_a_changed_entry_keeps_its_row_whatever_its_letter_case():
    base = [entry("a", subject="Bonn")]
    wanted = [entry("x", subject="BONN", levels=2)]
    assert merged_list(base, base, wanted) == [entry("a", subject="BONN", levels=2)]


def test_another_subject_is_another_entry():
    base = [entry("a", subject="Bonn")]
    assert merged_list(base, base, [entry("a", subject="Rome")]) == [entry("r9a0", subject="Rome")]


@pytest.mark.parametrize(
    ("current", "wanted"),
    [
        ([entry("a", levels=1)], [entry("x", levels=2)]),
        ([entry("a", levels=1)], [entry("x", kept="boot")]),
        ([entry("a", levels=1)], []),
        ([], [entry("x", levels=2)]),
        ([entry("a"), entry("b", "Rope", levels=1)], [entry("x"), entry("y", "Rope", levels=2)]),
    ],
)
def test_an_entry_is_one_field(current, wanted):
    sides = ({"gear": side} for side in ([entry("a")], current, wanted))
    assert [found.path for found in merge(*sides, 9).disagreements] == ["gear"]


def test_an_entry_that_both_added_is_there_once():
    assert merged_list([], [entry("a")], [entry("x")]) == [entry("a")]


def test_an_entry_that_was_removed_since_stays_removed():
    assert merged_list([entry("a")], [], [entry("x")]) == []


def test_an_entry_that_was_removed_and_added_again_is_still_matched():
    assert merged_list([entry("a")], [entry("b")], [entry("x", levels=1)]) == [entry("b", levels=1)]


def test_repeats_are_matched_in_order():
    base = [entry("a", levels=1), entry("b", levels=2)]
    wanted = [entry("x", levels=3), entry("y", levels=4), entry("z")]
    expected = [entry("a", levels=3), entry("b", levels=4), entry("r9a0")]
    assert merged_list(base, base, wanted) == expected


def test_removing_the_first_of_two_repeats_leaves_the_second_its_row():
    base = [entry("a", levels=1), entry("b", levels=2)]
    assert merged_list(base, base, [entry("x", levels=2)]) == base[1:]
    wanted = [entry("x", levels=1), entry("y", levels=5)]
    assert merged_list(base, base[1:], wanted) == [entry("b", levels=5)]


def test_order_is_no_change_but_a_new_entry_goes_where_it_was_put():
    knife, rope, lamp = entry("a"), entry("b", "Rope"), entry("r9a0", "Lamp")
    assert merged_list([knife, rope], [knife, rope], [rope, knife]) == [knife, rope]
    assert merged_list([knife, rope], [knife, rope], [knife, lamp, rope]) == [knife, lamp, rope]


def test_a_new_row_is_never_one_that_a_copy_brought_along():
    base = [entry("r9a0")]
    assert merged_list(base, base, [entry("x"), entry("y", "Rope")])[1]["row"] == "r9a1"


def lists(prefix):
    choices = st.lists(st.tuples(st.sampled_from("AB"), st.integers(0, 2)), max_size=6)
    return choices.map(lambda c: [entry(f"{prefix}{i}", n, levels=v) for i, (n, v) in enumerate(c)])


@given(lists("a"), lists("x"))
def test_an_uncontested_merge_gives_what_was_wanted_and_sending_it_again_adds_nothing(base, wanted):
    def choices(entries):
        return sorted((one["name"], one["levels"]) for one in entries)

    merged = merged_list(base, base, wanted)
    assert choices(merged) == choices(wanted)
    assert len({one["row"] for one in merged}) == len(merged)
    assert merged_list(base, merged, wanted) == merged
    assert merged_list(base, merged, base) == merged
