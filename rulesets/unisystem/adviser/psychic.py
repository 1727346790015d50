"""Powers, for a type that has points for them."""

from __future__ import annotations

from collections.abc import Iterator
from typing import TYPE_CHECKING

from rulesets.core.catalogue import spelling
from rulesets.core.chance import Chance
from rulesets.core.edits import Edit, Op, add, put
from rulesets.unisystem.adviser.professions import Profession, anyone
from rulesets.unisystem.adviser.sparing import untouched

if TYPE_CHECKING:
    from rulesets.unisystem.cast_member import CastMember

_TRIES = 12


def _new_powers(member: CastMember, left: int) -> Iterator[Op]:
    """A GM's own list, if there is one."""
    creation, held = member.book.creation, {line.identity for line in member.powers}
    strength, art = creation.power_strength_cost, creation.power_art_cost
    prices = {
        e.name: (e.strength_cost or strength) + (e.art_cost or art) for e in member.book.powers
    }
    if not prices and member.house_rules.own_entries:
        prices = dict.fromkeys(anyone().powers, strength + art)
    for name, price in prices.items():
        if price <= left and spelling(name) not in held:
            yield add("powers", name=name)


def _higher_powers(member: CastMember, left: int) -> Iterator[Op]:
    for line in member.powers:
        for rating, level in line.levels.items():
            if level < member.book.creation.highest_power and line.prices[rating] <= left:
                yield put(f"{line.place}.{rating}", level + 1)


def power_options(member: CastMember, left: int) -> Iterator[Op]:
    yield from _higher_powers(member, left)
    yield from _new_powers(member, left)


def powers(member: CastMember, profession: Profession, chance: Chance) -> Edit:
    """Prices of 3 and 2 can strand a point, so this tries a few ways and keeps the closest."""
    best = member
    for _ in range(_TRIES):
        trial = member
        while True:
            left = trial.points.left("powers")
            new, any_higher = [*_new_powers(trial, left)], [*_higher_powers(trial, left)]
            higher = [*untouched(member, any_higher)]
            if not (
                options := (new if chance.one_in(6) else higher) or new or higher or any_higher
            ):
                break
            trial = trial.after((chance.choice(options),))
        best = min(best, trial, key=lambda one: one.points.left("powers"))
        if best.points.left("powers") <= 0:
            break
    return member.edit_to(best)
