"""What a term teaches: a package or picks, and the secondary activities."""

from collections import Counter
from itertools import cycle, islice

from rulesets.core.numbers import counted
from rulesets.core.wording import clipped, listed
from rulesets.twilight2000 import entry, war
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.stage import offers
from rulesets.twilight2000.tables import LANGUAGE, SPECIALTY, Career
from rulesets.twilight2000.term.chapter import Chapter, Pool
from rulesets.twilight2000.term.packages import check_package_choices, give_package

# By the term of life, not of the career. It is 1 from then on.
PICKS = {1: 0, 2: 5, 3: 4, 4: 3, 5: 2}
ROTC_COSTS = 2
MOST_RAISED = 2
# How many skills a suggested spending is spread over.
SPREAD = 3


def train(chapter: Chapter, career: Career) -> None:
    before = chapter.before
    if career.kind == "school":
        _study(chapter, career)
    elif gets_package(before, career):
        give_package(chapter, career.package, "First term")
    check_package_choices(chapter)

    levels = picks_in(before, career)
    levels -= ROTC_COSTS if chapter.past.owed and chapter.past.owed.to == "rotc" else 0
    options = subsequent(chapter.past, career)
    in_uniform_as_nco = career.kind == "military" and before.rank and before.rank.is_nco
    nco = before.book.nco_skills if in_uniform_as_nco else ()
    beyond = tuple(name for name in nco if name not in options)
    _spend(chapter, career, Pool(max(levels, 0), options, career.most_in_one, beyond))


def gets_package(past: Past, career: Career) -> bool:
    recalled = past.at_war and war.duty_of(past, career) in (war.REGULAR, war.RESERVIST)
    return bool(career.package) and not (recalled or past.had_package(career))


def picks_in(past: Past, career: Career) -> int:
    """How many the next term would give, if it were spent in this career."""
    if career.kind == "school":
        return past.scores["edu"] if career.levels == "edu" else career.levels
    usual = PICKS.get(past.terms + 1, 1)
    duty = war.duty_of(past, career) if past.at_war else None
    if not gets_package(past, career):
        return 2 * usual if duty and duty.serving else usual
    return usual if duty and not duty.serving and past.rules.draftees_get_picks else 0


def subsequent(past: Past, career: Career) -> tuple[str, ...]:
    if SPECIALTY not in career.picks:
        return career.picks
    return tuple(filter(None, (past.specialty if n == SPECIALTY else n for n in career.picks)))


def _study(chapter: Chapter, school: Career) -> None:
    past = chapter.past
    give_package(chapter, school.package, school.name)
    if school.gives:
        again = school.gives == "masters" and "masters" in past.schooling
        past.schooling |= {"phd" if again else school.gives}
        chapter.events += ["Ph.D." if again else "Master's degree"] * (school.gives == "masters")
    if not school.specialties:
        return
    chapter.asks.add("specialty")
    name = chapter.row.specialty
    skill = past.book.skills.find(name)
    if not name:
        chapter.flag("warning", "specialty.unchosen", "specialty", "choose your degree's subject.")
    elif skill and skill.name in school.specialties:
        past.specialty = skill.name
        chapter.award(skill, school.specialty_levels, "Specialty")
    else:
        message = f"a degree is in {listed(school.specialties, 'or')}, not “{clipped(name)}”."
        fix = chapter.fix("Clear it", "specialty", None)
        chapter.flag("error", "specialty.unknown", "specialty", message, fix)


def _spend(chapter: Chapter, career: Career, pool: Pool) -> None:
    picks = chapter.row.picks
    if not (picks or pool.levels):
        return
    chapter.pool = pool
    guessed = not career.unconfirmed.isdisjoint(("picks", "levels"))
    chapter.take("picks", picks, pool.options + pool.nco_skills, "Picks", unconfirmed=guessed)
    if pool.nco_skills:
        _limit(chapter, "picks.nco", dict.fromkeys(pool.nco_skills, "NCO skills"), 1)
    if pool.most_in_one:
        skills = filter(None, map(chapter.past.book.skills.find, picks))
        groups = {s.name: s.name if s.family == LANGUAGE else s.family for s in skills}
        _limit(chapter, "picks.in_one", groups, pool.most_in_one)

    if (over := len(picks) - pool.levels) > 0:
        message = f"you have made {counted(len(picks), 'pick')}, and it gives {pool.levels}."
        fix = chapter.fix(f"Drop the last {counted(over, 'pick')}", "picks", picks[: pool.levels])
        chapter.flag("error", "picks.too_many", "picks", message, fix, size=over)
    elif over:
        message = f"you have {counted(-over, 'pick')} left."
        spent = [*picks, *suggested(chapter.past, pool.options, -over, picks, pool.most_in_one)]
        fix = chapter.fix("Choose for me", "picks", spent)
        chapter.flag("warning", "picks.unspent", "picks", message, fix, size=-over)


def _limit(chapter: Chapter, code: str, groups: dict[str, str], most: int) -> None:
    """`groups` says under which heading each skill is counted, if it is."""
    counts: Counter[str] = Counter()
    kept = []
    for name in chapter.row.picks:
        counts[group := groups.get(name, "")] += 1
        if not group or counts[group] <= most:
            kept.append(name)
    if over := len(chapter.row.picks) - len(kept):
        names = listed(group for group, count in counts.items() if group and count > most)
        message = f"at most {counted(most, 'pick')} may go to {names}."
        fix = chapter.fix("Drop the extra", "picks", kept)
        chapter.flag("error", code, "picks", message, fix, size=over)


def suggested(
    past: Past,
    options: tuple[str, ...],
    count: int,
    taken: tuple[str, ...] = (),
    most_in_one: int | None = None,
) -> list[str]:
    """For a player with no preference: the skills in which they already have the best assets."""
    by_name, skills = past.book.by_name, past.skills

    def promise(name: str) -> tuple[bool, int]:
        level = skills.level(name) or 0
        return level + count <= 10, level + past.scores[by_name[name].attribute]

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


def evenings_in(past: Past, career: Career) -> int:
    if past.at_war:
        return 0 if war.duty_of(past, career).serving else 1
    return entry.free_evenings(past, career)


def spend_evenings(chapter: Chapter, career: Career) -> None:
    past, chosen = chapter.past, chapter.row.secondary
    book = past.book
    allowed = max(evenings_in(chapter.before, career) - bool(chapter.reserve_post), 0)
    labels = [f"Secondary activity {n + 1}" for n in range(allowed)]
    chapter.offer(
        "secondary", labels if allowed > 1 else ["Secondary activity"][:allowed], book.secondary
    )
    for position, name in enumerate(chosen):
        if attribute := book.pastime(name):
            past.raised += (attribute,)
            chapter.shift(attribute, 1, book.pastimes[attribute])
            if past.raised.count(attribute) > MOST_RAISED:
                message = f"{attribute.upper()} can be raised only twice in a life."
                others = chosen[:position] + chosen[position + 1 :]
                fix = chapter.fix("Take it out", "secondary", others)
                chapter.flag("error", "secondary.attribute", f"secondary.{position}", message, fix)
            continue
        if skill := chapter.skill_meant(name, book.secondary):
            chapter.award(skill, 1, "Secondary activity")
        if name not in chosen[:position] and not (skill and offers(book.secondary, skill)):
            chapter.check_choice("secondary", chosen, name, book.secondary)

    if (over := len(chosen) - allowed) > 0:
        activities = counted(allowed, "secondary activity", "secondary activities")
        message = f"there is time for {activities if allowed else 'no secondary activity'}."
        fix = chapter.fix("Drop the extra", "secondary", chosen[:allowed])
        chapter.flag("error", "secondary.too_many", "secondary", message, fix, size=over)
    elif over:
        message = f"choose {'a secondary activity' if over == -1 else 'your secondary activities'}."
        fix = chapter.fix(
            "Choose for me", "secondary", [*chosen, *suggested(past, book.secondary, -over)]
        )
        chapter.flag("warning", "secondary.unchosen", "secondary", message, fix, size=-over)


def take_earned(
    chapter: Chapter, field: str, labels: list[str], career: Career, source: str
) -> None:
    """One level from the career's list for each label. Any more than were earned do not count."""
    options, chosen = subsequent(chapter.past, career), getattr(chapter.row, field)
    chapter.offer(field, labels, options)
    chapter.take(field, chosen[: len(labels)], options, source)
    if (over := len(chosen) - len(labels)) > 0:
        message = f"{clipped(listed(chosen[len(labels) :]))} was not earned, and does not count."
        fix = chapter.fix("Clear it", field, chosen[: len(labels)])
        chapter.flag("warning", "term.idle", field, message, fix, size=over)
    elif over:
        message = f"choose the skill level for your {source.lower()}."
        fix = chapter.fix(
            "Choose for me", field, [*chosen, *suggested(chapter.past, options, -over)]
        )
        chapter.flag("warning", "skill.unchosen", field, message, fix, size=-over)
