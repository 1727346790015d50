"""PostgreSQL made to hold whatever SQLite does, so that a site reads the same on either."""

import json
from functools import partial
from typing import Any

import psycopg
from django.core.exceptions import ImproperlyConfigured
from django.db.backends.postgresql import base, operations
from psycopg.types.json import Json
from psycopg.types.numeric import Int8
from psycopg.types.string import StrDumperUnknown, TextLoader

# SQLite has one size of integer.
_WIDENED = {"IntegerField": "BigIntegerField", "PositiveIntegerField": "PositiveBigIntegerField"}


class _TextWithoutNul(StrDumperUnknown):
    """PostgreSQL has no such character. A search for one should find nothing, and not fail."""

    def dump(self, obj: str) -> Any:
        return super().dump(obj.replace("\0", "\N{REPLACEMENT CHARACTER}"))


class DatabaseOperations(operations.DatabaseOperations):
    def adapt_json_value(self, value: Any, encoder: type[json.JSONEncoder] | None) -> Any:
        return Json(value, dumps=partial(json.dumps, cls=encoder))

    def adapt_integerfield_value(self, value: Any, internal_type: str) -> Any:
        return Int8(value) if isinstance(value, int) else value

    def integer_field_range(self, internal_type: Any) -> tuple[int, int]:
        return super().integer_field_range(_WIDENED.get(internal_type, internal_type))


class DatabaseWrapper(base.DatabaseWrapper):
    ops_class = DatabaseOperations
    data_types = base.DatabaseWrapper.data_types | {
        # Kept as written. `jsonb` would sort keys, whose order shows in sheets and files.
        "JSONField": "json",
        "CharField": "varchar",
        **dict.fromkeys(_WIDENED, "bigint"),
    }

    def get_new_connection(self, conn_params: dict[str, Any]) -> Any:
        try:
            connection = super().get_new_connection(conn_params)
        except psycopg.Error as failure:
            # The first line has the cause. libpq names the host and the user, never the password.
            cause = " ".join(str(failure).partition("\n")[0].split())
            cause = cause.removeprefix("connection failed: ").removeprefix("connection is bad: ")
            raise psycopg.OperationalError(f"Cannot connect to DATABASE_URL: {cause}") from None
        if (encoding := connection.info.parameter_status("server_encoding")) != "UTF8":
            connection.close()
            raise ImproperlyConfigured(f"DATABASE_URL's database must be in UTF8, not {encoding}.")
        connection.adapters.register_dumper(str, _TextWithoutNul)
        # Django parses it itself.
        connection.adapters.register_loader("json", TextLoader)
        return connection
