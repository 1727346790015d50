"""One table's rows, to and from a form that is the same for both engines."""

from base64 import b64encode
from collections.abc import Callable, Iterable, Iterator
from typing import Any

from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.models import AutoField, Field, Model, TextField
from django.db.models.functions import Cast

from builder.backups.archive import Entry, Row

# These go as the text that is stored. Parsed, JSON's null and SQL's would both be None.
VERBATIM = ("JSONField", "TextField", "CharField")
# Few, since a row may hold a portrait.
BATCH = 100


class Table:
    def __init__(self, model: type[Model]) -> None:
        self.name, self._key = model._meta.db_table, model._meta.pk
        self._rows = model._base_manager.order_by("pk")
        self._quoted = connection.ops.quote_name(self.name)
        self.fields = {str(field.column): field for field in model._meta.local_concrete_fields}

    def entry(self) -> Entry:
        count, last_id = self._rows.count(), self._last_id()
        return Entry(table=self.name, columns=[*self.fields], rows=count, last_id=last_id)

    def rows(self) -> Iterator[Row]:
        selected = (
            Cast(field.attname, TextField()) if _is_verbatim(field) else field.attname
            for field in self.fields.values()
        )
        for row in self._rows.values_list(*selected).iterator(BATCH):
            yield [_plain(value) for value in row]

    def fill(self, entry: Entry, rows: Iterable[Row]) -> None:
        """In place of any rows that a migration put there."""
        columns = ", ".join(map(connection.ops.quote_name, entry.columns))
        marks = ", ".join(["%s"] * len(entry.columns))
        readers = [_reader(self.fields[column]) for column in entry.columns]
        values = ([read(value) for read, value in zip(readers, row, strict=True)] for row in rows)
        with connection.cursor() as cursor:
            cursor.execute(f"DELETE FROM {self._quoted}")
            while batch := [row for _, row in zip(range(BATCH), values, strict=False)]:
                cursor.executemany(
                    f"INSERT INTO {self._quoted} ({columns}) VALUES ({marks})", batch
                )
        if entry.last_id:
            self._count_on_from(entry.last_id)

    def _last_id(self) -> int | None:
        if not isinstance(self._key, AutoField):
            return None
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("SELECT max(seq) FROM sqlite_sequence WHERE name = %s", [self.name])
            else:
                query = "SELECT pg_sequence_last_value(pg_get_serial_sequence(%s, %s))"
                cursor.execute(query, [self._quoted, self._key.column])
            given = cursor.fetchone()[0]
        highest = self._rows.values_list("pk", flat=True).last()
        return max(given or 0, highest or 0) or None

    def _count_on_from(self, last_id: int) -> None:
        """A session names its guest by id, so a deleted one's must never be given out again."""
        with connection.cursor() as cursor:
            if connection.vendor == "sqlite":
                cursor.execute("DELETE FROM sqlite_sequence WHERE name = %s", [self.name])
                cursor.execute("INSERT INTO sqlite_sequence VALUES (%s, %s)", [self.name, last_id])
            else:
                query = "SELECT setval(pg_get_serial_sequence(%s, %s), %s)"
                cursor.execute(query, [self._quoted, self._key.column, last_id])


def _is_verbatim(field: "Field[Any, Any]") -> bool:
    return field.get_internal_type() in VERBATIM


def _plain(value: object) -> str | int | float | None:
    """In a form that its field's `to_python` reads back exactly."""
    if value is None or isinstance(value, str | int | float):
        return value
    return b64encode(value).decode() if isinstance(value, bytes | memoryview) else str(value)


def _reader(field: "Field[Any, Any]") -> Callable[[object], Any]:
    if _is_verbatim(field):
        return lambda value: value
    # Found once, since the proxy would look it up for every value.
    database = connections[DEFAULT_DB_ALIAS]
    return lambda value: (
        None if value is None else field.get_db_prep_save(field.to_python(value), database)
    )
