"""All that the life so far means for what comes next."""

from typing import Literal, NamedTuple

from rulesets.twilight2000.book import Book
from rulesets.twilight2000.forces import Post, Service
from rulesets.twilight2000.house_rules import HouseRules
from rulesets.twilight2000.ranks import Rank
from rulesets.twilight2000.skills import Skills
from rulesets.twilight2000.tables import Army, Attribute, Career, Nationality, Schooling

FIRST_AGE, YEARS_A_TERM = 17, 4


def age_after(terms: int) -> int:
    return FIRST_AGE + YEARS_A_TERM * terms


class Obligation(NamedTuple):
    """A term as an officer, owed for an academy or ROTC."""

    to: Literal["rotc", "academy"]
    service: Service


class Past:
    """Each term works on its own copy, and leaves the one before it as it was."""

    # Languages by their skills' names, and the levels of Russian that only an officer keeps.
    native: tuple[str, ...] = ()
    doubled: frozenset[str] = frozenset()
    officers_russian = 0

    terms = 0
    # Where the last term is in the build, and what it was spent on.
    place = ""
    last: Career | None = None
    careers: tuple[Career, ...] = ()
    # The attributes that secondary activities have raised, once for each point.
    raised: tuple[Attribute, ...] = ()

    schooling: frozenset[Schooling] = frozenset()
    specialty = ""
    academy = False
    owed: Obligation | None = None
    caught = False
    record = False

    trained = False
    rank: Rank | None = None
    rank_unconfirmed = False
    # The military career last held, in the reserves too.
    post: Post | None = None
    services: tuple[Service, ...] = ()
    on_duty = False
    transferring = False
    reservist = False
    reserve_careers: tuple[Career, ...] = ()
    # Towards the allowance.
    military_terms = 0

    at_war = False
    over = False

    def __init__(self, rules: HouseRules, nationality: Nationality) -> None:
        self.rules, self.nationality = rules, nationality
        self.book: Book = rules.book
        self.army: Army = self.book.armies[nationality.army]
        self.forces = self.book.forces(self.army.id)
        self.scores: dict[Attribute, int] = {}
        self.skills = Skills(rules)

    def copy(self) -> "Past":
        copy = Past.__new__(Past)
        copy.__dict__ = self.__dict__.copy()
        copy.scores, copy.skills = self.scores.copy(), self.skills.copy()
        return copy

    @property
    def officer(self) -> bool:
        return self.rank is not None and self.rank.officer

    @property
    def rank_title(self) -> str:
        service = self.post.service if self.post else None
        return self.rank.title(service) if self.rank and service else ""

    def terms_as(self, career: Career) -> int:
        return [held.id for held in self.careers].count(career.id)

    def had_package(self, career: Career) -> bool:
        entry = career.shares or career.id
        return career is self.last or entry in [held.shares or held.id for held in self.careers]

    def service_named(self, name: str) -> Service | None:
        entry = self.book.services.find(name)
        return self.forces[entry.id] if entry else None
