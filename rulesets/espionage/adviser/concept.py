"""Who an agent is, before any points are spent. Only what the clues leave open is drawn."""

from collections.abc import Callable, Iterable
from typing import NamedTuple, TypeVar

from rulesets.core.adviser.brief import Brief
from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.espionage.adviser.clues import Clues
from rulesets.espionage.adviser.tables import (
    Cover,
    Job,
    Origin,
    Pastime,
    Specialty,
    Station,
    the_tables,
)
from rulesets.espionage.agent import Agent
from rulesets.espionage.packages import USUAL_RIVAL
from rulesets.espionage.scopes import level_scope

T = TypeVar("T")

ENGLISH = "English"
# How much likelier a posting is where the family's language is the local one.
AT_HOME = 12


class Concept(NamedTuple):
    # The id of the package that the specialty belongs to.
    division: str
    job: Job
    specialty: Specialty
    origin: Origin
    station: Station
    cover: Cover
    pastime: Pastime
    # What each {blank} in the tables stands for. The packages ask for some by the same names.
    blanks: dict[str, str]

    def filled(self, text: str) -> str:
        return text.format_map(self.blanks)


def draw_concept(clues: Clues, brief: Brief, origin: Origin, chance: Chance) -> Concept:
    tables = the_tables()
    division, specialty = _specialty(clues, brief, chance)
    stations = _best(
        tables.stations, lambda s: (clues.for_station(s), s.setting in specialty.settings)
    )
    station = chance.draw(stations, lambda s: AT_HOME if s.language == origin.language else 1)

    def as_cover(cover: Cover) -> tuple[bool, ...]:
        usual = any(tables.covers[name] is cover for name in specialty.covers)
        return clues.mention(cover.job), clues.carry(cover.prop), clues.hold(cover.skill), usual

    def as_pastime(pastime: Pastime) -> tuple[bool, ...]:
        return clues.mention(pastime.habit.rpartition("}")[2]), clues.hold(pastime.skill)

    cover = chance.choice(_best(tables.covers.values(), as_cover))
    pastime = chance.choice(_best(tables.pastimes, as_pastime))
    sidearm = _sidearm(clues.agent, specialty, cover, chance)
    degrees = dict.fromkeys([*clues.subjects("science"), *chance.sample(specialty.degrees, 3)])
    blanks = {
        **dict(zip(("degree", "second_degree", "third_degree"), degrees, strict=False)),
        **_languages(clues, origin, station, chance),
        "city": station.city,
        "culture": station.culture,
        "area": station.area,
        "topic": station.topic,
        "enemy": station.enemy,
        "rival": _rival(clues, station, chance),
        "pistol": sidearm,
    }
    # A GM's packages ask by the skill, and so does a skill that has no subject yet.
    blanks |= {
        "science": blanks["degree"],
        "knowledge": station.topic,
        "city_knowledge": station.city,
        "area_knowledge": station.area,
        "culture_knowledge": station.culture,
        "professional_skill": cover.skill.subject,
        "weapon_level": sidearm,
        "weapon_familiarity": sidearm,
    }
    job = tables.roles[brief.role]
    return Concept(division, job, specialty, origin, station, cover, pastime, blanks)


def draw_origin(clues: Clues, nationality: str, chance: Chance) -> Origin:
    """The one asked for, or else one whose language the agent has or may yet learn."""
    origins, native = the_tables().origins, clues.agent.build.native_language
    if nationality:
        return next(
            (o for o in origins if o.name == nationality),
            Origin(name=nationality, language=ENGLISH),
        )
    if told := [origin for origin in origins if clues.mention(f"{origin.name} parents")]:
        return told[0]
    if native and spelling(native) != spelling(ENGLISH):
        fitting = [origin for origin in origins if spelling(origin.language) == spelling(native)]
        return chance.choice(fitting or [Origin(name="", language=native)])
    spoken = clues.subjects("language")
    fitting = [origin for origin in origins if not spoken or origin.language in (ENGLISH, *spoken)]
    return chance.draw(fitting, lambda origin: origin.weight)


def _best(options: Iterable[T], merit: Callable[[T], tuple[int, ...]]) -> list[T]:
    rated = [(merit(option), option) for option in options]
    top = max(rating for rating, _ in rated)
    return [option for rating, option in rated if rating == top]


def _specialty(clues: Clues, brief: Brief, chance: Chance) -> tuple[str, Specialty]:
    """A division that has nobody for the role, such as a GM's own, borrows from another."""
    agent = clues.agent

    def merit(option: tuple[str, Specialty]) -> tuple[int, ...]:
        division, specialty = option
        entry, chosen = agent.book.packages[division], agent.build.characteristics
        too_low = sum(chosen.get(name, least) < least for name, least in entry.minimums.items())
        held = bool(agent.package(division))
        return held, not entry.barred, -too_low, clues.for_specialty(specialty)

    options = (
        (division, specialty)
        for division, specialties in the_tables().specialties.items()
        for specialty in specialties.values()
        if specialty.role == brief.role
    )
    return chance.choice(_best(options, merit))


def _sidearm(agent: Agent, specialty: Specialty, cover: Cover, chance: Chance) -> str:
    """One that the agent has trained with or carries, or else one to suit hand and coat."""
    book = agent.book
    members = level_scope(book, "all pistols").members
    pistols = {gun.name: gun for gun in book.weapons if gun.id in members}
    own = [line.row.subject for line in agent.skills_of("weapon_level")]
    own += [item.name for item in agent.build.gear]
    if favorite := next((n for n in own if n in pistols and not pistols[n].barred), ""):
        return favorite
    strength = agent.build.characteristics.get("str", _sure_strength(specialty))
    garment = book.hiding_places.find(cover.wears)

    def merit(name: str) -> tuple[bool, ...]:
        gun = pistols[name]
        hides = bool(garment and (gun.size or 0) <= garment.size)
        return not gun.barred, gun.strength <= strength, hides, name in specialty.sidearms

    return chance.choice(_best(pistols, merit))


def _sure_strength(specialty: Specialty) -> int:
    needed = (either for either in specialty.needs if either[0].characteristic == "str")
    return max((min(wish.levels for wish in either) for either in needed), default=10)


def _languages(clues: Clues, origin: Origin, station: Station, chance: Chance) -> dict[str, str]:
    """Three foreign ones, and the one of the agent's home or adopted country."""
    native = spelling(clues.agent.build.native_language)
    home = origin.language if native in ("", spelling(ENGLISH)) else ENGLISH
    others = chance.sample(station.other_languages, len(station.other_languages))
    every = dict.fromkeys([station.language, home, *clues.subjects("language"), *others])
    foreign = (name for name in every if spelling(name) != (native or spelling(ENGLISH)))
    blanks = dict(zip(("language", "second_language", "third_language"), foreign, strict=False))
    return blanks | {"home_language": home}


def _rival(clues: Clues, station: Station, chance: Chance) -> str:
    named = (p.row.rival or USUAL_RIVAL for p in clues.agent.packages if p.has_rival)
    known = clues.subjects("knowledge")
    likely = _best(station.rivals, lambda rival: (rival in known, clues.mention(rival)))
    return next(named, "") or chance.choice(likely)
