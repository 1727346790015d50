"""A build's lists as people write them in a character file."""

from typing import Any

from rulesets.core.character import Row


def file_entry(row: Row) -> str | dict[str, Any]:
    """Only what differs from the defaults, and just the name if nothing does."""
    fields = row.model_dump(mode="json", exclude_defaults=True, exclude={"row"})
    return row.name if len(fields) == 1 and row.name else fields
