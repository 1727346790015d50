"""The pages that list things take as many queries for 500 of them as for 5."""

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from bench.crowd import twin
from builder.accounts.models import User
from builder.activity.models import Event
from builder.campaigns.models import Membership
from builder.characters.models import Character, Revision
from builder.ids import public_id
from builder.review.models import Approval, Comment
from rulesets.core.edits import add


@pytest.fixture
def table(table):
    table.change_rules(base_points=60, banned={"skills": ["Forgery"]})
    table.change_settings(teammates_see="sheet")
    table.approve()
    return table


def add_characters(table, count):
    """Each with a player of its own and an approval. Half are waiting for another."""
    rick, campaign = table.rick, table.campaign
    users = User.objects.bulk_create(User(username=public_id()) for _ in range(count))
    Membership.objects.bulk_create(Membership(campaign=campaign, user=user) for user in users)
    characters, approvals = [], []
    for n, user in enumerate(users):
        status = "approved" if n % 2 else "submitted"
        characters.append(twin(rick, pk=public_id(), owner=user, status=status))
        approvals.append(twin(rick.approval, pk=public_id(), character=characters[-1]))
        characters[-1].approval = approvals[-1]
    Character.objects.bulk_create(characters)
    Approval.objects.bulk_create(approvals)
    Event.objects.bulk_create(Event(recipient=table.users["gm"], text="News") for _ in users)


def add_revisions(table, count):
    """Each with an author of its own, who has also commented."""
    rick = table.rick
    last = rick.revisions.get(number=rick.revision)
    users = User.objects.bulk_create(User(username=public_id()) for _ in range(count))
    Revision.objects.bulk_create(
        twin(last, pk=None, number=number, author=user)
        for number, user in enumerate(users, rick.revision + 1)
    )
    about = {"character": rick, "campaign": table.campaign, "place": table.tab.place_of("Bribery")}
    Comment.objects.bulk_create(Comment(author=user, text="Hm", **about) for user in users)
    rick.set(revision=rick.revision + count)


def queries(client, url, listed):
    """`listed` is text that comes once for each row, to show that the page did grow."""
    client.get(url)
    with CaptureQueriesContext(connection) as made:
        page = client.get(url).text
    return len(made), page.count(listed)


def assert_flat(table, grow, pages):
    grow(table, 5)
    few = [queries(*page) for page in pages]
    grow(table, 495)
    for page, (count, rows) in zip(pages, few, strict=True):
        count_now, rows_now = queries(*page)
        assert (count_now, rows_now > rows) == (count, True), page


def test_the_roster_and_the_queue_take_as_many_queries_for_500_characters_as_for_5(table):
    pages = [
        (table.gm, table.home, "88 of 98"),
        (table.teammate, table.home, "88 of 98"),
        (table.gm, "/inbox", "Rick Striker"),
    ]
    assert_flat(table, add_characters, pages)


def test_the_history_and_the_review_take_as_many_queries_for_500_revisions_as_for_5(table):
    table.tab.send(add("gear", name="Rope"))
    table.submit()
    table.suggest(add("gear", name="Torch"))
    pages = [
        (table.gm, f"{table.url}history", "Rope"),
        (table.owner, f"{table.url}history", "Rope"),
        (table.gm, f"{table.url}review", ">Hm<"),
        (table.owner, f"{table.url}review", ">Hm<"),
    ]
    assert_flat(table, add_revisions, pages)
