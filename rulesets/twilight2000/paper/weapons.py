"""What the sheet adds to a weapon's card: the rolls to hit, and boxes for its ammunition."""

from collections.abc import Iterator
from itertools import count
from typing import NamedTuple

from rulesets.twilight2000.equipment.weapon_tables import Magazine, RangedWeapon
from rulesets.twilight2000.equipment.weapons import WeaponLine

# By the difficulty of an aimed shot. Each reaches twice as far as the one before.
RANGES = {"Average": "short", "Difficult": "medium", "Formidable": "long", "Impossible": "extreme"}
# The range on these weapons' cards is not a short range.
_NO_RANGE_BANDS = ("Tac Missile", "Thrown Weapon")
MOST_BOXES = 40


class Tally(NamedTuple):
    """Boxes to cross off, each standing for `each`."""

    label: str
    boxes: int
    each: int

    @classmethod
    def of(cls, label: str, number: int) -> "Tally":
        scales = (step * 10**power for power in count() for step in (1, 2, 5))
        each = next(scale for scale in scales if number <= scale * MOST_BOXES)
        return cls(label, -(-number // each), each)


class FiringLine(NamedTuple):
    weapon: WeaponLine
    # For an aimed shot at each of RANGES. Empty for what is thrown, guided or only lobbed.
    to_hit: list[int]
    tallies: list[Tally]


def firing_line(weapon: WeaponLine) -> FiringLine:
    direct = weapon.skill not in _NO_RANGE_BANDS and any(s.rng.isdecimal() for s in weapon.shots)
    to_hit = [weapon.targets[difficulty] for difficulty in RANGES] if direct else []
    return FiringLine(weapon, to_hit, [tally for tally in _tallies(weapon) if tally.boxes])


def _tallies(weapon: WeaponLine) -> Iterator[Tally]:
    if weapon.rounds is None:
        spent_whole = not isinstance(weapon.entry, RangedWeapon) or weapon.entry.disposable
        yield Tally.of("Left", weapon.quantity if spent_whole else 0)
        return
    assert isinstance(weapon.entry, RangedWeapon)
    held = [line.entry.size for line in weapon.fodder if isinstance(line.entry, Magazine)]
    size = next(iter(held or [feed.size for feed in weapon.entry.feeds]), 1)
    if size == 1:
        yield Tally.of("Rounds", int(weapon.rounds.amount))
        return
    yield Tally.of("Loaded", size)
    # One load is in the weapon.
    yield Tally.of("Reloads", max(-(-int(weapon.rounds.amount) // size) - 1, 0))
