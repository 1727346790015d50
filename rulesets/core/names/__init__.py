"""People's names, to suit a nationality."""

from typing import NamedTuple

from rulesets.core.adviser.brief import GENDERS, Gender
from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.names.peoples import everybody, people_of, speakers_of


class Name(NamedTuple):
    given: str
    family: str
    # In the order in which its owner would say it.
    full: str


class Person(NamedTuple):
    name: str
    # None where a name that the player typed could be either.
    gender: Gender | None
    alias: str


def draw_name(chance: Chance, gender: Gender, nationality: str, language: str = "") -> Name:
    """In Latin letters. `nationality` is an adjective, "Polish", and may be one that is unknown.

    `language` is the one spoken at home. It chooses among the peoples of a country that has
    several, gives an American a family name, and stands in for an unknown nationality.
    """
    people = people_of(nationality, language)
    given = chance.choice(people.given_names(gender))
    if people.immigrants and (forebears := speakers_of(language)):
        # A family keeps one form of its name once it has emigrated.
        families = forebears.family_names("male")
    else:
        families = people.family_names(gender)
    index = chance.randrange(len(families))
    family = families[index - (families[index] == given)]
    return Name(given, family, f"{family} {given}" if people.family_first else f"{given} {family}")


def draw_person(
    chance: Chance, typed: str, gender: Gender | None, nationality: str, language: str
) -> Person:
    """With a false name for a cover. A name that was typed stays, as does a given gender."""
    drawn = chance.choice([*GENDERS])
    gender = gender or (gender_of(typed, nationality, language) if typed else drawn)
    own, false = (draw_name(chance, gender or drawn, nationality, language) for _ in range(2))
    alias = false.full if gender else f"{false.given[0]}. {false.family}"
    return Person(typed or own.full, gender, alias)


def short_name(name: str) -> str:
    """For a second mention of somebody whose pronoun is unknown: "Quill", of "Zed Quill Jr."."""
    words = (word.rstrip(",") for word in reversed(name.split()))
    return next((word for word in words if word[:1].isupper() and word[-1].islower()), name)


def gender_of(name: str, nationality: str = "", language: str = "") -> Gender | None:
    """A guess from a name that a player typed. None if it is unfamiliar, or could be either."""
    words = [spelling(word) for word in name.split()]
    own = people_of(nationality, language)
    # The last of several words is a family name, except where that comes first.
    given = words[::-1] if own.family_first else words[:-1] or words
    for word in given:
        genders = own.genders.get(word) or _genders_anywhere(word)
        if genders:
            return next(iter(genders)) if len(genders) < len(GENDERS) else None
    return None


def _genders_anywhere(word: str) -> set[Gender]:
    """Without loading more of Faker than its American names."""
    american = people_of("American")
    others = (people for people in everybody() if people.female and people.male)
    return american.genders.get(word) or {
        gender for people in others for gender in people.genders.get(word, ())
    }
