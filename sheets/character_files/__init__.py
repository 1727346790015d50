"""Character files, read and written. docs/files.md describes them."""

from sheets.character_files.file import FORMAT, CharacterFile
from sheets.character_files.fitting import MOST_PROBLEMS
from sheets.character_files.reading import from_data, read, read_path
from sheets.character_files.writing import to_data, to_json, to_yaml
from sheets.plain_data import Unreadable

__all__ = [
    "FORMAT",
    "MOST_PROBLEMS",
    "CharacterFile",
    "Unreadable",
    "from_data",
    "read",
    "read_path",
    "to_data",
    "to_json",
    "to_yaml",
]
