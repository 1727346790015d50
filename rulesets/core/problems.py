"""Pydantic's complaints, put into a player's words."""

import re
from collections.abc import Iterator
from typing import Any, NamedTuple, get_args

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from rulesets.core.catalogue import closest, spelling
from rulesets.core.wording import clipped, did_you_mean, listed

Location = tuple[int | str, ...]

_EXPECTED = {
    "int": "a whole number",
    "bool": "true or false",
    "string": "text",
    "tuple": "a list",
    "list": "a list",
    "dict": "a set of “key: value” pairs",
    "model": "a set of “key: value” pairs",
}
_OTHER_NOTATION = re.compile(r"[0-9.]{1,9}[eExo]")


class Problem(NamedTuple):
    location: Location
    cause: str


def problems(failure: ValidationError, model: type[BaseModel]) -> Iterator[Problem]:
    for details in failure.errors(include_url=False):
        location = tuple(step for step in details["loc"] if step != "[key]")
        yield Problem(location, _cause(details, model))


def unknown_key(key: str, known: list[str]) -> str:
    by_spelling = {spelling(name): name for name in known}
    if match := closest(key, by_spelling) or _abbreviation(key, list(by_spelling)):
        advice = did_you_mean(f"“{by_spelling[match]}”")
    else:
        advice = f" Use {listed(known, 'or')}."
    return f"“{printable(key)}” is not a known key.{advice}"


def _abbreviation(key: str, known: list[str]) -> str | None:
    """'str' for Strength, and 'pd' for Physical Defense."""
    initials = "".join(word[0] for word in key.lower().split())
    return next((n for n in known if n == initials or spelling(key).startswith(n)), None)


def _cause(details: ErrorDetails, model: type[BaseModel]) -> str:
    kind, limits, given = details["type"], details.get("ctx", {}), details["input"]
    match kind:
        case "extra_forbidden":
            return unknown_key(str(details["loc"][-1]), _keys_at(model, details["loc"][:-1]))
        case "literal_error" if details["loc"][-1] == "[key]":
            return unknown_key(str(given), limits["expected"].split("'")[1::2])
        case "literal_error":
            return f"expected {limits['expected']}, but found {quoted(given)}."
        case "missing":
            return "this is required, but is missing or empty."
        case "greater_than_equal":
            return f"{quoted(given)} is too small. The limit is {limits['ge']:,}."
        case "less_than_equal":
            return f"{quoted(given)} is too large. The limit is {limits['le']:,}."
        case "int_parsing_size":
            return "this number is far too large."
        case "string_too_long":
            return f"this has {len(given):,} characters. The limit is {limits['max_length']:,}."
        case "too_long":
            return f"this list is too long. The limit is {limits['max_length']:,} entries."
        case "string_unicode":
            return "this holds a character that is not valid Unicode."
        case "value_error":
            return str(limits["error"])
    if kind.endswith(("_type", "_parsing", "_from_float")) and kind.split("_")[0] in _EXPECTED:
        return _wrong_type(kind.split("_")[0], given)
    return f"{details['msg']}."


def _wrong_type(expected: str, given: object) -> str:
    cause = f"expected {_EXPECTED[expected]}, but found {quoted(given)}."
    if expected in ("tuple", "list"):
        return f"{cause} Put it in square brackets, or start each entry with “- ”."
    if expected == "int" and isinstance(given, str) and _OTHER_NOTATION.match(given):
        return f"{cause} Write it in plain digits."
    if expected == "string" and isinstance(given, dict | list):
        return f"{cause} Put it in quotes if it is text."
    return cause


def quoted(given: object) -> str:
    """What a user gave, to be named in a message."""
    if isinstance(given, dict):
        return "“key: value” pairs"
    if isinstance(given, list | tuple):
        return "a list"
    return "nothing" if given in (None, "") else f"“{printable(str(given))}”"


def printable(text: str) -> str:
    """The start of a user's text, with nothing in it that a terminal or an encoder would act on."""
    return "".join(letter if letter.isprintable() else "\ufffd" for letter in clipped(text, 40))


def _keys_at(model: type[BaseModel], location: Location) -> list[str]:
    for step in location:
        if isinstance(step, str) and step in model.model_fields:
            model = model_within(model.model_fields[step].annotation) or model
    return [name for name in model.model_fields if name != "row"]


def model_within(annotation: Any) -> type[BaseModel] | None:
    """The model that a field holds, alone or in a list."""
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return annotation
    return next(filter(None, map(model_within, get_args(annotation))), None)
