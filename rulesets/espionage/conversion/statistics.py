"""Character Conversions: another game's statistics as characteristics."""

from collections.abc import Iterator
from fractions import Fraction
from math import ceil

from rulesets.core.numbers import Number, round_half_up, show
from rulesets.core.summary import Became, Dice, Hardiness, Part, Quality, Statistic, Summary
from rulesets.core.wording import listed
from rulesets.espionage.build import CHARACTERISTICS, MAX_SCORE, Characteristic
from rulesets.espionage.characteristics import LOWEST, PRIMARY_BASE, base_terms

Scores = dict[Characteristic, int]

# What governs each characteristic, and the one whose statistic it borrows if nothing does.
GOVERNED_BY: dict[Characteristic, tuple[Quality, ...]] = {
    "str": ("strength",),
    "dex": ("agility",),
    "con": ("health",),
    "int": ("wits", "learning"),
    "ego": ("will",),
    "pre": ("charm",),
    "com": ("charm",),
}
BORROWS: dict[Characteristic, Characteristic] = {"con": "str", "ego": "int"}


def characteristics(summary: Summary) -> tuple[Scores, Part]:
    """Of the figured ones, only those that come out above their usual bases."""
    found = {name: _primary(name, summary) for name in GOVERNED_BY}
    found["body"] = _body(summary.hardiness, found["con"][0])
    scores = {name: score for name, (score, _) in found.items()}
    rows = [found[name][1] for name in CHARACTERISTICS if name in found]
    for name, score, usual, row in list(_figured(scores)):
        rows.append(row)
        if score > usual:
            scores[name] = score
    about = f"By Statistics Conversion. The scale in {summary.game} is {summary.dice}."
    if summary.dice.plus:
        about += (
            f" The book's formula is for the plain dice, so the {summary.dice.plus:+} is undone"
            " first, which keeps an average character average."
        )
    return scores, Part("Characteristics", about, tuple(rows))


def _primary(name: Characteristic, summary: Summary) -> tuple[int, Became]:
    def governing(characteristic: Characteristic) -> list[Statistic]:
        return [one for one in summary.statistics if one.quality in GOVERNED_BY[characteristic]]

    statistics, steps = governing(name), []
    if not statistics and name in BORROWS:
        statistics = governing(BORROWS[name])
        steps.append(f"Nothing fits, so it follows {BORROWS[name].upper()}.")
    if not statistics:
        rule = "Nothing fits. The book allows any score from 5 to 15."
        return PRIMARY_BASE, Became("Nothing", f"{name.upper()} {PRIMARY_BASE}", rule)
    average = Fraction(sum(one.score for one in statistics), len(statistics))
    if len(statistics) > 1:
        steps.append(f"They average {show(average)}.")
    score, formula = _by_the_dice(average, summary.dice)
    steps.append(formula)
    if any(one.topped_up for one in statistics):
        score -= 1
        steps.append("Less 1, since it was topped up at creation.")
    if not LOWEST <= score <= MAX_SCORE:
        score = max(LOWEST, min(MAX_SCORE, score))
        steps.append(f"A characteristic stops at {score}.")
    was = listed(f"{one.name} {one.score}" for one in statistics)
    return score, Became(was, f"{name.upper()} {score}", " ".join(steps))


def _by_the_dice(statistic: Number, dice: Dice) -> tuple[int, str]:
    plain = statistic - dice.plus
    figure = f"({show(statistic)} + {-dice.plus})" if dice.plus else show(statistic)
    match dice.number, dice.sides:
        case 2, 6:
            return ceil(plain * Fraction(3, 2)), f"2D6: {figure} × 1½, rounded up."
        case 1, 100:
            return round_half_up(plain, 5), f"D100: {figure} ÷ 5."
        case (3, 6) | (1, 20):
            return round_half_up(plain), f"3D6: {figure} is used as it is."
    raise LookupError(f"The book has no formula for {dice}.")


def _body(hardiness: Hardiness, con: int) -> tuple[int, Became]:
    def against(amount: int, average: int) -> tuple[int, str]:
        step = (amount > average) - (amount < average)
        return step, ("nothing for matching", "+1 for beating", "-1 for falling short of")[step]

    harm, for_harm = against(hardiness.amount, hardiness.average)
    health, for_health = against(con, PRIMARY_BASE)
    score = PRIMARY_BASE + harm + health
    rule = (
        f"Start at {PRIMARY_BASE}; {for_harm} that game's average of {hardiness.average}; "
        f"{for_health} CON {PRIMARY_BASE}."
    )
    return score, Became(f"{hardiness.name} {hardiness.amount}", f"BODY {score}", rule)


def _figured(scores: Scores) -> Iterator[tuple[Characteristic, int, int, Became]]:
    """Each with its score, and the score that it would have by the usual rounding."""
    strength, dex, con, body = scores["str"], scores["dex"], scores["con"], scores["body"]
    formulas: dict[Characteristic, tuple[str, Number]] = {
        "pd": (f"STR {strength} ÷ 5", Fraction(strength, 5)),
        "ed": (f"CON {con} ÷ 5", Fraction(con, 5)),
        "spd": (f"1 + DEX {dex} ÷ 10", 1 + Fraction(dex, 10)),
        "rec": (f"STR {strength} ÷ 5 + CON {con} ÷ 5", Fraction(strength + con, 5)),
        "end": (f"CON {con} × 2", con * 2),
        "stun": (
            f"BODY {body} + STR {strength} ÷ 2 + CON {con} ÷ 2",
            body + Fraction(strength + con, 2),
        ),
    }
    for name, (formula, exact) in formulas.items():
        usual = int(sum(Fraction(term.amount) for term in base_terms(name, scores)))
        score = usual if name == "spd" else max(usual, ceil(exact))
        if score < exact:
            rule = f"Figured: {show(exact)}. SPD alone never rounds up."
        elif score > ceil(exact):
            rule = "Figured, with each part rounded by itself as usual."
        else:
            rule = f"Figured: {show(exact)}, rounded up." if score > exact else "Figured."
        yield name, score, usual, Became(formula, f"{name.upper()} {score}", rule)
