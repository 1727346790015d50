"""Rules for the table that a sheet gives figures from: outcomes, wounds, healing and fatigue."""

from typing import NamedTuple

from rulesets.unisystem.damage import Dice

# The lowest total for each Success Level. After the last, every 3 more is another.
OUTCOMES = (9, 11, 13, 15, 17, 21, 24)
NIGHTS_SLEEP = 7
HEALING_ABOVE_ZERO = 2


class RangeBand(NamedTuple):
    name: str
    to_hit: int
    multiplier: int


RANGE_BANDS = (
    RangeBand("Point-blank", 1, 1),
    RangeBand("Short", 0, 0),
    RangeBand("Medium", -1, 0),
    RangeBand("Long", -3, -1),
    RangeBand("Extreme", -6, -2),
)


def success_levels(total: int) -> int:
    return sum(total >= lowest for lowest in OUTCOMES) + max(total - OUTCOMES[-1], 0) // 3


def damage_bonus(total: int) -> int:
    """What a good attack adds to the damage die, before the multiplier."""
    return max(success_levels(total) - 3, 0)


def with_bonus(dice: Dice, total: int) -> Dice:
    return dice._replace(plus=dice.plus + damage_bonus(total))


def survival_penalty(life: int) -> int:
    return -(max(-life, 0) // 10)


def face_needed(bonus: int) -> int:
    """The lowest roll of the D10 that succeeds."""
    return OUTCOMES[0] - bonus


def days_to_heal(life: int, full: int, constitution: int) -> tuple[int, int]:
    """Under medical care: the days to reach zero, and from there to be whole."""
    to_zero = -(min(life, 0) // max(constitution, 1))
    return to_zero, -((max(life, 0) - full) // HEALING_ABOVE_ZERO)


def life_after_care(life: int, days: int, constitution: int) -> int:
    """With no regard to the most that there can be."""
    to_zero, _ = days_to_heal(life, 0, constitution)
    if days < to_zero:
        return life + days * max(constitution, 1)
    return max(life, 0) + (days - to_zero) * HEALING_ABOVE_ZERO


def endurance_lost_awake(hours: int) -> int:
    """For going so long with no sleep at all."""
    missed = min(max(hours - (24 - NIGHTS_SLEEP), 0), NIGHTS_SLEEP)
    return missed + max(hours - 24, 0)
