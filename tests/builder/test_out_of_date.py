"""Approvals whose numbers new house rules, or a new release, have moved."""

import pytest
from django.core.cache import cache

from builder.characters.access import to_review
from builder.refusals import OutOfDate
from builder.review import workflow
from builder.review.queue import waiting_for
from builder.review.upgrades import tell_of_moved_approvals
from rulesets.core.edits import add, put


@pytest.fixture
def table(table):
    table.approve()
    return table


def queued(table):
    return {name for name, user in table.users.items() if waiting_for(user).exists()}


def test_it_waits_for_the_gms_and_is_stamped_in_their_inbox_and_the_players_library(table):
    table.change_rules(base_points=60)
    assert queued(table) == {"gm", "co_gm"}
    assert "Out of date" in table.gm.get("/inbox").text
    assert "Out of date" in table.owner.get("/").text


def test_it_stops_waiting_when_the_rules_are_put_back(table):
    table.change_rules(base_points=60)
    table.change_rules()
    assert not queued(table)
    assert "Out of date" not in table.owner.get("/").text


def test_a_gm_renews_it_without_a_new_submission(table):
    table.change_rules(base_points=60)
    assert "Approve revision 2" in table.page(table.gm)
    table.approve()
    assert (table.rick.approval.revision, queued(table)) == (2, set())
    assert "Approve revision" not in table.page(table.gm)
    assert "is not waiting for approval" in table.approve()


def test_renewing_needs_its_new_errors_waived_and_such_a_waiver_can_be_taken_back(table):
    table.change_rules(base_points=47)
    assert "Take the waiver back" in table.waive(3)
    table.post(table.gm, "unwaive", code="points.over", place="points")
    assert "must be fixed or waived" in table.approve()
    table.waive(3)
    assert "Take the waiver back" not in table.approve()
    assert not queued(table)
    assert "approval rests on" in table.post(
        table.gm, "unwaive", code="points.over", place="points"
    )


def test_other_callers_than_the_page_approve_only_what_is_submitted(table):
    table.change_rules(base_points=60)
    with pytest.raises(OutOfDate):
        workflow.approve(to_review(table.users["gm"], table.rick.pk), table.rick.revision)


def test_a_new_draft_takes_it_out_of_the_queue_until_the_player_returns_to_it(table):
    table.change_rules(base_points=60)
    table.tab.send(put("profile.cover", "Salesman"))
    assert queued(table)
    assert "Return to the approved version" not in table.page(table.owner, "edit/gear")
    assert "Return to the approved version" in table.tab.send(add("gear", name="Rope")).text
    assert not queued(table)
    table.post(table.owner, "return")
    assert queued(table) == {"gm", "co_gm"}


def test_leaving_the_campaign_clears_the_mark(table):
    table.change_rules(base_points=60)
    table.post(table.owner, "withdraw")
    assert not table.rick.drifted


@pytest.mark.parametrize("meanwhile", ["approved", "deleted", "a draft"])
def test_a_corrected_table_puts_it_in_the_queue(table, meanwhile):
    approval = table.rick.approval
    approval.figures["cv"][1] = "6"
    approval.save()
    if meanwhile == "deleted":
        table.post(table.owner, "delete")
    if meanwhile == "a draft":
        table.tab.send(add("gear", name="Rope"))
    cache.clear()
    tell_of_moved_approvals()
    if meanwhile != "approved":
        assert not queued(table)
        table.post(table.owner, "restore" if meanwhile == "deleted" else "return")
    assert queued(table) == {"gm", "co_gm"}
