"""Who an agent is, before any points are spent."""

from random import Random
from typing import NamedTuple

from rulesets.espionage.book import Book, the_book
from rulesets.espionage.generator.tables import Cover, Pastime, Role, Station, the_tables


class Concept(NamedTuple):
    # A package's id. It is empty if house rules bar them all.
    division: str
    role: Role
    station: Station
    cover: Cover
    pastime: Pastime
    sidearm: str
    # What each {blank} in the tables stands for. The packages ask for some by the same names.
    blanks: dict[str, str]

    def filled(self, text: str) -> str:
        return text.format_map(self.blanks)


def draw_concept(rng: Random, book: Book) -> Concept:
    tables = the_tables()
    allowed = [package for package in book.packages if not package.barred]
    with_divisions = {package.needs for package in allowed}
    ids = [package.id for package in allowed if package.id not in with_divisions]
    # A GM's own division has no roles, so it borrows those of one of the book's.
    ours = [name for name in tables.roles if name in ids]
    division = rng.choice(ours + [name for name in ids if name not in ours] or [""])
    roles = tables.roles.get(division) or rng.choice(list(tables.roles.values()))
    role = rng.choice(list(roles.values()))
    station = rng.choice([s for s in tables.stations if s.setting in role.settings])
    cover = tables.covers[rng.choice(role.covers)]
    sidearms = [name for name in role.sidearms if _hides(cover.wears, name)]
    sidearm = rng.choice([name for name in sidearms if not is_banned(book, name)] or sidearms)
    degree, *minors = rng.sample(role.degrees, 3)
    second, third = rng.sample(station.other_languages, 2)
    blanks = {
        "city": station.city,
        "language": station.language,
        "second_language": second,
        "third_language": third,
        "culture": station.culture,
        "area": station.area,
        "topic": station.topic,
        "enemy": station.enemy,
        "rival": rng.choice(station.rivals),
        "degree": degree,
        "second_degree": minors[0],
        "third_degree": minors[1],
        "pistol": sidearm,
        # A GM's packages ask by the skill.
        "science": degree,
        "knowledge": station.topic,
        "city_knowledge": station.city,
        "area_knowledge": station.area,
        "culture_knowledge": station.culture,
        "professional_skill": cover.job,
        "weapon_level": sidearm,
    }
    return Concept(division, role, station, cover, rng.choice(tables.pastimes), sidearm, blanks)


def is_banned(book: Book, item: str) -> bool:
    entry = book.gear.find(item)
    return bool(entry and entry.barred)


def _hides(garment: str, gun: str) -> bool:
    book = the_book()
    place, weapon = book.hiding_places.find(garment), book.weapons.find(gun)
    return bool(place and weapon and (weapon.size or 0) <= place.size)
