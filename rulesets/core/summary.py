"""A character in terms that belong to no game, from which another game can build one.

The game that is left says what each figure measures and on what scale. The game that is joined
decides what that is worth.
"""

from typing import Any, Literal, NamedTuple

from rulesets.core.character import Character, Profile
from rulesets.core.play import Belonging

Quality = Literal["strength", "agility", "health", "wits", "learning", "will", "charm"]

# What a skill is good for, in everyday words. One that is none of these has only its name.
Activity = Literal[
    # Moving
    "climbing", "escaping bonds", "parachuting", "riding", "skiing", "sneaking", "swimming",
    "diving", "tumbling",
    # At the controls
    "any aircraft", "boats", "cars and trucks", "helicopters", "hovercraft", "motorcycles",
    "planes", "tracked vehicles",
    # People
    "asking around", "disguise", "etiquette", "gambling", "officialdom", "persuading",
    "picking up languages", "questioning", "reading people",
    # Noticing
    "listening", "noticing", "reading lips", "searching", "spotting", "surveillance", "tracking",
    # Work
    "alarms", "codes", "computers", "electronics", "explosives", "first aid", "forensics",
    "forgery", "gun repair", "living off the land", "locks", "machinery", "medicine", "palming",
    # With a subject
    "a science", "a topic", "a trade",
    # Fighting
    "crossbows", "hand weapons", "long guns", "pistols", "submachine guns", "throwing weapons",
    "brawling", "blocking", "dodging", "holding", "kicking", "military combatives", "punching",
    "throwing a foe",
    # Temper
    "enduring pain", "luck",
]  # fmt: skip


class Dice(NamedTuple):
    """What a game rolls for a statistic, counting only the dice that are kept."""

    number: int
    sides: int
    plus: int = 0

    def __str__(self) -> str:
        return f"{self.number}D{self.sides}" + f"{self.plus:+}" * bool(self.plus)


class Statistic(NamedTuple):
    name: str
    quality: Quality
    score: int
    # Points were added at creation to make up for poor dice.
    topped_up: bool = False


class Hardiness(NamedTuple):
    """How much harm the character can take, and the same for the game's average one."""

    name: str
    amount: int
    average: int


class Training(NamedTuple):
    """A skill, or anything else that makes a character good at something."""

    # With its figure, as its own game writes it: "Bluff, 4 ranks".
    label: str
    # What it is about, for a game that has no such skill: "Bluff", or "chess" for a hobby.
    subject: str
    activities: tuple[Activity, ...] = ()
    # Counted from 0, with nothing added for a statistic. None for what is simply had or not.
    level: int | None = None
    # Whether the game takes the character to be competent at it, whatever the level.
    competent: bool = False


class Language(NamedTuple):
    name: str
    # As for Training. None in a game where a language is simply spoken or not.
    level: int | None = None
    native: bool = False


class Summary(NamedTuple):
    game: str
    profile: Profile
    dice: Dice
    statistics: tuple[Statistic, ...]
    hardiness: Hardiness
    # The level at which the game takes somebody to be good at a skill.
    good_level: int
    training: tuple[Training, ...]
    # A mother tongue comes first.
    languages: tuple[Language, ...]
    # All else that is worth keeping, each with a label: ("Rank", "Sergeant").
    facts: tuple[tuple[str, str], ...]
    # These change in play, so they come from the play sheet and not from the build.
    belongings: tuple[Belonging, ...] = ()


class Became(NamedTuple):
    """A row of the table of what became what."""

    was: str
    # Both are empty for something that is only written down.
    now: str = ""
    rule: str = ""
    # The rule rests on a figure that is our best guess.
    unconfirmed: bool = False


class Part(NamedTuple):
    title: str
    # The book's section and our rulings, as far as they hold for every row.
    about: str
    rows: tuple[Became, ...]


class Conversion(NamedTuple):
    character: Character[Any]
    parts: tuple[Part, ...]
