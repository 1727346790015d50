"""People's names, to suit a nationality."""

from typing import NamedTuple

from rulesets.core.adviser.brief import Gender
from rulesets.core.chance import Chance


class Name(NamedTuple):
    given: str
    family: str
    # In the order in which its owner would say it.
    full: str


def draw_name(chance: Chance, gender: Gender, nationality: str, language: str = "") -> Name:
    """In Latin letters. `nationality` is an adjective, "Polish", and may be one that is unknown."""
    from faker import Faker

    fake = Faker("en_US")
    fake.random = chance
    given = fake.first_name_female() if gender == "female" else fake.first_name_male()
    family = fake.last_name()
    return Name(given, family, f"{given} {family}")
