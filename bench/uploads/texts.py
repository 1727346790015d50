"""YAML and JSON at each limit, past it, and shaped to be slow."""

import json
from collections.abc import Callable, Iterator
from functools import partial
from itertools import cycle, islice

from bench.uploads.cases import START, SYSTEM, Case
from rulesets.core.character import MAX_LINE, MAX_NOTES, MAX_PARAGRAPH, MAX_ROWS
from rulesets.core.ruleset import AnyRuleset
from rulesets.games import SYSTEMS, ruleset_for
from sheets.plain_data import MAX_ALIASES, MAX_BYTES, MAX_CHARACTERS, MAX_DEPTH, MAX_VALUES

_JSON = json.dumps({"format": 1, "system": SYSTEM, "name": "Ann", "house_rules": {}})[:-1]
_ROOM = MAX_BYTES - 1_000


def _yaml(label: str, text: Callable[[], str], cause: str = "") -> Case:
    return Case(label, lambda: (START + text()).encode(), cause)


def _json(label: str, value: Callable[[], str], cause: str = "") -> Case:
    return Case(f"JSON, {label}", lambda: f'{_JSON}, "gear": {value()}}}'.encode(), cause)


def _edge(label: str, text: Callable[[int], str], most: int, cause: str = "") -> Iterator[Case]:
    yield _yaml(f"{label} at the limit", lambda: text(most))
    yield _yaml(f"{label} past the limit", lambda: text(most + 1), cause or f"limit is {most:,}")


def _ignored(text: str) -> str:
    """Under the one key that may hold anything, so that only a limit can refuse it."""
    return f"$schema: {text}"


def _alias_bomb() -> str:
    levels = (f"a{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]" for n in range(1, 12))
    return "a0: &a0 [x]\n" + "\n".join(levels)


def full_lists() -> str:
    """Names that no catalogue has, each of which is compared with all that it has."""
    names = ", ".join(f"Stelth and cunning {n}" for n in range(MAX_ROWS))
    return "".join(f"{key}: [{names}]\n" for key in ("packages", "skills", "disadvantages", "gear"))


def _at_its_largest(game: AnyRuleset) -> bytes:
    """A starter whose every list is filled with its own entries, so that the rules have work."""
    file = dict(game.starters[0].file)
    for key, field in game.build_type.model_json_schema()["properties"].items():
        if isinstance(entries := file.get(key), list) and "$ref" in field.get("items", ()):
            file[key] = [*islice(cycle(entries), field["maxItems"])]
    return json.dumps(file).encode()


def largest() -> Iterator[Case]:
    for game in map(ruleset_for, SYSTEMS):
        yield Case(f"every list full in {game.title}", partial(_at_its_largest, game))


def cases() -> Iterator[Case]:
    # The start of the file counts toward these two limits.
    taken = len("".join(START.replace("{}", "").split()).replace(":", "") + "$schema")
    values, letters = MAX_VALUES - 6, MAX_CHARACTERS - taken
    yield from _edge("bytes", lambda n: "#" * (n - len(START)), MAX_BYTES, "limit is 15 MB")
    yield from _edge("text", lambda n: _ignored("x" * n), letters, "too much text")
    yield from _edge("values", lambda n: _ignored(f"[{'a,' * n}]"), values, "too many values")
    yield from _edge("nesting", lambda n: _ignored("[" * n + "]" * n), MAX_DEPTH)
    yield from _edge("aliases", lambda n: f"gear: [&a Pen{', *a' * n}]", MAX_ALIASES)
    yield from _edge("a list", lambda n: "gear:\n" + "- Pen\n" * n, MAX_ROWS)
    yield from _edge("options", lambda n: f"gear: [{{name: Pen, options: [{'a,' * n}]}}]", 8)
    yield from _edge("a line", lambda n: "cover: " + "x" * n, MAX_LINE)
    yield from _edge("a description", lambda n: "description: " + "x" * n, MAX_PARAGRAPH)
    yield from _edge("notes", lambda n: "notes: " + "x" * n, MAX_NOTES)
    yield from _edge("a characteristic", lambda n: f"characteristics: {{STR: {n}}}", 250)
    yield from _edge("levels", lambda n: f"skills: [{{name: Stealth, levels: {n}}}]", 99)
    yield from _edge("experience", lambda n: f"experience: {n}", 9_999)

    yield _yaml("every list full of unknown names", full_lists)
    yield _yaml("nothing but line ends", lambda: "\n" * _ROOM)
    yield _yaml("nothing but document ends", lambda: "---\n" * (_ROOM // 4), "too many values")
    yield _yaml("a number of 3 million digits", lambda: "experience: " + "9" * 3_000_000, "large")
    yield _yaml("a huge exponent", lambda: "experience: 1e999999999", "plain digits")
    yield _yaml("a million accents", lambda: "notes: a" + "\u0301\u0316" * 500_000, "limit is")
    yield _yaml("accents out of order", lambda: "notes: a" + "\u0301\u0316" * 49_000)
    yield _yaml("open brackets", lambda: "gear: " + "[" * _ROOM, "nested too deeply")
    yield _yaml("lists in lists", lambda: "gear:\n" + "- " * (_ROOM // 2), "nested too deeply")
    yield _yaml("an alias bomb", _alias_bomb, "too many values")
    yield _yaml("an alias of itself", lambda: "gear: &a [*a]", "refers to nothing")
    yield _yaml(
        "text by aliases", lambda: f"a: &a {'x' * 10**6}\nb: [{'*a, ' * 150}]", "too much text"
    )
    yield _yaml(
        "30,000 merges",
        lambda: _ignored("{<<: [" + "".join(f"{{k{n}: 1}}, " for n in range(30_000)) + "]}"),
    )
    yield _yaml(
        "60,000 unknown keys", lambda: "".join(f"k{n}: 1\n" for n in range(60_000)), "not a known"
    )
    yield Case(
        "500,000 tag declarations",
        lambda: "".join(f"%TAG !t{n}! x\n" for n in range(500_000)).encode() + b"---\n",
        "tags are not read",
    )
    yield _json("open brackets", lambda: "[" * _ROOM, "nested too deeply")
    yield _json("values", lambda: "[" + "0," * (_ROOM // 2) + "0]", "too many values")
    yield _json("escapes", lambda: '"' + "\\n" * (_ROOM // 2) + '"', "too much text")
    yield _json("a number of 14 million digits", lambda: "9" * _ROOM, "too much text")
    yield _json("spaces", lambda: " " * _ROOM + "[]")
