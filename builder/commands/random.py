import re
import secrets
import sys
import unicodedata
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from random import Random

from rulesets.core.ruleset import AnyRuleset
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
    parser.add_argument("--count", type=_count, default=1, metavar="K", help="how many (default 1)")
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
        folder.mkdir(parents=True, exist_ok=True)
        generated = islice(_files(ruleset_for(options.system), seed), options.count)
        files = {folder / name: content for name, content in generated}
        # All are checked first, so that a refusal leaves the folder as it was.
        for path, content in files.items():
            if path.exists() and not (path.is_file() and path.read_bytes() == content):
                return _refuse(f"{path} exists and differs. Move it, or choose another --out.")
        for path, content in files.items():
            if not path.exists():
                _create(path, content)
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


def _files(ruleset: AnyRuleset, seed: int) -> Iterator[tuple[str, bytes]]:
    """Distinct files without end. The first is the character that the site gives for this seed."""
    # Not seed + 1, seed + 2: neighboring seeds would then share nearly all of their characters.
    later_seeds = Random(f"files {seed:x}")
    seen: set[str] = set()
    while True:
        character = ruleset.generate(seed)
        text = to_yaml(CharacterFile(character))
        if text not in seen:
            seen.add(text)
            yield f"{len(seen):03}-{_slug(character.profile.name)}.yaml", text.encode()
        seed = later_seeds.getrandbits(64)


def _slug(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name).encode("ascii", "ignore").decode().lower()
    return "-".join(re.findall(r"[a-z0-9]+", letters[:LONGEST_NAME])) or "character"
