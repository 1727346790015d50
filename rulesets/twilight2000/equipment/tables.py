"""What every line of the price list has."""

from fractions import Fraction
from typing import Annotated, Literal

from pydantic import BeforeValidator

from rulesets.core.catalogue import Entry

# Very common, common, scarce, rare, and not to be had at all.
Rarity = Literal["V", "C", "S", "R", "-"]

# By way of its text, so that 0.1 in a table is exactly a tenth.
Exact = Annotated[Fraction, BeforeValidator(lambda figure: Fraction(str(figure)))]


class Stock(Entry):
    category: str
    # In dollars and kilograms, for one `unit`. None where the book gives no figure.
    price: Exact | None
    weight: Exact | None
    # What one is, unless it is one of the thing itself: "case of 840", "liter".
    unit: str = ""
    west: Rarity
    east: Rarity
