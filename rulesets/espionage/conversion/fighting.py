"""Weapon skills and martial arts, bought so that nothing is paid for or counted twice."""

from collections.abc import Iterable, Iterator, Mapping

from rulesets.espionage.book import Book
from rulesets.espionage.build import Skill
from rulesets.espionage.scopes import familiarity_scope, level_scope

FIREARMS = ("all pistols", "all submachine guns", "all rifles", "all shotguns")


def weapon_skills(book: Book, wanted: Mapping[str, int]) -> Iterator[Skill]:
    """`wanted` has the chart's level for each weapon or group: -1 unfamiliar, 0 familiar."""
    levels = {"all guns": min(wanted.get(group, -1) for group in FIREARMS), **wanted}
    members = {subject: level_scope(book, subject).members for subject in levels}
    for subject, level in levels.items():
        wider = (levels[other] for other in levels if members[subject] < members[other])
        already = max(wider, default=-1)
        # Bare hands need no familiarity.
        if already < 0 <= level and familiarity_scope(book, subject).known:
            name = book.familiarity_groups.printed_name(subject)
            yield Skill(name=book.skills["weapon_familiarity"].name, subject=name)
        if (more := level - max(already, 0)) > 0:
            yield Skill(name=book.skills["weapon_level"].name, subject=subject, levels=more)


def widest_art(book: Book, art: str, arts: Iterable[str]) -> str:
    """The one of `arts` that has all of this one's maneuvers, as Aikido has Judo's."""
    maneuvers = level_scope(book, art).members
    return next((other for other in arts if maneuvers < level_scope(book, other).members), art)
