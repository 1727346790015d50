"""Which people a nationality and a language point to, and the names that they bear."""

from functools import cache, cached_property
from pathlib import Path

from pydantic import Field

from rulesets.core.adviser.brief import GENDERS, Gender
from rulesets.core.catalogue import Table, load_yaml, spelling
from rulesets.core.names import locales


class People(Table):
    # Other nationalities that have the same names.
    also: tuple[str, ...] = ()
    languages: tuple[str, ...] = ()
    # The peoples within it, by language. The first stands for a country with no names of its own.
    speaking: dict[str, str] = Field(default_factory=dict)
    faker: str = ""
    female: tuple[str, ...] = ()
    male: tuple[str, ...] = ()
    family: tuple[str, ...] = ()
    # How a man's family name ends, and how a woman's does instead.
    endings: dict[str, str] = Field(default_factory=dict)
    family_first: bool = False
    # Whether a language spoken at home tells where the family came from.
    immigrants: bool = False

    def given_names(self, gender: Gender) -> tuple[str, ...]:
        own = self.female if gender == "female" else self.male
        return own or locales.given_names(self.faker, gender, _table().avoided)

    def family_names(self, gender: Gender) -> tuple[str, ...]:
        if gender == "female" and self.endings:
            return self._womens_family_names
        return self.family or locales.family_names(self.faker, gender, _table().avoided)

    @cached_property
    def _womens_family_names(self) -> tuple[str, ...]:
        def hers(name: str) -> str:
            ending = next(filter(name.endswith, self.endings), "")
            return name.removesuffix(ending) + self.endings.get(ending, "")

        return tuple(map(hers, self.family_names("male")))

    @cached_property
    def genders(self) -> dict[str, set[Gender]]:
        """By the spelling of a given name."""
        found: dict[str, set[Gender]] = {}
        for gender in GENDERS:
            for name in self.given_names(gender):
                found.setdefault(spelling(name), set()).add(gender)
        return found


class _Peoples(Table):
    avoided: frozenset[str]
    peoples: dict[str, People]

    @cached_property
    def by_nationality(self) -> dict[str, People]:
        every = self.peoples.items()
        return {spelling(word): one for name, one in every for word in (name, *one.also)}

    @cached_property
    def by_language(self) -> dict[str, People]:
        every = reversed(self.peoples.values())
        return {spelling(language): one for one in every for language in one.languages}


@cache
def _table() -> _Peoples:
    return _Peoples.model_validate(load_yaml(Path(__file__).with_name("peoples.yaml")))


def everybody() -> list[People]:
    return list(_table().peoples.values())


def speakers_of(language: str) -> People | None:
    return _table().by_language.get(spelling(language))


def people_of(nationality: str, language: str = "") -> People:
    """Americans, if neither word is known."""
    table = _table()
    nation = table.by_nationality.get(spelling(nationality))
    if nation is None:
        return speakers_of(language) or table.peoples["American"]
    for spoken, name in nation.speaking.items():
        if spelling(spoken) == spelling(language):
            return table.peoples[name]
    has_names = nation.faker or nation.family
    return nation if has_names else table.peoples[next(iter(nation.speaking.values()))]
