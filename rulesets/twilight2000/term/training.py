"""What a career has to teach in the next term, and what would suit a player with no preference."""

from collections import Counter
from itertools import cycle, islice

from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.skills import SCUBA, SWIMMING, USUAL_MOST
from rulesets.twilight2000.tables import LANGUAGE, SPECIALTY, Career, Skill

# By the term of life, not of the career. It is 1 from then on.
PICKS = {1: 0, 2: 5, 3: 4, 4: 3, 5: 2}
ROTC_COSTS = 2
# The points that secondary activities may add to one attribute.
MOST_RAISED = 2
# How many skills a suggested spending is spread over.
SPREAD = 3
# Those that are most heard where the game is set.
USEFUL_LANGUAGES = ("Polish", "Russian", "German")


def gets_package(past: Past, career: Career) -> bool:
    recalled = past.at_war and war.duty_of(past, career) in (war.REGULAR, war.RESERVIST)
    return bool(career.package) and not (recalled or past.had_package(career))


def picks_in(past: Past, career: Career) -> int:
    if career.kind == "school":
        return past.scores["edu"] if career.levels == "edu" else career.levels
    usual = int(career.levels) or PICKS.get(past.terms + 1, 1)
    duty = war.duty_of(past, career) if past.at_war else None
    if not gets_package(past, career):
        return 2 * usual if duty and duty.serving else usual
    return usual if duty and not duty.serving and past.rules.draftees_get_picks else 0


def evenings_in(past: Past, career: Career) -> int:
    """How many secondary activities."""
    if past.at_war:
        return 0 if war.duty_of(past, career).serving else 1
    return entry.free_evenings(past, career)


def subsequent(past: Past, career: Career) -> tuple[str, ...]:
    """The list for picks and promotions."""
    if SPECIALTY not in career.picks:
        return career.picks
    return tuple(filter(None, (past.specialty if n == SPECIALTY else n for n in career.picks)))


def suggested(
    past: Past,
    options: tuple[str, ...],
    count: int,
    taken: tuple[str, ...] = (),
    most_in_one: int | None = None,
) -> list[str]:
    """The skills in which the assets are best already. Fewer, if the list has no room."""
    by_name, skills = past.book.by_name, past.skills

    def promise(name: str) -> tuple[bool, int]:
        level = skills.level(name) or 0
        most = (skills.level(SWIMMING) or 0) if name == SCUBA else USUAL_MOST
        return level + count <= most, level + past.scores[by_name[name].attribute]

    lines = [
        skills.specialties.get(name) or next(iter(by_name[name].choices), name)
        for name in options
        if name != LANGUAGE
    ]
    lines.sort(key=promise, reverse=True)
    if most_in_one is None:
        return sorted(islice(cycle(lines[:SPREAD]), count), key=lines.index)
    used = Counter(skill.family for skill in map(past.book.skills.find, taken) if skill)
    room = [name for name in lines for _ in range(most_in_one - used[by_name[name].family])]
    return room[:count]


def suggested_language(past: Past) -> Skill:
    """One that has been begun, or else a useful one."""
    begun = (past.book.by_name[name] for name in past.skills.halves)
    useful = map(past.book.language, USEFUL_LANGUAGES)
    languages = (skill for skill in (*begun, *useful) if skill.family == LANGUAGE)
    return next(skill for skill in languages if skill.name not in past.native)
