"""Changes to a file's structure. Most follow its schema, so that they get as far as the rules."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from copy import deepcopy
from random import Random
from typing import Any, NamedTuple

from sheets.schema import Schema

ODD_TEXT = (
    *("", " ", "null", "~", "No", "none", "-", ".", ":", "a: b", "a, b", "(", "x (y) 2", "{0}"),
    *("%s", "<b>&", "\\", "\n", "a\x00b", "\x01", "\ud800", "\u202e", "\u200b", "“a”", "İß", "ﬃ"),
    *("e\u0301", "🕵", "Жанна", "²", "٣", "½", "1/0", "0/0", "1/3", "0.001", "1e9", "NaN", "inf"),
    *("+600", "-0", "$5", "1d6", "0d0", "d0", "99d99", "8-", "all", "x" * 40, "y" * 200),
    *("9" * 14, "9" * 40, "9" * 200, "9" * 5_000),
)
ODD_NUMBERS = (0, 1, -1, 2, 3, 7, 10, 20, 99, 100, -250, 999, 9_999, 2**31, -(2**63), 10**30, 0.5)
_ODD_SHAPES: tuple[Any, ...] = (None, True, False, [], {}, [[]], [None], {"": ""}, {"name": {}})
_ODD = (*ODD_TEXT, *ODD_NUMBERS, *_ODD_SHAPES)
_DEEPEST = 5


class Place(NamedTuple):
    holder: Any
    key: Any
    # The nearest key that is a word, and the forms that the schema allows here.
    word: str
    forms: list[Schema]


class Reshaper:
    """`samples` lend their parts, which are put only under the keys where they were found."""

    def __init__(self, schema: Schema, samples: Iterable[Any]) -> None:
        self.schema = schema
        self.parts: dict[str, list[Any]] = defaultdict(list)
        for sample in samples:
            for place in _places(sample, "", []):
                self.parts[place.word].append(place.holder[place.key])

    def reshaped(self, sample: Any, random: Random) -> Any:
        root = {"file": deepcopy(sample)}
        for _ in range(random.choice((1, 1, 2, 3, 5))):
            places = [*_places(root, "", [{"properties": {"file": self.schema}}])]
            wide = [place for place in places if isinstance(place.holder[place.key], dict | list)]
            if random.random() < 0.45 and wide:
                self._grow(random.choice([wide[0], random.choice(wide)]), random)
            elif places[1:]:
                self._change(random.choice(places[1:]), random)
        return root["file"]

    def invented(self, key: str, random: Random) -> Any:
        """A value for one of the schema's top keys."""
        return self._invented(key, _within([self.schema], key), random)

    def _grow(self, place: Place, random: Random) -> None:
        node = place.holder[place.key]
        if isinstance(node, list):
            entry = self._invented(f"{place.word}[]", _within(place.forms, 0), random)
            node += [deepcopy(entry) for _ in range(random.choice((1, 1, 1, 2, 12)))]
        elif keys := _keys(place.forms):
            key = random.choice(keys)
            node[key] = self._invented(key, _within(place.forms, key), random)

    def _change(self, place: Place, random: Random) -> None:
        holder, key, word, forms = place
        match random.randrange(10):
            case 0 | 1:
                del holder[key]
            case 2:
                holder[key] = deepcopy(random.choice(_ODD))
            case 3 if isinstance(holder, list):
                random.shuffle(holder)
            case 3:
                holder[random.choice((key.upper(), random.choice(ODD_TEXT)))] = holder.pop(key)
            case 4 if isinstance(holder[key], str):
                holder[key] += random.choice(("", " ", ": ", " +")) + random.choice(ODD_TEXT)
            case _:
                holder[key] = self._invented(word, forms, random)

    def _invented(self, word: str, forms: list[Schema], random: Random, depth: int = 0) -> Any:
        if self.parts[word] and random.random() < 0.4:
            return deepcopy(random.choice(self.parts[word]))
        if not forms or depth > _DEEPEST:
            return random.choice(ODD_NUMBERS)
        form = random.choice([forms[0], random.choice(forms)])
        kind = form.get("type", "string")
        kind = kind if isinstance(kind, str) else kind[0]
        if "enum" in form:
            return random.choice(form["enum"])
        if kind == "object":
            keys = _keys([form])
            chosen = [key for key in keys if key == "name" or random.random() < 2 / (len(keys) + 1)]
            return {k: self._invented(k, _within([form], k), random, depth + 1) for k in chosen}
        if kind == "array":
            entries, count = _within([form], 0), random.randint(1, 3)
            return [self._invented(f"{word}[]", entries, random, depth + 1) for _ in range(count)]
        if kind == "boolean":
            return random.random() < 0.7
        if kind in ("integer", "number"):
            least, most = int(form.get("minimum", -99)), int(form.get("maximum", 9_999))
            return random.choice((least, most, random.randint(least, most), random.randint(0, 6)))
        return random.choice(ODD_TEXT)


def _places(node: Any, word: str, forms: list[Schema]) -> Iterator[Place]:
    if isinstance(node, dict | list):
        for key in [*node] if isinstance(node, dict) else range(len(node)):
            name = key if isinstance(key, str) else f"{word}[]"
            place = Place(node, key, name, _within(forms, key))
            yield place
            yield from _places(node[key], name, place.forms)


def _keys(forms: list[Schema]) -> list[str]:
    return [key for form in forms for key in form.get("properties", ())]


def _within(forms: list[Schema], key: str | int) -> list[Schema]:
    """The forms of one part of a list or a mapping."""
    found = []
    for form in forms:
        if isinstance(key, int):
            found.append(form.get("items"))
        else:
            others = form.get("allOf", [form])[0].get("additionalProperties")
            found.append(form.get("properties", {}).get(key) or others)
    return [one for part in found if part for one in _alternatives(part)]


def _alternatives(schema: Schema) -> list[Schema]:
    if "anyOf" not in schema:
        return [schema]
    return [one for part in schema["anyOf"] for one in _alternatives(part)]
