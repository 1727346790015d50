"""Who an agent is, before any points are spent."""

from random import Random
from typing import NamedTuple

from rulesets.espionage.book import the_book
from rulesets.espionage.generator.tables import Cover, Pastime, Role, Station, the_tables


class Concept(NamedTuple):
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


def draw_concept(rng: Random) -> Concept:
    tables = the_tables()
    division = rng.choice(list(tables.roles))
    role = rng.choice(list(tables.roles[division].values()))
    station = rng.choice([s for s in tables.stations if s.setting in role.settings])
    cover = tables.covers[rng.choice(role.covers)]
    sidearm = rng.choice([name for name in role.sidearms if _hides(cover.wears, name)])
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
    }
    return Concept(division, role, station, cover, rng.choice(tables.pastimes), sidearm, blanks)


def _hides(garment: str, gun: str) -> bool:
    book = the_book()
    place, weapon = book.hiding_places.find(garment), book.weapons.find(gun)
    return bool(place and weapon and (weapon.size or 0) <= place.size)
