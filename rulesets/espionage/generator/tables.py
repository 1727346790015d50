"""The shapes of the generator's tables in data/generator/. They are ours, not the book's."""

import re
from functools import cache
from typing import Annotated, Any, Literal, get_args

from pydantic import BeforeValidator, model_validator

from rulesets.core.catalogue import Table, load_folder
from rulesets.espionage.book import DATA
from rulesets.espionage.build import Disadvantage, Item

Setting = Literal["west", "bloc", "frontier"]

_WISH = re.compile(
    r"(?P<name>[^:]+?)(: (?P<subject>.+?))?( \+?(?P<levels>\d+)|(?P<familiarity> familiarity))?"
)


class Wish(Table):
    """Something to have at least: 'DEX 14', 'Knowledge: {rival} +1', 'Forgery familiarity'."""

    name: str
    subject: str = ""
    levels: int = 0
    familiarity: bool = False

    @model_validator(mode="before")
    @classmethod
    def _from_text(cls, text: Any) -> Any:
        if isinstance(text, str) and (match := _WISH.fullmatch(text)):
            fields = {name: part for name, part in match.groupdict().items() if part}
            return fields | {"familiarity": "familiarity" in fields}
        return text


# One wish, or a list of which one is drawn.
Either = Annotated[tuple[Wish, ...], BeforeValidator(lambda w: w if isinstance(w, list) else [w])]


class Role(Table):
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
    likes: tuple[Either, ...]
    small_change: tuple[Either, ...]


class Names(Table):
    given: dict[Literal["he", "she"], tuple[str, ...]]
    family: tuple[str, ...]
    code: tuple[str, ...]
    looks: dict[Literal["strong", "handsome", "ordinary"], tuple[str, ...]]


class Tables(Table):
    # By the id of the division's package.
    roles: dict[str, dict[str, Role]]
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
    return Tables.model_validate(load_folder(DATA / "generator"))
