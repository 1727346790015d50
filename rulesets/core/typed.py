"""Fields of a build that take their keys and words however a person types them."""

from dataclasses import dataclass

from pydantic import BeforeValidator, ValidationError

from rulesets.core.catalogue import spelling
from rulesets.core.character import MAX_LINE
from rulesets.core.problems import unknown_key


@dataclass(frozen=True)
class Keyed(BeforeValidator):
    """The reader of a mapping, which can tell a schema what keys it takes."""

    keys: tuple[str, ...] = ()
    synonyms: tuple[str, ...] = ()


def _refusal_at(key: str, cause: str) -> ValidationError:
    """Unlike a ValueError, this lets a file's refusal name the key's own line."""
    context = {"error": ValueError(cause)}
    return ValidationError.from_exception_data(
        key, [{"type": "value_error", "loc": (key,), "input": key, "ctx": context}]
    )


def keyed_by(keys: tuple[str, ...], example: str, **synonyms: str) -> BeforeValidator:
    """Keys in any spelling. One with nothing after it is left out."""
    by_spelling = {spelling(key): key for key in keys} | synonyms
    known = frozenset(keys)

    def respell(given: object) -> object:
        if not isinstance(given, dict):
            return given
        found = {}
        for typed, value in given.items():
            key = typed if typed in known else by_spelling.get(spelling(str(typed)))
            if key is None:
                advice = f" Use one such as {example}."
                cause, cut, _ = unknown_key(str(typed), list(keys)).partition(" Use ")
                raise _refusal_at(str(typed), cause + advice * bool(cut))
            if key in found:
                raise _refusal_at(str(typed), f"“{key}” is given twice.")
            if value not in (None, [], ()) and not (isinstance(value, str) and not value.strip()):
                found[key] = value
        return found

    return Keyed(respell, keys=keys, synonyms=tuple(synonyms))


def meaning(**words: str) -> BeforeValidator:
    """One of a few words, in any letter case, or another word for it, given by its spelling."""

    def read(given: object) -> object:
        word = str(given).strip().casefold()
        return words.get(spelling(word[:MAX_LINE]), word if isinstance(given, str) else given)

    return BeforeValidator(read)
