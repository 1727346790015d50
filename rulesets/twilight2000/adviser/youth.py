"""The choices that come before the first term: nation, gender, attributes and background."""

from collections import defaultdict
from collections.abc import Iterable

from rulesets.core.adviser.brief import Brief
from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, put
from rulesets.core.names import gender_of
from rulesets.twilight2000 import origin
from rulesets.twilight2000.adviser.concept import Concept, Scores, for_entry, share_points
from rulesets.twilight2000.adviser.tables import the_tables
from rulesets.twilight2000.adviser.trials import edited, faults, has_rolled_a_term, is_harmless
from rulesets.twilight2000.attributes import LEAST, MOST
from rulesets.twilight2000.book import Book
from rulesets.twilight2000.build import Build
from rulesets.twilight2000.soldier import Soldier
from rulesets.twilight2000.tables import ATTRIBUTES, Nationality

FIELDS = ("gender", *origin.FIELDS)
DICE = ("languages", "russian", *ATTRIBUTES)
BLANK = Build()
ENGLISH = ("English",)


def born(soldier: Soldier, brief: Brief, name: str, chance: Chance) -> Soldier:
    """A blank character is an American man, which is no choice until something rests on it."""
    build, book = soldier.build, soldier.book
    begun = (*FIELDS, "terms", "gear", "weapon", "pistol")
    untouched = all(getattr(build, field) == getattr(BLANK, field) for field in begun)
    unnamed = untouched and not name

    nationality = book.nationalities.find(brief.nationality)
    if nationality is None and (unnamed or soldier.past.nationality.barred):
        nationality = _any_nationality(book.nationalities, chance)
    settled = has_rolled_a_term(soldier) or build.weapon or build.pistol or build.gear
    if nationality and build.nationality == BLANK.nationality and not settled:
        spoken = nationality.native
        ops = [put("nationality", nationality.name)]
        if spoken[1:] and not build.native_language:
            ops.append(put("native_language", chance.choice(spoken)))
        soldier = _if_harmless(soldier, tuple(ops))

    gender = brief.gender or (gender_of(name, soldier.build.nationality) if untouched else None)
    if gender is None and unnamed and chance.one_in(4):
        gender = "female"
    if gender == "female" and not soldier.finished:
        soldier = edited(soldier, put("gender", gender))

    method = soldier.house_rules.attribute_method
    keen = method == "either" and brief.likes_dice and not build.terms
    if (keen or method == "rolled") and not (build.attributes or has_rolled_a_term(soldier)):
        soldier = edited(soldier, put("rolled", True))
    return soldier


def comrade(book: Book, chance: Chance) -> Nationality:
    """One who grew up with English, or if none may, with one other language."""
    allowed = [one for one in book.nationalities if not one.barred]
    tongues = [one.native for one in allowed]
    common = ENGLISH if ENGLISH in tongues else min(tongues, key=len)
    return _any_nationality((one for one in allowed if one.native == common), chance)


def _any_nationality(nationalities: Iterable[Nationality], chance: Chance) -> Nationality:
    """The army comes first, or the Soviet Union's many peoples would crowd out the rest."""
    shares = the_tables().nations
    peoples: dict[str, list[Nationality]] = defaultdict(list)
    for nationality in nationalities:
        if not nationality.barred:
            peoples[nationality.army].append(nationality)
    army = chance.draw(peoples, lambda army: shares.armies.get(army, 1))
    return chance.draw(peoples[army], lambda one: shares.nationalities.get(one.id, 1))


def _if_harmless(soldier: Soldier, edit: Edit) -> Soldier:
    after = edited(soldier, *edit)
    return after if is_harmless(soldier, after) else soldier


def starting_points(soldier: Soldier) -> list[tuple[Scores, int]]:
    """Scores to build on, each with the points that it leaves, the best first.

    A score that is left out shows as average. It goes lower only while none has been set and no
    term rolled, or else to put an error right.
    """
    build, shown, left = soldier.build, soldier.origin.past.scores, soldier.origin.points_left
    as_shown = (shown, max(left, 0))
    if build.rolled:
        return [as_shown]
    lowest = {name: build.attributes.get(name, LEAST) for name in ATTRIBUTES}
    spare = soldier.house_rules.attribute_points - sum(lowest.values())
    from_nothing = (lowest, max(spare, 0))
    if build.attributes or has_rolled_a_term(soldier):
        return [as_shown, from_nothing] if faults(soldier) else [as_shown]
    return [from_nothing, as_shown]


def with_attributes(soldier: Soldier, concept: Concept, chance: Chance) -> Soldier:
    unset = [name for name in ATTRIBUTES if name not in soldier.build.attributes]
    starts = starting_points(soldier)
    shares = [share_points(concept, scores, spare, unset, chance) for scores, spare in starts]
    shares += [for_entry(concept, scores, spare) for scores, spare in starts]
    trials = (edited(soldier, *_edit_to(soldier, scores)) for scores in shares)
    harmless = (trial for trial in trials if is_harmless(soldier, trial))
    best = min((*harmless, soldier), key=lambda one: sum(found.size for found in faults(one)))
    # Where a point would have turned a roll that has been made, it goes wherever it does not.
    for name in dict.fromkeys((*concept.attributes, *ATTRIBUTES)):
        while best.origin.points_left > 0 and (score := best.origin.past.scores[name]) < MOST:
            before, best = best, _if_harmless(best, _edit_to(best, {name: score + 1}))
            if best is before:
                break
    return best


def _edit_to(soldier: Soldier, scores: Scores) -> Edit:
    build, shown = soldier.build, soldier.origin.past.scores
    gains = {name: score - shown[name] for name, score in scores.items()}
    if build.rolled:
        topped = {name: build.top_up.get(name, 0) + gain for name, gain in gains.items() if gain}
        return tuple(put(f"top_up.{name}", points) for name, points in topped.items())
    if not any(gains.values()):
        return ()
    return tuple(put(f"attributes.{name}", score) for name, score in scores.items())
