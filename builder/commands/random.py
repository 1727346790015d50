import re
import secrets
import sys
import unicodedata
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterable, Iterator
from itertools import islice
from pathlib import Path
from random import Random
from typing import Any

from rulesets.core.adviser.brief import ROLES
from rulesets.core.adviser.generating import any_brief, generated
from rulesets.core.adviser.mustering import MOST_RECRUITS, SIDES, USUAL_RECRUITS, Muster, mustered
from rulesets.core.character import Character
from rulesets.core.ruleset import AnyRuleset
from rulesets.core.wording import listed
from rulesets.games import SYSTEMS, ruleset_for
from sheets.character_files import CharacterFile, to_yaml

REFUSED = 2
MOST_CHARACTERS = 10_000
LONGEST_NAME = 60


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument(
        "system", type=str.lower, choices=SYSTEMS, metavar="SYSTEM", help=", ".join(SYSTEMS)
    )
    parser.add_argument(
        "--seed", type=int, metavar="N", help="the same seed gives the same characters"
    )
    parser.add_argument(
        "--count", type=_count, metavar="K", help="how many (default 1, or 6 for a team)"
    )
    kind = parser.add_mutually_exclusive_group()
    kind.add_argument("--role", type=str.lower, choices=ROLES, help="what each is good at")
    kind.add_argument("--team", type=str.lower, choices=SIDES, help="cover the roles between them")
    parser.add_argument("--nationality", default="", help="as an adjective: Polish")
    parser.add_argument("--power", default="", help="new, or where the game has them, more")
    parser.add_argument(
        "--out", type=Path, required=True, metavar="DIR", help="the folder, made if need be"
    )
    parser.epilog = "Prints the path of each file. Never replaces a file with a different one."


def _count(text: str) -> int:
    if not re.fullmatch(r"[0-9]{1,9}", text) or not 1 <= int(text) <= MOST_CHARACTERS:
        raise ArgumentTypeError(f"expected a whole number from 1 to {MOST_CHARACTERS}: {text!r}")
    return int(text)


def run(options: Namespace) -> int:
    folder, seed = options.out, options.seed
    if seed is None:
        seed = secrets.randbelow(1_000_000)
        print(f"Using seed {seed}. Pass --seed {seed} to get these again.", file=sys.stderr)
    try:
        drawn = _files(_characters(ruleset_for(options.system), seed, options))
        folder.mkdir(parents=True, exist_ok=True)
        files = {folder / name: content for name, content in drawn}
        # All are checked first, so that a refusal leaves the folder as it was.
        for path, content in files.items():
            if path.exists() and not (path.is_file() and path.read_bytes() == content):
                return _refuse(f"{path} exists and differs. Move it, or choose another --out.")
        for path, content in files.items():
            if not path.exists():
                _create(path, content)
    except ArgumentTypeError as refusal:
        return _refuse(str(refusal))
    except OSError as failure:
        in_the_way = folder.is_file()
        cause = "this is a file, not a folder" if in_the_way else failure.strerror
        return _refuse(f"cannot write to {failure.filename or folder}: {cause}.")
    print(*files, sep="\n")
    return 0


def _refuse(message: str) -> int:
    print(f"dossier random: {message}", file=sys.stderr)
    return REFUSED


def _create(path: Path, content: bytes) -> None:
    file = path.open("xb")
    try:
        with file:
            file.write(content)
    except OSError:
        # Half a file, left by a full disk, would stand in the way of the next try.
        path.unlink()
        raise


def _characters(ruleset: AnyRuleset, seed: int, options: Namespace) -> Iterable[Character[Any]]:
    adviser = ruleset.blank_adviser()
    powers = {power.id: power for power in adviser.powers}
    power = powers.get(_among(powers, options.power, "--power"))
    nationality = _among(adviser.nationalities, options.nationality, "--nationality")
    if options.team:
        muster = Muster(seed, options.count or USUAL_RECRUITS, options.team, power, nationality)
        if muster.count > MOST_RECRUITS:
            raise ArgumentTypeError(f"a team has at most {MOST_RECRUITS} characters.")
        return [recruit.character for recruit in mustered(ruleset, muster)]
    briefs = (
        brief._replace(role=options.role or brief.role, nationality=nationality)
        for brief in map(any_brief, _seeds(seed))
    )
    drawn = (generated(ruleset, brief, None, power) for brief in briefs)
    return islice(_distinct(drawn), options.count or 1)


def _among(known: Iterable[str], given: str, option: str) -> str:
    spellings = {name.casefold(): name for name in ("", *known)}
    if given.strip().casefold() not in spellings:
        raise ArgumentTypeError(f"{option} must be {listed(known, 'or')}, not “{given}”.")
    return spellings[given.strip().casefold()]


def _seeds(first: int) -> Iterator[int]:
    """Not first + 1, first + 2: neighboring seeds would share nearly all of their characters."""
    later = Random(f"files {first:x}")
    yield first
    while True:
        yield later.getrandbits(64)


def _distinct(characters: Iterable[Character[Any]]) -> Iterator[Character[Any]]:
    seen: set[str] = set()
    for character in characters:
        if (text := repr((character.profile, character.build))) not in seen:
            seen.add(text)
            yield character


def _files(characters: Iterable[Character[Any]]) -> Iterator[tuple[str, bytes]]:
    for number, character in enumerate(characters, 1):
        name = f"{number:03}-{_slug(character.profile.name)}.yaml"
        yield name, to_yaml(CharacterFile(character)).encode()


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters[:LONGEST_NAME])) or "character"
