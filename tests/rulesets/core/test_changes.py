import pytest

from rulesets.core.changes import Change, Overtaken, diff, edit_between, overlap, replay
from rulesets.core.edits import apply_ops, row_ids

A, B, C = ({"row": name, "levels": 0} for name in "abc")


def test_entries_are_compared_by_identity_not_position():
    before, after = {"skills": [A, B, C]}, {"skills": [A, {**C, "levels": 1}]}
    assert diff(before, after) == [Change("skills.b", B, None), Change("skills.c.levels", 0, 1)]


def test_a_list_of_words_is_one_field():
    assert diff({"options": []}, {"options": ["common"]}) == [Change("options", [], ["common"])]


def test_the_edit_between_two_documents_leads_from_one_to_the_other():
    before = {"scores": {"str": 13}, "skills": [A, B]}
    after = {"scores": {"dex": 14}, "skills": [{**B, "levels": 2}, {**C, "row": "r7a0"}]}
    assert apply_ops(before, edit_between(before, after), row_ids(7)) == after


def test_replaying_keeps_other_changes_and_puts_an_entry_back_in_its_place():
    current = {"name": "Ilse", "skills": [A, {**C, "levels": 1}]}
    undone = replay(current, {"name": "", "skills": [A, C]}, {"name": "", "skills": [A, B, C]})
    assert undone == {"name": "Ilse", "skills": [A, B, {**C, "levels": 1}]}


def test_replaying_refuses_a_field_that_has_changed_again():
    with pytest.raises(Overtaken):
        replay({"name": "third"}, {"name": "second"}, {"name": "first"})


def test_paths_overlap_only_at_whole_steps():
    assert overlap("skills.r1a1", "skills.r1a1.levels")
    assert not overlap("skills.r1a1", "skills.r1a10")
