"""What a price says, and what an edit charges, in games with one pool or several."""

import re
import unicodedata
from fractions import Fraction

_FIGURE = re.compile(r"(?<![\w.])(?=[\d½¼¾])(\d+(?:,\d{3})*(?:\.\d+)?)?([½¼¾])?(?!\w)")


def charges(before, after):
    """Each way to read what was paid, with its unit: by pool and by unit, as spent and as left."""
    found = set()
    for was, now in zip(before.parts, after.parts, strict=True):
        pools = {budget.label: budget for budget in now.budgets}
        pairs = [(old, pools[old.label]) for old in was.budgets if old.label in pools]
        for unit in {old.unit for old, _ in pairs}:
            spent = [new.spent.amount - old.spent.amount for old, new in pairs if old.unit == unit]
            left = [old.left - new.left for old, new in pairs if old.unit == unit]
            found |= {(amount, unit) for amount in (*spent, sum(spent), *left, sum(left))}
    price, first = before.evaluation.price_of(after.evaluation), before.evaluation.budgets[0]
    return found | {(price, ""), (price, first.unit)}


def is_charged(price, before, after):
    """Nothing is charged only if the history would name no price."""
    if not price:
        return not before.price_words(after)
    return price in {amount for amount, _ in charges(before, after)}


def says_what_is_charged(words, before, after):
    """For a price in words, such as “4 BP for 20 · 2 over” or “1 feat pt, frees 2 skill pts”."""
    paid, clauses = charges(before, after), words.partition(" · ")[0].split(", ")
    figures = [found for found in map(_FIGURE.search, clauses) if found]
    if not any(map(_amount, figures)):
        return is_charged(0, before, after)
    for figure in figures:
        lead, rest = figure.string[: figure.start()], figure.string[figure.end() :].strip()
        named = {unit for _, unit in paid if unit and rest.startswith(unit)}
        amounts = {amount for amount, unit in paid if unit in named or not named}
        # A bare figure is a cost. After a word, as in “frees 2”, it may be what is given back.
        signs = (1, -1) if lead.strip("$") else (1,)
        if not amounts & {sign * _amount(figure) for sign in signs}:
            return False
    return True


def _amount(figure):
    whole, part = figure[1] or "0", unicodedata.numeric(figure[2] or "0")
    return Fraction(whole.replace(",", "")) + Fraction(part)
