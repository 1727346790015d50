"""What STR does: damage, lifting, jumping and throwing."""

from rulesets.core.numbers import Number, round_half_up
from rulesets.espionage.book import Book

# Every 5 STR doubles the lift and adds 2 metres to a jump, which carries the chart on upward.
DOUBLING = 5
GRENADE_STRENGTH = -25


def _dice(whole: int, half: bool) -> str:
    return f"{whole or ''}{'½' if half else ''}D6" if whole or half else "none"


def normal_damage(strength: Number) -> str:
    """1D6 for each full 5, and a half die for a remainder of 3 or 4."""
    whole, remainder = divmod(max(round_half_up(strength), 0), 5)
    return _dice(whole, remainder >= 3)


def killing_damage(rating: int) -> str:
    """The ladder of Damage Ratings: 1 pip, ½D6, 1D6, 1D6+1, 1½D6, 2D6."""
    if rating <= 1:
        return "1 pip" if rating == 1 else "none"
    whole, step = divmod(rating, 3)
    return _dice(whole, step == 2) + ("+1" if step == 1 else "")


def lift(book: Book, strength: int) -> int:
    """Kilograms, in proportion between the chart's rows."""
    chart = book.strength_chart
    if strength > chart[-1].strength:
        return 2 * lift(book, strength - DOUBLING)
    index = _row_at_or_below(book, strength)
    row = chart[index]
    if strength <= row.strength:
        return row.lift
    above = chart[index + 1]
    gain = (above.lift - row.lift) * (strength - row.strength)
    return row.lift + round_half_up(gain, above.strength - row.strength)


def jump(book: Book, strength: int) -> int:
    """Metres, from the row at or below."""
    if strength > book.strength_chart[-1].strength:
        return 2 + jump(book, strength - DOUBLING)
    return book.strength_chart[_row_at_or_below(book, strength)].jump


def standing_throw(strength: int) -> int:
    """Inches for a grenade. A running throw goes twice as far, and a prone one half."""
    return max(strength - GRENADE_STRENGTH, 0) // 5 * 2


def _row_at_or_below(book: Book, strength: int) -> int:
    return max(sum(row.strength <= strength for row in book.strength_chart) - 1, 0)
