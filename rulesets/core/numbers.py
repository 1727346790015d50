"""Exact arithmetic, and numbers as players write them."""

from fractions import Fraction

Number = int | Fraction

HALF = Fraction(1, 2)
_GLYPHS = {HALF: "½", Fraction(1, 4): "¼", Fraction(3, 4): "¾"}


def round_half_up(amount: Number, divisor: int = 1) -> int:
    """amount ÷ divisor to the nearest whole number."""
    return (2 * amount + divisor) // (2 * divisor)


def round_half_down(amount: Number, divisor: int = 1) -> int:
    return -round_half_up(-amount, divisor)


def exact(numerator: int, denominator: int) -> Number:
    """The quotient, as a plain int when it is whole."""
    whole, remainder = divmod(numerator, denominator)
    return Fraction(numerator, denominator) if remainder else whole


def show(amount: Number) -> str:
    """2, 2½, 2.4 or 2 1/3: whichever is exact and shortest."""
    if amount.denominator == 1:
        return str(amount)
    if amount < 0:
        return "-" + show(-amount)
    whole, part = divmod(amount, 1)
    if part in _GLYPHS:
        return f"{whole or ''}{_GLYPHS[Fraction(part)]}"
    if 100 % part.denominator == 0:
        return f"{whole}.{int(part * 100):02}".rstrip("0")
    return f"{whole or ''} {part}".strip()


def grouped(amount: Number) -> str:
    """For a sentence: 12,500, and otherwise as `show` has it."""
    return f"{amount.numerator:,}" if amount.denominator == 1 else show(amount)


def signed(amount: Number) -> str:
    return show(amount) if amount < 0 else "+" + show(amount)


def counted(amount: Number, noun: str, plural: str = "") -> str:
    return f"{grouped(amount)} {noun if amount and -1 <= amount <= 1 else plural or noun + 's'}"


def points(amount: Number, unit: str = "pt") -> str:
    """Initials, such as BP, take no plural."""
    return counted(amount, unit, unit if unit.isupper() else "")


def price_tag(price: Number) -> str:
    """What an edit does to the points left."""
    if price < 0:
        return f"frees {show(-price)}"
    return points(price) if price else "no cost"
