"""The queries that an edit writes by hand do just what the ORM's would."""

import pytest

from builder.characters import rows
from builder.characters.models import Character, Revision
from rulesets.core.edits import put

# So that PostgreSQL is tried too.
pytestmark = pytest.mark.django_db(transaction=True)


def columns(row):
    return {field.attname: getattr(row, field.attname) for field in row._meta.concrete_fields}


def test_a_character_is_read_as_the_orm_reads_it(tab):
    tab.send(put("profile.notes", "Żółć, 東京 and 100%s"))
    ours, orms = rows.with_id(Character, tab.character.pk), Character.objects.get()
    assert repr(columns(ours)) == repr(columns(orms))
    assert orms.document["profile"]["notes"] == "Żółć, 東京 and 100%s"
    assert rows.with_id(Character, "nobody") is None


def test_a_revision_is_stored_as_the_orm_stores_it(tab):
    tab.send(put("profile.notes", "Żółć"))
    ours, character = (
        Revision.objects.get(number=2, retractions__isnull=True),
        Character.objects.get(),
    )
    given = ("character_id", "author_id", "document", "summary", "paths", "tab", "sequence")
    orms = Revision(number=2, **{name: getattr(ours, name) for name in given})
    assert columns(ours) == columns(orms) | {"id": ours.pk, "created": character.changed}
    assert repr(ours.document) == repr(character.document)
