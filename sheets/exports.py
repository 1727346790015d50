"""The forms in which a character can be exported as text."""

from collections.abc import Callable
from typing import NamedTuple

from sheets.character_files import CharacterFile, to_json, to_yaml
from sheets.record_sheet import standalone_html


class Export(NamedTuple):
    media_type: str
    write: Callable[[CharacterFile], str]


EXPORTS = {
    "yaml": Export("application/yaml", to_yaml),
    "json": Export("application/json", to_json),
    "html": Export("text/html", standalone_html),
}
