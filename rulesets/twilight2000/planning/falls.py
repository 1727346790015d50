"""The ways that one term's dice can fall, as far as they matter to the terms after it."""

from collections import defaultdict
from collections.abc import Iterator
from fractions import Fraction
from functools import cache, partial
from itertools import product

from rulesets.core.dice import Throw
from rulesets.twilight2000.build import Term
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.planning import reach
from rulesets.twilight2000.planning.trials import CAUGHT, NO_LUCK, Luck, Path, Trials
from rulesets.twilight2000.tables import Attribute, Needs
from rulesets.twilight2000.term import fates, promotion
from rulesets.twilight2000.term.chapter import Chapter

D10 = 10

# The points that aging has taken, once for each. With a past, it is one way that life has gone.
Lost = tuple[Attribute, ...]
Spread = dict[tuple[Past, Lost], Fraction]


def aged_by(past: Past, lost: Lost) -> Past:
    older = past.copy()
    for attribute in lost:
        older.scores[attribute] -= 1
    return older


def unrolled(chapter: Chapter, step: str) -> Throw | None:
    purpose = f"{chapter.occasion.id}_{step}"
    return next((t for t in chapter.throws if t.purpose == purpose and t.lacking), None)


def tests_in(later: Path) -> Iterator[Needs]:
    """All that could be asked of the character from here on."""
    for chapter in later:
        for post in filter(None, (chapter.post, chapter.reserve_post)):
            yield from reach.tests_for(chapter.before, post)
        if owed := chapter.before.owed:
            # A graduate for whom their own service has no career owes the term to another.
            needs = [c.needs for c in owed.service.careers.values() if c.officer and not c.barred]
            yield from (owed.service.entry.needs, *([] if Needs() in needs else needs))


def after_gambles(
    trials: Trials, spread: Spread, row: Term, later: Path, rolls: dict[str, None]
) -> Spread:
    skills_matter = any(needs.skills for needs in tests_in(later))
    after: Spread = defaultdict(Fraction)
    live = cache(partial(trials.live, row=row))
    for (past, lost), share in spread.items():
        chapter = live(past)
        lucks: dict[Luck, Fraction] = {NO_LUCK: share}
        for step, throw, chance in _gambles(chapter, lost, skills_matter):
            rolls[f"{throw.title}, {throw.odds}"] = None
            won = {luck | {step}: part * chance for luck, part in lucks.items()}
            lucks = won | {luck: part * (1 - chance) for luck, part in lucks.items()}
        for luck, part in lucks.items():
            if part:
                after[live(past, luck=luck).past, lost] += part
    return after


def _gambles(
    chapter: Chapter, lost: Lost, skills_matter: bool
) -> Iterator[tuple[str, Throw, Fraction]]:
    """The rolls that could change what comes later, each with its chance of coming up high."""
    past, row = chapter.past, chapter.row
    for step in CAUGHT:
        if throw := unrolled(chapter, step):
            yield step, throw, Fraction(max(throw.sides - past.scores["int"], 0), throw.sides)
    for step, post, named in (
        ("promotion", chapter.post, row.promotion),
        ("reserve", chapter.reserve_post, row.reserve_promotion),
    ):
        # A new NCO gains skills without naming any.
        teaches = named or (post and post.service and not past.officer)
        if skills_matter and teaches and post and (throw := unrolled(chapter, step)):
            older = aged_by(past, lost)
            for shift in chapter.shifts:
                older.scores[shift.attribute] -= min(shift.by, 0)
            bonus = sum(dm for _, dm in promotion.modifiers(older, post.career))
            bonus += past.rules.transfer_dm * (past.transferring and step == "promotion")
            needed = (post.career.promotion or 0) - bonus - sum(throw.faces)
            falls = list(product(range(1, throw.sides + 1), repeat=throw.lacking))
            yield step, throw, Fraction(sum(sum(faces) >= needed for faces in falls), len(falls))


def after_aging(spread: Spread, chapter: Chapter, later: Path, rolls: dict[str, None]) -> Spread:
    at_risk = [a for a in fates.at_risk(chapter.number) if unrolled(chapter, f"aging_{a}")]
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
    tests = list(tests_in(later))
    read = {a for t in tests for names in (*t.scores, *t.or_scores) for a in reach.summed(names)}
    if any(needs.skills for needs in tests):
        posts = (post for one in later[:-1] for post in (one.post, one.reserve_post) if post)
        read.update(attribute for post in posts for attribute in post.career.promotion_dm)
    return read
