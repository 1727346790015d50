"""The most that a term could possibly do, which rules out most careers without living them."""

from rulesets.twilight2000 import entry
from rulesets.twilight2000.forces import ARMY, Post
from rulesets.twilight2000.past import Obligation, Past
from rulesets.twilight2000.planning import reach
from rulesets.twilight2000.planning.reach import Reach
from rulesets.twilight2000.stage import offers
from rulesets.twilight2000.tables import LANGUAGE, SPECIALTY, Package, Skill
from rulesets.twilight2000.term import reserves, training


def leaves_time(
    bounds: Reach, past: Past, post: Post, goal: Post, skills: Package, later: int
) -> bool:
    """Whether `later` more terms could do what one in `post` leaves undone, at its best."""
    career, hoped = post.career, past.copy()
    hoped.careers += (career,)
    hoped.caught = career.risks_capture
    if career.gives:
        again = career.gives == "masters" and "masters" in past.schooling
        hoped.schooling |= {"phd" if again else career.gives}
    if career.officer or (career.officer_training and goal.career.officer):
        hoped.owed = Obligation("rotc", past.forces[ARMY])

    # The evenings that the scores leave free, if those of every later term go to them.
    evenings = entry.free_evenings(past, career)
    spare = evenings + min(bounds.spare_evenings(hoped, goal, bounds.wait(hoped, goal), later), 0)
    if spare < 0:
        return False

    hoped = hoped.copy()
    for attribute in past.book.pastimes:
        hoped.scores[attribute] += min(evenings, reach.room(past, attribute))
    for name in skills:
        skill = past.book.by_name[name]
        levels = _most_levels(past, post, skill, spare) * (2 if skill.family == LANGUAGE else 1)
        line = next(one for one in (*skill.choices, name) if one == name or one not in past.native)
        hoped.skills.halves[line] = max(
            2 * (reach.level_in(past, name) + levels), hoped.skills.halves.get(line, 0)
        )
    return bounds.wait(hoped, goal).terms <= later


def _most_levels(past: Past, post: Post, skill: Skill, evenings: int) -> int:
    """A level anywhere in its cascade is counted as a whole one."""
    career, service = post
    book, family = past.book, past.book.by_name[skill.family]
    packages = (
        [career.package] if career.kind == "school" or training.gets_package(past, career) else []
    )
    if not past.trained and (service or past.owed or career.officer_training):
        basics = (one.basic for one in ([service] if service else past.forces.values()))
        packages.append(max(basics, key=lambda basic: _given(basic, family, past)))
    levels = sum(_given(package, family, past) for package in packages)
    levels += career.specialty_levels * offers(career.specialties, family)

    if offers(training.subsequent(past, career), family):
        picks = training.picks_in(past, career)
        levels += picks if family.choices else min(picks, career.most_in_one or picks)
        levels += career.promotion is not None
    drills = not service and reserves.may_serve(past)
    if family.name in book.nco_skills and (service or drills or career.officer_training):
        levels += 2
    # Reserve duty takes an evening, and may bring a promotion too.
    hobbies = evenings * offers(book.secondary, family)
    return levels + (max(hobbies, 1) + 1 if drills and evenings else hobbies)


def _given(package: Package, family: Skill, past: Past) -> int:
    names = (family.name, *family.choices, *[SPECIALTY] * (past.specialty == family.name))
    return sum(levels for name, levels in package.items() if name in names)
