"""A character as a file, laid out as a person would type it."""

import json
import sys
from typing import Any

import yaml

from rulesets.core.edits import Document
from sheets import portraits
from sheets.character_files.file import FORMAT, CharacterFile
from sheets.plain_data.yaml_reader import CURLY_QUOTED

_LONG_TEXTS = ("description", "notes", "portrait")


def to_data(file: CharacterFile) -> Document:
    """Short fields first, then the build, then the long texts."""
    character = file.character
    profile = character.profile.model_dump(exclude_defaults=True, exclude={"portrait"})
    if file.portrait:
        profile["portrait"] = portraits.to_data_url(file.portrait)
    texts = {key: profile.pop(key) for key in _LONG_TEXTS if key in profile}
    build = file.ruleset.file_fields(character.build)
    return {"format": FORMAT, "system": character.system, **profile, **build, **texts}


def to_json(file: CharacterFile) -> str:
    return json.dumps(to_data(file), ensure_ascii=False, indent=2) + "\n"


def to_yaml(file: CharacterFile) -> str:
    data = to_data(file)
    return yaml.dump(data, Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=sys.maxsize)


class _Dumper(yaml.SafeDumper):
    """An entry a line, and long text in a block."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> Any:
        if isinstance(data, str) and "\n" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, style="|")
        if isinstance(data, str) and CURLY_QUOTED.fullmatch(data):
            return self.represent_scalar("tag:yaml.org,2002:str", data, style="'")
        if isinstance(data, dict) and "format" not in data:
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=True)
        return super().represent_data(data)

    def ignore_aliases(self, data: Any) -> bool:
        return True
