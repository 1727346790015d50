"""The booklet's things that a custom entry may name, and how a GC names them."""

import re
from collections.abc import Callable, Iterable
from functools import cache
from typing import Annotated

from pydantic import AfterValidator, BeforeValidator, Field

from rulesets.core.catalogue import Catalogue, Entry
from rulesets.core.character import Choices, Line
from rulesets.core.custom import Findable
from rulesets.core.numbers import signed
from rulesets.core.overlay import no_such
from rulesets.core.wording import capitalized, listed
from rulesets.spycraft.book import the_book
from rulesets.spycraft.tables import Situation

MAX_SITUATIONS = 6

# What a situational bonus can go on, besides a skill.
_TOTALS = {
    "defense": "Defense",
    "saves": "saves",
    "unarmed": "unarmed attacks",
    "melee": "melee attacks",
    "ranged": "ranged attacks",
    "firearms": "firearm attacks",
    "cha_skills": "Cha skills",
}


@cache
def targets() -> Catalogue[Entry]:
    totals = (Entry(id=key, name=name, aliases=(key,)) for key, name in _TOTALS.items())
    return Catalogue([*totals, *the_book().skills])


def _one_of(noun: str, catalogue: Callable[[], Catalogue[Entry]]) -> AfterValidator:
    def printed(name: str) -> str:
        if (entry := catalogue().find(name)) is None:
            raise ValueError(no_such(noun, name, catalogue()))
        return entry.name

    return AfterValidator(printed)


def _range(pattern: str) -> BeforeValidator:
    """A range of rolls may be written as the booklet prints it, such as 19-20."""

    def far_end(given: object) -> object:
        match = re.fullmatch(pattern, given) if isinstance(given, str) else None
        return match[1] if match else given

    return BeforeValidator(far_end)


def id_of(catalogue: Catalogue[Entry], name: str) -> str:
    """For a name that has been checked."""
    entry = catalogue.find(name)
    assert entry is not None
    return entry.id


SkillName = Annotated[Line, _one_of("skill", lambda: the_book().skills)]
ClassAbilityName = Annotated[Line, _one_of("class ability", lambda: the_book().class_abilities)]
Bonus = Annotated[int, Field(ge=-20, le=20)]
# The lowest natural roll that is a threat, and the highest that is an error.
Threat = Annotated[int, Field(ge=11, le=20), _range(r"([0-9]+)[-–]20")]
Error = Annotated[int, Field(ge=1, le=10), _range(r"1[-–]([0-9]+)")]


class CustomSituation(Choices):
    to: Annotated[Line, _one_of("skill or total", targets)]
    bonus: Bonus
    when: Findable

    def entry(self) -> Situation:
        return Situation(to=(id_of(targets(), self.to),), bonus=self.bonus, when=self.when)


Situations = Annotated[tuple[CustomSituation, ...], Field(max_length=MAX_SITUATIONS)]


def bonus_words(bonuses: Iterable[tuple[int, str, str]]) -> list[str]:
    """Each is a bonus, what it adds to and when. Those that are alike share a phrase."""
    alike: dict[tuple[int, str], list[str]] = {}
    for bonus, name, when in bonuses:
        alike.setdefault((bonus, when), []).append(name)
    return [f"{signed(n)} to {listed(names)} {when}".strip() for (n, when), names in alike.items()]


def situation_words(situations: Iterable[CustomSituation]) -> list[str]:
    return bonus_words((one.bonus, one.to, one.when) for one in situations)


def described(about: str, effects: list[str]) -> str:
    """The GC's words, and then the figures, so that a player sees both and they never go stale."""
    if not effects:
        return about
    stop = "." if about and about[-1] not in '.!?…”"' else ""
    return f"{about}{stop} {capitalized('; '.join(effects))}.".strip()
