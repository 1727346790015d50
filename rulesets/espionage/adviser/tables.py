"""The shapes of the adviser's tables in data/adviser/. They are ours, not the book's."""

import re
from functools import cache
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, model_validator

from rulesets.core.adviser.brief import Role
from rulesets.core.catalogue import Table, load_folder
from rulesets.espionage.book import DATA
from rulesets.espionage.build import CHARACTERISTICS, Characteristic, Disadvantage, Item

Setting = Literal["west", "bloc", "frontier"]

_CHARACTERISTICS = {name.upper(): name for name in CHARACTERISTICS}
_WISH = re.compile(
    r"(?P<name>[^:]+?)(: (?P<subject>.+?))?( \+?(?P<levels>\d+)|(?P<familiarity> familiarity))?"
)


class Wish(Table):
    """Something to have at least: 'DEX 14', 'Knowledge: {rival} +1', 'Forgery familiarity'."""

    name: str
    subject: str = ""
    levels: int = 0
    familiarity: bool = False

    @property
    def characteristic(self) -> Characteristic | None:
        return _CHARACTERISTICS.get(self.name)

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, text: Any) -> Any:
        if isinstance(text, str) and (match := _WISH.fullmatch(text)):
            fields = {name: part for name, part in match.groupdict().items() if part}
            return fields | {"familiarity": "familiarity" in fields}
        return text


# One wish, or a list of which one is drawn.
Either = Annotated[tuple[Wish, ...], BeforeValidator(lambda w: w if isinstance(w, list) else [w])]


class Job(Table):
    """What a role asks of an agent of any specialty."""

    signs: tuple[str, ...]
    needs: tuple[Either, ...]
    mastery: tuple[Either, ...]
    extras: tuple[Item, ...]
    rules_out: tuple[str, ...] = ()


class Specialty(Table):
    role: Role
    settings: tuple[Setting, ...] = get_args(Setting)
    pasts: tuple[str, ...]
    degrees: tuple[str, ...]
    covers: tuple[str, ...]
    sidearms: tuple[str, ...]
    needs: tuple[Either, ...]
    likes: tuple[Either, ...]
    rules_out: tuple[str, ...] = ()
    kit: tuple[Item, ...] = ()


class Station(Table):
    city: str
    setting: Setting
    language: str
    culture: str
    area: str
    other_languages: tuple[str, ...]
    rivals: tuple[str, ...] = ("KGB",)
    enemy: str
    topic: str


class Origin(Table):
    """Where an agent's family comes from."""

    name: str
    language: str
    weight: int = 1


class Cover(Table):
    job: str
    skill: Wish
    wears: str = "suit jacket"
    prop: str


class Pastime(Table):
    habit: str
    skill: Wish


class Flaw(Disadvantage):
    """A disadvantage, with how it shows and what it cannot go with."""

    theme: str
    weight: int = 1
    tell: str = ""
    look: str = ""
    rules_out: tuple[str, ...] = ()


class Training(Table):
    needs: tuple[Either, ...]
    upbringing: Wish
    likes: tuple[Either, ...]
    small_change: tuple[Either, ...]


class Names(Table):
    code: tuple[str, ...]
    looks: dict[Literal["strong", "handsome", "ordinary"], tuple[str, ...]]


class Tables(Table):
    roles: dict[Role, Job]
    # By the id of the division's package.
    specialties: dict[str, dict[str, Specialty]]
    origins: tuple[Origin, ...]
    stations: tuple[Station, ...]
    covers: dict[str, Cover]
    pastimes: tuple[Pastime, ...]
    flaws: tuple[Flaw, ...]
    training: Training
    names: Names
    # By the name of the skill, or the subject, that calls for them.
    tools: dict[str, tuple[Item, ...]]


@cache
def the_tables() -> Tables:
    return Tables.model_validate(load_folder(DATA / "adviser"))
