"""What a number of anything on the price list costs and weighs, with the working."""

from __future__ import annotations

from fractions import Fraction
from math import ceil
from typing import TYPE_CHECKING

from rulesets.core.numbers import Number, exact, round_half_up
from rulesets.core.values import Term
from rulesets.twilight2000.derived import dollars
from rulesets.twilight2000.equipment.tables import Stock
from rulesets.twilight2000.equipment.weapon_tables import Ammunition, Magazine

if TYPE_CHECKING:
    from rulesets.twilight2000.equipment.stores import Stores


def to_hundredths(amount: Number) -> Number:
    return exact(round_half_up(amount * 100), 100)


def kg(amount: Number) -> str:
    """In decimals, as the book weighs things: "0.25 kg", "1,400 kg"."""
    whole, part = divmod(round_half_up(max(amount, -amount) * 100), 100)
    return f"{'-' * (amount < 0)}{whole:,}.{part:02}".rstrip("0").rstrip(".") + " kg"


def price_terms(stores: Stores, entry: Stock, quantity: int, empty: bool = False) -> list[Term]:
    """Each is in whole dollars, so a part of a case costs its share rounded up."""
    if isinstance(entry, Ammunition):
        return _rounds_price(entry, quantity)
    each = entry.price or 0
    terms = [Term(f"{quantity:,} × {dollars(each)}", ceil(quantity * each), _doubt(entry, "price"))]
    if isinstance(entry, Magazine) and not empty:
        rounds = _rounds_price(stores.ammunition[entry.ammunition[0]], quantity * entry.size)
        return terms * bool(each) + rounds
    return terms


def _rounds_price(entry: Ammunition, rounds: int) -> list[Term]:
    doubt = _doubt(entry, "price", "rounds")
    terms = []
    if (case := entry.case) and rounds >= case.rounds:
        cases, rounds = divmod(rounds, case.rounds)
        label = f"{cases:,} × {dollars(case.price)} for a {case.name} of {case.rounds}"
        terms.append(Term(label, ceil(cases * case.price), doubt))
    if rounds:
        rate = f"{dollars(entry.price)} for {entry.rounds:,}"
        label = f"rounds at {rate}" if entry.rounds > 1 else f"× {dollars(entry.price)}"
        terms.append(Term(f"{rounds:,} {label}", ceil(entry.price_of(rounds)), doubt))
    return terms


def weight_term(entry: Stock, quantity: int, empty: bool = False) -> Term:
    """To a hundredth of a kilogram, so that the lines of a list add up as they are shown."""
    each: Fraction | None = entry.weight
    doubt = _doubt(entry, "weight")
    if isinstance(entry, Ammunition) and (entry.rounds_per_kg or entry.rounds > 1):
        loose = f"{entry.rounds_per_kg} to the kilogram"
        rate = loose if entry.rounds_per_kg else f"{kg(entry.weight)} for {entry.rounds:,}"
        doubt = _doubt(entry, "weight", "rounds", "rounds_per_kg")
        weight = to_hundredths(entry.weight_of(quantity))
        return Term(f"{quantity:,} rounds at {rate}", weight, doubt)
    if isinstance(entry, Magazine) and not empty:
        each, doubt = entry.loaded_weight, _doubt(entry, "loaded_weight")
    if each is None:
        return Term("The book gives no weight", 0)
    return Term(f"{quantity:,} × {kg(each)}", to_hundredths(quantity * each), doubt)


def _doubt(entry: Stock, *fields: str) -> bool:
    return not entry.unconfirmed.isdisjoint(fields)
