"""Our own ideas for agents, which suggestions and the adviser draw on. None is a rule."""

from functools import cache

from rulesets.core.adviser import brief
from rulesets.core.catalogue import Catalogue, Entry, Table, catalogue_of, spelling
from rulesets.topsecret.book import book_data
from rulesets.topsecret.build import Asset
from rulesets.topsecret.tables import AttributeId, TradecraftId

Words = tuple[str, ...]


class Role(Entry):
    job: brief.Role
    attributes: tuple[AttributeId, ...]
    weak: tuple[TradecraftId, ...]
    skills: Words
    styles: Words
    backgrounds: Words
    covers: Words
    assets: tuple[Asset, ...]
    pasts: Words
    advice: str
    # Impairments and phobias that would end such a career.
    unlikely: Words = ()

    @property
    def forte(self) -> TradecraftId:
        return self.weak[-1]


class People(Table):
    nations: dict[str, Words]
    languages: Words
    impairments: Words
    phobias: Words
    code_names: Words
    cities: Words
    contacts: Words
    habits: Words

    def languages_of(self, nationality: str) -> Words:
        typed = spelling(nationality)
        return next((one for name, one in self.nations.items() if spelling(name) == typed), ())


@cache
def roles() -> Catalogue[Role]:
    return catalogue_of(Role, book_data()["roles"])


def role_for(job: brief.Role) -> Role:
    return next(role for role in roles() if role.job == job)


@cache
def people() -> People:
    return People.model_validate(book_data()["people"])
