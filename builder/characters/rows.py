"""The three queries of every edit, which the ORM takes far longer to write than to run."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import cache
from typing import Any, TypeVar

from django.db import DEFAULT_DB_ALIAS, connection
from django.db.models import JSONField, Model
from pydantic_core import from_json, to_json

M = TypeVar("M", bound=Model)


def with_id(model: type[M], pk: str) -> M | None:
    """As `filter(pk=pk).first()`."""
    fields = _fields(model).values()
    with connection.cursor() as cursor:
        columns = ", ".join([f'"{field.column}"' for field in fields])
        cursor.execute(f"SELECT {columns} FROM {model._meta.db_table} WHERE id = %s", [pk])
        row = cursor.fetchone()
    if row is None:
        return None
    names = [field.attname for field in fields]
    return model.from_db(DEFAULT_DB_ALIAS, names, list(map(_loaded, fields, row)))


def update_where(model: type[Model], values: Mapping[str, object], **equal: object) -> int:
    """As `filter(**equal).update(**values)`."""
    fields = _fields(model)
    changes = ", ".join([f'"{fields[name].column}" = %s' for name in values])
    tests = " AND ".join(
        f'"{fields[name].column}" {"IS NULL" if value is None else "= %s"}'
        for name, value in equal.items()
    )
    given = (*values.items(), *(pair for pair in equal.items() if pair[1] is not None))
    with connection.cursor() as cursor:
        stored = [_stored(fields[name], value, cursor.db) for name, value in given]
        cursor.execute(f"UPDATE {model._meta.db_table} SET {changes} WHERE {tests}", stored)
        return int(cursor.rowcount)


def insert(model: type[Model], values: Mapping[str, object]) -> None:
    """As `create(**values)`, given every column but the automatic id."""
    fields = _fields(model)
    columns = ", ".join([f'"{fields[name].column}"' for name in values])
    places = ", ".join(["%s"] * len(values))
    with connection.cursor() as cursor:
        stored = [_stored(fields[name], value, cursor.db) for name, value in values.items()]
        cursor.execute(f"INSERT INTO {model._meta.db_table} ({columns}) VALUES ({places})", stored)


def encoded(data: object) -> bytes:
    """For a JSON value that goes into several rows, so that it is written out only once."""
    return to_json(data)


def _loaded(field: Any, value: Any) -> Any:
    if isinstance(field, JSONField) and value is not None:
        return from_json(value)
    # SQLite keeps times in UTC, without saying so.
    return value.replace(tzinfo=UTC) if isinstance(value, datetime) and not value.tzinfo else value


def _stored(field: Any, value: Any, database: Any) -> Any:
    if isinstance(field, JSONField) and value is not None:
        return (value if isinstance(value, bytes) else encoded(value)).decode()
    return field.get_db_prep_save(value, database) if isinstance(value, datetime) else value


@cache
def _fields(model: type[Model]) -> dict[str, Any]:
    return {field.name: field for field in model._meta.concrete_fields}
