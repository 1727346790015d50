"""What a Weapon Familiarity, a Weapon Level or a Skill Level reaches, and its price."""

import re
from functools import lru_cache
from itertools import chain
from typing import NamedTuple

from rulesets.core.catalogue import Catalogue, Entry, spelling
from rulesets.espionage.book import Book
from rulesets.espionage.tables import SkillEntry, WeaponGroup

NARROW_LEVEL = 3
GROUP_LEVEL = 5

_BETWEEN_SKILLS = re.compile(r"\s+and\s+|[,&+/]", re.IGNORECASE)


class Scope(NamedTuple):
    # Ids of weapons and maneuvers; for a Skill Level, spellings of skills, or a group's id.
    members: frozenset[str]
    cost: int
    breadth: str
    known: bool = True
    unconfirmed: bool = False


def subject_catalogues(book: Book, entry: SkillEntry) -> tuple[Catalogue[Entry], ...]:
    """Where the subjects of a skill are listed, if anywhere."""
    match entry.kind:
        case "language":
            return (book.languages,)
        case "skill_level":
            return (book.skill_groups,)
        case "transport":
            return (book.transport,)
        case "martial_arts":
            return (book.martial_arts,)
        case "perception":
            return (book.senses,)
        case "weapon_familiarity":
            return book.familiarity_groups, book.weapons
        case "weapon_level":
            return book.level_groups, book.martial_arts, book.weapons, book.maneuvers
    return ()


@lru_cache(maxsize=1024)
def familiarity_scope(book: Book, subject: str) -> Scope:
    if scope := _group(book, book.familiarity_groups, subject):
        return scope
    weapon = book.weapons.find(subject)
    members = frozenset([weapon.id] if weapon else [])
    if weapon and weapon.kind == "club":
        return Scope(members, 0, "Clubs are free")
    price = book.one_weapon_familiarity
    return Scope(members, price.cost, "One weapon", bool(weapon), bool(price.unconfirmed))


@lru_cache(maxsize=1024)
def level_scope(book: Book, subject: str) -> Scope:
    if scope := _group(book, book.level_groups, subject):
        return scope
    if subject and (art := book.martial_arts.find(subject)):
        return Scope(frozenset(art.maneuvers), GROUP_LEVEL, "One martial art")
    attack = book.weapons.find(subject) or book.maneuvers.find(subject)
    members = frozenset([attack.id] if attack else [])
    return Scope(members, NARROW_LEVEL, "One weapon or maneuver", bool(attack))


def is_all_combat(book: Book, subject: str) -> bool:
    """The 10-point level, which needs no Weapon Familiarity."""
    return book.level_groups.find(subject) is book.level_groups["combat"]


def _group(book: Book, groups: Catalogue[WeaponGroup], subject: str) -> Scope | None:
    group = groups.find(subject)
    if group is None:
        return None
    attacks = chain(
        ((weapon.id, weapon.kind) for weapon in book.weapons),
        ((maneuver.id, maneuver.kind) for maneuver in book.maneuvers),
    )
    members = frozenset(attack for attack, kind in attacks if kind in group.kinds)
    breadth = group.name[0].upper() + group.name[1:]
    return Scope(members, group.cost, breadth, unconfirmed="cost" in group.unconfirmed)


@lru_cache(maxsize=1024)
def skill_level_scope(book: Book, subject: str) -> Scope:
    if group := book.skill_groups.find(subject):
        return Scope(frozenset([group.id]), GROUP_LEVEL, "A group of similar skills")
    names = [name.strip() for name in _BETWEEN_SKILLS.split(subject) if name.strip()]
    members = frozenset(spelling(book.skills.printed_name(name)) for name in names)
    if len(names) > 2 or subject.casefold().startswith("all "):
        return Scope(members, GROUP_LEVEL, "A group of similar skills", known=False)
    entries = (book.skills.find(name.partition(":")[0]) for name in names)
    known = len(members) == 2 and all(entry and entry.kind == "rolled" for entry in entries)
    return Scope(members, NARROW_LEVEL, "Two related skills", known)
