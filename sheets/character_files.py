"""Character files, read and written. docs/files.md describes them."""

import json
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import islice
from pathlib import Path
from typing import Any

import yaml
from pydantic import BaseModel, ValidationError

from rulesets.core.catalogue import closest, spelling
from rulesets.core.character import Character, Profile, Row
from rulesets.core.edits import Document, row_ids
from rulesets.core.evaluation import Evaluation
from rulesets.core.problems import Location, Problem, model_within, problems, unknown_key
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.wording import clipped, did_you_mean, listed
from rulesets.games import SYSTEMS, ruleset_for
from sheets import plain_data, portraits
from sheets.plain_data import Parsed, Unreadable

FORMAT = 1
MOST_PROBLEMS = 10
_LONG_TEXTS = ("description", "notes", "portrait")


@dataclass(frozen=True)
class CharacterFile:
    """All that travels with a character, and all that a printed sheet may show."""

    character: Character[Any]
    portrait: bytes | None = None

    @property
    def ruleset(self) -> AnyRuleset:
        return ruleset_for(self.character.system)

    @cached_property
    def evaluation(self) -> Evaluation[Any]:
        evaluation: Evaluation[Any] = self.ruleset.evaluate(self.character.build)
        return evaluation


def read_path(path: Path) -> CharacterFile:
    try:
        with path.open("rb") as file:
            return read(file.read(plain_data.MAX_BYTES + 1))
    except OSError as failure:
        raise Unreadable(f"{failure.strerror}.") from None


def read(content: bytes) -> CharacterFile:
    """Raises Unreadable. A character that breaks the rules is not unreadable."""
    return _read(plain_data.parse(content))


def from_data(data: Document) -> CharacterFile:
    return _read(plain_data.parse_data(data))


def _read(parsed: Parsed) -> CharacterFile:
    if not isinstance(parsed.data, dict):
        what = "is empty" if parsed.data is None else "is not a set of “key: value” pairs"
        raise Unreadable(f"The file {what}. A character file starts with format, system and name.")
    fields = {key: value for key, value in parsed.data.items() if value is not None}
    _check_format(parsed, fields.pop("format", None))
    ruleset = _ruleset(parsed, fields.pop("system", None))
    found: list[Problem] = []

    portrait = None
    if url := fields.pop("portrait", None):
        try:
            portrait = portraits.from_data_url(str(url))
            fields["portrait"] = portraits.digest(portrait)
        except portraits.BadPortrait as failure:
            found.append(Problem(("portrait",), str(failure)))

    known = ["format", "system", *Profile.model_fields, *ruleset.build_type.model_fields]
    unknown = islice((key for key in parsed.data if key not in known), MOST_PROBLEMS + 1)
    found += [Problem((key,), unknown_key(key, known)) for key in unknown]
    profile = _part(Profile, fields, found)
    build = _part(ruleset.build_type, fields, found)
    if found:
        raise Unreadable(_report(parsed, found))
    return CharacterFile(Character(ruleset.system, profile, ruleset.tidy(build)), portrait)


def _check_format(parsed: Parsed, given: object) -> None:
    version = str(given).strip().removesuffix(".0")
    if given is None:
        cause = f"this is missing. Start the file with “format: {FORMAT}”."
    elif version == str(FORMAT):
        return
    elif version.isascii() and version.isdigit() and int(version[:9]) > FORMAT:
        cause = f"{clipped(version)} is newer than this Dossier reads ({FORMAT}). Upgrade Dossier."
    else:
        cause = f"expected {FORMAT}, but found “{clipped(version)}”."
    raise Unreadable(_report(parsed, [Problem(("format",), cause)]))


def _ruleset(parsed: Parsed, given: object) -> AnyRuleset:
    if isinstance(given, str) and spelling(given) in SYSTEMS:
        return ruleset_for(spelling(given))
    advice = did_you_mean(closest(str(given), SYSTEMS)) or f" Use {listed(SYSTEMS, 'or')}."
    cause = f"“{clipped(str(given))}” is not a known game." if given else "this is missing."
    raise Unreadable(_report(parsed, [Problem(("system",), cause + advice)]))


def _part(model: type[BaseModel], fields: Document, found: list[Problem]) -> Any:
    own = {key: value for key, value in fields.items() if key in model.model_fields}
    try:
        return model.model_validate(_prepared(own, model, (), row_ids(1), found))
    except ValidationError as failure:
        found += islice(problems(failure, model), MOST_PROBLEMS + 1)


def _prepared(
    node: Any,
    model: type[BaseModel] | None,
    at: Location,
    rows: Iterator[str],
    found: list[Problem],
) -> Any:
    """Empty values left out, bare names made into entries, and each entry given its identity."""
    is_entry = model is not None and issubclass(model, Row) and isinstance(at[-1], int)
    if isinstance(node, str) and is_entry:
        node = {"name": node}
    if isinstance(node, list):
        return [_prepared(item, model, (*at, n), rows, found) for n, item in enumerate(node)]
    if not isinstance(node, dict):
        return node
    fields = model.model_fields if model else {}
    prepared = {
        key: _prepared(
            value,
            model_within(fields[key].annotation) if key in fields else None,
            (*at, key),
            rows,
            found,
        )
        for key, value in node.items()
        # An unknown key stays, even with no value, so that it is reported.
        if value is not None or (model and key not in fields)
    }
    if is_entry:
        if "row" in prepared:
            found.append(
                Problem((*at, "row"), unknown_key("row", [f for f in fields if f != "row"]))
            )
        prepared["row"] = next(rows)
    return prepared


def _report(parsed: Parsed, found: list[Problem]) -> str:
    lines = []
    for location, cause in sorted(found, key=lambda p: parsed.line_of(p.location) or 0):
        line = parsed.line_of(location)
        steps = [
            f"entry {step + 1}" if isinstance(step, int) else clipped(step) for step in location
        ]
        lines.append(f"{', '.join([f'Line {line}'] * bool(line) + steps)}: {cause}")
    more = ["There are more problems after these."] * (len(lines) > MOST_PROBLEMS)
    return "\n".join(lines[:MOST_PROBLEMS] + more)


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


class _Dumper(yaml.SafeDumper):
    """As a person would type it: an entry a line, and long text in a block."""

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        super().increase_indent(flow, False)

    def represent_data(self, data: Any) -> Any:
        if isinstance(data, str) and "\n" in data:
            return self.represent_scalar("tag:yaml.org,2002:str", data, style="|")
        if isinstance(data, dict) and "format" not in data:
            return self.represent_mapping("tag:yaml.org,2002:map", data, flow_style=True)
        return super().represent_data(data)

    def ignore_aliases(self, data: Any) -> bool:
        return True


def to_yaml(file: CharacterFile) -> str:
    return yaml.dump(to_data(file), Dumper=_Dumper, allow_unicode=True, sort_keys=False, width=1000)
