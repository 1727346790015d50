"""A file as a character, or else a refusal that names each place and cause."""

from pathlib import Path
from typing import Any

from rulesets.core.catalogue import closest, spelling
from rulesets.core.character import MAX_LINE, Character, Profile
from rulesets.core.edits import Document
from rulesets.core.problems import Problem, printable, quoted
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.wording import did_you_mean, listed
from rulesets.games import SYSTEMS, ruleset_for
from sheets import plain_data, portraits
from sheets.character_files.file import FORMAT, CharacterFile
from sheets.character_files.fitting import MOST_PROBLEMS, Fitting
from sheets.plain_data import Parsed, Unreadable


def read_path(path: Path) -> CharacterFile:
    if path.is_dir():
        raise Unreadable("This is a folder. Name the character files in it.")
    try:
        with path.open("rb") as file:
            content = file.read(plain_data.MAX_BYTES + 1)
    except FileNotFoundError:
        raise Unreadable("There is no such file.") from None
    except OSError as failure:
        raise Unreadable(f"The file cannot be opened: {failure.strerror}.") from None
    return read(content)


def read(content: bytes) -> CharacterFile:
    """Raises Unreadable. A character that breaks the rules is not unreadable."""
    return _read(plain_data.parse(content))


def from_data(data: Document) -> CharacterFile:
    return _read(plain_data.parse_data(data))


def _read(parsed: Parsed) -> CharacterFile:
    if not isinstance(parsed.data, dict):
        what = "is empty" if parsed.data is None else "is not a set of “key: value” pairs"
        raise Unreadable(
            f"The file {what}. A character file starts with “format: {FORMAT}”, "
            "then “system: …” and “name: …”."
        )
    _check_format(parsed)
    ruleset = _ruleset(parsed)
    fitting = Fitting()
    profile, build = fitting.models(
        parsed.data, (Profile, ruleset.build_type), apart=("format", "system", "portrait")
    )
    if fitting.problems:
        raise _refusal(parsed, *fitting.problems)
    # Last, since a picture is slow to decode.
    if portrait := _portrait(parsed):
        profile = profile.model_copy(update={"portrait": portraits.digest(portrait)})
    return CharacterFile(Character(ruleset.system, profile, ruleset.tidy(build)), portrait)


def _field(parsed: Parsed, name: str) -> tuple[str, Any]:
    """A top-level key as it was typed, and its value."""
    return next((pair for pair in parsed.data.items() if spelling(pair[0]) == name), (name, None))


def _check_format(parsed: Parsed) -> None:
    key, given = _field(parsed, "format")
    version = given.strip().removesuffix(".0").lstrip("+0") if isinstance(given, str) else ""
    if version == str(FORMAT):
        return
    if given is None:
        cause = f"this is missing. Start the file with “format: {FORMAT}”."
    elif version.isascii() and version.isdigit() and int(version[:9]) > FORMAT:
        cause = f"{quoted(version)} is newer than this Dossier reads ({FORMAT}). Upgrade Dossier."
    else:
        cause = f"expected {FORMAT}, but found {quoted(given)}."
    raise _refusal(parsed, Problem((key,), cause))


def _ruleset(parsed: Parsed) -> AnyRuleset:
    key, given = _field(parsed, "system")
    name = spelling(given[:MAX_LINE]) if isinstance(given, str) else ""
    if name in SYSTEMS:
        return ruleset_for(name)
    if given is None:
        cause = "this is missing."
    elif name:
        cause = f"{quoted(given)} is not a game that this Dossier knows."
    else:
        cause = f"expected the name of a game, but found {quoted(given)}."
    advice = did_you_mean(closest(name, SYSTEMS)) or f" Use {listed(SYSTEMS, 'or')}."
    raise _refusal(parsed, Problem((key,), cause + advice))


def _portrait(parsed: Parsed) -> bytes | None:
    key, url = _field(parsed, "portrait")
    if url is None or url == "":
        return None
    try:
        return portraits.from_data_url(url if isinstance(url, str) else "")
    except portraits.BadPortrait as failure:
        raise _refusal(parsed, Problem((key,), str(failure))) from None


def _refusal(parsed: Parsed, *found: Problem) -> Unreadable:
    lines = []
    for location, cause in sorted(found, key=lambda p: parsed.line_of(p.location) or 0):
        place = [f"entry {s + 1}" if isinstance(s, int) else printable(s) for s in location]
        if line := parsed.line_of(location):
            place.insert(0, f"Line {line}")
        lines.append(f"{', '.join(filter(None, place))}: {cause}")
    if len(lines) > MOST_PROBLEMS:
        lines[MOST_PROBLEMS:] = ["There are more problems besides these."]
    return Unreadable("\n".join(lines))
