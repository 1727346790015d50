"""The lists in Faker's person providers, in Latin letters and in an order that never varies.

Only the lists are used. Faker's own draws add titles, and weigh with floats.
"""

import re
from collections.abc import Mapping
from functools import cache

from rulesets.core.adviser.brief import Gender
from rulesets.core.names.providers import person_provider

# How much to keep of a list that says how common each name is. Its tail is of the rare and the new.
_COMMONEST_GIVEN = 120
_COMMONEST_FAMILY = 500


@cache
def given_names(locale: str, gender: Gender, avoided: frozenset[str]) -> tuple[str, ...]:
    lists = f"first_romanized_names_{gender}", f"first_names_{gender}"
    return _names(locale, lists, _COMMONEST_GIVEN, avoided)


@cache
def family_names(locale: str, gender: Gender, avoided: frozenset[str]) -> tuple[str, ...]:
    lists = "last_romanized_names", f"last_names_{gender}", "male_last_names", "last_names"
    return _names(locale, lists, _COMMONEST_FAMILY, avoided)


def _names(
    locale: str, lists: tuple[str, ...], most: int, avoided: frozenset[str]
) -> tuple[str, ...]:
    """From the first of the lists that the provider has."""
    module = person_provider(locale)
    names = next(filter(None, (getattr(module.Provider, name, None) for name in lists)))
    if isinstance(names, Mapping):
        weighed = sorted((-weight, name) for name, weight in names.items())
        names = [name for _, name in weighed[:most]]
    # The Russian provider comes with its own transliteration.
    in_latin = getattr(module, "translit", str)
    return tuple(sorted({_respelt(in_latin(name)) for name in names} - avoided))


def _respelt(name: str) -> str:
    """The American list is from a census that kept no apostrophes or inner capitals."""
    name = name.strip().replace("’", "'")
    name = re.sub("^O(?=brien$|connor$)", "O'", name)
    name = re.sub("^(Mc|O')([a-z])", lambda found: found[1] + found[2].upper(), name)
    return name.capitalize() if name.islower() else name
