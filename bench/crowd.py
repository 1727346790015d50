"""Filling a site with other people's characters, and a character with a long past."""

import copy
from collections.abc import Iterable, Sequence
from itertools import cycle
from typing import TypeVar

from django.db import connection
from django.db.models import Model

from builder.accounts.models import User
from builder.activity.models import Event
from builder.campaigns.models import Campaign, Membership, Role
from builder.characters.models import Character, Kind, Revision, Status
from builder.database import writing
from builder.ids import public_id
from builder.play.models import Roll
from builder.review.models import Approval, Comment

M = TypeVar("M", bound=Model)

PLAYERS_AT_A_TABLE, CHARACTERS_AT_A_TABLE = 5, 100
# Of every five revisions of a character in play, four are taps on its play sheet.
TAPS = (True, True, True, True, False)


def twin(row: M, **fields: object) -> M:
    other = copy.copy(row)
    for name, value in fields.items():
        setattr(other, name, value)
    return other


def _copy(row: Model, fields: Sequence[str], values: Iterable[Sequence[int | str]]) -> None:
    """Within the database, since the ORM would take minutes to encode so many documents."""
    meta = row._meta
    same = [f'"{one.column}"' for one in meta.concrete_fields if one.column not in (*fields, "id")]
    columns, given = ", ".join([*same, *fields]), ", ".join([*same, *["%s"] * len(fields)])
    with connection.cursor() as cursor:
        cursor.executemany(
            f"INSERT INTO {meta.db_table} ({columns}) "
            f"SELECT {given} FROM {meta.db_table} WHERE id = %s",
            [(*each, row.pk) for each in values],
        )


def add_past(characters: Sequence[Character], count: int) -> None:
    """So many more revisions for each of some twins, and in a campaign as many rolls."""
    first = characters[0]
    last = first.revisions.get(number=first.revision)
    numbers = range(last.number + 1, last.number + count + 1)
    pairs = [(character.pk, number) for character in characters for number in numbers]
    taps = cycle(TAPS if first.campaign_id else (False,))
    with writing():
        revisions = ((*pair, next(taps)) for pair in pairs)
        _copy(last, ("character_id", "number", "at_table"), revisions)
        if first.campaign_id:
            roll = Roll.objects.create(campaign=first.campaign, label="Stealth", headline="Made it")
            _copy(roll, ("character_id", "stamp"), pairs)
        Character.objects.filter(pk__in=[one.pk for one in characters]).update(revision=numbers[-1])
    first.refresh_from_db()


def add_crowd(models: Sequence[Character], gm: User, characters: int, revisions: int) -> None:
    """Campaigns of copies of the approved `models`. In each, `gm` runs it and has many NPCs."""
    for first, model in zip(range(0, characters, CHARACTERS_AT_A_TABLE), cycle(models)):
        with writing():
            count = min(CHARACTERS_AT_A_TABLE, characters - first)
            add_past(_table(model, gm, count), -(-revisions // characters) - 1)


def _table(model: Character, gm: User, count: int) -> list[Character]:
    assert model.approval
    campaign = Campaign.objects.create(name="Another table", system=model.system)
    players = User.objects.bulk_create(
        User(username=public_id()) for _ in range(PLAYERS_AT_A_TABLE)
    )
    Membership.objects.bulk_create(Membership(campaign=campaign, user=user) for user in players)
    Membership.objects.create(campaign=campaign, user=gm, role=Role.GM)
    characters, approvals = [], []
    for owner, _ in zip(cycle([*players, gm]), range(count)):
        character = twin(model, pk=public_id(), owner=owner, campaign=campaign, revision=1)
        characters.append(character)
        if owner == gm:
            character.kind, character.status, character.approval = Kind.NPC, Status.DRAFT, None
        else:
            about = {"character": character, "campaign": campaign}
            approvals.append(twin(model.approval, pk=public_id(), **about))
            character.approval = approvals[-1]
    Character.objects.bulk_create(characters)
    Approval.objects.bulk_create(approvals)
    first = model.revisions.get(number=1)
    Revision.objects.bulk_create(
        twin(first, pk=None, character=one, author=one.owner) for one in characters
    )
    Comment.objects.bulk_create(
        Comment(character=one, campaign=campaign, author=gm, text="Good") for one in characters
    )
    Event.objects.bulk_create(Event(recipient=one.owner, text="News") for one in characters)
    return characters
