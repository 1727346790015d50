"""Text from a form or the API, cleaned as a character's own texts are."""

from pydantic import TypeAdapter, ValidationError

from builder.refusals import Refused
from rulesets.core.character import MAX_LINE, MAX_NOTES, Line, Notes

_LINE, _NOTES = TypeAdapter(Line), TypeAdapter(Notes)


def one_line(text: str, what: str) -> str:
    line = _cleaned(_LINE, text, what, MAX_LINE)
    if not line:
        raise Refused(f"{what} cannot be empty.")
    return line


def prose(text: str, what: str) -> str:
    return _cleaned(_NOTES, text, what, MAX_NOTES).strip()


def _cleaned(kind: TypeAdapter[str], text: str, what: str, limit: int) -> str:
    try:
        return kind.validate_python(text)
    except ValidationError:
        raise Refused(f"{what} must be text of at most {limit:,} characters.") from None
