import html
import re
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.cache import cache
from django.db import connection

from builder.characters.models import Character
from builder.review.models import Approval
from builder.review.upgrades import tell_of_moved_approvals
from rulesets.core.edits import add, put, remove
from tests.builder.site import Tab, character_at
from tests.sheets.pdf_tools import pdf_text


def sheet(table, path="pdf"):
    return " ".join(pdf_text(table.owner.get(table.url + path).content).split())


def changes(table, path="review"):
    section = re.search(r'id="changes">(.*?)</section>', table.page(table.gm, path), re.DOTALL)[1]
    return [html.unescape(item) for item in re.findall(r"<li>(.*?)</li>", section)]


def waive(table, size, reason="A veteran"):
    return table.post(
        table.gm, "waive", code="points.over", place="points", size=size, reason=reason
    )


def test_approval_keeps_the_revision_and_the_numbers_that_the_gm_saw(table):
    table.approve()
    rick = table.rick
    assert (rick.status, rick.approval.revision) == ("approved", 1)
    assert rick.approval.figures["points.spent"][1] == "88"
    assert "APPROVED by gm" in sheet(table)


def test_an_approval_from_a_page_loaded_before_an_edit_does_not_approve_it(table):
    table.tab.send(remove(table.tab.place_of("Bribery")))
    table.submit()
    assert "have changed since revision 1" in table.approve(revision=1)
    assert table.rick.status == "submitted"


def test_a_draft_cannot_be_approved(table):
    table.tab.send(remove(table.tab.place_of("Bribery")))
    assert "is not waiting for approval" in table.approve()
    assert "DRAFT Not approved for Berlin Station" in sheet(table)


def test_the_profile_changes_freely_before_and_after_approval(table):
    table.tab.send(put("profile.cover", "Salesman"))
    table.approve(revision=1)
    table.tab.send(put("profile.code_name", "Falcon"))
    assert table.rick.status == "approved"
    assert "Falcon" in sheet(table, "approved/pdf")


def test_an_edit_starts_a_draft_and_the_approved_version_can_be_printed_and_returned_to(table):
    table.approve()
    table.tab.send(add("skills", name="Forgery"), put("profile.cover", "Salesman"))
    assert table.rick.status == "draft"
    assert "Forgery" in sheet(table)
    assert "Forgery" not in sheet(table, "approved/pdf") + table.page(table.gm, "approved/sheet")

    table.post(table.owner, "return")
    version = table.tab.version
    assert (table.rick.status, version.profile.cover) == ("approved", "Salesman")
    assert not version.evaluation.skills_of("forgery")


def test_an_approval_that_the_gm_took_back_cannot_be_returned_to(table):
    table.approve()
    table.request_changes()
    assert "has no approved version" in table.post(table.owner, "return")
    assert table.rick.status == "changes_requested"


@pytest.mark.django_db(transaction=True)
def test_an_edit_at_the_moment_of_approval_is_never_approved(table):
    def at_once(job):
        try:
            return job()
        finally:
            connection.close()

    for n in range(8):
        table.submit()
        seen = table.rick.revision
        jobs = [
            lambda seen=seen: table.approve(seen),
            lambda n=n: table.tab.send(add("gear", name=f"Item {n}")),
        ]
        with ThreadPoolExecutor(2) as pool:
            list(pool.map(at_once, jobs[:: 1 if n % 2 else -1]))
        assert (table.rick.status, table.rick.revision) == ("draft", seen + 1)
        assert not any(f"Item {n}" in str(approval.document) for approval in Approval.objects.all())


def test_the_changes_are_in_game_terms_with_costs_and_knock_on_effects(table):
    table.request_changes()
    table.tab.send(put("characteristics.dex", 15), remove(table.tab.place_of("Bribery")))
    assert changes(table) == [
        "DEX 14 to 15: 3 pts",
        "Removed Bribery (12-): frees 3 pts",
        "Points spent 88 to 87",
        "SPD now costs 1 less",
    ]


def test_the_changes_count_from_the_last_review_or_from_the_approval(table):
    table.approve()
    table.tab.send(add("gear", name="Rope"))
    table.submit()
    table.request_changes()
    table.tab.send(add("gear", name="Torch"))
    assert changes(table) == ["Added Torch"]
    assert changes(table, "review?since=approval") == ["Added Rope", "Added Torch"]


def test_what_changed_while_out_of_the_campaign_shows_against_its_last_approval(table):
    table.approve()
    table.post(table.owner, "withdraw")
    table.tab.send(put("experience", 9), add("gear", name="Rope"))
    assert "Changes since the approval" in table.submit()
    assert changes(table)[:2] == ["Experience 0 to 9", "Added Rope"]
    table.request_changes()
    assert "Added Rope" in changes(table, "review?since=approval")


def test_another_campaigns_approval_is_nothing_to_count_changes_from(table):
    table.approve()
    page = table.post(table.owner, "submit", campaign=table.second_campaign().pk)
    assert "Changes since" not in page


@pytest.mark.parametrize("action", ["approve", "request-changes", "suggestions/fix"])
def test_a_gm_who_acts_on_a_stale_page_is_shown_what_they_missed(table, action):
    table.request_changes()
    table.tab.send(add("gear", name="Rope"))
    table.tab.send(add("gear", name="Torch"))
    table.submit()
    reply = table.gm.post(table.url + action, {"revision": 2})
    assert reply["Location"] == f"{table.url}review?since=2"
    assert changes(table, "review?since=2") == ["Added Torch"]
    assert "Show the changes since the last review" in table.page(table.gm, "review?since=2")


def test_what_a_stale_page_missed_includes_what_new_house_rules_moved(table):
    table.change_rules(base_points=60)
    assert "Changes since revision 1" in table.approve(revision=1)
    assert any("88 to 98" in change for change in changes(table, "review?since=1"))


@pytest.mark.parametrize("since", ["0", "99", "-1", "x", "²", "9" * 30])
def test_a_revision_that_there_is_not_counts_from_the_last_review(table, since):
    table.request_changes()
    assert "Changes since the last review" in table.page(table.gm, f"review?since={since}")


def test_a_change_that_moves_no_figure_is_still_listed(table):
    table.tab.send(add("gear", name="Rope"))
    table.submit()
    table.request_changes()
    table.tab.send(put(f"{table.tab.version.evaluation.gear[-1].place}.custom", True))
    assert changes(table) == ["Rope: a detail changed"]


def test_the_gm_is_shown_what_needs_permission_and_what_is_not_from_the_book(table):
    table.tab.send(add("disadvantages", name="Hunted", subject="Stasi"), add("gear", name="Rope"))
    permission, custom = (
        table.page(table.gm).split("Needs the GM's permission")[1].split("Not from the book")
    )
    assert "Covert Action" in permission
    assert "Hunted: Stasi" in permission
    assert "Rope" in custom.partition("</section>")[0]


def test_a_comment_on_a_line_shows_beside_it_in_the_editor_until_approval(table):
    table.post(table.gm, "comment", place=table.tab.place_of("Bribery"), text="Too slick for Rick")
    assert "gm: Too slick for Rick" in table.page(table.owner, "edit/skills")
    table.approve()
    assert "Too slick" not in table.page(table.owner, "edit/skills")
    assert "Too slick" in table.page(table.owner)


def test_an_error_blocks_approval_until_it_is_waived_and_the_sheet_shows_the_waiver(table):
    table.tab.send(add("skills", name="Conversation"))
    table.submit()
    assert "1 error must be fixed or waived" in table.approve()
    assert "cannot be empty" in waive(table, 3, reason=" ")
    waive(table, 3)
    table.approve()
    assert table.rick.status == "approved"
    printed = sheet(table)
    assert re.search("Waived by gm: 3 points over budget.* Reason: A veteran", printed)
    assert "BREAKS THE RULES" not in printed


def test_a_waiver_covers_its_size_and_no_more(table):
    table.tab.send(add("skills", name="Conversation"))
    waive(table, 3)
    table.tab.send(add("skills", name="Forgery"))
    table.submit()
    assert "6 points over budget" in table.approve()
    assert "changed or gone" in waive(table, 3)
    assert table.rick.status == "submitted"


def test_a_waiver_can_be_taken_back(table):
    table.tab.send(add("skills", name="Conversation"))
    table.submit()
    waive(table, 3)
    table.post(table.gm, "unwaive", code="points.over", place="points")
    assert "must be fixed or waived" in table.approve()


def test_once_approved_only_a_gm_changes_experience(table):
    table.tab.send(put("experience", 2))
    table.submit()
    table.approve()
    assert "only a GM can change its experience" in table.tab.send(put("experience", 9)).text
    table.tab.undo()
    table.post(table.owner, "history/1/restore")
    assert table.tab.version.evaluation.build.experience == 2


def test_a_corrected_table_is_told_to_both_sides_and_takes_the_stamp_off(table):
    table.approve()
    approval = table.rick.approval
    approval.figures["cv"][1] = "6"
    approval.save()
    for _ in range(2):
        cache.clear()
        tell_of_moved_approvals()
    for client in (table.gm, table.owner):
        assert client.get("/inbox").text.count("differs from what was approved") == 1
        assert "CV 6 to 5" in table.page(client)
        assert "Out of date" in client.get(table.home).text
    assert "OUT OF DATE" in sheet(table)


def suggest(table, *ops):
    draft = Tab(table.gm, character_at(table.gm.post(f"{table.url}suggestions/draft")))
    draft.send(*ops)
    table.post(table.gm, "suggestions/send", note="Try this")
    return f"suggestions/{table.rick.suggestions.get().pk}"


def test_a_suggestion_changes_nothing_until_the_player_accepts_it_in_one_click(table):
    suggestion = suggest(
        table, remove(table.tab.place_of("Bribery")), add("skills", name="Forgery")
    )
    assert (table.rick.revision, Character.objects.count()) == (1, 1)
    assert "Added Forgery (11-): 3 pts" in table.page(table.owner)

    table.post(table.owner, f"{suggestion}/accept")
    assert "already been dealt with" in table.post(table.owner, f"{suggestion}/accept")
    assert table.tab.history[1:] == ["Sold Bribery; bought Forgery"]
    assert table.rick.status == "submitted"


def test_a_suggestion_does_not_overwrite_what_the_player_has_changed_since(table):
    suggestion = suggest(table, put("characteristics.dex", 15))
    table.tab.send(put("characteristics.dex", 17))
    assert "DEX has been changed since (17)" in table.post(table.owner, f"{suggestion}/accept")
    table.post(table.owner, f"{suggestion}/dismiss")
    assert (table.tab.version.evaluation.score("dex"), table.rick.suggestions.count()) == (17, 0)


def test_a_gm_can_suggest_one_of_the_rules_own_fixes(table):
    table.tab.send(add("skills", name="Conversation"))
    table.post(table.gm, "suggestions/fix", place="points", fix="Drop Conversation", revision=2)
    assert "Removed Conversation (12-): frees 3 pts" in table.page(table.owner)


def test_two_gms_writing_notes_at_once_lose_neither_text(table):
    table.post(table.gm, "gm-notes", seen="", text="He is the mole.")
    page = table.post(table.co_gm, "gm-notes", seen="", text="His sister knows.")
    assert "He is the mole.\n\nHis sister knows." in page


def test_the_queue_and_its_count_follow_whose_turn_it_is(table):
    def waiting(client):
        found = re.search(r'class="count">(\d+)', client.get("/inbox").text)
        return int(found[1]) if found else 0

    everyone = (table.gm, table.co_gm, table.owner, table.teammate)
    assert [waiting(client) for client in everyone] == [1, 1, 0, 0]
    table.request_changes()
    assert [waiting(client) for client in everyone] == [0, 0, 1, 0]
    assert "gm asked for changes to Rick Striker" in table.owner.get("/inbox").text
    assert "Rick" not in table.teammate.get("/inbox").text
