"""Figures and lists as a GM would type them."""

import re
from fractions import Fraction
from typing import Annotated

from pydantic import BeforeValidator

from rulesets.core.character import Line
from rulesets.core.problems import quoted
from rulesets.twilight2000.equipment.market import RARITIES

MOST = 10_000_000


def lowered(given: object) -> object:
    return given.lower().replace("_", " ") if isinstance(given, str) else given


def as_list(given: object) -> object:
    """One name needs no brackets."""
    return [given] if isinstance(given, str) else given


def as_text(given: object) -> object:
    """A card's columns hold both 5 and SA."""
    return str(given) if isinstance(given, int) and not isinstance(given, bool) else given


def amount(given: object) -> int | str:
    """Dollars or kilograms. Decimals are kept as text, so that 0.1 stays exactly a tenth."""
    text = str(given).strip().removeprefix("+").removeprefix("$").removesuffix("kg").strip()
    if not re.fullmatch(r"([0-9]{1,9}|[0-9]{1,3}(,[0-9]{3}){1,2}|(?=\.))(\.[0-9]{1,3})?", text):
        raise ValueError(f"expected a number such as 12 or 0.25, but found {quoted(given)}.")
    whole, _, decimals = text.replace(",", "").partition(".")
    if Fraction(text.replace(",", "")) > MOST:
        raise ValueError(f"{quoted(given)} is too large. The limit is {MOST:,}.")
    units, decimals = int(whole or 0), decimals.rstrip("0")
    return f"{units}.{decimals}" if decimals else units


def move(given: object) -> str:
    """On a road and off it, as the cards have it: 175/35."""
    if not (match := re.fullmatch(r"([1-9][0-9]{0,3}) ?/ ?([0-9]{1,4})", str(given).strip())):
        raise ValueError(f"expected road/off road, such as 175/35, but found {quoted(given)}.")
    return f"{match[1]}/{int(match[2])}"


def speeds(text: str) -> list[int]:
    return [int(speed) for speed in move(text).split("/")]


def rarity(given: object) -> str:
    text = str(given).strip().replace("—", "-")
    for code, word in RARITIES.items():
        if text.upper() == code or text.lower() == word:
            return code
    raise ValueError(f"expected V, C, S, R or -, but found {quoted(given)}.")


Listed = BeforeValidator(as_list)
Lowered = BeforeValidator(lowered)
Names = Annotated[tuple[Line, ...], Listed]
Amount = Annotated[int | str, BeforeValidator(amount)]
