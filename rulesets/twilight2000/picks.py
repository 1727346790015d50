"""Lists of chosen skills, as people type them and as a file writes them."""

import re
from collections.abc import Iterator
from itertools import groupby, islice
from typing import Annotated

from pydantic import BeforeValidator, Field

from rulesets.core.character import MAX_LINE, Line, one_line
from rulesets.core.problems import quoted

MAX_PICKS = 60
BACKGROUND_LEVEL = 2

# "Observation 2", "Observation (2)", "STR +1", "Stealth x2", and the book's "Language: 2 (Polish)".
_WITH_LEVELS = re.compile(
    r"(?P<name>.*?[^\s:+×\d(-])(?:\s[xX]\s?|[\s:+×(]+)"
    r"(?P<levels>[0-9]{1,9})(?:\.0|\))?(?P<subject>\s\(\D+\))?"
)
# For a term that had no promotion, say.
_NOTHING = ("", "no", "none", "false", "-", "–", "—")


def _entries(given: object) -> Iterator[tuple[object, int | None]]:
    """Each name, with the number that follows it. What is not text is left for pydantic."""
    if isinstance(given, list | tuple):
        for item in given:
            yield from _entries(item) if isinstance(item, dict) else _entry(item)
    elif isinstance(given, dict):
        for name, rest in given.items():
            for part in _parts(rest):
                yield from _entry(f"{name} {part}")
    elif not isinstance(given, str):
        yield given, None
    else:
        for part in re.split("[,;\n]", given):
            yield from _entry(part)


def _parts(rest: object) -> list[str]:
    """What follows a key: nothing, levels, a subject, or subjects with their levels."""
    if isinstance(rest, dict):
        return [f"{subject} {part}" for subject in rest for part in _parts(rest[subject])]
    if isinstance(rest, list):
        return [part for item in rest for part in _parts(item)]
    return ["" if rest is None else str(rest)]


def _entry(pick: object) -> Iterator[tuple[object, int | None]]:
    if not isinstance(pick, str) or len(pick) > MAX_LINE:
        yield pick, None
    elif (text := one_line(pick)).isdecimal():
        raise ValueError(f"expected a name, but found {quoted(text)}. Rolls go under “dice”.")
    elif match := text[-1:] in "0123456789)" and _WITH_LEVELS.fullmatch(text):
        yield match["name"] + (match["subject"] or ""), int(match["levels"])
    elif text.casefold() not in _NOTHING:
        yield text, None


def _one_for_each_level(given: object) -> list[object]:
    picks: list[object] = []
    for name, levels in _entries(given):
        if levels is not None and not 1 <= levels <= MAX_PICKS:
            raise ValueError(f"{quoted(name)} must have from 1 to {MAX_PICKS} levels.")
        picks += [name] * (levels or 1)
        if len(picks) > MAX_PICKS:
            break
    return picks


def _one_of_each(given: object) -> list[object]:
    """Beside a background skill, a number is the level that it always has."""
    names = []
    for name, levels in islice(_entries(given), MAX_PICKS + 1):
        if levels not in (None, BACKGROUND_LEVEL):
            raise ValueError(f"{quoted(name)} needs no number: the rules set its level.")
        names.append(name)
    return names


_Names = Annotated[tuple[Line, ...], Field(max_length=MAX_PICKS)]
Picks = Annotated[_Names, BeforeValidator(_one_for_each_level)]
Background = Annotated[_Names, BeforeValidator(_one_of_each)]


def with_counts(picks: Picks) -> list[str]:
    """A run of one name as “Observation 2”, wherever that would be read back the same."""
    written = []
    for name, run in groupby(picks):
        levels = len(list(run))
        short = levels > 1 and list(_entry(f"{name} {levels}")) == [(name, levels)]
        written += [f"{name} {levels}"] if short else [name] * levels
    return written
