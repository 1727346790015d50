"""The exact chance that a route can be followed to its end, with the working.

Promotion and capture change what a life holds, so each way that they fall is lived by the real
rules. Aging only lowers scores, so it is counted beside them. The war is independent of both.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import product
from math import prod
from typing import NamedTuple

from rulesets.core.dice import Throw
from rulesets.twilight2000 import entry
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning import reach
from rulesets.twilight2000.planning.trials import CAUGHT, NO_LUCK, Luck, Path, Trials
from rulesets.twilight2000.tables import Attribute, Needs
from rulesets.twilight2000.term import fates, promotion, reserves
from rulesets.twilight2000.term.chapter import Chapter

D10 = 10
CERTAIN = Fraction(1)

# The points that aging has taken, once for each. With a past, it is one way that life has gone.
Lost = tuple[Attribute, ...]
Spread = dict[tuple[Past, Lost], Fraction]


class Factor(NamedTuple):
    """One thing that must go right, and its chance if everything before it has."""

    what: str
    chance: Fraction
    # The rolls that decide it, and the ways in which it goes wrong with the chance of each.
    rolls: tuple[str, ...] = ()
    failures: tuple[tuple[str, Fraction], ...] = ()


class Odds(NamedTuple):
    factors: tuple[Factor, ...]
    # That the war comes just too soon, but the goal can be taken as the war term.
    in_the_war: Fraction = Fraction(0)

    @property
    def chance(self) -> Fraction:
        return prod((factor.chance for factor in self.factors), start=CERTAIN)


def peace_holds(chapter: Chapter) -> Fraction:
    """Certain, unless the term has yet to roll for war."""
    return 1 - Fraction(chapter.number, D10) if _unrolled(chapter, "war") else CERTAIN


def odds_of(trials: Trials, path: Path, rows: Sequence[Term] = ()) -> Odds:
    """The last term is the goal. `rows` are choices to try in place of the path's own."""
    spread: Spread = {(path[0].before, ()): CERTAIN}
    factors: list[Factor] = []
    rolls: dict[str, None] = {}
    late = Fraction(0)
    for index, row in enumerate(rows or [chapter.row for chapter in path]):
        planned, later = path[index], path[index + 1 :]
        spread, failures = _admitted(trials, spread, row)
        if failures:
            what = f"{planned.name} is open to you in term {planned.number}"
            factors.append(Factor(what, sum(spread.values(), Fraction(0)), (*rolls,), failures))
            spread = {way: share / factors[-1].chance for way, share in spread.items()}
        if not (later and spread):
            break
        spread = _aged(_lived(trials, spread, row, later, rolls), planned, later, rolls)
        if (peace := peace_holds(planned)) < 1:
            if len(later) == 1:
                late = Odds((*factors,)).chance * (1 - peace) * _open_in_war(spread, later[0])
            roll = f"{planned.number + 1} or more on 1D10"
            factors.append(Factor(f"Peace holds after term {planned.number}", peace, (roll,)))
    return Odds((*factors,), late)


def _admitted(
    trials: Trials, spread: Spread, row: Term
) -> tuple[Spread, tuple[tuple[str, Fraction], ...]]:
    kept: Spread = {}
    failures: dict[str, Fraction] = defaultdict(Fraction)
    for (past, lost), share in spread.items():
        chapter = trials.live(past, row)
        if faults := (lost and _faults_when_older(chapter, lost)) or trials.faults(chapter):
            failures[faults[0].rpartition("is not open to you: ")[2]] += share
        else:
            kept[past, lost] = share
    return kept, (*failures.items(),)


def _older(past: Past, lost: Lost) -> Past:
    older = past.copy()
    for attribute in lost:
        older.scores[attribute] -= 1
    return older


def _faults_when_older(chapter: Chapter, lost: Lost) -> list[str]:
    assert chapter.post
    past, named = _older(chapter.before, lost), chapter.row.reserve_career
    faults = [obstacle.reason for obstacle in entry.obstacles(past, chapter.post)]
    if named and all(post.career.name != named for post in reserves.reserve_posts(past)):
        faults.append(f"{named} is closed to you in the reserves.")
    return faults


def _open_in_war(spread: Spread, goal: Chapter) -> Fraction:
    assert goal.post
    chance = Fraction(0)
    for (past, lost), share in spread.items():
        at_war = _older(past, lost)
        at_war.at_war = True
        chance += share * (not entry.obstacles(at_war, goal.post))
    return chance


def _unrolled(chapter: Chapter, step: str) -> Throw | None:
    purpose = f"{chapter.occasion.id}_{step}"
    return next((t for t in chapter.throws if t.purpose == purpose and t.lacking), None)


def _tests(later: Path) -> Iterator[Needs]:
    """All that could be asked of the character from here on."""
    for chapter in later:
        for post in filter(None, (chapter.post, chapter.reserve_post)):
            yield from reach.tests_for(chapter.before, post)
        if owed := chapter.before.owed:
            # A graduate for whom their own service has no career owes the term to another.
            needs = [c.needs for c in owed.service.careers.values() if c.officer and not c.barred]
            yield from (owed.service.entry.needs, *([] if Needs() in needs else needs))


def _lived(
    trials: Trials, spread: Spread, row: Term, later: Path, rolls: dict[str, None]
) -> Spread:
    skills_matter = any(needs.skills for needs in _tests(later))
    after: Spread = defaultdict(Fraction)
    for (past, lost), share in spread.items():
        chapter = trials.live(past, row)
        lucks: dict[Luck, Fraction] = {NO_LUCK: share}
        for step, throw, chance in _gambles(chapter, lost, skills_matter):
            rolls[f"{throw.title}, {throw.odds}"] = None
            won = {luck | {step}: part * chance for luck, part in lucks.items()}
            lucks = won | {luck: part * (1 - chance) for luck, part in lucks.items()}
        for luck, part in lucks.items():
            if part:
                after[trials.live(past, row, luck).past, lost] += part
    return after


def _gambles(
    chapter: Chapter, lost: Lost, skills_matter: bool
) -> Iterator[tuple[str, Throw, Fraction]]:
    """The rolls that could change what comes later, each with its chance of coming up high."""
    past, row = chapter.past, chapter.row
    for step in CAUGHT:
        if throw := _unrolled(chapter, step):
            yield step, throw, Fraction(max(throw.sides - past.scores["int"], 0), throw.sides)
    for step, post, named in (
        ("promotion", chapter.post, row.promotion),
        ("reserve", chapter.reserve_post, row.reserve_promotion),
    ):
        # A new NCO gains skills without naming any.
        teaches = named or (post and post.service and not past.officer)
        if skills_matter and teaches and post and (throw := _unrolled(chapter, step)):
            older = _older(past, lost)
            for shift in chapter.shifts:
                older.scores[shift.attribute] -= min(shift.by, 0)
            bonus = sum(dm for _, dm in promotion.modifiers(older, post.career))
            bonus += past.rules.transfer_dm * (past.transferring and step == "promotion")
            needed = (post.career.promotion or 0) - bonus - sum(throw.faces)
            falls = list(product(range(1, throw.sides + 1), repeat=throw.lacking))
            yield step, throw, Fraction(sum(sum(faces) >= needed for faces in falls), len(falls))


def _aged(spread: Spread, chapter: Chapter, later: Path, rolls: dict[str, None]) -> Spread:
    at_risk = [a for a in fates.at_risk(chapter.number) if _unrolled(chapter, f"aging_{a}")]
    for attribute in filter(_read_by(later).__contains__, at_risk) if at_risk else ():
        roll = f"{chapter.title}: aging, where {attribute.upper()} falls by 1 if 1D10 is under it"
        rolls[roll] = None
        after: Spread = defaultdict(Fraction)
        for (past, lost), share in spread.items():
            under = min(max(past.scores[attribute] - lost.count(attribute) - 1, 0), D10)
            falls = share * under / D10
            for way, part in ((lost, share - falls), ((*sorted((*lost, attribute)),), falls)):
                if part:
                    after[past, way] += part
        spread = after
    return spread


def _read_by(later: Path) -> set[Attribute]:
    """The attributes that an entry test will read, or a promotion that might be needed."""
    tests = list(_tests(later))
    read = {a for t in tests for names in (*t.scores, *t.or_scores) for a in reach.summed(names)}
    if any(needs.skills for needs in tests):
        posts = (post for one in later[:-1] for post in (one.post, one.reserve_post) if post)
        read.update(attribute for post in posts for attribute in post.career.promotion_dm)
    return read
