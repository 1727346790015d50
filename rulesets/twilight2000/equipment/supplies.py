"""The magazines and ammunition that go with a weapon. How many is our advice, and not a rule."""

from __future__ import annotations

from typing import NamedTuple

from rulesets.core.numbers import Number
from rulesets.twilight2000.equipment.issue import PISTOL_SKILL
from rulesets.twilight2000.equipment.market import Market
from rulesets.twilight2000.equipment.stores import Stores
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.weapon_tables import Ammunition, RangedWeapon

# One helping is as many as these, or as many as weigh about MOST_KILOGRAMS.
MAGAZINES, PISTOL_MAGAZINES, CARTRIDGES, SHELLS = 6, 3, 48, 12
MOST_KILOGRAMS = 10


class Lot(NamedTuple):
    entry: Stock
    quantity: int


def smallest_lot(entry: Stock) -> Lot:
    """One of it, or the rounds in one case of what is sold only by the case."""
    return Lot(entry, entry.rounds if isinstance(entry, Ammunition) else 1)


def round_for(stores: Stores, market: Market, weapon: RangedWeapon) -> Ammunition | None:
    """Its usual round, or else the first that can be bought."""
    rounds = [stores.ammunition[id_] for id_ in weapon.projectiles]
    return min(rounds, key=lambda entry: bool(market.why_not(entry)), default=None)


def helping(stores: Stores, market: Market, weapon: RangedWeapon) -> list[Lot]:
    """Enough to go into a fight with. It may be out of reach, if all that fits is."""
    ammunition = round_for(stores, market, weapon)
    if ammunition is None:
        return []
    magazines = [stores.magazines[feed.magazine] for feed in weapon.feeds if feed.magazine]
    for magazine in magazines:
        if magazine.ammunition[0] == ammunition.id and not magazine.barred:
            usual = PISTOL_MAGAZINES if weapon.skill == PISTOL_SKILL else MAGAZINES
            return [Lot(magazine, _portable(usual, magazine.loaded_weight, 1))]
    each = ammunition.weight_of(1)
    count = _portable(CARTRIDGES if each * CARTRIDGES <= MOST_KILOGRAMS else SHELLS, each, 2)
    charges = (id_ for id_ in weapon.ammunition if id_ not in weapon.projectiles)
    return [Lot(ammunition, count), *(Lot(stores.ammunition[id_], count) for id_ in charges)]


def _portable(usual: int, each: Number, least: int) -> int:
    return max(least, min(usual, MOST_KILOGRAMS // each)) if each else usual


def case_of(ammunition: Ammunition) -> Lot | None:
    rounds = ammunition.case.rounds if ammunition.case else ammunition.rounds
    return Lot(ammunition, rounds) if rounds > 1 else None


def trimmings(stores: Stores, market: Market, entry: Stock) -> list[Lot]:
    """What makes a weapon ready to fire, as far as it can be bought."""
    if not isinstance(entry, RangedWeapon):
        return []
    lots = helping(stores, market, entry)
    if entry.needs_mount and entry.tripod:
        lots.append(Lot(stores.tripods[entry.tripod], 1))
    return [lot for lot in lots if not market.why_not(lot.entry)]
