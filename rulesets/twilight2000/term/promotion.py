"""The promotion roll, and the rank and skill that it brings."""

from fractions import Fraction
from functools import cache
from itertools import product

from rulesets.core.dice import percent
from rulesets.core.numbers import signed
from rulesets.twilight2000 import war
from rulesets.twilight2000.past import Past
from rulesets.twilight2000.tables import Career
from rulesets.twilight2000.term.chapter import Chapter
from rulesets.twilight2000.term.learning import take_earned

# How many dice, and their sides.
DICE = {"1D10": (1, 10), "2D6": (2, 6)}

Modifiers = tuple[tuple[str, int], ...]


def modifiers(past: Past, career: Career) -> Modifiers:
    found = [
        (f"{attribute.upper()} {least}+", 1)
        for attribute, least in career.promotion_dm.items()
        if past.scores[attribute] >= least
    ]
    found += [("the academy", 1)] * (career.academy_dm and past.academy)
    return tuple(found)


@cache
def chance(dice: str, needed: int) -> Fraction:
    count, sides = DICE[dice]
    totals = [sum(faces) for faces in product(range(1, sides + 1), repeat=count)]
    return Fraction(sum(total >= needed for total in totals), len(totals))


@cache
def odds(dice: str, target: int, dms: Modifiers) -> str:
    reasons = "".join(f", {signed(dm)} for {reason}" for reason, dm in dms)
    likely = percent(chance(dice, target - sum(dm for _, dm in dms)))
    return f"{likely}: {target}+ on {dice}{reasons}"


def promote(chapter: Chapter, career: Career) -> None:
    past, in_uniform = chapter.past, career.kind == "military"
    dms = modifiers(past, career)
    if in_uniform and not chapter.duty:
        chapter.asks.add("transfer")
        past.transferring = chapter.row.transfer and past.rules.transfer_dm != 0
        dms += (("the transfer", past.rules.transfer_dm),) * past.transferring

    earned = []
    if in_uniform and chapter.duty and chapter.duty.id == war.REGULAR.id and _advance(chapter):
        earned.append("Skill for the wartime promotion")
    won = _roll(chapter, career, "promotion", "promotion", dms)
    if _settle(chapter, won, in_uniform):
        earned.append("Skill for the promotion")
    _reward(chapter, "promotion", earned, career, "Promotion", won)

    if post := chapter.reserve_post:
        dms = modifiers(past, post.career)
        won = _roll(chapter, post.career, "reserve", "promotion in the reserves", dms)
        earned = ["Skill for the reserve promotion"] * _settle(chapter, won, True)
        _reward(chapter, "reserve_promotion", earned, post.career, "Reserve promotion", won)


def _roll(chapter: Chapter, career: Career, step: str, label: str, dms: Modifiers) -> bool | None:
    """None until the dice have fallen."""
    if career.promotion is None:
        return False
    dice = chapter.past.rules.promotion_dice
    count, sides = DICE[dice]
    throw = chapter.roll(step, label, sides)
    throw.odds = odds(dice, career.promotion, dms)
    if (total := throw.total(count)) is None:
        return None
    won = total + sum(dm for _, dm in dms) >= career.promotion
    throw.result = "promoted" if won else "passed over"
    return won


def _settle(chapter: Chapter, won: bool | None, in_uniform: bool) -> bool:
    """Whether a skill level has been earned."""
    past = chapter.past
    if not in_uniform:
        chapter.events += ["Promoted"] * bool(won)
        return bool(won)
    if won is False and past.rank and past.rank != past.rank.passed_over():
        past.rank = past.rank.passed_over()
        chapter.events.append(f"Made {past.rank_title}")
    return bool(won) and _advance(chapter)


def _advance(chapter: Chapter) -> bool:
    """One grade up. A new NCO gets the NCO skills in place of the usual level."""
    past = chapter.past
    assert past.rank is not None
    was, past.rank = past.rank, past.rank.promoted()
    chapter.events.append(f"Promoted to {past.rank_title}" if past.rank != was else "Commended")
    if was.officer or was.is_nco:
        return True
    for name in past.book.nco_skills:
        chapter.award(past.book.by_name[name], 1, "Becoming an NCO")
    return False


def _reward(
    chapter: Chapter, field: str, earned: list[str], career: Career, source: str, won: bool | None
) -> None:
    if earned or (career.promotion is not None and getattr(chapter.row, field)):
        take_earned(chapter, field, earned, career, source, pending=won is None)
